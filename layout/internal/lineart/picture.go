package lineart

import (
	"image"
	"image/draw"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// pictureTint is the share of its ink that a picture keeps, in percent.
const pictureTint = 35

func picture(original *frame.Image, m *mark) frame.Item {
	drawn := *original
	drawn.Picture = lightened{original.Picture, !original.Picture.Lossy() && contrast(m.under().color) >= textContrast}
	return &frame.Group{Transparency: 1 - m.opacity, Items: []frame.Item{&drawn}}
}

// A lightened picture is another mixed with white.
type lightened struct {
	frame.Picture
	// onDark is set if it lay on a dark ground, where it may be a light figure that white would swallow.
	onDark bool
}

func (l lightened) ID() string {
	if l.onDark {
		return l.Picture.ID() + "-light-on-dark"
	}
	return l.Picture.ID() + "-light"
}

func (l lightened) JPEG() ([]byte, error) { return nil, nil }

func (l lightened) Pixels(width, height int) (image.Image, error) {
	source, err := l.Picture.Pixels(width, height)
	if err != nil {
		return nil, err
	}
	pale := func(sample uint8) uint8 { return 255 - uint8(int(255-sample)*pictureTint/100) }
	bounds := source.Bounds()
	if _, grey := source.(*image.Gray); grey {
		out := image.NewGray(bounds)
		draw.Draw(out, bounds, source, bounds.Min, draw.Src)
		for i, sample := range out.Pix {
			out.Pix[i] = pale(sample)
		}
		return out, nil
	}
	out := image.NewNRGBA(bounds)
	draw.Draw(out, bounds, source, bounds.Min, draw.Src)
	opaque := out.Opaque()
	negative := l.onDark && !opaque && isLight(out)
	for i := 0; i < len(out.Pix); i += 4 {
		pixel := out.Pix[i : i+3]
		// Turning the lightness over, and not each channel, keeps the hue.
		shift := 0
		if negative {
			shift = 255 - int(max(pixel[0], pixel[1], pixel[2])) - int(min(pixel[0], pixel[1], pixel[2]))
		}
		for j, sample := range pixel {
			pixel[j] = pale(uint8(int(sample) + shift))
		}
	}
	if opaque {
		return &image.RGBA{Pix: out.Pix, Stride: out.Stride, Rect: out.Rect}, nil
	}
	return out, nil
}

// isLight reports whether what shows of a picture is nearly white on the whole.
func isLight(picture *image.NRGBA) bool {
	var light, shown int64
	for p := picture.Pix; len(p) > 0; p = p[4:] {
		light += (int64(p[0]) + int64(p[1]) + int64(p[2])) * int64(p[3])
		shown += 3 * int64(p[3])
	}
	return light > 200*shown
}
