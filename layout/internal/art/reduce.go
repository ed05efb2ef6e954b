package art

import (
	"image"
	"image/color"
)

// A bitmap holds bytes of grey, or of red, green, blue and an alpha that is not premultiplied.
type bitmap struct {
	pix      []uint8
	size     image.Point
	channels int
}

func newBitmap(size image.Point, channels int) bitmap {
	return bitmap{make([]uint8, size.X*size.Y*channels), size, channels}
}

func (b bitmap) row(y int) []uint8 { return b.pix[y*b.size.X*b.channels:][:b.size.X*b.channels] }

func (b bitmap) image() image.Image {
	bounds := image.Rectangle{Max: b.size}
	if b.channels == 1 {
		return &image.Gray{Pix: b.pix, Stride: b.size.X, Rect: bounds}
	}
	colors := &image.NRGBA{Pix: b.pix, Stride: 4 * b.size.X, Rect: bounds}
	if colors.Opaque() {
		return (*image.RGBA)(colors) // which the JPEG encoder reads quickly
	}
	return colors
}

// reduce scales a decoded picture, whose bounds start at the origin, down to size. A CMYK
// picture gives its four inks, for a conversion to turn into colours.
func reduce(full image.Image, size image.Point, videoRange bool) bitmap {
	width, height := float64(full.Bounds().Dx()), float64(full.Bounds().Dy())
	if small, ok := full.(shrunk); ok {
		full, width, height = small.Image, small.width, small.height
	}
	plane := func(pix []uint8, stride, channels int) *averager[uint8] {
		return bytePlane(pix, stride, channels, width, height, size)
	}
	switch full := full.(type) {
	case *image.YCbCr:
		return reduceYCbCr(full, width, height, size, videoRange)
	case *image.Gray:
		return collect(plane(full.Pix, full.Stride, 1), size)
	case *image.CMYK:
		return collect(plane(full.Pix, full.Stride, 4), size)
	case *image.Gray16:
		high := make([]uint8, full.Rect.Dx())
		return collect(newAverager(func(y int) []uint8 {
			for x := range high {
				high[x] = full.Pix[y*full.Stride+2*x]
			}
			return high
		}, 1, width, height, size), size)
	case *image.RGBA:
		if full.Opaque() {
			return collect(plane(full.Pix, full.Stride, 4), size)
		}
	}
	return reduceColors(full.Bounds().Size(), colorReader(full, videoRange), size)
}

func bytePlane(pix []uint8, stride, channels int, width, height float64, size image.Point) *averager[uint8] {
	return newAverager(func(y int) []uint8 { return pix[y*stride:] }, channels, width, height, size)
}

func collect(plane *averager[uint8], size image.Point) bitmap {
	result := newBitmap(size, plane.channels)
	for y := range size.Y {
		row := result.row(y)
		for i, sample := range plane.row(y) {
			row[i] = toByte(sample)
		}
	}
	return result
}

// chromaSteps gives how many pixels share a chroma sample, across and down.
var chromaSteps = map[image.YCbCrSubsampleRatio][2]float64{
	image.YCbCrSubsampleRatio444: {1, 1}, image.YCbCrSubsampleRatio422: {2, 1},
	image.YCbCrSubsampleRatio420: {2, 2}, image.YCbCrSubsampleRatio440: {1, 2},
	image.YCbCrSubsampleRatio411: {4, 1}, image.YCbCrSubsampleRatio410: {4, 2},
}

// reduceYCbCr scales each plane by itself, so that only the few pixels left are converted.
func reduceYCbCr(full *image.YCbCr, width, height float64, size image.Point, videoRange bool) bitmap {
	step := chromaSteps[full.SubsampleRatio]
	lumas := bytePlane(full.Y, full.YStride, 1, width, height, size)
	blues := bytePlane(full.Cb, full.CStride, 1, width/step[0], height/step[1], size)
	reds := bytePlane(full.Cr, full.CStride, 1, width/step[0], height/step[1], size)
	result := newBitmap(size, 4)
	for y := range size.Y {
		row, cb, cr := result.row(y), blues.row(y), reds.row(y)
		for x, luma := range lumas.row(y) {
			c := toRGB(toByte(luma), toByte(cb[x]), toByte(cr[x]), videoRange)
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = c.R, c.G, c.B, 255
		}
	}
	return result
}

