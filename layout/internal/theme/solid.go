package theme

import (
	"image"
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/raster"
)

const (
	// maskSide is the pixels along a mask's longer side: a third of a millimetre each on a whole card.
	maskSide = 256
	// mostShown, out of 255, is how much of what lies under a solid part may still show.
	mostShown = 12
)

// Hides reports whether the image hides what lies under a point, given from 0 to 1 across and down
// it. The first call draws the image, unless it is a photograph, which has no clear parts.
func (i *Image) Hides(at frame.Vec) bool {
	if i.picture != nil && i.picture.Lossy() {
		return true
	}
	i.masking.Do(func() { i.mask = i.drawMask() })
	if i.mask == nil {
		return false
	}
	size := i.mask.Rect.Size()
	return i.mask.AlphaAt(int(at.X*float64(size.X)), int(at.Y*float64(size.Y))).A >= 255-mostShown
}

// drawMask finds the image's opacity by drawing it on white and on black. It returns nil for a
// damaged picture, which is reported when it is checked or written.
func (i *Image) drawMask() *image.Alpha {
	scale := maskSide / max(i.Size.X, i.Size.Y)
	box := frame.Rect{W: math.Ceil(i.Size.X * scale), H: math.Ceil(i.Size.Y * scale)}
	if !(box.W >= 1 && box.H >= 1) {
		return nil
	}
	var drawn [2]*image.RGBA
	for n, ground := range []frame.Color{frame.White, {A: 255}} {
		content := &frame.Group{Items: []frame.Item{&frame.Shape{Path: box.Path(), Fill: frame.Paint{Color: ground}}, i.In(box)}}
		var err error
		if drawn[n], err = raster.Draw(content, raster.Canvas{Width: int(box.W), Height: int(box.H)}); err != nil {
			return nil
		}
	}
	mask := image.NewAlpha(drawn[0].Rect)
	for n := range mask.Pix {
		onWhite, onBlack := drawn[0].Pix[4*n], drawn[1].Pix[4*n]
		mask.Pix[n] = 255 - (onWhite - min(onWhite, onBlack))
	}
	return mask
}
