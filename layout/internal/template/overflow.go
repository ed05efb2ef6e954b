package template

import (
	"fmt"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// overflow deals with children that are too tall even at their smallest. The tallest text is
// made to bear the excess, so that the error names it.
func (c *Composer) overflow(b *box, excess float64) {
	if b.kind == bound.Row {
		c.overflowRow(b, excess)
		return
	}
	var tallest *box
	for _, child := range b.children {
		if child.hasText && child.Height.Mode <= bound.Fill && (tallest == nil || child.size.Y > tallest.size.Y) {
			tallest = child
		}
	}
	if tallest == nil || tallest.size.Y-tallest.paddingY() < excess {
		c.tooLarge(b, excess, "tall")
		return
	}
	tallest.size.Y -= excess
	for _, child := range b.children {
		if child.origin.Y > tallest.origin.Y {
			child.origin.Y -= excess
		}
	}
}

// overflowRow cuts each text of a row down to the row's height, so that each has its own error.
func (c *Composer) overflowRow(b *box, excess float64) {
	for _, child := range b.children {
		over := child.origin.Y + child.size.Y - (b.size.Y - b.padding[bottom])
		if over > slack && (b.Wrap || !child.hasText || child.Height.Mode > bound.Fill) {
			c.tooLarge(b, excess, "tall")
			return
		}
		child.size.Y = max(0, child.size.Y-max(0, over))
	}
}

func (c *Composer) checkRowWidth(b *box) {
	excess := 0.0
	for _, child := range b.children {
		excess = max(excess, child.origin.X+child.size.X-(b.size.X-b.padding[right]))
	}
	if excess > slack {
		c.tooLarge(b, excess, "wide")
	}
}

func (c *Composer) tooLarge(b *box, excess float64, way string) {
	hint := "show less, make the boxes or gaps smaller, or give this box more room"
	if way == "wide" && !b.Wrap {
		hint += "; \"wrap: true\" lets a row take more lines"
	}
	if way == "tall" && b.kind == bound.Column {
		hint += c.continueHint(b)
	}
	c.report(b, hinted(theme.Fault(b.value(), "box-overflow", "what this box holds is %s too %s for it", millimetres(excess), way), b.advice(hint)))
}

// continueHint ends the hint for a box that is too tall.
func (c *Composer) continueHint(b *box) string {
	switch {
	case b.flows:
		return "; only lines of text and the boxes of a column can go on to another card"
	case c.continues || c.isPage:
		return ""
	}
	return "; \"continue: true\" lets a text or a column go on to further cards"
}

func millimetres(length float64) string { return fmt.Sprintf("%.1f mm", max(length, 0.1)) }
