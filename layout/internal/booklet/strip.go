package booklet

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// A bond is how strongly a strip holds on to the next at the foot of a page.
type bond uint8

const (
	loose bond = iota
	// preferred gives way rather than leave much of a page empty.
	preferred
	// firm gives way only if what it joins is taller than a page.
	firm
)

// A strip is a slice of the text that is never divided between pages. Its drawing has the page's
// x, and a y that counts from its own top.
type strip struct {
	height float64
	// before is the space above it, which is dropped at the top of a page.
	before float64
	items  []frame.Item
	links  []typeset.Link
	texts  []frame.Place
	bond   bond
	// startsPage is set after a page break.
	startsPage bool
	// panels lists the call-outs that it lies in, the outermost first.
	panels []*panel
	// header is repeated above it if it comes first on a page.
	header *strip
	// heading is set on a heading's first line, and refersTo where its page number is to go.
	heading, refersTo *heading
	origin            cards.Position
	// noun names it in the message, and code is the problem's, if it is taller than a page.
	noun, code string
}

// add draws other strips into this one, one below another from a height.
func (s *strip) add(y float64, others ...*strip) {
	for i, other := range others {
		if i > 0 {
			y += other.before
		}
		s.items = append(s.items, lowered(other.items, y))
		s.texts = append(s.texts, other.texts...)
		for _, link := range other.links {
			link.Area.Y += y
			s.links = append(s.links, link)
		}
		y += other.height
	}
	s.height = max(s.height, y)
}

func lowered(items []frame.Item, by float64) frame.Item {
	return &frame.Group{Transform: frame.Translate(0, by), Items: items}
}

// heightOf is the height of strips that lie in no call-out.
func heightOf(strips []*strip) float64 {
	height := 0.0
	for i, s := range strips {
		if height += s.height; i > 0 {
			height += s.before
		}
	}
	return height
}

// join raises the bond that follows each of the strips.
func join(strips []*strip, strength bond) {
	for _, s := range strips {
		s.bond = max(s.bond, strength)
	}
}

// joinEnds holds the first two strips together, and the last two.
func joinEnds(strips []*strip, strength bond) {
	if n := len(strips); n > 1 {
		join([]*strip{strips[0], strips[n-2]}, strength)
	}
}

// spaced raises the space above a run of strips, and returns the run.
func spaced(strips []*strip, before float64) []*strip {
	if len(strips) > 0 {
		strips[0].before = max(strips[0].before, before)
	}
	return strips
}
