package template

import (
	"slices"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// arrange gives each child of a box its size and origin, and returns the height that they need.
// room is the size of the box's content; its height may be unknown.
func (c *Composer) arrange(b *box, room frame.Vec, level int) float64 {
	switch b.kind {
	case bound.Column:
		return c.arrangeColumn(b, room, level)
	case bound.Row:
		return c.arrangeRow(b, room, level)
	default:
		return c.arrangeLayers(b, room, level)
	}
}

// across gives a child of a column or of layers its width, out of what is available, and its x.
func (b *box) across(child *box, room frame.Vec, available float64, level int) {
	stretches := child.Width.Mode == bound.Auto && !child.placed() && child.aspect() == 0 && (b.align == bound.Unaligned || b.align == bound.Justify || child.Align != bound.Unaligned)
	// A plain shape has no content to fit: with no width, it is a rule.
	stretches = stretches || child.Width.Mode == bound.Auto && child.kind == bound.Plain
	// A row that fitted its content would leave nothing for a box in it to fill.
	stretches = stretches || child.Width.Mode == bound.Auto && child.kind == bound.Row && !child.placed() &&
		slices.ContainsFunc(child.children, func(in *box) bool { return in.Width.Mode == bound.Fill })
	if width, ok := lengthIn(child.Width, room.X); ok {
		child.size.X = width
	} else if child.Width.Mode == bound.Fill || stretches {
		child.size.X = available
	} else {
		_, most := child.widths(room, level)
		child.size.X = min(most, available)
	}
	align := b.align
	if child.aspect() > 0 {
		align = child.align
	}
	child.origin.X = b.padding[left] + (room.X-child.size.X)*Share(align, b.mirrored)
}

func (c *Composer) arrangeColumn(b *box, room frame.Vec, level int) float64 {
	need := b.gap * float64(max(0, len(b.children)-1))
	var growing []*float64
	var pictures []*box
	expected := b.padding[top]
	for _, child := range b.children {
		b.across(child, room, room.X, level)
		height, ok := lengthIn(child.Height, room.Y)
		switch {
		case ok:
		case child.Height.Mode == bound.Fill && room.Y >= 0:
			if height = child.paddingY(); child.aspect() == 0 {
				height = c.childHeight(b, child, room, expected, smallest)
			}
			growing = append(growing, &child.size.Y)
		default:
			if height = c.childHeight(b, child, room, expected, level); child.kind == bound.Image {
				pictures = append(pictures, child)
			}
		}
		child.size.Y = height
		need, expected = need+height, expected+height+b.gap
	}
	// A picture with no height of its own gives way, down to a third, before any text shrinks.
	for _, child := range pictures {
		if room.Y >= 0 && need > room.Y {
			given := min(need-room.Y, child.size.Y*2/3)
			child.size.Y, need = child.size.Y-given, need-given
		}
	}
	y, spare := b.padding[top], max(0, room.Y-need)
	if growing == nil {
		y += spare * Share(b.Valign, false)
	}
	grow(growing, spare)
	for _, child := range b.children {
		child.origin.Y = y
		y += child.size.Y + b.gap
	}
	return need
}

// grow shares spare room among sizes so that they come out as nearly equal as they can.
func grow(sizes []*float64, spare float64) {
	if len(sizes) == 0 {
		return
	}
	total := spare
	for _, size := range sizes {
		total += *size
	}
	even := total / float64(len(sizes))
	var smaller []*float64
	for _, size := range sizes {
		if *size <= even+1e-9 {
			smaller = append(smaller, size)
		}
	}
	if len(smaller) < len(sizes) {
		grow(smaller, spare)
		return
	}
	for _, size := range sizes {
		*size = even
	}
}

func (c *Composer) arrangeRow(b *box, room frame.Vec, level int) float64 {
	if !b.Wrap {
		return c.arrangeLine(b, b.children, room, b.padding[top], level)
	}
	loose := frame.Vec{X: room.X, Y: unknown}
	need := -b.gap
	for rest := b.children; len(rest) > 0; {
		count, width := 0, -b.gap
		for ; count < len(rest); count++ {
			_, most := rest[count].widths(loose, level)
			if width += b.gap + most; width > room.X+slack && count > 0 {
				break
			}
		}
		need += b.gap + c.arrangeLine(b, rest[:count], loose, b.padding[top]+need+b.gap, level)
		rest = rest[count:]
	}
	for _, child := range b.children {
		child.origin.Y += max(0, room.Y-need) * Share(b.Valign, false)
	}
	return max(0, need)
}

// arrangeLine sets children of a row side by side from a height y, and returns the height needed.
func (c *Composer) arrangeLine(b *box, children []*box, room frame.Vec, y float64, level int) float64 {
	spare := shareWidth(children, room, room.X-b.gap*float64(len(children)-1), level)
	x, need := b.padding[left]+max(0, spare)*Share(b.align, b.mirrored), 0.0
	for _, child := range children {
		child.origin.X = x
		height, ok := lengthIn(child.Height, room.Y)
		if !ok {
			height = c.childHeight(b, child, room, y, level)
		}
		if !ok && child.aspect() > 0 && room.Y >= 0 {
			height = min(height, room.Y)
		}
		child.size.Y = height
		x += child.size.X + b.gap
		if child.Height.Mode != bound.Fill || room.Y < 0 {
			need = max(need, height)
		}
	}
	height := room.Y
	if height < 0 {
		height = need
	}
	for _, child := range children {
		stretches := child.Height.Mode == bound.Auto && child.aspect() == 0 &&
			(b.Valign == bound.Unaligned || child.Valign != bound.Unaligned || child.kind == bound.Plain)
		if child.Height.Mode == bound.Fill || stretches && child.size.Y < height {
			child.size.Y = height
		}
		child.origin.Y = y + max(0, height-child.size.Y)*Share(b.Valign, false)
	}
	return need
}

// shareWidth gives the children of a row their widths, and returns how much is left over.
func shareWidth(children []*box, room frame.Vec, available float64, level int) float64 {
	// Each child has three widths: with its text shrunk, wrapped at every word, and on one line.
	widths := make([][3]float64, len(children))
	var sums [3]float64
	var growing []*float64
	for i, child := range children {
		w := &widths[i]
		w[1], w[2] = child.widths(room, level)
		if w[0] = w[1]; child.canShrink {
			w[0], _ = child.widths(room, smallest)
		}
		if child.Width.Mode == bound.Fill {
			w[2], growing = w[1], append(growing, &child.size.X)
		}
		for step := range sums {
			sums[step] += w[step]
		}
	}
	low := 0
	if available >= sums[1] {
		low = 1
	}
	between := 1.0
	if span := sums[low+1] - sums[low]; span > 0 {
		between = max(0, min(1, (available-sums[low])/span))
	}
	spare := available
	var widest *box
	for i, child := range children {
		child.size.X = widths[i][low] + (widths[i][low+1]-widths[i][low])*between
		spare -= child.size.X
		if child.hasText && child.Width.Mode <= bound.Fill && (widest == nil || child.size.X > widest.size.X) {
			widest = child
		}
	}
	switch {
	case spare < -slack && widest != nil && widest.size.X > -spare:
		// The widest text bears the shortage, so that the error names it.
		widest.size.X += spare
	case spare > 0 && growing != nil:
		grow(growing, spare)
	default:
		return spare
	}
	return 0
}

func (c *Composer) arrangeLayers(b *box, room frame.Vec, level int) float64 {
	outer := frame.Vec{X: room.X + b.paddingX(), Y: unknown}
	if room.Y >= 0 {
		outer.Y = room.Y + b.paddingY()
	}
	need := 0.0
	for _, child := range b.avoidedFirst() {
		corner := frame.Vec{X: b.padding[left], Y: b.padding[top]}
		if child.placed() {
			corner = frame.Vec{X: lengthOf(child.At[0], outer.X), Y: lengthOf(child.At[1], outer.Y)}
		}
		b.across(child, room, max(0, outer.X-b.padding[right]-corner.X), level)
		if child.placed() {
			child.origin.X = corner.X
		}
		available := max(0, outer.Y-b.padding[bottom]-corner.Y)
		height, ok := lengthIn(child.Height, room.Y)
		stretches := child.Height.Mode == bound.Auto && (child.kind == bound.Plain || child.Valign != bound.Unaligned && !child.placed())
		switch {
		case ok:
		case room.Y < 0 && child.Height.Mode == bound.Fill && !child.hasText:
			height = 0
		case room.Y >= 0 && (child.Height.Mode == bound.Fill || stretches):
			height = available
		default:
			height = c.childHeight(b, child, room, corner.Y, level)
			if room.Y >= 0 && (child.hasText || child.kind == bound.Image) {
				height = min(height, available)
			}
		}
		child.size.Y = height
		if child.origin.Y = corner.Y; !child.placed() && room.Y >= 0 {
			child.origin.Y += (room.Y - height) * Share(b.Valign, false)
		}
		need = max(need, corner.Y-b.padding[top]+height)
	}
	// Layers may reach past their parent on purpose; their text is checked where it lands.
	if room.Y >= 0 {
		return 0
	}
	return need
}
