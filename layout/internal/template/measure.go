package template

import (
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// smallest is the last level of shrinking: text at its min-size. Level 0 is its full size.
	smallest = 16
	// slack, in millimetres, absorbs rounding when something must fit.
	slack = 0.01
	// iconEms is the size of an icon that is given none, relative to the text around it.
	iconEms = 1.5
)

// A measurement remembers the last height found for a box, which nested boxes ask for often.
type measurement struct {
	valid         bool
	width, height float64
	level         int
}

func (b *box) paddingX() float64 { return b.padding[left] + b.padding[right] }
func (b *box) paddingY() float64 { return b.padding[top] + b.padding[bottom] }

// aspect is the width over the height of an icon or an image, and 0 for any other box.
func (b *box) aspect() float64 {
	switch {
	case b.icon != nil:
		return b.icon.Aspect()
	case b.kind == bound.Icon:
		return 1
	case b.image != nil:
		return b.image.Size.X / b.image.Size.Y
	}
	return 0
}

// widths returns the narrowest that a box can be, and the width that its content would like,
// in a parent whose content has the size room.
func (b *box) widths(room frame.Vec, level int) (least, most float64) {
	if width, ok := lengthIn(b.Width, room.X); ok {
		return width, width
	}
	if b.held && level < smallest {
		level = b.heldLevel
	}
	switch b.kind {
	case bound.Text:
		size := b.sizeAt(level)
		least, most = b.text.MinWidth()*size, b.text.MaxWidth()*size
	case bound.Icon, bound.Image:
		least, most = b.artWidths(room)
	case bound.Row, bound.Column, bound.Layers:
		least, most = b.childWidths(room, level)
	case bound.Plain:
	}
	return least + b.paddingX(), most + b.paddingX()
}

func (b *box) artWidths(room frame.Vec) (least, most float64) {
	height, ok := lengthIn(b.Height, room.Y)
	switch {
	case ok && b.Width.Mode != bound.Fill:
		most = max(0, (max(0, height-b.paddingY())+2*b.bleed)*b.aspect()-2*b.bleed)
		if b.kind == bound.Icon {
			least = most
		}
	case b.Height.Mode == bound.Fill && room.Y >= 0:
		most = max(0, room.Y-b.paddingY()) * b.aspect()
	case b.kind == bound.Image:
		most = room.X
	default:
		least, most = iconEms*b.Size*b.aspect(), iconEms*b.Size*b.aspect()
	}
	return least, most
}

func (b *box) childWidths(room frame.Vec, level int) (least, most float64) {
	inner := frame.Vec{X: max(0, room.X-b.paddingX()), Y: unknown}
	if height, ok := lengthIn(b.Height, room.Y); ok {
		inner.Y = max(0, height-b.paddingY())
	}
	for i, child := range b.children {
		low, high := child.widths(inner, level)
		if child.placed() {
			before := lengthOf(child.At[0], room.X) - b.padding[left]
			low, high = low+before, high+before
		}
		gap := b.gap * float64(min(i, 1))
		switch {
		case b.kind != bound.Row:
			least, most = max(least, low), max(most, high)
		case b.Wrap:
			least, most = max(least, low), most+gap+high
		default:
			least, most = least+gap+low, most+gap+high
		}
	}
	return least, most
}

// heightAt returns the height that a box's content needs at a width and a level of shrinking.
func (c *Composer) heightAt(b *box, width float64, level int) float64 {
	if b.held {
		level = b.heldLevel
	}
	if !b.canShrink {
		level = 0
	}
	if m := b.measured; m.valid && m.width == width && m.level == level {
		return m.height
	}
	inner, height := max(0, width-b.paddingX()), 0.0
	switch b.kind {
	case bound.Text:
		settled := c.wrapText(b, inner, level)
		height = float64(len(c.lines))*b.leading(settled) + float64(max(0, len(c.lines)-1))*b.spread(settled)
	case bound.Icon, bound.Image:
		if b.aspect() > 0 {
			height = max(0, (inner+2*b.bleed)/b.aspect()-2*b.bleed)
		}
	case bound.Row, bound.Column, bound.Layers:
		height = c.arrange(b, frame.Vec{X: inner, Y: unknown}, level)
	case bound.Plain:
	}
	b.measured = measurement{true, width, height + b.paddingY(), level}
	return b.measured.height
}

// place settles the text and the children of a box whose size is final. Its text shrinks from
// a level on, until all fits.
func (c *Composer) place(b *box, level int) {
	if b.held {
		level = b.heldLevel
	}
	room := frame.Vec{X: max(0, b.size.X-b.paddingX()), Y: max(0, b.size.Y-b.paddingY())}
	if b.kind == bound.Text {
		c.fitText(b, room, level)
		return
	}
	if len(b.children) == 0 {
		return
	}
	need := c.settle(b, room, level)
	for need > room.Y+slack && b.canShrink && !b.held && level < smallest {
		level++
		need = c.settle(b, room, level)
	}
	if need > room.Y+slack {
		c.squeezed = c.squeezed || b.held
		c.overflow(b, need-room.Y)
	}
	if b.kind == bound.Row {
		c.checkRowWidth(b)
	}
	for _, child := range b.children {
		b.handObstacles(child, b.size.X, child.origin.Y, true)
		if child.Height.Mode <= bound.Fit {
			c.place(child, level)
		} else {
			c.place(child, 0)
		}
	}
}
