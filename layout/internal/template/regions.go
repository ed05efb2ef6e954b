package template

import (
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A Region is where a box fell on its face. Depth is 0 for the outermost.
type Region struct {
	frame.Rect
	Depth int
	Box   *bound.Box
}

// Regions lays a face out again, and returns the boxes of its first part in the order of drawing.
func (e *Engine) Regions(root *bound.Box, piece Piece) []Region {
	c := e.NewComposer()
	c.regions = map[*frame.Face][]Region{}
	first := c.ComposeParts(root, piece).Faces[0]
	return c.regions[first]
}

func (c *Composer) noteRegion(b *box, rect frame.Rect) {
	// A part's number has no depth, and is no box of a template.
	if !b.inTile && b.depth > 0 {
		c.regions[c.face] = append(c.regions[c.face], Region{rect, b.depth - 1, b.source})
	}
}
