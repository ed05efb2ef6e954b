package raster

import (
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
				all = all.Union(pixelsOf(inner.ApplyRect(item.Clip.Hull())))
			} else {
				all = all.Union(extent(item.Items, inner))
			}
		case *frame.Shape:
			all = all.Union(pixelsOf(m.ApplyRect(item.Hull())))
		case *frame.Stamp:
			all = all.Union(pixelsOf(m.ApplyRect(item.Box)))
		case *frame.Image:
			all = all.Union(pixelsOf(m.ApplyRect(item.Box)))
		case *frame.Text:
			for _, glyph := range item.Glyphs {
				ink := item.Font.Outline(glyph.ID).Hull().Inset(-emboldening(item) * (1 + math.Abs(item.Slant)))
				// A cached glyph may sit a fraction of a pixel off.
				all = all.Union(pixelsOf(item.GlyphMatrix(glyph).Then(m).ApplyRect(ink).Inset(-1)))
			}
		}
	}
	return all
}
