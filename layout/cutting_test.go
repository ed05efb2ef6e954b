package layout_test

import (
	"fmt"
	"image"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func redDeck(keys string) string {
	return fmt.Sprintf("title: A title that is long enough to fill the margin from end to end\n"+
		"sets: {all: {%s, front: red, back: red, cards: [one]}}\ntemplates: {red: {background: '#ff0000'}}", keys)
}

func TestEachCornerHoldsItsRegistrationMarkAndNothingElse(t *testing.T) {
	const dpi, pixel = 127, 0.2
	angle := func(x, y float64) bool { return min(x, y) > 9.5 && min(x, y) < 10.5 && max(x, y) < 16 }
	square := func(x, y float64) bool { return min(x, y) > 10 && max(x, y) < 15 }
	blank := func(float64, float64) bool { return false }
	for cutter, marks := range map[layout.Cutter][4]func(x, y float64) bool{
		layout.Silhouette: {square, angle, angle, blank}, layout.Silhouette4: {angle, angle, angle, angle},
	} {
		for paper, size := range map[string]point{"a4": {210, 297}, "letter": {215.9, 279.4}} {
			// Wide bleed and crop marks would both run into the corners.
			options := layout.CutOptions{SheetOptions: layout.SheetOptions{Paper: paperOf(t, paper), Bleed: new(6.0)}, Cutter: cutter, Marks: layout.CropMarks}
			page := pdftest.Render(t, pdfOf(t, sheetsToCut(t, compose(t, redDeck("size: poker, copies: 8")), options)), 0, dpi)
			for corner, inked := range marks {
				wrong := 0
				for x := 0.3; x < 17.3; x += pixel {
					for y := 0.3; y < 17.3; y += pixel {
						want := inked(x, y)
						onEdge := want != inked(x-0.3, y-0.3) || want != inked(x+0.3, y+0.3) || want != inked(x-0.3, y+0.3) || want != inked(x+0.3, y-0.3)
						c := pdftest.ColorAt(page, dpi, math.Abs(float64(corner%2)*size.x-x), math.Abs(float64(corner/2)*size.y-y))
						if !onEdge && (want && c.R != 0 || !want && c != white) {
							wrong++
						}
					}
				}
				if wrong > 0 {
					t.Errorf("%s on %s: corner %d has %d wrong pixels", cutter, paper, corner, wrong)
				}
			}
		}
	}
}

func TestNoPieceIsInACornerOrOutsideTheMarks(t *testing.T) {
	for _, size := range []string{"standard", "poker", "mini", "tarot", "25mm round", "50mm hex", "13x13mm", "170x250mm", "40x35mm, cut: 'M50 0 L100 100 L0 100 Z'"} {
		document := compose(t, redDeck("copies: 300, size: "+size))
		for paper, extent := range map[string]point{"a4": {210, 297}, "letter": {215.9, 279.4}} {
			full := sheetsToCut(t, document, layout.CutOptions{SheetOptions: layout.SheetOptions{Paper: paperOf(t, paper)}, Cutter: layout.Silhouette4}).CutFiles()[0]
			side, end := min(full.Left, extent.x-full.Left-full.Width), min(full.Top, extent.y-full.Top-full.Height)
			if min(side, end) < 9.999 || max(side, end) < 18.1 {
				t.Errorf("%s on %s: the pieces are %.2f mm from the sides and %.2f mm from the ends", size, paper, side, end)
			}
		}
	}
}

func TestEachLayoutHasOneCutFile(t *testing.T) {
	for _, c := range []struct {
		keys    string
		options layout.CutOptions
		want    string
	}{
		{"copies: 16", layout.CutOptions{}, "[]"},
		{"copies: 16", layout.CutOptions{Cutter: layout.Silhouette}, "[[1 2]]"},
		{"copies: 16, size: poker", layout.CutOptions{Cutter: layout.Silhouette4}, "[[1 2]]"},
		{"copies: 17", layout.CutOptions{SheetOptions: layout.SheetOptions{Sides: layout.Manual}, Cutter: layout.Silhouette}, "[[1 2] [3]]"},
		{"copies: 18", layout.CutOptions{Cutter: layout.CutterFiles}, "[[1 2]]"},
		{"copies: 4", layout.CutOptions{SheetOptions: layout.SheetOptions{Sides: layout.Fold}, Cutter: layout.CutterFiles}, "[[1]]"},
		{"copies: 9", layout.CutOptions{SheetOptions: layout.SheetOptions{Sides: layout.Sleeves}, Cutter: layout.Silhouette}, "[[1 2] [3]]"},
		// The backs of a lopsided piece are its mirror image.
		{"cut: 'M0 0 L100 0 Q100 100 0 100 Z'", layout.CutOptions{SheetOptions: layout.SheetOptions{Sides: layout.Sleeves}, Cutter: layout.Silhouette}, "[[1] [2]]"},
	} {
		for _, paper := range []string{"a4", "letter"} {
			c.options.Paper = paperOf(t, paper)
			served := [][]int{}
			for _, file := range sheetsToCut(t, compose(t, redDeck(c.keys)), c.options).CutFiles() {
				served = append(served, file.Sheets)
			}
			if got := fmt.Sprint(served); got != c.want {
				t.Errorf("%s, %s, %s, %s: got %s, want %s", c.keys, paper, c.options.Cutter, c.options.Sides, got, c.want)
			}
		}
	}
}

func TestTheMarginNamesTheCutFile(t *testing.T) {
	file := pdfOf(t, sheetsToCut(t, compose(t, redDeck("copies: 9")), layout.CutOptions{SheetOptions: layout.SheetOptions{Sides: layout.Fronts}, Cutter: layout.Silhouette}).WithCutPrefix("rooms-"))
	for page, want := range map[string]string{"1": "rooms-cut.dxf", "2": "rooms-cut-2.dxf"} {
		if got := pdftest.Text(t, file, "-f", page, "-l", page); !strings.Contains(got, want) {
			t.Errorf("page %s does not name %s:\n%s", page, want, got)
		}
	}
}

func TestAStandeeIsCutAsOneStrip(t *testing.T) {
	file := sheetsToCut(t, compose(t, redDeck("size: 25x40mm, fold: top")), layout.CutOptions{Cutter: layout.Silhouette}).CutFiles()[0]
	if outlines := readDXF(t, file); len(outlines) != 1 || math.Abs(min(file.Width, file.Height)-25) > 0.01 || max(file.Width, file.Height) <= 80 {
		t.Errorf("got %d outlines in %g x %g mm, want one round both figures and their bases", len(outlines), file.Width, file.Height)
	}
}

func TestWhatACutterCannotDo(t *testing.T) {
	silhouette := layout.CutOptions{Cutter: layout.Silhouette}
	wantProblems(t, sheetsToCut(t, compose(t, redDeck("size: 190x260mm")), silhouette).Problems())
	wantProblems(t, sheetsToCut(t, compose(t, redDeck("size: 190x261mm")), silhouette).Problems(), "error marks-leave-no-room")
	wantProblems(t, sheetsToCut(t, compose(t, redDeck("size: 300x300mm")), silhouette).Problems(), "error card-too-large")
	wantProblems(t, sheetsToCut(t, compose(t, redDeck("size: 195x100mm, fold: top")), silhouette).Problems(), "error marks-leave-no-room")
	for _, keys := range []string{"sides: fold", "poster: true"} {
		sheets := sheetsToCut(t, compose(t, redDeck(keys)), silhouette)
		wantProblems(t, sheets.Problems(), "notice cut-by-hand")
		if files := sheets.CutFiles(); len(files) > 0 {
			t.Errorf("%s: got %d cut files", keys, len(files))
		}
	}
	document := compose(t, redDeck("copies: 1"))
	for _, wrong := range []layout.CutOptions{{Cutter: "cricut"}, {Marks: "dots"}, {SheetOptions: layout.SheetOptions{Sides: layout.Fold}, Cutter: layout.Silhouette}} {
		if _, err := document.SheetsToCut(wrong); err == nil {
			t.Errorf("%+v is accepted", wrong)
		}
	}
	faulty := sheetsToCut(t, compose(t, "sets: {small: {cards: [one]}, large: {size: 190x270mm, cards: [two]}}"), silhouette)
	if file := faulty.CutFiles()[0]; file.WriteDXF(io.Discard) == nil || file.WriteSVG(io.Discard) == nil {
		t.Error("a deck with an error has cut files")
	}
}

func TestEachKindOfMarks(t *testing.T) {
	// darkIn looks for a mark in a square millimetre. The margin line is lighter.
	darkIn := func(page image.Image, center point) bool {
		for x := -0.5; x < 0.5; x += 0.1 {
			for y := -0.5; y < 0.5; y += 0.1 {
				if pdftest.ColorAt(page, 254, center.x+x, center.y+y).R < 60 {
					return true
				}
			}
		}
		return false
	}
	// The one piece runs from 25 to 75 mm each way.
	beyondCorner, onSide := point{25, 21}, point{25, 50}
	for _, c := range []struct {
		keys           string
		options        layout.CutOptions
		page           int
		crop, outlined bool
	}{
		{"size: 50x50mm", layout.CutOptions{}, 0, true, false},
		{"size: 50x50mm", layout.CutOptions{Marks: layout.OutlineMarks}, 0, false, true},
		{"size: 50x50mm", layout.CutOptions{Marks: layout.OutlineMarks}, 1, false, false},
		{"size: 50x50mm", layout.CutOptions{Marks: layout.NoMarks}, 0, false, false},
		{"size: 50x50mm", layout.CutOptions{Cutter: layout.CutterFiles}, 0, true, false},
		{"size: 50x50mm", layout.CutOptions{Cutter: layout.Silhouette}, 0, false, false},
		{"size: 50x50mm, secret: true", layout.CutOptions{SheetOptions: layout.SheetOptions{Sides: layout.Sleeves}, Marks: layout.OutlineMarks}, 1, true, false},
		{"size: 50mm round", layout.CutOptions{}, 0, false, true},
		{"size: 50mm round", layout.CutOptions{Marks: layout.NoMarks}, 0, false, false},
	} {
		c.options.Paper = paperOf(t, "100x100mm")
		page := pdftest.Render(t, pdfOf(t, sheetsToCut(t, compose(t, redDeck(c.keys)), c.options)), c.page, 254)
		if crop, outlined := darkIn(page, beyondCorner), darkIn(page, onSide); crop != c.crop || outlined != c.outlined {
			t.Errorf("%s, marks %q, cutter %q, page %d: crop marks %v, outline %v", c.keys, c.options.Marks, c.options.Cutter, c.page, crop, outlined)
		}
	}
}

func sheetsToCut(t *testing.T, document *layout.Document, options layout.CutOptions) *layout.Sheets {
	t.Helper()
	sheets, err := document.SheetsToCut(options)
	if err != nil {
		t.Fatal(err)
	}
	return sheets
}
