package raster

import (
	"cmp"
	"image"
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// farthest, in pixels, is beyond any canvas and well within an int32.
const farthest = 1 << 29

// pixelsOf returns every pixel that an area touches.
func pixelsOf(area frame.Rect) image.Rectangle {
	whole := func(v float64) int { return int(max(-farthest, min(v, farthest))) }
	// A vast area's far edge is the sum of two vast numbers, and only as exact as they are.
	slack := (math.Abs(area.W) + math.Abs(area.H)) * 1e-15
	return image.Rectangle{
		Min: image.Pt(whole(math.Floor(area.X)), whole(math.Floor(area.Y))),
		Max: image.Pt(whole(math.Ceil(area.Right()+slack)), whole(math.Ceil(area.Bottom()+slack))),
	}
}

func rectOf(r image.Rectangle) frame.Rect {
	return frame.Rect{X: float64(r.Min.X), Y: float64(r.Min.Y), W: float64(r.Dx()), H: float64(r.Dy())}
}

// hull returns a rectangle around a path's points, controls included, and hence around the path.
func hull(path frame.Path) frame.Rect {
	if len(path) == 0 {
		return frame.Rect{}
	}
	low, high := path[0].P[0], path[0].P[0]
	for i := range path {
		for _, point := range path[i].Points() {
			low = frame.Vec{X: min(low.X, point.X), Y: min(low.Y, point.Y)}
			high = frame.Vec{X: max(high.X, point.X), Y: max(high.Y, point.Y)}
		}
	}
	return frame.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

func shapeBounds(s *frame.Shape, m frame.Matrix) frame.Rect {
	area := hull(s.Path)
	if stroked(s) {
		area = area.Inset(-reach(s.Stroke))
	}
	return m.ApplyRect(area)
}

func miterLimit(s *frame.Stroke) float64 { return max(1, cmp.Or(s.MiterLimit, 4)) }

// reach is the farthest that a stroke's paint can lie from its path.
func reach(s *frame.Stroke) float64 {
	if s.Join == frame.MiterJoin {
		return s.Width / 2 * max(miterLimit(s), math.Sqrt2)
	}
	return s.Width / 2 * math.Sqrt2
}

// extent returns pixels that hold all that the items paint.
func extent(items []frame.Item, m frame.Matrix) image.Rectangle {
	var all image.Rectangle
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Group:
			if item == nil {
				continue
			}
			inner := item.Transform.Then(m)
			if item.Clip != nil {
				all = all.Union(pixelsOf(inner.ApplyRect(hull(item.Clip))))
			} else {
				all = all.Union(extent(item.Items, inner))
			}
		case *frame.Shape:
			all = all.Union(pixelsOf(shapeBounds(item, m)))
		case *frame.Stamp:
			all = all.Union(pixelsOf(m.ApplyRect(item.Box)))
		case *frame.Image:
			all = all.Union(pixelsOf(m.ApplyRect(item.Box)))
		case *frame.Text:
			for _, glyph := range item.Glyphs {
				ink := hull(item.Font.Outline(glyph.ID)).Inset(-emboldening(item) * (1 + math.Abs(item.Slant)))
				// A cached glyph may sit a fraction of a pixel off.
				all = all.Union(pixelsOf(glyphMatrix(item, glyph).Then(m).ApplyRect(ink).Inset(-1)))
			}
		}
	}
	return all
}
