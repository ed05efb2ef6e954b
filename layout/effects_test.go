package layout_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
	"github.com/pnpress/pnpress/layout/internal/raster/rastertest"
)

func letteredDeck(keys string) string {
	return `
sets: {units: {front: unit, cards: [{name: Ember Drake}]}}
templates:
  unit:
    padding: safe
    background: "#fdf8f0"
    column: [{text: $name <key> <u>flies</u>, size: 20pt, bold: true, ` + keys + `}]
`
}

const outlinedAndShadowed = `color: white, outline: 0.5mm navy, shadow: "1mm 1mm #00000080"`

func TestOutlinedTextIsExtractedOnceAndLooksTheSameInPDFAndPNG(t *testing.T) {
	sheets := sheetsOf(t, compose(t, letteredDeck(outlinedAndShadowed)), layout.SheetOptions{})
	file := pdfOf(t, sheets)
	pdftest.Validate(t, file)
	if text := pdftest.Text(t, file, "-raw"); strings.Count(text, "Ember") != 1 || strings.Count(text, "flies") != 1 {
		t.Errorf("the text is %q", text)
	}
	ours, err := sheets.Views()[0].Image(layout.ImageOptions{DPI: 127})
	if err != nil {
		t.Fatal(err)
	}
	if levels, at := rastertest.Difference(t, ours, rastertest.Render(t, file, 127)[0]); levels > 56 {
		t.Errorf("poppler differs by %d levels at %v", levels, at)
	}
}

func TestLowInkPrintsOutlinedLetteringPlainlyInTheOutlinesColour(t *testing.T) {
	look := func(keys string) string {
		edition := editionOf(t, letteredDeck(keys))
		document := layout.Compose(edition, layout.Options{LowInk: true})
		wantProblems(t, document.Problems())
		front, _ := document.Faces(edition.Sets()[0].Cards()[0])
		return front.Look()
	}
	if look(outlinedAndShadowed) != look("color: navy") {
		t.Error("it is not as plain navy lettering")
	}
}

func TestSidewaysFacesHaveTheirTopsOnOneEdgeOfThePiece(t *testing.T) {
	edition := editionOf(t, `
size: 60x90mm
sets: {places: {front: wide, back: wide, cards: [{id: moor}]}}
templates:
  wide: {orientation: landscape, background: blue, layers: [{at: [0, 0], width: 45mm, height: 10mm, background: red}]}
`)
	document := layout.Compose(edition, layout.Options{})
	wantProblems(t, document.Problems())
	front, back := document.Faces(edition.Sets()[0].Cards()[0])
	// The red mark is the left half of the top, and a pixel is a millimetre.
	for name, c := range map[string]struct {
		view      *layout.View
		size, red image.Point
	}{
		"front": {front, image.Pt(60, 90), image.Pt(55, 5)}, "back": {back, image.Pt(60, 90), image.Pt(5, 85)},
		"upright front": {front.Upright(), image.Pt(90, 60), image.Pt(5, 5)}, "upright back": {back.Upright(), image.Pt(90, 60), image.Pt(5, 5)},
	} {
		img, err := c.view.Image(layout.ImageOptions{DPI: 25.4})
		if err != nil {
			t.Fatal(err)
		}
		if got := img.RGBAAt(c.red.X, c.red.Y); img.Rect.Size() != c.size || got != (color.RGBA{R: 255, A: 255}) {
			t.Errorf("the %s is %v, and %v at %v", name, img.Rect.Size(), got, c.red)
		}
	}
	bled, err := front.Image(layout.ImageOptions{DPI: 25.4, Bleed: 3})
	if err != nil || bled.RGBAAt(65, 0) != (color.RGBA{R: 255, A: 255}) || bled.RGBAAt(0, 95) != (color.RGBA{B: 255, A: 255}) {
		t.Errorf("the bleed is not turned with the face (%v)", err)
	}
}
