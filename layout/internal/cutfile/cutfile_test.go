package cutfile

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestEachPieceIsOneEntity(t *testing.T) {
	var hexagon []frame.Vec
	for corner := range 6 {
		hexagon = append(hexagon, frame.Rotate(60*float64(corner)).Apply(frame.Vec{X: 20}))
	}
	for name, c := range map[string]struct {
		outline                     frame.Path
		circles, vertices, quarters int
	}{
		"card":         {frame.Rect{W: 63, H: 88}.Rounded(3), 0, 8, 4},
		"square":       {frame.Rect{W: 20, H: 20}.Path(), 0, 4, 0},
		"hexagon":      {frame.Polygon(hexagon...), 0, 6, 0},
		"token":        {frame.Rect{W: 10, H: 10}.Ellipse(), 1, 0, 0},
		"wheel":        {frame.Rect{W: 400, H: 400}.Ellipse(), 1, 0, 0},
		"nearly round": {frame.Rect{W: 10.2, H: 10}.Rounded(5), 0, 6, 4},
	} {
		dxf := Drawing{frame.Vec{X: 500, Y: 500}, []frame.Path{c.outline}}.DXF()
		for word, want := range map[string]int{"CIRCLE": c.circles, "POLYLINE": 1 - c.circles, "VERTEX": c.vertices, "-0.41421": c.quarters} {
			if got := strings.Count(dxf, "\n"+word+"\r"); got != want {
				t.Errorf("%s: got %d of %s, want %d", name, got, word, want)
			}
		}
	}
}

// along returns the point a share of the way along a side.
func along(v vertex, end frame.Vec, share float64) frame.Vec {
	if math.Abs(v.bulge) < 1e-9 {
		return frame.Between(v.at, end, share)
	}
	half := 2 * math.Atan(v.bulge)
	chord := frame.Between(v.at, end, math.Sin(half*share)/math.Sin(half))
	return frame.Rotate(half * (share - 1) * 180 / math.Pi).About(v.at).Apply(chord)
}

func TestArcsFollowAnyCurve(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		point := func() frame.Vec { return frame.Vec{X: 30 * random.Float64(), Y: 30 * random.Float64()} }
		curve := frame.Curve{point(), point(), point(), point()}
		var path frame.Path
		path.MoveTo(curve[0])
		path.CubicTo(curve[1], curve[2], curve[3])
		path.Close()
		exact, sides := path.Flatten(0.0005)[0], vertices(path)
		for i, side := range sides {
			for share := 0.1; share < 1; share += 0.2 {
				p, nearest := along(side, sides[(i+1)%len(sides)].at, share), math.Inf(1)
				for j := 1; j < len(exact); j++ {
					step := minus(exact[j], exact[j-1])
					foot := min(1, max(0, dot(minus(p, exact[j-1]), step)/dot(step, step)))
					nearest = min(nearest, distance(p, frame.Between(exact[j-1], exact[j], foot)))
				}
				if !(nearest <= 2*tolerance) {
					t.Fatalf("an arc strays %.3f mm from %v", nearest, curve)
				}
			}
		}
	}
}
