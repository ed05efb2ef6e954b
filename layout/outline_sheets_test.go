package layout_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

// A shapedPiece has a set's keys, and its corners as shares of its box.
type shapedPiece struct {
	name, keys    string
	width, height float64
	corners       []point
}

var shapedPieces = []shapedPiece{
	{"hexagon", "size: 45mm hex", 45, 45 * 2 / math.Sqrt(3), []point{{.5, 0}, {1, .25}, {1, .75}, {.5, 1}, {0, .75}, {0, .25}}},
	{"flat hexagon", "size: 48x40mm, cut: 'M25 0 L75 0 L100 50 L75 100 L25 100 L0 50 Z', gap: 4mm", 48, 40, []point{{.25, 0}, {.75, 0}, {1, .5}, {.75, 1}, {.25, 1}, {0, .5}}},
	{"triangle", "size: 50x44mm, cut: triangle", 50, 44, []point{{.5, 0}, {1, 1}, {0, 1}}},
	{"arrowhead", "size: 36x50mm, cut: 'M0 0 L100 50 L0 100 Z'", 36, 50, []point{{0, 0}, {1, .5}, {0, 1}}},
	{"lopsided", "size: 30x46mm, cut: 'M0 0 L55 0 L100 40 L100 100 L20 100 Z'", 30, 46, []point{{0, 0}, {.55, 0}, {1, .4}, {1, 1}, {.2, 1}}},
}

const shapedCards = 7

// The spots of shapedDeck, as shares of a front's box. They are inside every shapedPiece.
var headSpot, footSpot = point{0.44, 0.42}, point{0.56, 0.62}

func groundOf(card int) color.RGBA { return color.RGBA{uint8(60 + 24*card), 90, 160, 255} }

// shapedDeck has the spots of spottedDeck, on a ground of each card's own.
func shapedDeck(piece shapedPiece) string {
	var deck strings.Builder
	fmt.Fprintf(&deck, "title: Shapes\nsets:\n  all: {%s, front: front, back: back, cards: {", piece.keys)
	for card := range shapedCards {
		fmt.Fprintf(&deck, "c%d: {head: '#ff00%02x', foot: '#00ff%02[2]x', ground: '#%02x5aa0'}, ", card, 16*card, groundOf(card).R)
	}
	deck.WriteString("}}\ntemplates:\n")
	for side, across := range map[string]func(float64) float64{
		"front": func(x float64) float64 { return x }, "back": func(x float64) float64 { return 1 - x },
	} {
		fmt.Fprintf(&deck, "  %s:\n    background: $ground\n    layers:\n", side)
		for field, at := range map[string]point{"head": headSpot, "foot": footSpot} {
			fmt.Fprintf(&deck, "      - {at: [%.3fmm, %.3fmm], width: 4mm, height: 4mm, background: $%s}\n",
				across(at.x)*piece.width-2, at.y*piece.height-2, field)
		}
	}
	return deck.String()
}

// onPage finds a piece's corners from where its front's two spots were printed.
func (piece shapedPiece) onPage(head, foot point) []point {
	inPiece := func(p point) complex128 { return complex(p.x*piece.width, p.y*piece.height) }
	turn := complex(foot.x-head.x, foot.y-head.y) / (inPiece(footSpot) - inPiece(headSpot))
	turn = complex(math.Round(real(turn)), math.Round(imag(turn)))
	var corners []point
	for _, corner := range piece.corners {
		at := complex(head.x, head.y) + (inPiece(corner)-inPiece(headSpot))*turn
		corners = append(corners, point{real(at), imag(at)})
	}
	return corners
}

// alongSides calls visit with points that are a distance outside each side, and clear of its ends.
func alongSides(corners []point, outside, clear float64, visit func(point)) {
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		length := math.Hypot(to.x-from.x, to.y-from.y)
		dx, dy := (to.x-from.x)/length, (to.y-from.y)/length
		for along := clear; along <= length-clear; along++ {
			visit(point{from.x + dx*along + dy*outside, from.y + dy*along - dx*outside})
		}
	}
}

// foldedOver mirrors in the line that parts a spot from its back's, and returns a page of each half.
func foldedOver(page image.Image, paper point) (front, back image.Image, turnOver func(point) point) {
	whole := page.(*image.RGBA)
	size := whole.Bounds().Size()
	front, back = whole.SubImage(image.Rect(0, 0, size.X/2, size.Y)), whole.SubImage(image.Rect(size.X/2, 0, size.X, size.Y))
	head := spotColors(0)[0]
	if _, beside := spotsOn(back)[head]; beside {
		return front, back, func(p point) point { return point{paper.x - p.x, p.y} }
	}
	front, back = whole.SubImage(image.Rect(0, 0, size.X, size.Y/2)), whole.SubImage(image.Rect(0, size.Y/2, size.X, size.Y))
	return front, back, func(p point) point { return point{p.x, paper.y - p.y} }
}

