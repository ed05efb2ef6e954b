package text

import (
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// rulingWidth is the thickness of an underline or a strike, in ems.
const rulingWidth = 0.06

// rulingHeights holds the middles of an underline and a strike, in ems above the baseline.
type rulingHeights struct{ under, through float64 }

// heightsFor suits a paragraph's lines to its script: Arabic is low and hangs deep, and Han
// characters reach below the baseline.
func heightsFor(text string) rulingHeights {
	has := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, scripts...) })
	}
	switch {
	case has(unicode.Arabic, unicode.Thai, unicode.Lao):
		return rulingHeights{-0.32, 0.22}
	case has(unicode.Myanmar, unicode.Khmer, unicode.Telugu, unicode.Kannada):
		return rulingHeights{-0.45, 0.3}
	case has(unicode.Bengali, unicode.Gujarati, unicode.Gurmukhi, unicode.Oriya, unicode.Tamil, unicode.Malayalam, unicode.Sinhala):
		return rulingHeights{-0.32, 0.3}
	case has(unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
		return rulingHeights{-0.19, 0.3}
	}
	return rulingHeights{-0.13, 0.3}
}

// A ruling is an underline or a strike. Its lengths are ems from the line's origin.
type ruling struct {
	from, to, height float64
	color            frame.Color
	// of is the first text or icon that it belongs to.
	of frame.Item
}

// rule adds the lines of a run that reaches from x to right, and was drawn as the item of.
func (p *Paragraph) rule(rulings []ruling, s *style, x, right float64, of frame.Item) []ruling {
	if s.underline {
		rulings = extend(rulings, ruling{x, right, p.heights.under, s.color, of})
	}
	if s.strike {
		rulings = extend(rulings, ruling{x, right, s.rise + p.heights.through*s.scale, s.color, of})
	}
	return rulings
}

// extend joins a ruling to the one that it carries on, so that no seam shows between words.
func extend(rulings []ruling, next ruling) []ruling {
	for i := max(0, len(rulings)-2); i < len(rulings); i++ {
		if r := &rulings[i]; r.height == next.height && r.color == next.color && next.from <= r.to+tolerance {
			r.to = next.to
			return rulings
		}
	}
	return append(rulings, next)
}

func (r ruling) shape(origin frame.Vec, size float64) *frame.Shape {
	area := frame.Rect{X: origin.X + r.from*size, Y: origin.Y - (r.height+rulingWidth/2)*size, W: (r.to - r.from) * size, H: rulingWidth * size}
	return &frame.Shape{Path: area.Path(), Fill: frame.Paint{Color: r.color}, RuledOn: r.of}
}
