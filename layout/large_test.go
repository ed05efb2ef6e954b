package layout_test

import (
	"bytes"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

// longLines finds the middles, in mm, of the first two long black lines down or across a page at 254 dpi.
func longLines(t *testing.T, page image.Image, down bool) (found []float64) {
	t.Helper()
	img := page.(*image.RGBA)
	lines, length := img.Rect.Dx(), img.Rect.Dy()
	if !down {
		lines, length = length, lines
	}
	var sum, weight float64
	for i := 0; i < lines && len(found) < 2; i++ {
		dark := 0
		for j := range length {
			x, y := i, j
			if !down {
				x, y = j, i
			}
			if img.RGBAAt(x, y).R < 160 {
				dark++
			}
		}
		if dark > 400 {
			sum, weight = sum+(float64(i)+0.5)/10, weight+1
		} else if weight > 0 {
			found, sum, weight = append(found, sum/weight), 0, 0
		}
	}
	if len(found) < 2 {
		t.Fatalf("the page has lines only at %v", found)
	}
	return found
}

func TestAPostersSheetsJoinedByTheirMarksGiveTheBoard(t *testing.T) {
	// Red squares of 10 mm, every 17 mm, on yellow.
	pdf := pdfOf(t, sheetsOf(t, compose(t, `sets: {board: {size: 299x401mm, poster: true, front: board, cards: [one]}}
templates:
  board: {background: '#ffff00', padding: 0, gap: 7mm, column: [{each: 1..24, gap: 7mm, row: [{each: 1..18, width: 10mm, height: 10mm, background: '#ff0000'}]}]}
`), layout.SheetOptions{}))
	if pages := pdftest.Pages(t, pdf); pages != 4 {
		t.Fatalf("got %d sheets, want 4", pages)
	}
	if text := pdftest.Text(t, pdf); !strings.Contains(strings.Split(text, "\f")[3], "B2") {
		t.Errorf("the last sheet is not labelled B2: %q", text)
	}
	unpacked := pdftest.Run(t, "qpdf", "--stream-data=uncompress", pdftest.File(t, pdf), "-")
	if grounds := bytes.Count(unpacked, []byte("1 1 0 rg")); grounds != 1 {
		t.Errorf("the board's yellow ground is stored %d times", grounds)
	}
	// From the middle of a line to the art that is kept: round the board, and at a join.
	const rim, join, tolerance = 0.225, 0.075, 0.2
	var first point
	for i := range 4 {
		page := pdftest.Render(t, pdf, i, 254)
		kept := func(down, isFirst bool) (from, length float64) {
			lines, before := longLines(t, page, down), join
			if isFirst {
				before = rim
			}
			return lines[0] + before, lines[1] - lines[0] - rim - join
		}
		left, width := kept(true, i%2 == 0)
		top, height := kept(false, i < 2)
		if i == 0 {
			first = point{width, height}
		}
		origin := point{float64(i%2) * first.x, float64(i/2) * first.y}
		if i == 3 && math.Max(math.Abs(origin.x+width-299), math.Abs(origin.y+height-401)) > tolerance {
			t.Errorf("the board is %.2f by %.2f mm", origin.x+width, origin.y+height)
		}
		nearEdge := func(mm float64) bool {
			in := math.Mod(mm, 17)
			return min(in, 17-in, math.Abs(in-10)) <= tolerance
		}
		wrong := 0
		for y := tolerance; y < height-tolerance; y += 0.13 {
			for x := tolerance; x < width-tolerance; x += 0.13 {
				bx, by := origin.x+x, origin.y+y
				c := pdftest.ColorAt(page, 254, left+x, top+y)
				isRed := math.Mod(bx, 17) < 10 && math.Mod(by, 17) < 10
				if !nearEdge(bx) && !nearEdge(by) && (c.R < 128 || c.B > 128 || c.G < 128 != isRed) {
					wrong++
				}
			}
		}
		if wrong > 0 {
			t.Errorf("sheet %d has %d wrong points", i+1, wrong)
		}
	}
}

func TestAPosterTakesTheFewestSheetsAndItsBackAsManyAgain(t *testing.T) {
	for keys, want := range map[string]int{
		"size: 400x400mm": 12, "size: 250x340mm": 4, "size: 340x250mm": 4, "size: 500x170mm": 4,
		"size: 400x400mm, sides: fronts": 6, "size: 300mm round": 8, "size: 60x60mm": 1,
	} {
		sheets := sheetsOf(t, compose(t, redDeck("poster: true, "+keys)), layout.SheetOptions{})
		if sheets.Pages() != want || sheets.TwoSided() || sheets.Pieces() != 1 {
			t.Errorf("%s: got %d pages for %d pieces, want %d one-sided for 1", keys, sheets.Pages(), sheets.Pieces(), want)
		}
	}
	document := compose(t, redDeck("poster: true, size: 400x400mm"))
	wantProblems(t, sheetsOf(t, document, layout.SheetOptions{Margin: new(100.0)}).Problems(), "error card-too-large")
}

func TestAStandeesFacesMeetHeadToHead(t *testing.T) {
	sheets := sheetsOf(t, compose(t, `sets: {all: {size: 180x100mm, fold: top, front: front, back: back, cards: [one]}}
templates:
  front: {background: '#ff0000', padding: 0, column: [{width: 20mm, height: 20mm, background: '#ffffff'}]}
  back: {background: '#0000ff', padding: 0, column: [{width: 20mm, height: 20mm, background: '#ffffff'}]}
`), layout.SheetOptions{})
	if sheets.Pages() != 1 || !sheets.HasStandees() {
		t.Fatalf("got %d pages", sheets.Pages())
	}
	page := pdftest.Render(t, pdfOf(t, sheets), 0, 127)
	// Each face has its top left corner white. The ridge is 148.5 mm down, and the bases are blank.
	for at, want := range map[point][2]uint8{
		{25, 158}: {255, 255}, {185, 158}: {255, 0}, {105, 247}: {255, 0}, {105, 260}: {255, 255},
		{185, 139}: {255, 255}, {25, 139}: {0, 255}, {105, 50}: {0, 255}, {105, 37}: {255, 255},
	} {
		if c := pdftest.ColorAt(page, 127, at.x, at.y); [2]uint8{c.R, c.B} != want {
			t.Errorf("at %v: got %v, want red and blue of %v", at, c, want)
		}
	}
	wantProblems(t, sheetsOf(t, compose(t, redDeck("size: 60x120mm, fold: top")), layout.SheetOptions{}).Problems(), "error too-large-to-fold")
}

func TestTheBoxHoldsAStandeeWithItsBases(t *testing.T) {
	box, err := compose(t, redDeck("size: 40x60mm, fold: top")).Box(layout.BoxOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if _, height, _ := box.Size(); height != 60+18+2 {
		t.Errorf("the box is %g mm tall", height)
	}
}

func TestTooManyPostersAreRefused(t *testing.T) {
	document := compose(t, onePiece("size: 2000x2000mm, poster: true, copies: 90000", "", ""))
	wantProblems(t, sheetsOf(t, document, layout.SheetOptions{}).Problems(), "error limit")
}

func TestAStandeeIsReprintedWhenItsStripChanges(t *testing.T) {
	const card, standee = "size: 25x40mm", "size: 25x40mm, fold: top"
	for _, sides := range []layout.Sides{layout.LongEdge, layout.Fronts} {
		record := func(keys, back string) (*layout.Document, *layout.Manifest) {
			document := compose(t, onePiece(keys, "background: green", "background: "+back))
			manifest, err := document.Manifest(layout.SheetOptions{Sides: sides}, nil)
			if err != nil {
				t.Fatal(err)
			}
			return document, manifest
		}
		document, now := record(standee, "red")
		for was, want := range map[[2]string]int{{standee, "red"}: 0, {standee, "blue"}: 1, {card, "red"}: 1} {
			_, earlier := record(was[0], was[1])
			if changes, err := document.ChangesSince(earlier, now, nil); err != nil || len(changes.Print) != want {
				t.Errorf("%s, since %v: got %+v and %v, want %d to print", sides, was, changes, err, want)
			}
		}
	}
}
