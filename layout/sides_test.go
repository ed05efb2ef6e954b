package layout_test

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

var a4Extent = point{210, 297}

// foldsDown finds the dashed line, by the ink that it leaves at the paper's edge.
func foldsDown(t *testing.T, page image.Image) bool {
	t.Helper()
	inked := func(x, y float64) bool {
		return pdftest.ColorAt(page, testDPI, x-0.05, y-0.05) != white || pdftest.ColorAt(page, testDPI, x+0.05, y+0.05) != white
	}
	down, across := inked(a4Extent.x/2, 1), inked(1, a4Extent.y/2)
	if down == across {
		t.Fatalf("a line down the page: %v; across it: %v", down, across)
	}
	return down
}

func TestFoldingPutsEachBackBehindItsFront(t *testing.T) {
	for _, deck := range []struct {
		size          string
		width, height float64
		cards, sheets int
		turned, down  bool
	}{
		{"standard", 63, 88, 7, 2, true, true},
		{"tarot", 69.85, 120.65, 2, 1, false, true},
		{"62x120mm", 62, 120, 3, 1, false, false},
		{"64x99mm", 64, 99, 3, 1, true, false},
		{"30mm round", 30, 30, 9, 1, false, false},
	} {
		t.Run(deck.size, func(t *testing.T) {
			t.Parallel()
			document := compose(t, spottedDeck(deck.size, deck.width, deck.height, deck.cards))
			// The offset is for the other side of the paper, and must not reach these backs.
			file := pdfOf(t, sheetsOf(t, document, layout.SheetOptions{Sides: layout.Fold, BackOffset: layout.Offset{X: 2, Y: 2}}))
			if pages := pdftest.Pages(t, file); pages != deck.sheets {
				t.Fatalf("got %d pages, want %d", pages, deck.sheets)
			}
			found := 0
			for sheet := range deck.sheets {
				page := pdftest.Render(t, file, sheet, testDPI).(*image.RGBA)
				near, far := page.Bounds(), page.Bounds()
				fold := func(p point) point { return point{a4Extent.x - p.x, p.y} }
				if down := foldsDown(t, page); down != deck.down {
					t.Fatalf("the fold runs down the page: %v", down)
				} else if down {
					near.Max.X, far.Min.X = near.Dx()/2, near.Dx()/2
				} else {
					near.Max.Y, far.Min.Y = near.Dy()/2, near.Dy()/2
					fold = func(p point) point { return point{p.x, a4Extent.y - p.y} }
				}
				found += checkSheet(t, page.SubImage(near), page.SubImage(far), fold, deck.cards, deck.turned)
			}
			if found != deck.cards {
				t.Errorf("found %d of %d cards", found, deck.cards)
			}
		})
	}
}

func TestManualPrintingPutsEachBackBehindItsFront(t *testing.T) {
	for _, c := range []struct {
		size                  string
		width, height         float64
		cards, sheets         int
		turned, reverse, turn bool
	}{
		{"standard", 63, 88, 13, 2, false, false, false},
		{"standard", 63, 88, 13, 2, false, true, false},
		{"standard", 63, 88, 13, 2, false, true, true},
		{"mini", 44.45, 63.5, 8, 1, true, false, true},
		{"30mm round", 30, 30, 9, 1, false, false, false},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			t.Parallel()
			sheets := sheetsOf(t, compose(t, spottedDeck(c.size, c.width, c.height, c.cards)),
				layout.SheetOptions{Sides: layout.Manual, ReverseBacks: c.reverse, TurnBacks: c.turn})
			fronts, backs := bytesOf(t, sheets.WriteFronts), bytesOf(t, sheets.WriteBacks)
			if f, b := pdftest.Pages(t, fronts), pdftest.Pages(t, backs); f != c.sheets || b != c.sheets {
				t.Fatalf("got %d fronts and %d backs for %d sheets", f, b, c.sheets)
			}
			turnOver := func(p point) point { return point{a4Extent.x - p.x, p.y} }
			if c.turn {
				turnOver = func(p point) point { return point{p.x, a4Extent.y - p.y} }
			}
			found := 0
			for sheet := range c.sheets {
				behind := sheet
				if c.reverse {
					behind = c.sheets - 1 - sheet
				}
				found += checkSheet(t, pdftest.Render(t, fronts, sheet, testDPI), pdftest.Render(t, backs, behind, testDPI), turnOver, c.cards, c.turned)
			}
			if found != c.cards {
				t.Errorf("found %d of %d cards", found, c.cards)
			}
		})
	}
}

