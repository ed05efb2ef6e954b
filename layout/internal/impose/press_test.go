package impose

import (
	"flag"
	"math"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestMain(m *testing.M) {
	// A fixed seed, which -rapid.seed still overrides.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

var navy = frame.Color{R: 10, G: 20, B: 70, A: 255}

func fill(path frame.Path, color frame.Color) *frame.Shape {
	return &frame.Shape{Path: path, Fill: frame.Paint{Color: color}}
}

func faceOf(size frame.Vec, items ...frame.Item) *frame.Face {
	return &frame.Face{Size: size, Cut: frame.Rectangle, Content: &frame.Group{Items: items}}
}

func ground(size frame.Vec) *frame.Shape {
	return fill(frame.Rect{W: size.X, H: size.Y}.Inset(-frame.MaxBleed).Path(), navy)
}

// placement returns the group that puts a face on a page, or nil.
func placement(page frame.Page, face *frame.Face) *frame.Group {
	for _, item := range page.Content.Items {
		if g, ok := item.(*frame.Group); ok && face != nil && len(g.Items) == 1 && g.Items[0] == face.Content {
			return g
		}
	}
	return nil
}

func randomSheet(t *rapid.T) (Sheet, Spacing) {
	length := func(name string, least, most float64) float64 { return rapid.Float64Range(least, most).Draw(t, name) }
	paper := vec(length("paper width", 190, 300), length("paper height", 300, 430))
	card, cut := vec(length("width", 25, 140), length("height", 25, 140)), frame.Rectangle
	if rapid.Bool().Draw(t, "round") {
		card.Y, cut = card.X, frame.Circle
	}
	spacing := Spacing{Bleed: length("bleed", 0, 10), Gap: length("gap", 0, 12), Margin: length("margin", 0, 20)}
	sheet := Sheet{Grid: Fit(paper, card, cut, spacing)}
	for range rapid.IntRange(1, sheet.Grid.Slots()).Draw(t, "pieces") {
		kinds := []*frame.Face{faceOf(card, ground(card)), faceOf(card, ground(card)), faceOf(card), nil}
		sheet.Pieces = append(sheet.Pieces, Piece{kinds[0], kinds[rapid.IntRange(1, 3).Draw(t, "back")]})
	}
	return sheet, spacing
}

// turnOver takes a point of the back page to where it lies on the front page: the sheet, centred
// on the origin, makes half a turn in space about the axis parallel to the edge it flips on.
func turnOver(p, paper frame.Vec, flip Flip) frame.Vec {
	axis := vec(0, 1)
	if flip == ShortEdge {
		axis = vec(1, 0)
	}
	x, y := p.X-paper.X/2, p.Y-paper.Y/2
	along := x*axis.X + y*axis.Y
	return vec(2*along*axis.X-x+paper.X/2, 2*along*axis.Y-y+paper.Y/2)
}

func TestEveryBackLiesUprightBehindItsFront(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sheet, spacing := randomSheet(t)
		press := Press{Flip: rapid.SampledFrom([]Flip{LongEdge, ShortEdge}).Draw(t, "flip")}
		fronts, backs, paper := press.Front(sheet, nil), press.Back(sheet), sheet.Grid.Paper
		withBacks := 0
		for i, piece := range sheet.Pieces {
			front, size := placement(fronts, piece.Front).Transform, piece.Front.Size
			trim := frame.Rect{W: size.X, H: size.Y}
			if front.A*front.D-front.B*front.C != 1 {
				t.Fatalf("front %d is mirrored or scaled: %v", i, front)
			}
			if !(frame.Rect{W: paper.X, H: paper.Y}).Inset(spacing.Margin - 1e-5).Holds(front.ApplyRect(trim)) {
				t.Fatalf("front %d is in the margin", i)
			}
			if piece.Back == nil {
				continue
			}
			withBacks++
			// Behind the top left of a card that turns like a page is the top right of its back.
			for _, corner := range trim.Corners() {
				want := front.Apply(corner)
				got := turnOver(placement(backs, piece.Back).Transform.Apply(vec(size.X-corner.X, corner.Y)), paper, press.Flip)
				if math.Hypot(got.X-want.X, got.Y-want.Y) > 1e-6 {
					t.Fatalf("piece %d: corner %v is at %v in front and at %v behind", i, corner, want, got)
				}
			}
		}
		if len(backs.Content.Items) != withBacks {
			t.Fatalf("the back page has %d items for %d backs", len(backs.Content.Items), withBacks)
		}
	})
}

func TestBleedNeverShowsOnANeighbour(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sheet, _ := randomSheet(t)
		if sheet.Grid.Cut = frame.Rectangle; rapid.Bool().Draw(t, "no gap") {
			sheet.Grid.Gap = 0
		}
		page := new(Press).Back(sheet)
		painted := make([]*region, len(sheet.Pieces))
		for i, piece := range sheet.Pieces {
			if g := placement(page, piece.Back); g != nil && len(piece.Back.Content.Items) > 0 {
				painted[i] = filled(g.Clip, g.Transform, false)
			}
		}
		for i := range sheet.Pieces {
			for _, corner := range sheet.Grid.Slot(i).Inset(0.01).Corners() {
				top, want := -1, -1
				for j, area := range painted {
					if area != nil && area.contains(turnOver(corner, sheet.Grid.Paper, LongEdge)) {
						top = j
					}
				}
				if painted[i] != nil {
					want = i
				}
				if top != want {
					t.Fatalf("the corner %v of piece %d shows piece %d", corner, i, top)
				}
			}
		}
	})
}

func TestBleedOnEachSide(t *testing.T) {
	for _, c := range []struct {
		spacing Spacing
		opaque  bool
		index   int
		// left, top, right, bottom
		want [4]float64
	}{
		{usual, false, 0, [4]float64{2, 2, 0, 0}},
		{usual, false, 2, [4]float64{0, 2, 2, 2}},
		{usual, false, 4, [4]float64{0, 0, 2, 2}},
		{usual, true, 0, [4]float64{2, 2, tuck, tuck}},
		{Spacing{Bleed: 3, Gap: 4}, false, 0, [4]float64{3, 3, 2, 2}},
		{Spacing{Bleed: 1, Gap: 4}, true, 0, [4]float64{1, 1, 1, 1}},
	} {
		g, face := Fit(a4, standard, frame.Rectangle, c.spacing), faceOf(standard)
		if c.opaque {
			face = faceOf(standard, ground(standard))
		}
		slot, w := g.Slot(c.index), c.want
		want := frame.Rect{X: slot.X - w[0], Y: slot.Y - w[1], W: slot.W + w[0] + w[2], H: slot.H + w[1] + w[3]}
		if got := windows(g, []*frame.Face{face, face, face, face, face})[c.index].Bounds(); !sameRect(got, want) {
			t.Errorf("%+v: got %v, want %v", c, got, want)
		}
	}
}

func TestLikeSheetsShareTheirMarksAndBacks(t *testing.T) {
	back := faceOf(standard, ground(standard))
	sheet := func() Sheet {
		return Sheet{Grid: Fit(a4, standard, frame.Rectangle, usual), Pieces: []Piece{{faceOf(standard), back}}}
	}
	var press Press
	first, second := press.Front(sheet(), nil), press.Front(sheet(), nil)
	if first.Content.Items[1] != second.Content.Items[1] {
		t.Error("the crop marks were drawn twice")
	}
	if one, two := press.Back(sheet()), press.Back(sheet()); one.Content != two.Content {
		t.Error("the back page was drawn twice")
	}
}