func TestShapedPiecesHaveTheirBacksBehindThemAndBleedAlongEverySide(t *testing.T) {
	for _, piece := range shapedPieces {
		document := compose(t, shapedDeck(piece))
		for _, way := range []struct {
			paper   string
			extent  point
			options layout.SheetOptions
		}{
			{"a4", point{210, 297}, layout.SheetOptions{Sides: layout.LongEdge}},
			{"letter", point{215.9, 279.4}, layout.SheetOptions{Sides: layout.ShortEdge}},
			{"letter", point{215.9, 279.4}, layout.SheetOptions{Sides: layout.Manual, TurnBacks: true}},
			{"a4", point{210, 297}, layout.SheetOptions{Sides: layout.Fold}},
			{"300x200mm", point{200, 300}, layout.SheetOptions{Sides: layout.Fold}},
		} {
			t.Run(fmt.Sprint(piece.name, " ", way.paper, " ", way.options.Sides), func(t *testing.T) {
				t.Parallel()
				way.options.Paper = paperOf(t, way.paper)
				sheets := sheetsOf(t, document, way.options)
				file := pdfOf(t, sheets)
				front := pdftest.Render(t, file, 0, testDPI)
				var back image.Image
				turnOver := func(p point) point { return point{p.x, way.extent.y - p.y} }
				switch way.options.Sides {
				case layout.Fold:
					front, back, turnOver = foldedOver(front, way.extent)
				case layout.LongEdge:
					turnOver = func(p point) point { return point{way.extent.x - p.x, p.y} }
					fallthrough
				default:
					back = pdftest.Render(t, file, 1, testDPI)
				}
				if found := checkShapes(t, piece, front, back, turnOver); found < shapedCards/sheets.Count() {
					t.Errorf("found %d of %d pieces on the first of %d sheets", found, shapedCards, sheets.Count())
				}
			})
		}
	}
}

// checkShapes holds a sheet to the light, and returns how many pieces are on it.
func checkShapes(t *testing.T, piece shapedPiece, front, back image.Image, turnOver func(point) point) (found int) {
	t.Helper()
	inFront, behind := spotsOn(front), spotsOn(back)
	for card := range shapedCards {
		spots := spotColors(card)
		if _, printed := inFront[spots[0]]; !printed {
			continue
		}
		found++
		for _, spot := range spots {
			want, got := turnOver(inFront[spot]), behind[spot]
			if off := math.Hypot(got.x-want.x, got.y-want.y); off > 0.3 {
				t.Errorf("the back of piece %d is %.2f mm off", card, off)
			}
		}
		corners, bare := piece.onPage(inFront[spots[0]], inFront[spots[1]]), 0
		wantGround := func(page image.Image, p point) {
			if pdftest.ColorAt(page, testDPI, p.x, p.y) != groundOf(card) {
				bare++
			}
		}
		// Hexagons with no gap touch at their corners, and share the bleed there. On the front,
		// other pieces' cuts pass the corners.
		for _, outside := range []float64{-0.5, 0.9, 1.6} {
			alongSides(corners, outside, 4, func(p point) { wantGround(back, turnOver(p)) })
			alongSides(corners, outside, 7, func(p point) { wantGround(front, p) })
		}
		if piece.name != "hexagon" {
			alongSides(corners, 1.6, 0, func(p point) { wantGround(back, turnOver(p)) })
		}
		if bare > 0 {
			t.Errorf("piece %d lacks its ground at %d points along its sides", card, bare)
		}
	}
	return found
}

func TestALopsidedBackForASleeveIsCutAsAMirrorImage(t *testing.T) {
	piece := shapedPieces[len(shapedPieces)-1]
	file := pdfOf(t, sheetsOf(t, compose(t, shapedDeck(piece)), layout.SheetOptions{Sides: layout.Sleeves}))
	if pages := pdftest.Pages(t, file); pages != 2 {
		t.Fatalf("got %d pages, want one of fronts and one of backs", pages)
	}
	page := pdftest.Render(t, file, 1, testDPI)
	// Seen in a mirror, the backs are fronts.
	width := float64(page.Bounds().Dx()) * mmPerPixel
	mirror := func(p point) point { return point{width - p.x, p.y} }
	found, spots := spotsOn(page), spotColors(0)
	alongSides(piece.onPage(mirror(found[spots[0]]), mirror(found[spots[1]])), 1.6, 0, func(p point) {
		if p = mirror(p); pdftest.ColorAt(page, testDPI, p.x, p.y) != groundOf(0) {
			t.Fatalf("no bleed at %v", p)
		}
	})
}

