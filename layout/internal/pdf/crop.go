package pdf

import (
	"image"
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// cropMargin is the pixels kept around what shows, so that smoothing at the edge has neighbours.
const cropMargin = 2

// shareShown returns the part of an image that can show, from 0 to 1 across and down.
func shareShown(item *frame.Image) frame.Rect {
	box, shown := item.Box, item.Shown
	if shown.Empty() {
		shown = box
	}
	return frame.Rect{X: (shown.X - box.X) / box.W, Y: (shown.Y - box.Y) / box.H, W: shown.W / box.W, H: shown.H / box.H}
}

// settle chooses the size that the picture is reduced to, and the part of it that is stored. A
// picture that needs no reducing is kept whole, so that a JPEG need not be compressed again.
func (p *picture) settle(dpi float64) {
	width, height := p.source.Size()
	pixelsFor := func(mm float64, own int) int { return max(1, int(min(math.Round(mm/25.4*dpi), float64(own)))) }
	p.reduced = image.Pt(pixelsFor(p.placed.X, width), pixelsFor(p.placed.Y, height))
	p.kept = image.Rectangle{Max: p.reduced}
	if p.reduced != image.Pt(width, height) {
		x, y := float64(p.reduced.X), float64(p.reduced.Y)
		shown := image.Rect(int(p.shown.X*x), int(p.shown.Y*y), int(math.Ceil(p.shown.Right()*x)), int(math.Ceil(p.shown.Bottom()*y)))
		if shown = shown.Inset(-cropMargin).Intersect(p.kept); !shown.Empty() {
			p.kept = shown
		}
	}
}

// keptPart returns where the stored pixels go when the whole picture is stretched over a box.
func (p *picture) keptPart(box frame.Rect) frame.Rect {
	x, y := box.W/float64(p.reduced.X), box.H/float64(p.reduced.Y)
	return frame.Rect{
		X: box.X + float64(p.kept.Min.X)*x, Y: box.Y + float64(p.kept.Min.Y)*y,
		W: float64(p.kept.Dx()) * x, H: float64(p.kept.Dy()) * y,
	}
}

func (p *picture) crop(whole image.Image) image.Image {
	if p.kept.Size() == p.reduced {
		return whole
	}
	if grey, ok := whole.(*image.Gray); ok {
		return grey.SubImage(p.kept)
	}
	return straightAlpha(whole).SubImage(p.kept)
}
