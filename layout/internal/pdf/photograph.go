package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
)

// isPhotograph reports whether over a fifth of what shows of a picture differs both from the pixel on
// its left and from the one above. In line art that happens only along slanting edges.
func isPhotograph(img *image.NRGBA) bool {
	shown, varied := 0, 0
	for y := 1; y < img.Rect.Dy(); y++ {
		above, row := img.Pix[(y-1)*img.Stride:], img.Pix[y*img.Stride:][:4*img.Rect.Dx()]
		for i := 4; i < len(row); i += 4 {
			if row[i+3] == 0 {
				continue
			}
			shown++
			if here := [3]byte(row[i:]); here != [3]byte(row[i-4:]) && here != [3]byte(above[i:]) {
				varied++
			}
		}
	}
	return 5*varied > shown
}

func (p *picture) size() int64 { return int64(len(p.data) + len(p.alpha)) }

// shrink stores an encoded photograph at a grade, if that makes it smaller. Its alpha loses nothing.
func (p *picture) shrink(g grade) error {
	if !p.photograph {
		return nil
	}
	small := *p
	small.settle(g.dpi)
	if max(small.kept.Dx(), small.kept.Dy()) > maxJPEGSide {
		return nil
	}
	if err := small.cached(fmt.Sprint("quality ", g.quality), func() error { return small.compress(g.quality) }); err != nil {
		return err
	}
	if small.size() < p.size() {
		*p = small
	}
	return nil
}

// compress stores the colours as JPEG, whatever the picture's own format.
func (p *picture) compress(quality int) error {
	whole, err := p.source.Pixels(p.reduced.X, p.reduced.Y)
	if err != nil {
		return err
	}
	img := straightAlpha(p.crop(whole))
	if p.alpha = nil; !img.Opaque() {
		p.alpha = deflate(predictedRows(img, 3, 1))
		img = withoutAlpha(img)
	}
	var colors image.Image = &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect}
	if isGrey(img) {
		grey := image.NewGray(img.Rect)
		draw.Draw(grey, grey.Rect, colors, grey.Rect.Min, draw.Src)
		colors = grey
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, colors, &jpeg.Options{Quality: quality}); err != nil {
		return err
	}
	return p.useJPEG(file.Bytes())
}

// jpegBlock is the side, in pixels, of the squares within which JPEG mixes colours.
const jpegBlock = 16

// withoutAlpha returns an opaque copy. Each clear pixel takes the mean of what shows in its block, since
// the colour that it hides would otherwise seep out as a fringe.
func withoutAlpha(img *image.NRGBA) *image.NRGBA {
	out := image.NewNRGBA(img.Rect)
	for top := img.Rect.Min.Y; top < img.Rect.Max.Y; top += jpegBlock {
		for left := img.Rect.Min.X; left < img.Rect.Max.X; left += jpegBlock {
			block := image.Rect(left, top, left+jpegBlock, top+jpegBlock).Intersect(img.Rect)
			var r, g, b, weight int
			for y := top; y < block.Max.Y; y++ {
				for x := left; x < block.Max.X; x++ {
					c := img.NRGBAAt(x, y)
					a := int(c.A)
					r, g, b, weight = r+a*int(c.R), g+a*int(c.G), b+a*int(c.B), weight+a
				}
			}
			for y := top; y < block.Max.Y; y++ {
				for x := left; x < block.Max.X; x++ {
					c := img.NRGBAAt(x, y)
					switch {
					case weight == 0:
						c.R, c.G, c.B = 255, 255, 255
					case c.A == 0:
						c.R, c.G, c.B = uint8(r/weight), uint8(g/weight), uint8(b/weight)
					}
					c.A = opaque
					out.SetNRGBA(x, y, c)
				}
			}
		}
	}
	return out
}
