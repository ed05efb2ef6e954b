package template

import (
	"cmp"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// seam is how far, in millimetres, a mirrored edge reaches under its picture.
const seam = 0.1

// drawPicture appends a box's image within its content area. Where the image stops at the trim,
// its edge is mirrored into the bleed: enlarging it would cut off what was meant to be seen.
func (c *Composer) drawPicture(items []frame.Item, b *box, area frame.Rect, toFace frame.Matrix) []frame.Item {
	area = c.reachFoot(b, c.underBorder(b, area, toFace), toFace)
	wholeFace := c.touches(b, area, toFace) == allEdges
	if wholeFace {
		c.report(b, b.checkProportions(area))
	}
	placed := b.placeImage(area, wholeFace)
	c.report(b, b.image.CheckResolution(b.content(), placed))
	c.report(b, b.image.CheckProfile(b.content()))
	shown := placed.Intersect(area)
	bleeds := c.touches(b, shown, toFace)
	image := b.image.In(placed)
	if bitmap, ok := image.(*frame.Image); ok {
		bitmap.Shown = shown
		if bleeds != (edges{}) {
			bitmap.Shown = shown.Inset(-frame.MaxBleed).Intersect(placed)
		}
	}
	clipped := &frame.Group{Clip: b.outline(shown.Inset(-b.border), bleeds, b.border)}
	for _, reflection := range bleeds.reflections(placed, seam) {
		clipped.Items = append(clipped.Items, &frame.Group{Transform: reflection, Items: []frame.Item{image}})
	}
	clipped.Items = append(clipped.Items, image)
	return append(items, clipped)
}

// placeImage returns where the whole image goes, which may be more than the area shows.
func (b *box) placeImage(area frame.Rect, wholeFace bool) frame.Rect {
	fit, focus := b.Fit, cmp.Or(b.Focus, &[2]float64{0.5, 0.5})
	area = area.Inset(-b.bleed)
	if fit == bound.Unstated && (b.bleed > 0 || wholeFace && b.mismatch(area) < nearlyCardShaped) {
		fit = bound.Cover
	}
	switch fit {
	case bound.Stretch:
		return area
	case bound.Cover:
		width := max(area.W, area.H*b.aspect())
		height := width / b.aspect()
		return frame.Rect{
			X: area.X - max(0, min(width-area.W, focus[0]*width-area.W/2)),
			Y: area.Y - max(0, min(height-area.H, focus[1]*height-area.H/2)),
			W: width, H: height,
		}
	default:
		return b.contain(area)
	}
}
