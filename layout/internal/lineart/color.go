package lineart

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// Contrasts against white, as WCAG measures them.
const (
	lineContrast = 2.4
	// legible is the least, between any two colours, at which a mark is meant to be read.
	legible      = 3.0
	textContrast = 4.5
	// shadedContrast leaves textContrast against a pip, or the darkest part of a lightened picture.
	shadedContrast = 11.5
)

// Differences in the channel that differs most, out of 255.
const (
	// faint is the least that makes an edge worth a line.
	faint = 14
	// tinted is the least that tells a coloured ground from a shade of paper.
	tinted = 34
	// vivid is the chroma from which a colour may carry a meaning, and so keeps its hue.
	vivid = 115
)

func contrast(c frame.Color) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 1.05 / (0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05)
}

// ratio is the contrast between two colours.
func ratio(a, b frame.Color) float64 {
	x, y := contrast(a), contrast(b)
	return max(x/y, y/x)
}

// isDim reports whether a colour stands out from its ground in neither lightness nor hue.
func isDim(c, ground frame.Color) bool {
	return ratio(c, ground) < legible && distance(c, ground) < vivid
}

// shareFor raises the share of a colour on white until it has a contrast, or is all of it.
func shareFor(c frame.Color, share, least float64) float64 {
	for share < 1 && contrast(frame.Tint(c, share)) < least {
		share += 0.02
	}
	return min(share, 1)
}

// darkened returns the colour, opaque and dark enough for a contrast.
func darkened(c frame.Color, least float64) frame.Color {
	for c.A = 255; contrast(c) < least; {
		c = c.Mix(frame.Black, 0.05)
	}
	return c
}

func distance(a, b frame.Color) uint8 {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}

func chroma(c frame.Color) uint8 { return max(c.R, c.G, c.B) - min(c.R, c.G, c.B) }

// inkFor returns the colour on white for what was drawn in one colour on another. Light on dark
// takes the colour of its ground, so that white on red becomes red.
func inkFor(c, ground frame.Color, least float64) frame.Color {
	if contrast(c) < least && chroma(c) < vivid && contrast(ground) > contrast(c) {
		c = ground
	}
	return darkened(c, least)
}

// flat returns a paint's colour. A gradient has its mean colour, and the alpha of its clearest part.
func flat(paint frame.Paint) frame.Color {
	if paint.Gradient == nil {
		return paint.Color
	}
	var mean frame.Color
	alpha := uint8(255)
	for i, stop := range paint.Gradient.Stops {
		mean, alpha = mean.Mix(stop.Color, 1/float64(i+1)), min(alpha, stop.Color.A)
	}
	mean.A = alpha
	return mean
}
