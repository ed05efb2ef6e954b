package template

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/legible"
)

// This file tells the judge of legibility which texts and icons are meant to be read.

// A text or an icon of these sizes, in millimetres, is a watermark if it is less than half opaque.
const watermarkText, watermarkIcon = 20*frame.Point - slack, legible.LargeIcon

// backgroundRole returns the role of a box whose text or icon stands back on purpose, and otherwise
// Usual. valued says whether the box shows something of the card.
func (b *box) backgroundRole(large, valued bool) frame.Role {
	isWatermark := large && float64(b.ink.A)*b.opacity < 128
	switch {
	case b.inTile || b.Decorative || isWatermark && !valued:
		return frame.Ornament
	case isWatermark:
		return frame.Watermark
	}
	return frame.Usual
}

func (c *Composer) drawIcon(b *box, area frame.Rect, toFace frame.Matrix) frame.Item {
	c.report(b, b.icon.CheckSharpness(area))
	drawn := b.icon.In(area, b.ink)
	icon := frame.IconOf(drawn)
	if icon == nil {
		return drawn // the theme's icon is faulty
	}
	icon.Role = b.backgroundRole(area.W >= watermarkIcon, b.source.FromField)
	bounds := toFace.ApplyRect(area)
	switch {
	case icon.Role != frame.Usual:
		return drawn
	case b.repeated:
		icon.Role = frame.Pip
	case b.source.FromField:
		icon.Role = frame.Value
	case bounds.Intersect(c.face.Trim()).Empty():
		// Even ornament is not meant to miss the card altogether.
		c.reportDesign(b, nil, hinted(b.about(cards.Warning, "icon-hidden", "", "lies off the card"), b.moveInwards()))
	}
	c.noteMark(mark{b, []frame.Item{drawn}, bounds, area.W})
	return drawn
}

// A mark is the text or the icon of one box.
type mark struct {
	box   *box
	items []frame.Item
	// start is the icon or the first line on the face, and size that of the icon or the type.
	start frame.Rect
	size  float64
}

// noteMark makes a shadow of each earlier mark that says the same in nearly the same place. That also
// covers a full pip that is laid over an empty one.
func (c *Composer) noteMark(m mark) {
	for _, earlier := range c.marks {
		from, to := earlier.start.Center(), m.start.Center()
		near := max(math.Abs(to.X-from.X), math.Abs(to.Y-from.Y)) <= m.size/5+0.1
		if near && max(earlier.size, m.size) < 1.4*min(earlier.size, m.size) && earlier.box.saysTheSame(m.box) {
			setRole(earlier.items, frame.Shadow)
		}
	}
	c.marks = append(c.marks, m)
}

// saysTheSame reports whether two boxes show one icon, or the same text from the same fields. The
// copies of a repeat do not, since each of them counts.
func (b *box) saysTheSame(other *box) bool {
	return (b.source.At != other.source.At || !b.repeated || b.kind == bound.Text) && b.icon == other.icon && slices.EqualFunc(b.content().Runs(), other.content().Runs(), func(x, y cards.Run) bool {
		return x.Text == y.Text && x.Field == y.Field
	})
}

func setRole(items []frame.Item, role frame.Role) {
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Text:
			item.Role = role
		default:
			if icon := frame.IconOf(item); icon != nil {
				icon.Role = role
			}
		}
	}
}