func TestAnOffsetMovesTheBacksAlone(t *testing.T) {
	document := compose(t, spottedDeck("standard", 63, 88, 4))
	for _, plain := range []layout.SheetOptions{{}, {Sides: layout.ShortEdge}, {Sides: layout.Manual, TurnBacks: true}} {
		t.Run(string(plain.Sides), func(t *testing.T) {
			t.Parallel()
			moved := plain
			moved.BackOffset = layout.Offset{X: 1.4, Y: -2.6} // whole pixels
			before, after := sheetsOf(t, document, plain), sheetsOf(t, document, moved)
			if string(bytesOf(t, before.WriteFronts)) != string(bytesOf(t, after.WriteFronts)) {
				t.Error("the fronts changed")
			}
			from, to := spotsOn(pdftest.Render(t, pdfOf(t, before), 1, testDPI)), spotsOn(pdftest.Render(t, pdfOf(t, after), 1, testDPI))
			for _, card := range []int{0, 2, 3} {
				for _, spot := range spotColors(card) {
					if x, y := to[spot].x-from[spot].x, to[spot].y-from[spot].y; math.Abs(x-1.4) > 0.11 || math.Abs(y+2.6) > 0.11 {
						t.Errorf("the back of card %d moved by %.2f, %.2f", card, x, y)
					}
				}
			}
		})
	}
}

func TestWhatEachModePrints(t *testing.T) {
	document := compose(t, `title: Modes
sets:
  all: {front: face, back: rear, cards: [{name: a, copies: 5}, {name: b, back: none}]}
  aids: {front: face, cards: [{name: c, copies: 3}]}
templates:
  face: {padding: 5mm, text: OBVERSE}
  rear: {padding: 5mm, text: REVERSE}
`)
	for _, c := range []struct {
		sides                     layout.Sides
		sheets, pages, backs      int
		singleSided, flips, folds int
	}{
		{layout.LongEdge, 1, 2, 5, 0, 1, 0},
		{layout.Manual, 1, 2, 5, 1, 0, 0},
		{layout.Fold, 3, 3, 5, 3, 0, 2}, // the aids have no back, so their sheet is not folded
		{layout.Sleeves, 2, 2, 5, 2, 0, 0},
		{layout.Fronts, 1, 1, 0, 0, 0, 0},
	} {
		sheets := sheetsOf(t, document, layout.SheetOptions{Sides: c.sides})
		file := pdfOf(t, sheets)
		text := pdftest.Text(t, file, "-raw")
		count := func(words string) int { return strings.Count(text, words) }
		got := [...]int{sheets.Pieces(), count("OBVERSE"), sheets.Count(), sheets.Pages(), pdftest.Pages(t, file),
			count("REVERSE"), count("Print single-sided"), count("Flip on"), count("Fold on the dashed line")}
		if want := [...]int{9, 9, c.sheets, c.pages, c.pages, c.backs, c.singleSided, c.flips, c.folds}; got != want {
			t.Errorf("%s: got %v, want %v", c.sides, got, want)
		}
	}
}