func toRGB(y, cb, cr uint8, videoRange bool) color.NRGBA {
	if !videoRange {
		r, g, b := color.YCbCrToRGB(y, cb, cr)
		return color.NRGBA{r, g, b, 255}
	}
	// The BT.601 matrix, in 65536ths.
	luma, blue, red := 76309*(int32(y)-16)+1<<15, int32(cb)-128, int32(cr)-128
	clamp := func(v int32) uint8 { return uint8(min(max(v>>16, 0), 255)) }
	return color.NRGBA{clamp(luma + 104597*red), clamp(luma - 25675*blue - 53279*red), clamp(luma + 132201*blue), 255}
}

// leastWeight is added to alpha as a colour's weight. Clear areas thus keep their colour rather
// than turn black, which would show as a fringe when a viewer smooths the picture.
const leastWeight = 1.0 / 1024

// reduceColors weighs each colour by its alpha, so that what cannot be seen tints nothing.
func reduceColors(full image.Point, at func(x, y int) color.NRGBA, size image.Point) bitmap {
	weighted, held := make([]float32, 4*full.X), -1
	plane := newAverager(func(y int) []float32 {
		for x := 0; x < full.X && y != held; x++ {
			c, to := at(x, y), weighted[4*x:][:4]
			weight := float32(c.A) + leastWeight
			to[0], to[1], to[2], to[3] = float32(c.R)*weight, float32(c.G)*weight, float32(c.B)*weight, weight
		}
		held = y
		return weighted
	}, 4, float64(full.X), float64(full.Y), size)
	result := newBitmap(size, 4)
	for y := range size.Y {
		row, sums := result.row(y), plane.row(y)
		for i := 0; i < len(row); i += 4 {
			weight := sums[i+3]
			row[i], row[i+1], row[i+2] = toByte(sums[i]/weight), toByte(sums[i+1]/weight), toByte(sums[i+2]/weight)
			row[i+3] = toByte(weight)
		}
	}
	return result
}

// colorReader returns a way to read pixels that, unlike At, does not allocate for each.
func colorReader(full image.Image, videoRange bool) func(x, y int) color.NRGBA {
	switch full := full.(type) {
	case *image.NRGBA:
		return full.NRGBAAt
	case *image.NRGBA64:
		return func(x, y int) color.NRGBA { return highBytes(full.NRGBA64At(x, y)) }
	case *image.RGBA64:
		if full.Opaque() {
			return func(x, y int) color.NRGBA { return highBytes(color.NRGBA64(full.RGBA64At(x, y))) }
		}
	case *image.Paletted:
		var palette [256]color.NRGBA
		for i, c := range full.Palette {
			palette[i] = color.NRGBAModel.Convert(c).(color.NRGBA)
		}
		return func(x, y int) color.NRGBA { return palette[full.Pix[y*full.Stride+x]] }
	case *image.NYCbCrA:
		return func(x, y int) color.NRGBA {
			stored := full.NYCbCrAAt(x, y)
			c := toRGB(stored.Y, stored.Cb, stored.Cr, videoRange)
			c.A = stored.A
			return c
		}
	}
	return func(x, y int) color.NRGBA { return color.NRGBAModel.Convert(full.At(x, y)).(color.NRGBA) }
}

func highBytes(c color.NRGBA64) color.NRGBA {
	return color.NRGBA{uint8(c.R >> 8), uint8(c.G >> 8), uint8(c.B >> 8), uint8(c.A >> 8)}
}

func toByte(sample float32) uint8 { return uint8(min(int32(sample+0.5), 255)) }
