package frame

import (
	"math"
	"math/rand/v2"
	"testing"
)

var (
	ell = Polygon(Vec{0, 0}, Vec{20, 0}, Vec{20, 30}, Vec{60, 30}, Vec{60, 60}, Vec{0, 60})
	// A dumbbell's bar is 4 wide, and so is the mouth of a bottle.
	dumbbell = Polygon(Vec{0, 0}, Vec{20, 0}, Vec{20, 28}, Vec{40, 28}, Vec{40, 0}, Vec{60, 0}, Vec{60, 60}, Vec{40, 60}, Vec{40, 32}, Vec{20, 32}, Vec{20, 60}, Vec{0, 60})
	bottle   = Polygon(Vec{0, 0}, Vec{28, 0}, Vec{28, 10}, Vec{10, 10}, Vec{10, 50}, Vec{50, 50}, Vec{50, 10}, Vec{32, 10}, Vec{32, 0}, Vec{60, 0}, Vec{60, 60}, Vec{0, 60})
	square60 = Rect{W: 60, H: 60}
)

func mustCut(t *testing.T, path Path) Cut {
	t.Helper()
	cut, err := CutAlong(path)
	if err != nil {
		t.Fatal(err)
	}
	return cut
}

// someCuts returns awkward outlines, and then random jagged ones.
func someCuts(t *testing.T) []Cut {
	rounded, _ := WithRadius(mustCut(t, ell), Vec{60, 60}, 4)
	cuts := []Cut{Hexagon, Triangle, rounded, mustCut(t, ell), mustCut(t, dumbbell), mustCut(t, bottle), mustCut(t, Rect{W: 3, H: 1}.Rounded(0.4))}
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		points := make([]Vec, 5+random.IntN(25))
		for i := range points {
			points[i] = Rotate(360 * (float64(i) + 0.8*random.Float64()) / float64(len(points))).Apply(Vec{X: 0.1 + random.Float64()})
		}
		cuts = append(cuts, mustCut(t, Polygon(points...)))
	}
	return cuts
}

func TestAMovedOutlineEnclosesJustWhatIsThatDeep(t *testing.T) {
	for n, cut := range someCuts(t) {
		for _, inset := range []float64{-10, -3, -2, -0.1, 0.1, 2, 3, 10, 40} {
			contours := cut.Path(square60, inset, 0).Flatten(0.01)
			for i := range 50 * 50 {
				p := Vec{float64(i%50)*1.7 - 12.03, float64(i/50)*1.7 - 12.07}
				if spare := cut.Depth(square60, p) - inset; math.Abs(spare) > 0.02 && Encloses(contours, p) != (spare > 0) {
					t.Fatalf("outline %d, moved in by %g, is wrong at %v, which is %g inside it", n, inset, p, spare)
				}
			}
		}
	}
}

func TestPaddingLeavesRoomInTheSafeZone(t *testing.T) {
	card, _ := WithRadius(Rectangle, Vec{60, 60}, 20)
	for n, cut := range append(someCuts(t), card) {
		p := cut.Padding(square60, 2)
		room := Rect{p[3], p[0], 60 - p[1] - p[3], 60 - p[0] - p[2]}
		face := Face{Size: Vec{60, 60}, Cut: cut}
		if clearance := face.Clearance(room, Matrix{}); room.W*room.H < 25 || clearance < 1.98 || clearance > 2.1 {
			t.Errorf("outline %d has the room %v, %g from its edge", n, room, clearance)
		}
	}
}

func TestClearanceSeesANotchBetweenCorners(t *testing.T) {
	face := Face{Size: Vec{60, 60}, Cut: mustCut(t, dumbbell)}
	for want, area := range map[float64]Rect{1: {10, 29, 40, 2}, -10: {10, 10, 40, 2}} {
		if got := face.Clearance(area, Matrix{}); math.Abs(got-want) > 1e-3 {
			t.Errorf("%v is %g from the edge, not %g", area, got, want)
		}
	}
}

func TestOnlyALopsidedOutlineChangesInAMirror(t *testing.T) {
	for _, cut := range []Cut{Rectangle, Circle, Hexagon, Triangle, mustCut(t, bottle), mustCut(t, square60.Ellipse())} {
		if Mirrored(cut) != cut {
			t.Errorf("%v changes", cut.Path(square60, 0, 0))
		}
	}
	front, _ := WithRadius(mustCut(t, ell), Vec{60, 60}, 2)
	back := Mirrored(front)
	if Mirrored(back) != front || back.Depth(square60, Vec{50, 10}) < 9.9 || back.Depth(square60, Vec{10, 10}) > 0 {
		t.Errorf("the back of an L is %v", back.Path(square60, 0, 0))
	}
}

func TestOutlinesThatCannotBeCut(t *testing.T) {
	for want, path := range map[string]Path{
		"crosses itself":   Polygon(Vec{0, 0}, Vec{9, 9}, Vec{9, 0}, Vec{0, 9}),
		"encloses nothing": Polygon(Vec{0, 0}, Vec{9, 0}),
		"has several parts, and a piece is cut along one line": append(square60.Path(), square60.Inset(9).Path()...),
	} {
		if _, err := CutAlong(path); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := CutAlong(Polygon(Vec{0, 0}, Vec{4, 4}, Vec{8, 8}, Vec{8, 0}, Vec{4, 4}, Vec{0, 8})); err == nil {
		t.Error("a crossing at a corner is accepted")
	}
	if _, ok := WithRadius(mustCut(t, dumbbell), Vec{60, 60}, 3); ok {
		t.Error("a radius that parts the piece is accepted")
	}
}

// Moved outwards, each side of a star with many rays crosses hundreds of others.
func BenchmarkMovingAStarOfManyRays(b *testing.B) {
	star := make(ring, 400)
	for i := range star {
		star[i] = Rotate(360 * float64(i) / float64(len(star))).Apply(Vec{X: float64(12 + 18*(i%2))})
	}
	for b.Loop() {
		star.offset(MaxBleed)
	}
}