const manyWaysDeck = `title: Mixed
sets:
  plain: {front: face, back: face, cards: [a, b]}
  glued: {sides: fold, front: face, back: face, cards: [c]}
  tall: {sides: short-edge, front: face, back: face, cards: [d]}
  loose: {sides: fronts, gap: 30mm, copies: 9, front: face, back: face, cards: [e]}
templates:
  face: {padding: 8mm, text: $name}
`

func TestSetsThatArePrintedInDifferentWaysNeverShareAFile(t *testing.T) {
	document := compose(t, manyWaysDeck)
	for asked, want := range map[layout.Sides]string{
		"":               "long-edge 2 2 1,2; fold 1 1 0,0; short-edge 1 2 0,0; fronts 9 3 0,0; ",
		layout.ShortEdge: "short-edge 3 2 1,2; fold 1 1 0,0; fronts 9 3 0,0; ",
		layout.Manual:    "manual 3 2 1,2; fold 1 1 0,0; fronts 9 3 0,0; ",
		layout.Fold:      "fold 3 1 1,2; short-edge 1 2 0,0; fronts 9 3 0,0; ",
		layout.Fronts:    "fronts 13 4 1,2; ",
	} {
		sheets := sheetsOf(t, document, layout.SheetOptions{Sides: asked, BackOffset: layout.Offset{X: 1, Y: 2}})
		got, pages := "", 0
		for _, group := range sheets.Groups() {
			got += fmt.Sprintf("%s %d %d %s; ", group.Options().Sides, group.Pieces(), group.Pages(), group.Options().BackOffset)
			pages += pdftest.Pages(t, pdfOf(t, group))
		}
		if got != want {
			t.Errorf("with %q got groups %q, want %q", asked, got, want)
		}
		if pages != sheets.Pages() || pages != len(sheets.Views()) {
			t.Errorf("with %q the files have %d pages, but there are %d and %d views", asked, pages, sheets.Pages(), len(sheets.Views()))
		}
		var file bytes.Buffer
		if len(sheets.Groups()) > 1 && (sheets.WritePDF(&file) == nil || sheets.WriteFronts(&file) == nil || sheets.WriteBacks(&file) == nil || file.Len() > 0) {
			t.Errorf("with %q the groups were written as one file", asked)
		}
	}
	glued := sheetsOf(t, document, layout.SheetOptions{}).OfSet("glued")
	if text := pdftest.Text(t, pdfOf(t, glued)); glued.TwoSided() || strings.Contains(text, "long edge") {
		t.Errorf("a folded set on its own is two-sided, or says so:\n%s", text)
	}
}

func TestTheWiderOfASetsGapAndTheOptionHolds(t *testing.T) {
	document := compose(t, manyWaysDeck)
	for asked, want := range map[float64]int{0: 3, 4: 3, 100: 5} {
		if got := sheetsOf(t, document, layout.SheetOptions{Gap: &asked, Only: []string{"loose"}}).Count(); got != want {
			t.Errorf("with a gap of %g, nine cards take %d sheets, want %d", asked, got, want)
		}
	}
}

func TestASecretSetOfHexagonsIsWarnedOfItsTouchingCorners(t *testing.T) {
	const deck = `title: Secret
sets:
  tiles: {size: 50mm hex, secret: true, %s front: face, back: back, copies: 3, cards: [a]}
templates:
  face: {background: white}
  back: {background: navy, layers: [{at: [0mm, 20mm], width: 50mm, height: 5mm, background: gold}]}
`
	wantProblems(t, sheetsOf(t, compose(t, fmt.Sprintf(deck, "")), layout.SheetOptions{}).Problems(), "warning secret-back-edge")
	wantProblems(t, sheetsOf(t, compose(t, fmt.Sprintf(deck, "gap: 4mm,")), layout.SheetOptions{}).Problems())
}

func TestASetThatAsksToBeFoldedIsNotToldToChangeTheFlag(t *testing.T) {
	deck := strings.Replace(manyWaysDeck, "sides: fold", "sides: fold, size: 180x200mm", 1)
	problems := sheetsOf(t, compose(t, deck), layout.SheetOptions{}).Problems()
	if wantProblems(t, problems, "error too-large-to-fold"); !strings.Contains(problems[0].Hint, `"sides: fold"`) {
		t.Errorf("the hint is %q", problems[0].Hint)
	}
}
