package template

import (
	"maps"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pathdata"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// An outliner returns a shape fitted to a rectangle.
type outliner func(frame.Rect) frame.Path

// stretchedShapes are drawn from 0 to 100 both ways, like a deck's own path data.
var stretchedShapes = map[string]string{
	"diamond":  "M50 0 100 50 50 100 0 50Z",
	"triangle": "M50 0 100 100H0Z",
	"hexagon":  "M50 0 100 25V75L50 100 0 75V25Z",
	"shield":   "M0 8Q30 8 50 0Q70 8 100 8V48C100 76 72 92 50 100C28 92 0 76 0 48Z",
	"star":     "M50 0 61.8 38.2H100L69.1 61.8 80.9 100 50 76.4 19.1 100 30.9 61.8 0 38.2H38.2Z",
}

// keptShapes keep their corners or ends in proportion, however long the box is.
var keptShapes = map[string]outliner{
	"rectangle": nil,
	"ellipse":   frame.Rect.Ellipse,
	"octagon": func(r frame.Rect) frame.Path {
		cut := min(r.W, r.H) * 0.29
		return symmetric(r, frame.Vec{Y: cut}, frame.Vec{X: cut})
	},
	"ribbon": func(r frame.Rect) frame.Path {
		return symmetric(r, frame.Vec{X: min(r.H*0.35, r.W/2), Y: r.H / 2}, frame.Vec{})
	},
	"lozenge": func(r frame.Rect) frame.Path {
		return symmetric(r, frame.Vec{Y: r.H / 2}, frame.Vec{X: min(r.H*0.4, r.W/2)})
	},
	"arch": func(r frame.Rect) frame.Path {
		radius := min(r.W/2, r.H)
		return roundedBleeding(r, [4]float64{radius, radius}, edges{})
	},
}

// symmetric returns the polygon that has two given points in its top-left quarter, measured from
// the corner, and their reflections in the others.
func symmetric(r frame.Rect, p, q frame.Vec) frame.Path {
	at := func(x, y float64) frame.Vec { return frame.Vec{X: r.X + x, Y: r.Y + y} }
	return frame.Polygon(
		at(p.X, p.Y), at(q.X, q.Y), at(r.W-q.X, q.Y), at(r.W-p.X, p.Y),
		at(r.W-p.X, r.H-p.Y), at(r.W-q.X, r.H-q.Y), at(q.X, r.H-q.Y), at(p.X, r.H-p.Y))
}

// readShape returns the shape that a value names or draws, or nil for a rectangle.
func readShape(value cards.Value) (outliner, *cards.Problem) {
	data := value.Text()
	if shape, ok := keptShapes[data]; ok {
		return shape, nil
	}
	if named, ok := stretchedShapes[data]; ok {
		data = named
	} else if !strings.ContainsAny(data, "0123456789") {
		names := slices.Sorted(maps.Keys(keptShapes))
		return nil, hinted(theme.Fault(value, "bad-value", "there is no shape %q", data),
			cards.Suggest(data, append(names, slices.Sorted(maps.Keys(stretchedShapes))...)))
	}
	path, err := pathdata.Parse(data)
	if err != nil {
		return nil, hinted(theme.Fault(value, "bad-value", "this shape cannot be read: %v", err),
			"write SVG path data from 0 to 100, such as \"M50 0 L100 100 L0 100 Z\"")
	}
	return func(r frame.Rect) frame.Path {
		return path.Transformed(frame.Matrix{A: r.W / 100, D: r.H / 100, E: r.X, F: r.Y})
	}, nil
}
