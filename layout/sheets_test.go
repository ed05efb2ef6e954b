package layout_test

import (
	"io"
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

const mixedDeck = `title: Mixed Bag
sets:
  rooms: {name: Rooms, front: face, back: cover, copies: 2, cards: [{name: hall}, {name: study}]}
  coins: {name: Coins, size: 25mm round, front: blank, cards: [{name: gold, copies: 12}]}
  items: {name: Items, front: face, cards: [{name: rope, copies: 5}]}
templates:
  face: {padding: 8mm, column: [{text: $name}, {icon: fire, width: 20mm, height: 20mm}]}
  cover: {background: '#203040'}
  blank: {background: '#ffcc00'}
`

func TestCounts(t *testing.T) {
	document := compose(t, mixedDeck)
	for only, want := range map[string][3]int{
		"":                       {21, 2, 4},
		"items":                  {5, 1, 1},
		"rooms/study,items/rope": {7, 1, 2},
		"rooms,rooms/hall,coins": {16, 2, 4},
	} {
		s := sheetsOf(t, document, layout.SheetOptions{Only: strings.FieldsFunc(only, func(r rune) bool { return r == ',' })})
		if got := [3]int{s.Pieces(), s.Count(), s.Pages()}; got != want || s.TwoSided() != (want[2] > want[1]) {
			t.Errorf("only %q: got %v pieces, sheets and pages, want %v", only, got, want)
		}
		if pages := pdftest.Pages(t, pdfOf(t, s)); pages != want[2] {
			t.Errorf("only %q: the PDF has %d pages", only, pages)
		}
	}
}

func TestWrongCalls(t *testing.T) {
	document := compose(t, mixedDeck)
	for want, options := range map[string]layout.SheetOptions{
		`"rooms"`:       {Only: []string{"roms"}},
		`"rooms/study"`: {Only: []string{"rooms/stdy"}},
		`"items/rope"`:  {Only: []string{"rope"}},
		"long-edge":     {Sides: "both"},
		"bleed":         {Bleed: new(10.5)},
		"gap":           {Gap: new(-1.0)},
		"margin":        {Margin: new(math.NaN())},
		"dpi":           {DPI: math.Inf(1)},
	} {
		if _, err := document.Sheets(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %s", err, want)
		}
	}
}

func TestDecksThatDoNotSuitThePaper(t *testing.T) {
	for _, c := range []struct {
		set        string
		margin     float64
		code, hint string
	}{
		{"size: 250x300mm, cards: [{name: a}]", 5, "card-too-large", "--paper a3"},
		{"size: 205x290mm, cards: [{name: a}]", 5, "margin-too-big", "--margin 2.5"},
		{"cards: [{name: a}]", 80, "margin-too-big", "--margin 73.5"},
		{"cards: [{name: a, copies: 0}]", 5, "nothing-to-print", "copies"},
	} {
		deck := "title: T\nsets:\n  some: {" + c.set + "}\n  others: {cards: [{name: b}]}\n"
		document := layout.Compose(editionOf(t, deck), layout.Options{})
		sheets := sheetsOf(t, document, layout.SheetOptions{Margin: &c.margin, Only: []string{"some"}})
		wantProblems(t, sheets.Problems(), "error "+c.code)
		if p := sheets.Problems()[0]; p.Line != 3 || !strings.Contains(p.Hint, c.hint) || sheets.WritePDF(io.Discard) == nil {
			t.Errorf("%s: got %+v, and it must not be written", c.set, p)
		}
	}
}

func TestMarginLine(t *testing.T) {
	document := compose(t, mixedDeck)
	for name, options := range map[string]layout.SheetOptions{
		"below the cards":   {},
		"along the side":    {Paper: paperOf(t, "letter")},
		"between the marks": {Gap: new(4.0)},
	} {
		options.Sides = layout.ShortEdge
		pages := strings.Split(pdftest.Text(t, pdfOf(t, sheetsOf(t, document, options)), "-raw"), "\f")
		front := strings.Join(strings.Fields(pages[0]), " ")
		for _, want := range []string{"Mixed Bag", "Sheet 1 of 2", "actual size", "short edge", "50 mm", "Lorc", "CC BY 3.0"} {
			if !strings.Contains(front, want) {
				t.Errorf("%s: %q lacks %q", name, front, want)
			}
		}
		if strings.TrimSpace(pages[1]) != "" || strings.Contains(pages[2], "Lorc") || !strings.Contains(pages[2], "Sheet 2 of 2") {
			t.Errorf("%s: the back reads %q, and the sheet with no icons %q", name, pages[1], pages[2])
		}
	}
}

func TestPrintHintsAndBookmarks(t *testing.T) {
	document := compose(t, mixedDeck)
	for duplex, options := range map[string]layout.SheetOptions{
		"/DuplexFlipLongEdge":  {},
		"/DuplexFlipShortEdge": {Sides: layout.ShortEdge},
		"/Simplex":             {Only: []string{"items"}},
	} {
		file := pdfOf(t, sheetsOf(t, document, options))
		pdftest.Check(t, file)
		objects := string(pdftest.Run(t, "qpdf", "--json", pdftest.File(t, file)))
		for _, want := range []string{`"/Duplex": "` + duplex, `"/PrintScaling": "/None"`, `"title": "Items"`, "Mixed Bag"} {
			if !strings.Contains(objects, want) {
				t.Errorf("%s: the PDF lacks %s", duplex, want)
			}
		}
	}
}

func TestParsePaper(t *testing.T) {
	for text, want := range map[string]string{
		"A4": "a4", " letter ": "letter", "tabloid": "tabloid", "200x280mm": "200x280mm", "280 × 200": "200x280mm",
		"8.5x11in": "215.9x279.4mm", "20cm x 280mm": "200x280mm",
		"": "", "a5": "", "200": "", "8x10": "", "-200x280mm": "", "1x2x3": "", "9000x200mm": "", "NaNxInf": "",
	} {
		paper, err := layout.ParsePaper(text)
		if (err != nil) != (want == "") || err == nil && (paper.String() != want || paperOf(t, want) != paper) {
			t.Errorf("%q: got %v, %v; want %q", text, paper, err, want)
		}
	}
	if paperOf(t, "a4") != (layout.Paper{}) {
		t.Error("the zero Paper is not A4")
	}
}