func TestModesThatDoNotSuitTheDeck(t *testing.T) {
	for name, c := range map[string]struct {
		size       string
		options    layout.SheetOptions
		code, hint string
	}{
		"offset at the edge":  {"standard", layout.SheetOptions{BackOffset: layout.Offset{X: -10.5, Y: 16.5}}, "", ""},
		"offset to the left":  {"standard", layout.SheetOptions{BackOffset: layout.Offset{X: -11}}, "offset-too-big", "10.5 mm across and 16.5 mm"},
		"offset down":         {"standard", layout.SheetOptions{Sides: layout.Manual, BackOffset: layout.Offset{Y: 17}}, "offset-too-big", "calibrate"},
		"offset is not used":  {"standard", layout.SheetOptions{Sides: layout.Sleeves, BackOffset: layout.Offset{Y: 17}}, "", ""},
		"too large to fold":   {"150x200mm", layout.SheetOptions{Sides: layout.Fold}, "too-large-to-fold", "--paper legal"},
		"margin stops a fold": {"120x180mm", layout.SheetOptions{Sides: layout.Fold, Margin: new(20.0)}, "margin-too-big", "--margin 15 "},
		"too large anyway":    {"250x400mm", layout.SheetOptions{Sides: layout.Fold}, "card-too-large", "a larger --paper"},
	} {
		t.Run(name, func(t *testing.T) {
			problems := sheetsOf(t, compose(t, spottedDeck(c.size, 63, 88, 1)), c.options).Problems()
			if c.code == "" {
				wantProblems(t, problems)
				return
			}
			wantProblems(t, problems, "error "+c.code)
			if !strings.Contains(problems[0].Hint, c.hint) {
				t.Errorf("the hint %q lacks %q", problems[0].Hint, c.hint)
			}
		})
	}
}

func TestParseOffset(t *testing.T) {
	for text, want := range map[string]layout.Offset{"1.5,-2": {X: 1.5, Y: -2}, " +.5mm, \u22121 MM": {X: 0.5, Y: -1}, "0,0": {}} {
		if got, err := layout.ParseOffset(text); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "1", "1,", "1,5,2", "1,5,2,5", "NaN,0", "1in,0", "1e3,0", "0,99999"} {
		if got, err := layout.ParseOffset(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

// A portrait sheet flipped on its long edge is a landscape one flipped on its short edge if the
// front is turned a quarter clockwise and the back a quarter the other way.
func TestTheManualBookletIsTheBookletOnPortraitPages(t *testing.T) {
	t.Parallel()
	const dpi = 25.4 // a pixel to the millimetre
	rules := documentWithRules(t, "en", sampleChapters(6), layout.Options{}).Rules(layout.RulesOptions{})
	writeFronts, writeBacks, err := rules.ManualBooklet(layout.SheetOptions{ReverseBacks: true, BackOffset: layout.Offset{X: 6, Y: -4}})
	if err != nil {
		t.Fatal(err)
	}
	whole, fronts, backs := bytesOf(t, rules.WriteBooklet), bytesOf(t, writeFronts), bytesOf(t, writeBacks)
	sheets := rules.Pages() / 4
	if f, b := pdftest.Pages(t, fronts), pdftest.Pages(t, backs); sheets < 2 || f != sheets || b != sheets {
		t.Fatalf("got %d fronts and %d backs for %d sheets", f, b, sheets)
	}
	centerOfInk := func(file []byte, page int) point {
		var sum point
		var all float64
		img := pdftest.Render(t, file, page, 3*dpi).(*image.RGBA)
		for y := range img.Bounds().Dy() {
			for x := range img.Bounds().Dx() {
				ink := float64(255 - img.RGBAAt(x, y).G)
				sum, all = point{sum.x + ink*(float64(x)+0.5), sum.y + ink*(float64(y)+0.5)}, all+ink
			}
		}
		return point{sum.x / all / 3, sum.y / all / 3}
	}
	for sheet := range sheets {
		outside, inside := centerOfInk(whole, 2*sheet), centerOfInk(whole, 2*sheet+1)
		for _, pair := range [][2]point{
			{centerOfInk(fronts, sheet), {a4Extent.x - outside.y, outside.x}},
			{centerOfInk(backs, sheets-1-sheet), {inside.y + 6, a4Extent.y - inside.x - 4}},
		} {
			if got, want := pair[0], pair[1]; !(math.Hypot(got.x-want.x, got.y-want.y) < 1.5) {
				t.Errorf("sheet %d has its ink around %v, want %v", sheet, got, want)
			}
		}
	}
	if _, _, err := rules.ManualBooklet(layout.SheetOptions{BackOffset: layout.Offset{Y: -11}}); err == nil {
		t.Error("an offset past the pages' margin was accepted")
	}
}
