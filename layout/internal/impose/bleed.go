package impose

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// tuck is how far a card's art runs on under an opaque neighbour that is drawn after it. Where two
// clips merely meet, a smoothing renderer lets a hairline of paper through.
const tuck = 0.4

// windows returns, on the front page, the area that each face may paint: its trim and its bleed.
// A nil face still counts as a neighbour, since its blank side must stay blank.
func windows(g Grid, faces []*frame.Face) []frame.Path {
	paths := make([]frame.Path, len(faces))
	if !g.Cut.FillsTrim() {
		for i := range faces {
			paths[i] = g.edge(g.Slot(i), g.InnerBleed())
		}
		return paths
	}
	// Only a neighbour whose art meets ours, and hides what is under it, can be tucked under.
	hides := make([]bool, len(faces)+g.Columns+1)
	for i, face := range faces {
		hides[i] = g.Bleed+slack >= g.Gap/2 && hasGround(face, g.Bleed)
	}
	towards := func(neighbour bool) float64 {
		if neighbour {
			return g.InnerBleed()
		}
		return g.Bleed
	}
	for i := range faces {
		slot, column := g.Slot(i), i%g.Columns
		beside, below := column+1 < g.Columns && i+1 < len(faces), i+g.Columns < len(faces)
		left, top := slot.X-towards(column > 0), slot.Y-towards(i >= g.Columns)
		right, bottom := slot.Right()+towards(beside), slot.Bottom()+towards(below)
		farRight, farBottom := right, bottom
		if beside && hides[i+1] {
			farRight += tuck
		}
		if below && hides[i+g.Columns] {
			farBottom += tuck
		}
		if farRight == right || farBottom == bottom || hides[i+g.Columns+1] {
			paths[i] = frame.Rect{X: left, Y: top, W: farRight - left, H: farBottom - top}.Path()
			continue
		}
		// Nothing would hide the corner that reaches into the slot diagonally below.
		paths[i] = frame.Polygon(
			frame.Vec{X: left, Y: top}, frame.Vec{X: farRight, Y: top}, frame.Vec{X: farRight, Y: bottom},
			frame.Vec{X: right, Y: bottom}, frame.Vec{X: right, Y: farBottom}, frame.Vec{X: left, Y: farBottom},
		)
	}
	return paths
}

// hasGround reports whether the first thing that a face paints is opaque and fills its trim and
// bleed.
func hasGround(face *frame.Face, bleed float64) bool {
	if face == nil || face.Content == nil {
		return false
	}
	area := face.Trim().Inset(slack - bleed)
	for item := frame.Item(face.Content); ; {
		switch first := item.(type) {
		case *frame.Group:
			inverse, ok := first.Transform.Invert()
			area = inverse.ApplyRect(area)
			if !ok || first.Transparency > 0 || len(first.Items) == 0 || first.Clip != nil && !boxes(first.Clip, area) {
				return false
			}
			item = first.Items[0]
		case *frame.Shape:
			return opaque(first.Fill) && boxes(first.Path, area)
		case *frame.Image:
			return first.Picture.Lossy() && first.Box.Holds(area)
		default:
			return false
		}
	}
}

func opaque(paint frame.Paint) bool {
	if paint.Gradient == nil {
		return paint.Color.A == 255
	}
	for _, stop := range paint.Gradient.Stops {
		if stop.Color.A < 255 {
			return false
		}
	}
	return true
}

// boxes reports whether the path is an upright rectangle around area.
func boxes(path frame.Path, area frame.Rect) bool {
	if len(path) != 5 || path[1].Verb != frame.Line || path[2].Verb != frame.Line ||
		path[3].Verb != frame.Line || path[4].Verb != frame.Close {
		return false
	}
	a, b, c, d := path[0].P[0], path[1].P[0], path[2].P[0], path[3].P[0]
	box := frame.Rect{X: min(a.X, c.X), Y: min(a.Y, c.Y), W: math.Abs(c.X - a.X), H: math.Abs(c.Y - a.Y)}
	return b == frame.Vec{X: c.X, Y: a.Y} && d == frame.Vec{X: a.X, Y: c.Y} && box.Holds(area)
}
