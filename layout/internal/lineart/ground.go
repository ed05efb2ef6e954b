package lineart

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A ground is what lay behind something in the original.
type ground struct {
	color frame.Color
	// shaded is set if the line art is not white there either.
	shaded bool
}

var plainPaper = ground{color: frame.White}

// An area is a filled path on the paper.
type area struct {
	contours [][]frame.Vec
	bounds   frame.Rect
}

func areaOf(path frame.Path, m frame.Matrix) area {
	path = path.Transformed(m)
	return area{path.Flatten(0.05), path.Bounds()}
}

// covers applies the even-odd rule.
func (a area) covers(p frame.Vec) bool {
	return a.bounds.Holds(frame.Rect{X: p.X, Y: p.Y}) && frame.Encloses(a.contours, p)
}

// breadth is twice the area over the perimeter: the width of a rule, or the radius of a dot.
func (a area) breadth() float64 {
	var twiceArea, perimeter float64
	for _, contour := range a.contours {
		// Triangles are summed without their signs, so that a contour that crosses itself counts in full.
		for i, from := range contour {
			to, first := contour[(i+1)%len(contour)], contour[0]
			twiceArea += math.Abs((from.X-first.X)*(to.Y-first.Y) - (to.X-first.X)*(from.Y-first.Y))
			perimeter += math.Hypot(to.X-from.X, to.Y-from.Y)
		}
	}
	return twiceArea / max(perimeter, 1e-9)
}

// A patch is a ground and where it lay.
type patch struct {
	area
	ground
}

// groundAt returns the uppermost ground at a point.
func (s *sketch) groundAt(p frame.Vec) ground {
	for _, c := range slices.Backward(s.patches) {
		if c.covers(p) {
			return c.ground
		}
	}
	return s.paper
}

// extent returns roughly the rectangle that an item covers in its parent.
func (a *Artist) extent(item frame.Item) frame.Rect {
	switch item := item.(type) {
	case *frame.Shape:
		return item.Path.Bounds()
	case *frame.Stamp:
		return item.Box
	case *frame.Image:
		return item.Box
	case *frame.Text:
		width := item.Size / 2
		if n := len(item.Glyphs); n > 0 {
			width += float64(item.Glyphs[n-1].X) * item.Size
		}
		return frame.Rect{X: item.Origin.X, Y: item.Origin.Y - 0.7*item.Size, W: width, H: 0.7 * item.Size}
	case *frame.Group:
		if item.Clip != nil {
			return item.Transform.ApplyRect(item.Clip.Bounds())
		}
		all, known := a.bounds[item]
		if !known {
			for _, inner := range item.Items {
				all = all.Union(a.extent(inner))
			}
			a.bounds[item] = all
		}
		return item.Transform.ApplyRect(all)
	}
	return frame.Rect{}
}
