package layout_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

// inkOf sums Ghostscript's percentages of the four inks over all pages.
func inkOf(t *testing.T, file []byte) float64 {
	t.Helper()
	total := 0.0
	for _, field := range strings.Fields(string(pdftest.Run(t, "gs", "-q", "-r50", "-o", "-", "-sDEVICE=ink_cov", pdftest.File(t, file)))) {
		if percent, err := strconv.ParseFloat(field, 64); err == nil {
			total += percent
		}
	}
	return total
}

func TestLowInkMansionUsesAThirdOfTheInkAtMost(t *testing.T) {
	edition := bundledEdition(t, "mansion", "en")
	fileOf := func(lowInk bool) []byte {
		return pdfOf(t, sheetsOf(t, layout.Compose(edition, layout.Options{LowInk: lowInk}), layout.SheetOptions{}))
	}
	full, low := fileOf(false), fileOf(true)
	if before, after := inkOf(t, full), inkOf(t, low); after <= 0 || after > before/3 {
		t.Errorf("the ink went from %.0f to %.0f", before, after)
	}
	if pdftest.Text(t, full) != pdftest.Text(t, low) {
		t.Error("the text changed")
	}
}

func TestLowInkFindsTheSameProblems(t *testing.T) {
	edition := editionOf(t, `
format: 1
sets:
  roles: {secret: true, front: front, back: back, cards: {a: {tint: navy}, b: {tint: navy}, c: {tint: maroon}}}
templates:
  front:
    background: navy
    padding: 5mm
    column: [{text: Unseen, color: navy}, {text: Much too long, size: 60pt, height: 5mm, color: white}]
  back: {background: $tint}
`)
	want := layout.Compose(edition, layout.Options{}).Problems()
	if got := layout.Compose(edition, layout.Options{LowInk: true}).Problems(); len(want) < 3 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLowInkSecretBacks(t *testing.T) {
	// These backs have art up to the edge, and differ in colour alone, or not at all.
	tints := []string{"navy", "maroon", "darkgreen", "purple", "teal", "navy"}
	deck := `
format: 1
size: 63x88mm
templates:
  front: {padding: 5mm, text: Role}
  back:
    background: $tint
    tile: {width: 9mm, height: 9mm, shape: diamond, background: gold}
    border: 1mm
    border-color: white
sets:
`
	for i, tint := range tints {
		deck += fmt.Sprintf("  set%d: {secret: true, front: front, back: back, cards: {a: {tint: %s, copies: 9}}}\n", i, tint)
	}
	sheets := sheetsOf(t, layout.Compose(editionOf(t, deck), layout.Options{LowInk: true}), layout.SheetOptions{})
	wantProblems(t, sheets.Problems())
	file := pdfOf(t, sheets)

	// At this resolution a millimetre is four pixels, and the nine cards start at (42, 66).
	const dpi, mm = 101.6, 4
	grey := func(page image.Image, x, y int) uint8 { return color.GrayModel.Convert(page.At(x, y)).(color.Gray).Y }
	var borders []string
	for i := range tints {
		page := pdftest.Render(t, file, 2*i+1, dpi)
		for y := 66 - 2*mm; y < 66+(3*88+2)*mm; y++ {
			for x := 42 - 2*mm; x < 42+(3*63+2)*mm; x++ {
				// The band within 2 mm of any cut, less a pixel of smoothing.
				nearCut := (x-42+2*mm-1)%(63*mm) < 4*mm-2 || (y-66+2*mm-1)%(88*mm) < 4*mm-2
				if nearCut && grey(page, x, y) != 255 {
					t.Fatalf("set %d has ink near a cut, at pixel %d, %d", i, x, y)
				}
			}
		}
		// The top border, as a black and white printer would show it.
		var border []byte
		for x := 42 + 5*mm; x < 42+58*mm; x++ {
			border = append(border, map[bool]byte{true: '#', false: ' '}[grey(page, x, 66+9) < 170])
		}
		borders = append(borders, string(border))
	}
	for i := range tints {
		for j := range i {
			differing := 0
			for x := range borders[i] {
				if borders[i][x] != borders[j][x] {
					differing++
				}
			}
			if alike := tints[i] == tints[j]; alike && differing > 0 || !alike && differing < 10*mm {
				t.Errorf("the %s and %s backs differ along %d pixels:\n%s\n%s", tints[i], tints[j], differing, borders[i], borders[j])
			}
		}
	}
}
