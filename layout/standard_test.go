package layout_test

import (
	"image/color"
	"io"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/fontcheck/fonttest"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

const deckOfEverything = `
rules: rules.md
theme: {fonts: {body: own.ttf, display: own.otf}}
sets: {a: {front: face, back: back, cards: [Rope, Lamp]}, b: {front: face, cards: [Key]}}
templates:
  back: {image: photo.jpg}
  face:
    padding: safe
    background: "linear-gradient(90deg, #ffffff, #ffcc0040)"
    column:
      - {text: "**$name** <heart-plus>", opacity: 0.9}
      - {text: Q10, font: display}
      - {image: glass.png, height: 10mm}
`

const rulesOfEverything = "# Play\n\nSee [the end](#end) or [the site](https://example.com).\n\n## Turns\n\n### Draw\n\nDraw.\n\n# End\n\nStop.\n"

func TestEveryKindOfPDFIsStrictlyValid(t *testing.T) {
	files := deckFiles{
		"rules.md": []byte(rulesOfEverything), "own.ttf": goregular.TTF, "own.otf": fonttest.CFF(t),
		"photo.jpg": asJPEG(t, striped(900, 1200, artBlue)), "glass.png": asPNG(t, striped(600, 200, artBlue, color.RGBA{})),
	}
	document, problems := composeWith(t, deckOfEverything, files)
	if document == nil {
		t.Fatal(problems)
	}
	writers := map[string]func(io.Writer) error{"calibration": layout.Calibration{}.WritePDF}
	for _, sides := range []layout.Sides{layout.LongEdge, layout.ShortEdge, layout.Manual, layout.Fold, layout.Sleeves, layout.Fronts} {
		writers[string(sides)] = sheetsOf(t, document, layout.SheetOptions{Sides: sides}).WritePDF
	}
	manual, rules := sheetsOf(t, document, layout.SheetOptions{Sides: layout.Manual}), document.Rules(layout.RulesOptions{})
	writers["manual fronts"], writers["manual backs"], writers["one set"] = manual.WriteFronts, manual.WriteBacks, manual.OfSet("b").WritePDF
	writers["rules"], writers["booklet"], writers["box"] = rules.WritePDF, rules.WriteBooklet, boxOf(t, document, layout.BoxOptions{}).WritePDF
	var err error
	if writers["booklet fronts"], writers["booklet backs"], err = rules.ManualBooklet(layout.SheetOptions{}); err != nil {
		t.Fatal(err)
	}
	lowInk := layout.Compose(bundledEdition(t, "masquerade", "en"), layout.Options{LowInk: true})
	writers["low ink"] = sheetsOf(t, lowInk, layout.SheetOptions{}).WritePDF
	writers["low-ink rules"] = lowInk.Rules(layout.RulesOptions{}).WritePDF
	for name, write := range writers {
		t.Run(name, func(t *testing.T) { pdftest.Validate(t, bytesOf(t, write)) })
	}
}

func TestEveryScriptIsStrictlyValid(t *testing.T) {
	deck, problems := cards.Load("../docs/examples/scripts", cards.Options{})
	if deck == nil {
		t.Fatal(problems)
	}
	for _, language := range deck.Languages() {
		t.Run(language, func(t *testing.T) {
			edition, err := deck.Edition(language)
			if err != nil {
				t.Fatal(err)
			}
			document := layout.Compose(edition, layout.Options{})
			pdftest.Validate(t, pdfOf(t, sheetsOf(t, document, layout.SheetOptions{})))
			pdftest.Validate(t, bytesOf(t, document.Rules(layout.RulesOptions{}).WritePDF))
		})
	}
}
