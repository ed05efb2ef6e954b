package template

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// draw appends a placed box with its top-left corner at a point. toFace maps that point's
// coordinates to the face's.
func (c *Composer) draw(items []frame.Item, b *box, corner frame.Vec, toFace frame.Matrix) []frame.Item {
	rect := frame.Rect{X: corner.X, Y: corner.Y, W: b.size.X, H: b.size.Y}
	turn := b.turn(rect)
	if turn != (frame.Matrix{}) {
		toFace = turn.Then(toFace)
	}
	if c.regions != nil {
		c.noteRegion(b, toFace.ApplyRect(rect))
	}
	if b.faulty && !b.inTile {
		c.faults = append(c.faults, toFace.ApplyRect(rect))
	}
	if turn == (frame.Matrix{}) && b.Transparency == 0 {
		return c.drawParts(items, b, rect, toFace)
	}
	group := &frame.Group{Transform: turn, Transparency: b.Transparency, Items: c.drawParts(nil, b, rect, toFace)}
	if len(group.Items) == 1 && fade(group.Items[0], b.Transparency) {
		if group.Transparency = 0; turn == (frame.Matrix{}) {
			return append(items, group.Items[0])
		}
	}
	return append(items, group)
}

// turn returns the box's flip and rotation, or the zero matrix if it has neither.
func (b *box) turn(rect frame.Rect) frame.Matrix {
	if b.Rotate == 0 && !b.Flip[0] && !b.Flip[1] {
		return frame.Matrix{}
	}
	sign := map[bool]float64{false: 1, true: -1}
	return frame.Scale(sign[b.Flip[0]], sign[b.Flip[1]]).Then(frame.Rotate(b.Rotate * sign[b.mirrored])).About(rect.Center())
}

// fade makes a new item of one colour translucent, which spares writers a transparency group.
func fade(item frame.Item, transparency float64) bool {
	var color *frame.Color
	switch item := item.(type) {
	case *frame.Stamp:
		color = &item.Color
	case *frame.Shape:
		if item.Stroke == nil && item.Fill.Gradient == nil {
			color = &item.Fill.Color
		} else if item.Stroke != nil && item.Stroke.Paint.Gradient == nil && !item.Fill.Visible() {
			color = &item.Stroke.Paint.Color
		}
	}
	if color != nil {
		color.A = uint8(float64(color.A)*(1-transparency) + 0.5)
	}
	return color != nil
}

func (c *Composer) drawParts(items []frame.Item, b *box, rect frame.Rect, toFace frame.Matrix) []frame.Item {
	first := len(items)
	var bleeds edges
	if b.background.Visible() || b.border > 0 || b.tile != nil {
		bleeds = c.touches(b, rect, toFace)
	}
	if c.face.Cut == frame.Circle && cards.ValueOf(b.Shape).Text() == "ellipse" && c.touches(b, rect, toFace) == allEdges {
		// This is the token's own edge, which reflections would leave bare on the diagonals.
		b.shape, b.Radius = nil, fullyRound
	}
	c.takeEdge(b, rect, toFace)
	if b.background.Visible() && !rect.Empty() {
		shape := &frame.Shape{Path: b.outline(rect, bleeds, 0), Fill: b.paint(b.background, rect)}
		items = append(items, shape)
	}
	if b.tile != nil {
		items = c.drawTiles(items, b, rect, bleeds)
	}
	area := frame.Rect{X: rect.X + b.padding[left], Y: rect.Y + b.padding[top], W: max(0, rect.W-b.paddingX()), H: max(0, rect.H-b.paddingY())}
	if b.mirrored {
		area.X = rect.X + b.padding[right]
	}
	switch {
	case b.text != nil:
		items = c.drawText(items, b, area, toFace)
	case b.icon != nil && !area.Empty():
		square := b.contain(area)
		items = c.addEffects(append(items, c.drawIcon(b, square, toFace)), len(items), b, square.H)
	case b.image != nil && !area.Empty():
		items = c.drawPicture(items, b, area, toFace)
	}
	c.notePaint(b, items[first:]...)
	for _, child := range b.children {
		corner := frame.Vec{X: rect.X + child.origin.X, Y: rect.Y + child.origin.Y}
		if b.mirrored && (child.mirrored || b.kind == bound.Row) {
			corner.X = rect.Right() - child.origin.X - child.size.X
		}
		items = c.draw(items, child, corner, toFace)
	}
	if b.number != nil {
		items = c.drawNumber(items, b, area, toFace)
	}
	if b.border > 0 && !rect.Empty() {
		border := b.drawBorder(rect, bleeds)
		items = append(items, border)
		c.notePaint(b, border)
	}
	return items
}

// paint spreads a fill over a box. A gradient turns round with the rest of a mirrored box.
func (b *box) paint(fill theme.Fill, rect frame.Rect) frame.Paint {
	paint := fill.In(rect)
	if g := paint.Gradient; g != nil && !g.Radial && b.mirrored {
		g.From.X, g.To.X = g.To.X, g.From.X
	}
	return paint
}

// contain returns the largest box of the art's proportions in an area, centred unless the box
// has an align or valign of its own.
func (b *box) contain(area frame.Rect) frame.Rect {
	width := min(area.W, area.H*b.aspect())
	height := width / b.aspect()
	across, down := 0.5, 0.5
	if b.Align != bound.Unaligned {
		if across = Share(b.align, b.mirrored); b.mirrored {
			across = 1 - across
		}
	}
	if b.Valign != bound.Unaligned {
		down = Share(b.Valign, false)
	}
	return frame.Rect{X: area.X + (area.W-width)*across, Y: area.Y + (area.H-height)*down, W: width, H: height}
}

func (b *box) drawBorder(rect frame.Rect, bleeds edges) *frame.Shape {
	paint := frame.Paint{Color: b.ink}
	if !b.BorderColor.IsZero() {
		paint = b.paint(b.borders, rect)
	}
	width := min(b.border, rect.W/2, rect.H/2)
	if b.BorderStyle == bound.Dashed {
		return &frame.Shape{Path: dashed(b.outline(rect, edges{}, width/2), b.border), Stroke: &frame.Stroke{Paint: paint, Width: width}}
	}
	if bleeds == (edges{}) || b.shape != nil {
		return &frame.Shape{Path: b.outline(rect, bleeds, width/2), Stroke: &frame.Stroke{Paint: paint, Width: width}}
	}
	return &frame.Shape{Path: append(b.outline(rect, bleeds, 0), b.outline(rect, edges{}, width)...), Fill: paint, EvenOdd: true}
}
