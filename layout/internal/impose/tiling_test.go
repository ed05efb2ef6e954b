package impose

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestTilesOnASheet(t *testing.T) {
	hexagon, triangle := frame.Vec{X: 50, Y: 100 / math.Sqrt(3)}, frame.Vec{X: 50, Y: 43.3}
	rounded, _ := frame.WithRadius(frame.Hexagon, hexagon, 3)
	for name, c := range map[string]struct {
		grid  Grid
		slots int
	}{
		"hexagons":         {Fit(a4, hexagon, frame.Hexagon, Spacing{Margin: 5}), 16},
		"rounded hexagons": {Fit(a4, hexagon, rounded, Spacing{Margin: 5}), 16},
		"hexagons apart":   {Fit(a4, hexagon, frame.Hexagon, Spacing{Margin: 5, Gap: 4}), 13},
		"triangles":        {Fit(a4, triangle, frame.Triangle, Spacing{Margin: 5}), 36},
		"touching":         {Fit(a4, triangle, frame.Triangle, Spacing{Margin: 5, GapGiven: true}), 42},
	} {
		if !c.grid.Tiled() || c.grid.Slots() != c.slots {
			t.Errorf("%s: got %d slots, tiled %v; want %d", name, c.grid.Slots(), c.grid.Tiled(), c.slots)
		}
	}
}

func TestEveryCutRunsAcrossTheSheetAndThroughNoTile(t *testing.T) {
	random, tiled := rand.New(rand.NewPCG(1, 2)), 0
	for range 120 {
		cut := []frame.Cut{frame.Hexagon, frame.FlatHexagon, frame.Triangle}[random.IntN(3)]
		size := frame.Vec{X: 25 + 60*random.Float64(), Y: 25 + 60*random.Float64()}
		spacing := Spacing{Bleed: 3 * random.Float64(), Gap: float64(random.IntN(2)) * 6 * random.Float64(), GapGiven: true, Margin: 5}
		g := []func(_, _ frame.Vec, _ frame.Cut, _ Spacing) Grid{Fit, FitFolded, FitGuarded}[random.IntN(3)](a4, size, cut, spacing)
		if !g.Tiled() {
			continue
		}
		tiled++
		pieces := 1 + random.IntN(g.Slots())
		tiles, printable := g.tileCorners(pieces), frame.Rect{W: a4.X, H: a4.Y}.Inset(spacing.Margin-coincide)
		lines, windows := cutLines(tiles), tileWindows(g, make([]*frame.Face, pieces))
		marks := straightCuts(g.block(pieces)).Items[1].(*frame.Shape).Path.Flatten(flatness)
		for i, corners := range tiles {
			if !printable.Holds(g.Slot(i)) {
				t.Fatalf("%+v: tile %d is in the margin", g, i)
			}
			for _, l := range lines {
				low, high := math.Inf(1), math.Inf(-1)
				for _, p := range corners {
					low, high = min(low, dot(l.normal, p)-l.offset), max(high, dot(l.normal, p)-l.offset)
				}
				if low < -coincide && high > coincide {
					t.Fatalf("%+v: a cut runs through tile %d", g, i)
				}
			}
			outline := g.outline(i)
			toPiece, _ := outline.ToPage.Invert()
			depth := func(p frame.Vec) float64 { return cut.Depth(outline.Trim, toPiece.Apply(p)) }
			for j, window := range windows {
				for _, p := range cornersOf(window) {
					if j != i && depth(p) > coincide-g.Gap/2 {
						t.Fatalf("%+v: the bleed of tile %d is more than halfway to tile %d", g, j, i)
					}
				}
			}
			for _, mark := range marks {
				for _, share := range []float64{0, 0.5, 1} {
					if d := depth(frame.Between(mark[0], mark[1], share)); d > coincide || g.Guarded && d > -Drift {
						t.Fatalf("%+v: a mark is %.2f mm inside tile %d", g, d, i)
					}
				}
			}
		}
	}
	if tiled < 100 {
		t.Errorf("only %d grids were tiled", tiled)
	}
}
