package layout_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

// continuing is a deck whose card "long" has some lines on each side. Ten fit a part.
func continuing(front, back, copies int, secret bool) string {
	lines := func(count int) string { return `"` + strings.TrimSuffix(strings.Repeat(`line\n`, count), `\n`) + `"` }
	return fmt.Sprintf(`size: 60x90mm
sets:
  aids:
    front: front
    back: back
    secret: %t
    cards:
      short: {name: Short, a: line, b: line}
      long: {name: Long, a: %s, b: %s, copies: %d}
templates:
  side: {padding: [17.5mm, 5mm], size: 10pt, line-height: 5mm, continue: true, text: $words}
  front: {use: side, with: {words: $a}}
  back: {use: side, with: {words: $b}}
`, secret, lines(front), lines(back), copies)
}

func TestASideThatEndsFirstRepeatsItsLastPart(t *testing.T) {
	for _, lowInk := range []bool{false, true} {
		edition := editionOf(t, continuing(25, 15, 2, false))
		document := layout.Compose(edition, layout.Options{LowInk: lowInk})
		wantProblems(t, document.Problems())
		parts := document.Parts(edition.Sets()[0].Cards()[1])
		if len(parts) != 3 || parts[2].Name != "Long (3/3)" {
			t.Fatalf("the parts are %v", parts)
		}
		if parts[1].Front.Look() == parts[2].Front.Look() || parts[0].Back.Look() == parts[1].Back.Look() || parts[1].Back.Look() != parts[2].Back.Look() {
			t.Error("the faces are on the wrong parts")
		}
		if pieces := sheetsOf(t, document, layout.SheetOptions{}).Pieces(); pieces != 7 {
			t.Errorf("%d pieces", pieces)
		}
	}
}

func TestASecretSetMayContinueOnlyBehindOneBack(t *testing.T) {
	compose(t, continuing(25, 1, 1, true))
	wantProblems(t, layout.Compose(editionOf(t, continuing(1, 15, 1, true)), layout.Options{}).Problems(), "error secret-back-differs aids/long")
}

func TestTheBoxHoldsEveryPart(t *testing.T) {
	depth := func(lines, copies int) float64 {
		box, err := compose(t, continuing(lines, 1, copies, false)).Box(layout.BoxOptions{})
		if err != nil {
			t.Fatal(err)
		}
		_, _, depth := box.Size()
		return depth
	}
	if continued := depth(25, 30); continued != depth(1, 90) || continued <= depth(1, 30) {
		t.Errorf("the box is %g mm deep", continued)
	}
}
