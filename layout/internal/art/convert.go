package art

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/kovidgoyal/imaging/colorconv"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// A conversion turns the colours of one profile into sRGB, by the perceptual intent and with black
// kept black, as Little CMS does unless it is told otherwise.
type conversion struct {
	space icc.ColorSpace
	// isSRGB is set if converting would move no colour by more than rounding does.
	isSRGB bool
	// newMeter returns a meter for one goroutine.
	newMeter func() meter
}

// A light is linear sRGB, with 1 for white. It may lie outside what sRGB can show.
type light [3]float64

// A meter gives the light of a stored colour, whose channels run from 0 to 255.
type meter func(stored [4]float64) light

// newConversion returns nil for a profile that gives no believable colours.
func newConversion(profile *icc.Profile) *conversion {
	const intent = icc.PerceptualRenderingIntent
	c := &conversion{space: profile.Header.DataColorSpace}
	pipeline, err := profile.CreateTransformerToPCS(intent, len(c.space.BlackPoint()), true)
	if err != nil {
		return nil
	}
	white := icc.XYZType{X: colorconv.WhiteD50[0], Y: colorconv.WhiteD50[1], Z: colorconv.WhiteD50[2]}
	// Without a callback the library skips a step, and finds a wrong black for some profiles.
	black := profile.BlackPoint(intent, func(_, _ []float64, _ icc.ChannelTransformer) {})
	isLab, toSRGB := profile.Header.ProfileConnectionSpace == icc.ColorSpaceLab, colorconv.NewStandardConvertColor()
	c.newMeter = func() meter {
		in, out := make([]float64, 4), make([]float64, 4)
		return func(stored [4]float64) (l light) {
			for i, level := range stored {
				in[i] = level / 255
			}
			pipeline.TransformGeneral(out, in)
			x, y, z := out[0], out[1], out[2]
			if isLab {
				x, y, z = white.Lab_to_XYZ(x, y, z)
			}
			l[0], l[1], l[2] = toSRGB.XYZToLinearRGB(
				(x-black.X)*white.X/(white.X-black.X), (y-black.Y)*white.Y/(white.Y-black.Y), (z-black.Z)*white.Z/(white.Z-black.Z))
			return l
		}
	}
	if c.space == icc.ColorSpaceGray || profile.IsMatrixShaper() && !profile.TagTable.Has(icc.AToB0TagSignature) {
		c.tabulate()
	}
	if !c.survey() {
		return nil
	}
	return c
}

// tabulate makes the meters read a table, for a profile whose channels do not depend on each other.
// It holds what each level of each adds to black, with the last level twice, for interpolating.
func (c *conversion) tabulate() {
	measure := c.newMeter()
	shares, black := new([3][257]light), measure([4]float64{})
	for channel := range shares {
		for level := range shares[channel] {
			var stored [4]float64
			stored[channel] = float64(min(level, 255))
			for i, value := range measure(stored) {
				shares[channel][level][i] = value - black[i]
			}
		}
	}
	c.newMeter = func() meter {
		return func(stored [4]float64) light {
			r, g, b := black[0], black[1], black[2]
			for channel := range shares {
				level := int(stored[channel])
				low, high, part := &shares[channel][level], &shares[channel][level+1], stored[channel]-float64(level)
				r += low[0] + float64(part*(high[0]-low[0]))
				g += low[1] + float64(part*(high[1]-low[1]))
				b += low[2] + float64(part*(high[2]-low[2]))
			}
			return light{r, g, b}
		}
	}
}

// survey tries colours from the whole range, and sets isSRGB. It reports whether they are all
// numbers, and run from dark to light as those of any real device do.
func (c *conversion) survey() bool {
	measure, levels := c.newMeter(), [...]float64{0, 6, 16, 40, 80, 128, 192, 255}
	const n = len(levels)
	c.isSRGB = c.space != icc.ColorSpaceCMYK
	lightest, darkest := 0.0, 1.0
	for i := range n * n * n {
		stored := [4]float64{levels[i%n], levels[i/n%n], levels[i/n/n], levels[(i+i/n)%n]}
		if c.space == icc.ColorSpaceGray {
			stored[1], stored[2] = stored[0], stored[0]
		}
		l := measure(stored)
		lightest, darkest = max(lightest, min(l[0], l[1], l[2])), min(darkest, max(l[0], l[1], l[2]))
		for channel, value := range l {
			if math.IsNaN(value) || math.IsInf(value, 0) {
				return false
			}
			c.isSRGB = c.isSRGB && math.Abs(float64(levelOf(sRGBLevels(), value))-stored[channel]) <= sameLevels
		}
	}
	return lightest > 0.5 && darkest < 0.25
}

