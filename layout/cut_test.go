package layout

import (
	"image/color"
	"math"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/impose"
	"github.com/pnpress/pnpress/layout/internal/lineart"
	"github.com/pnpress/pnpress/layout/internal/raster"
	"github.com/pnpress/pnpress/layout/internal/tuckbox"
)

// A wedge is the lower left half of its trim: a cut that the engine has never heard of, and that
// any turn or mirror changes.
type wedge struct{}

func (wedge) FillsTrim() bool { return false }

// center returns the centre and radius of the largest circle inside.
func (wedge) center(trim frame.Rect) (frame.Vec, float64) {
	radius := (trim.W + trim.H - math.Hypot(trim.W, trim.H)) / 2
	return frame.Vec{X: trim.X + radius, Y: trim.Bottom() - radius}, radius
}

func (w wedge) Path(trim frame.Rect, inset, _ float64) frame.Path {
	center, radius := w.center(trim)
	corners, scale := trim.Corners(), 1-inset/radius
	return frame.Polygon(corners[0], corners[2], corners[3]).Transformed(frame.Scale(scale, scale).About(center))
}

func (wedge) Depth(trim frame.Rect, p frame.Vec) float64 {
	x, y := p.X-trim.X, p.Y-trim.Y
	return min(x, trim.H-y, (y*trim.W-x*trim.H)/math.Hypot(trim.W, trim.H))
}

func (wedge) Padding(trim frame.Rect, _ float64) [4]float64 {
	return [4]float64{trim.H / 2, trim.W / 2, trim.H / 2, trim.W / 2}
}

var (
	wedgeTrim  = frame.Rect{W: 80, H: 60}
	wedgeColor = frame.Color{R: 200, A: 255}
)

func wedgeFace(items ...frame.Item) *frame.Face {
	ground := frame.Filled(wedgeTrim.Inset(-frame.MaxBleed).Path(), wedgeColor)
	return &frame.Face{Size: frame.Vec{X: wedgeTrim.W, Y: wedgeTrim.H}, Cut: wedge{}, Content: &frame.Group{Items: append([]frame.Item{ground}, items...)}}
}

// colorsOf draws content, and returns a function that gives its colour at a place in millimetres.
func colorsOf(t *testing.T, content *frame.Group, size frame.Vec) func(frame.Vec) frame.Color {
	t.Helper()
	const scale = 10
	img, err := raster.Draw(content, raster.Canvas{Width: int(size.X * scale), Height: int(size.Y * scale), Transform: frame.Scale(scale, scale)})
	if err != nil {
		t.Fatal(err)
	}
	return func(p frame.Vec) frame.Color { return frame.Color(img.RGBAAt(int(p.X*scale), int(p.Y*scale))) }
}

// besideSlope returns the point at a distance outside the middle of the wedge's slanted side.
func besideSlope(distance float64) frame.Vec {
	return frame.Vec{X: 40 + 0.6*distance, Y: 30 - 0.8*distance}
}

func TestANewCutGetsItsBleedAndRingOnBothSides(t *testing.T) {
	face := wedgeFace()
	for turned, paper := range map[bool]frame.Vec{false: {X: 110, Y: 100}, true: {X: 85, Y: 110}} {
		grid := impose.Fit(paper, face.Size, face.Cut, impose.Spacing{Bleed: 2, Margin: 5})
		if grid.Turned != turned || grid.Gap != 2*impose.Drift || grid.Slots() != 1 {
			t.Fatalf("the grid is %+v", grid)
		}
		toPage := frame.Translate(paper.X/2-40, paper.Y/2-30)
		if turned {
			toPage = frame.Rotate(90).About(wedgeTrim.Center()).Then(toPage)
		}
		var press impose.Press
		sheet := impose.Sheet{Grid: grid, Pieces: []impose.Piece{{Front: face, Back: face}}}
		front, back := colorsOf(t, press.Front(sheet, nil).Content, paper), colorsOf(t, press.Back(sheet).Content, paper)
		for distance, want := range map[float64]frame.Color{-1: wedgeColor, 1.7: wedgeColor, 2.3: frame.White} {
			at := toPage.Apply(besideSlope(distance))
			behind := frame.Vec{X: paper.X - at.X, Y: at.Y}
			if front(at) != want || back(behind) != want {
				t.Errorf("turned %v, %g mm out: the front is %v and the back %v, want %v", turned, distance, front(at), back(behind), want)
			}
		}
		if ring := front(toPage.Apply(besideSlope(0.225))); ring.R > 150 {
			t.Errorf("turned %v: the ring is %v", turned, ring)
		}
	}
}

func TestTheRimFollowsANewCut(t *testing.T) {
	for distance, want := range map[float64]bool{-3: true, -1: false, 1: false, 3: true} {
		got, flat := impose.RimColor(wedgeFace(frame.Diamond(besideSlope(distance), 0.5, frame.Black)))
		if flat != want || flat && got != wedgeColor {
			t.Errorf("with a spot %g mm out, the rim is %v, flat %v", distance, got, flat)
		}
	}
}

func TestLineArtFollowsANewCut(t *testing.T) {
	var artist lineart.Artist
	face, twin := wedgeFace(), wedgeFace()
	twin.Content.Items[0].(*frame.Shape).Fill.Color = frame.Color{B: 200, A: 255}
	marked := artist.Backs([]*frame.Face{face, twin})[face]
	for name, drawn := range map[string]*frame.Face{"front": artist.Front(face), "marked back": marked} {
		at := colorsOf(t, drawn.Content, drawn.Size)
		if border := at(besideSlope(-2.45)); border.G > 100 {
			t.Errorf("the %s has no border along the slope, but %v", name, border)
		}
		for _, waste := range []frame.Vec{besideSlope(2.45), {X: 50, Y: 2.45}, {X: 50}} {
			if at(waste) != frame.White {
				t.Errorf("the %s has ink at %v", name, waste)
			}
		}
	}
}

func TestANewCutIsCutOutOfItsImage(t *testing.T) {
	img, err := (&View{face: wedgeFace()}).Image(ImageOptions{DPI: 25.4, Cutout: true})
	if err != nil {
		t.Fatal(err)
	}
	if in, out := img.RGBAAt(38, 32), img.RGBAAt(42, 28); in != color.RGBA(wedgeColor) || out.A != 0 {
		t.Errorf("the image is %v inside the slope and %v outside", in, out)
	}
}

func TestEachCutHasItsOwnLook(t *testing.T) {
	looks := map[string]bool{}
	for _, cut := range []frame.Cut{frame.Rectangle, frame.Circle, wedge{}} {
		face := wedgeFace()
		face.Cut = cut
		looks[(&View{face: face}).Look()] = true
	}
	if len(looks) != 3 {
		t.Errorf("three cuts have %d looks", len(looks))
	}
}

func TestANewCutIsBoxedAsATokenIs(t *testing.T) {
	got := tuckbox.SizeFor([]tuckbox.Stack{{Size: wedgeFace().Size, Cut: wedge{}, Pieces: 50, Sleeved: true}})
	if want := (tuckbox.Size{Width: 62, Height: 82, Depth: 18}); got != want {
		t.Errorf("the box is %v, want %v", got, want)
	}
}
