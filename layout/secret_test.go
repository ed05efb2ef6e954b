package layout_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func secretDeck(back string, cards ...string) string {
	return fmt.Sprintf(`title: Secrets
sets:
  open: {front: face, cards: [{name: Board}]}
  roles:
    secret: true
    front: face
    back: hidden
    cards: [%s]
templates:
  face: {padding: 5mm, text: $name}
  hidden: %s
`, strings.Join(cards, ", "), back)
}

const (
	flatBack    = "{background: '#102050', padding: 6mm, text: Role, color: '#ffffff'}"
	stripedBack = "{background: '#102050', layers: [{at: [0mm, 20mm], width: 30mm, height: 5mm, background: '#ffcc00'}]}"
)

func TestSecretBacksMustLookAlike(t *testing.T) {
	const tinted = "{background: $tint}"
	red, blue := "tint: '#aa0000'}", "tint: '#0000aa'}"
	for name, c := range map[string]struct {
		cards []string
		odd   string
	}{
		"alike, though drawn apart": {[]string{"{name: a, " + red, "{name: b, tint: '#AA0000'}"}, ""},
		"the first differs":         {[]string{"{name: a, " + blue, "{name: b, " + red, "{name: c, " + red}, "roles/a"},
		"copies count":              {[]string{"{name: a, " + blue, "{name: b, copies: 3, " + red}, "roles/a"},
		"one has no back":           {[]string{"{name: a, " + red, "{name: b, back: none, " + red, "{name: c, " + red}, "roles/b"},
	} {
		t.Run(name, func(t *testing.T) {
			problems := layout.Compose(editionOf(t, secretDeck(tinted, c.cards...)), layout.Options{Draft: true}).Problems()
			if c.odd == "" {
				wantProblems(t, problems)
				return
			}
			wantProblems(t, problems, "error secret-back-differs "+c.odd)
			if p := problems[0]; p.File != "game.yaml" || p.Line != 8 || p.Language != "en" || !strings.Contains(p.Message, c.odd) {
				t.Errorf("got %+v", p)
			}
		})
	}
}

func TestWarningWhereDriftWouldMarkSecretCards(t *testing.T) {
	for name, c := range map[string]struct {
		back       string
		options    layout.SheetOptions
		code, hint string
	}{
		"flat edge":           {flatBack, layout.SheetOptions{}, "", ""},
		"striped edge":        {stripedBack, layout.SheetOptions{}, "secret-back-edge", "--gap 4"},
		"gap too small":       {stripedBack, layout.SheetOptions{Gap: new(3.0)}, "secret-back-edge", "--gap 4"},
		"gap as suggested":    {stripedBack, layout.SheetOptions{Gap: new(4.0)}, "", ""},
		"thin bleed":          {flatBack, layout.SheetOptions{Bleed: new(1.0)}, "secret-thin-bleed", "--bleed 2"},
		"paper ends too soon": {flatBack, layout.SheetOptions{Paper: paperOf(t, "191x297mm"), Margin: new(0.0)}, "secret-thin-bleed", "--margin"},
		"white needs none":    {"{padding: 6mm, text: Role}", layout.SheetOptions{Bleed: new(0.0)}, "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			problems := sheetsOf(t, compose(t, secretDeck(c.back, "{name: a, copies: 5}")), c.options).Problems()
			if c.code == "" {
				wantProblems(t, problems)
				return
			}
			wantProblems(t, problems, "warning "+c.code)
			if !strings.Contains(problems[0].Hint, c.hint) {
				t.Errorf("the hint %q lacks %q", problems[0].Hint, c.hint)
			}
		})
	}
}

// Five cards leave a notch in the grid, so their edges meet neighbours, margins and an empty slot.
func TestSecretBacksLookAlikeAfterABadCut(t *testing.T) {
	sheets := sheetsOf(t, compose(t, secretDeck(flatBack, "{name: a, copies: 5}")), layout.SheetOptions{})
	if sheets.Count() != 2 {
		t.Fatalf("got %d sheets, want the secret set on its own", sheets.Count())
	}
	backs, navy := pdftest.Render(t, pdfOf(t, sheets), 3, testDPI), color.RGBA{0x10, 0x20, 0x50, 255}
	for card := range 5 {
		left, top := 10.5+63*float64(2-card%3), 16.5+88*float64(card/3)
		// The last pixel of the bleed is partly paper.
		for x := -1.8; x < 64.8; x += mmPerPixel {
			for y := -1.8; y < 89.8; y += mmPerPixel {
				inside := x > 2 && x < 61 && y > 2 && y < 86
				if got := pdftest.ColorAt(backs, testDPI, left+x, top+y); !inside && got != navy {
					t.Fatalf("card %d is %v at %.1f, %.1f", card, got, x, y)
				}
			}
		}
	}
}