// sameLevels is how far the many profiles that stand for sRGB stray from it, in levels of 255.
const sameLevels = 1

// lightSteps is so many that the steepest step, next to black, is a fifth of a level.
const lightSteps = 1 << 14

// sRGBLevels gives the level of each step of light.
var sRGBLevels = sync.OnceValue(func() *[lightSteps + 1]uint8 {
	var levels [lightSteps + 1]uint8
	step := 0
	for level := range 256 {
		// The level lasts until the light is halfway to the next.
		end := icc.SRGBCurve().Transform((float64(level)+0.5)/255) * lightSteps
		for ; step <= lightSteps && (float64(step) < end || level == 255); step++ {
			levels[step] = uint8(level)
		}
	}
	return &levels
})

func levelOf(levels *[lightSteps + 1]uint8, value float64) uint8 {
	if value > 0 {
		return levels[int(min(value, 1)*lightSteps+0.5)]
	}
	return 0
}

// reduce scales a decoded picture down to size, in sRGB. A nil conversion changes no colour.
func (c *conversion) reduce(full image.Image, size image.Point, videoRange bool) bitmap {
	if c == nil {
		return reduce(full, size, videoRange)
	}
	measure, levels := c.newMeter(), sRGBLevels()
	convert := func(stored [4]float64) (r, g, b uint8) {
		l := measure(stored)
		return levelOf(levels, l[0]), levelOf(levels, l[1]), levelOf(levels, l[2])
	}
	if at := deepReader(full); at != nil {
		// Reducing keeps eight bits, which are too few for a wide or linear profile, so it comes second.
		return reduceColors(full.Bounds().Size(), func(x, y int) color.NRGBA {
			stored := at(x, y)
			r, g, b := convert([4]float64{float64(stored.R) / 257, float64(stored.G) / 257, float64(stored.B) / 257})
			return color.NRGBA{r, g, b, uint8(stored.A >> 8)}
		}, size)
	}
	reduced := reduce(full, size, videoRange)
	if reduced.channels == 1 {
		return convertGreys(reduced, convert)
	}
	c.convertPixels(reduced.pix, convert)
	return reduced
}

// convertGreys keeps one channel, unless the profile tints its greys.
func convertGreys(stored bitmap, convert func([4]float64) (r, g, b uint8)) bitmap {
	var table [256][4]uint8
	tinted := false
	for level := range table {
		r, g, b := convert([4]float64{float64(level), float64(level), float64(level)})
		table[level] = [4]uint8{r, g, b, 255}
		tinted = tinted || max(r, g, b)-min(r, g, b) > sameLevels
	}
	if !tinted {
		for i, level := range stored.pix {
			stored.pix[i] = table[level][1]
		}
		return stored
	}
	colors := newBitmap(stored.size, 4)
	for i, level := range stored.pix {
		copy(colors.pix[4*i:], table[level][:])
	}
	return colors
}

// convertPixels converts pixels of four bytes in place. A table remembers recent colours: one
// interpolated between a few would be many levels out where colours leave sRGB.
func (c *conversion) convertPixels(pix []uint8, convert func([4]float64) (r, g, b uint8)) {
	const tableBits = 15
	type entry struct {
		stored, converted [4]uint8
		filled            bool
	}
	table := make([]entry, 1<<tableBits)
	for ; len(pix) > 0; pix = pix[4:] {
		stored := [4]uint8(pix)
		// Fibonacci hashing, which spreads near colours apart.
		e := &table[binary.LittleEndian.Uint32(pix)*0x9e3779b1>>(32-tableBits)]
		if !e.filled || e.stored != stored {
			r, g, b := convert([4]float64{float64(pix[0]), float64(pix[1]), float64(pix[2]), float64(pix[3])})
			*e = entry{stored, [4]uint8{r, g, b, pix[3]}, true}
			if c.space == icc.ColorSpaceCMYK {
				e.converted[3] = 255
			}
		}
		*(*[4]uint8)(pix) = e.converted
	}
}

// deepReader returns a way to read a picture of 16 bits, or nil for any other.
func deepReader(full image.Image) func(x, y int) color.NRGBA64 {
	switch full := full.(type) {
	case *image.NRGBA64:
		return full.NRGBA64At
	case *image.RGBA64:
		return func(x, y int) color.NRGBA64 {
			stored := full.RGBA64At(x, y)
			if stored.A == math.MaxUint16 {
				return color.NRGBA64(stored)
			}
			return color.NRGBA64Model.Convert(stored).(color.NRGBA64)
		}
	case *image.Gray16:
		return func(x, y int) color.NRGBA64 {
			level := full.Gray16At(x, y).Y
			return color.NRGBA64{level, level, level, math.MaxUint16}
		}
	}
	return nil
}
