package template

import (
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// A fitting is how an image meets a box of other proportions.
type fitting uint8

const (
	unstated fitting = iota
	contain
	cover
	stretch
)

var fittings = []choice[fitting]{{"contain", contain}, {"cover", cover}, {"stretch", stretch}}

// A picture is the content of an image box.
type picture struct {
	image *theme.Image
	fit   fitting
	// focus is the point that cover keeps in view, from 0 to 1 across and down the image.
	focus [2]float64
	// bleed is how much of the image, in millimetres on each side, lies beyond the box.
	bleed float64
	// bleedStated tells a bleed of 0 from none given.
	bleedStated bool
}

// seam is how far, in millimetres, a mirrored edge reaches under its picture.
const seam = 0.1

func (c *Composer) readPicture(b *box) {
	if b.content.Text() == "" {
		b.kind = plainBox
		return
	}
	image, problem := c.Theme.Image(b.content)
	c.report(b, problem)
	b.picture = picture{image: image, focus: [2]float64{0.5, 0.5}}
	for key, v := range b.value.Entries() {
		switch key {
		case "fit":
			b.picture.fit = choose(c, b, key, v, fittings)
		case "bleed":
			b.picture.bleed, b.picture.bleedStated = c.length(b, key, v), v.Text() != ""
		case "focus":
			for i, item := range c.pair(b, key, v) {
				b.picture.focus[i] = c.share(b, key, item)
			}
		}
	}
}

// drawPicture appends a box's image within its content area. Where the image stops at the trim,
// its edge is mirrored into the bleed: enlarging it would cut off what was meant to be seen.
func (c *Composer) drawPicture(items []frame.Item, b *box, area frame.Rect, toFace frame.Matrix) []frame.Item {
	area = c.reachFoot(b, c.underBorder(b, area, toFace), toFace)
	wholeFace := c.touches(b, area, toFace) == allEdges
	if wholeFace {
		c.report(b, b.checkProportions(area))
	}
	placed := b.placeImage(area, wholeFace)
	c.report(b, b.picture.image.CheckResolution(b.content, placed))
	shown := placed.Intersect(area)
	bleeds := c.touches(b, shown, toFace)
	image := b.picture.image.In(placed)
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
	c.noteCoat(b, coat{path: clipped.Clip, opaque: true, image: b.picture.image, placed: placed}, toFace)
	return append(items, clipped)
}

// placeImage returns where the whole image goes, which may be more than the area shows.
func (b *box) placeImage(area frame.Rect, wholeFace bool) frame.Rect {
	p := b.picture
	area = area.Inset(-p.bleed)
	if p.fit == unstated && (p.bleed > 0 || wholeFace && b.mismatch(area) < nearlyCardShaped) {
		p.fit = cover
	}
	switch p.fit {
	case stretch:
		return area
	case cover:
		width := max(area.W, area.H*b.aspect())
		height := width / b.aspect()
		return frame.Rect{
			X: area.X - max(0, min(width-area.W, p.focus[0]*width-area.W/2)),
			Y: area.Y - max(0, min(height-area.H, p.focus[1]*height-area.H/2)),
			W: width, H: height,
		}
	default:
		return b.contain(area)
	}
}
