package impose

import (
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// tuck is how far a card's art runs on under an opaque neighbour that is drawn after it. Where two
// clips merely meet, a smoothing renderer lets a hairline of paper through.
const tuck = 0.4

// windows returns, on the front page, the area that each face may paint: its trim and its bleed.
// A nil face still counts as a neighbour, since its blank side must stay blank.
func windows(g Grid, faces []*frame.Face) []frame.Path {
	if g.Tiled() {
		return tileWindows(g, faces)
	}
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
			return first.Fill.Opaque() && boxes(first.Path, area)
		case *frame.Image:
			return first.Picture.Lossy() && first.Box.Holds(area)
		default:
			return false
		}
	}
}

// boxes reports whether the path is an upright rectangle around area.
func boxes(path frame.Path, area frame.Rect) bool {
	return path.IsRectangle() && path.Hull().Holds(area)
}
