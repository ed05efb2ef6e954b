package template

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// This file makes text flow round the boxes that have avoid. Each box hands the obstacles in its way
// to its children, before it measures them and again once they have their places.

// usualClearance is the millimetres between text and what it avoids, in layers that have no gap.
const usualClearance = 1.0

// An obstacle is the edge of an avoided box, from the top-left corner of another box as that is drawn.
type obstacle struct {
	edge      []frame.Vec
	clearance float64
}

// hasObstacles reports whether any text within a box may have something in its way.
func (b *box) hasObstacles() bool { return b.hasAvoided || b.obstacles != nil }

// drawnX returns the x at which a child is drawn, in a box of some width.
func (b *box) drawnX(child *box, width float64) float64 {
	if b.mirrored && (child.mirrored || b.kind == bound.Row) {
		return width - child.origin.X - child.size.X
	}
	return child.origin.X
}

// avoidedFirst returns a box's children in the order in which they can be measured.
func (b *box) avoidedFirst() []*box {
	if !b.hasAvoided {
		return b.children
	}
	var avoided, others []*box
	for _, child := range b.children {
		if child.Avoid {
			avoided = append(avoided, child)
		} else {
			others = append(others, child)
		}
	}
	return append(avoided, others...)
}

// obstacleOf returns the obstacle that an avoided child is, in a box of some width.
func (b *box) obstacleOf(child *box, width float64) obstacle {
	rect := frame.Rect{X: b.drawnX(child, width), Y: child.origin.Y, W: child.size.X, H: child.size.Y}
	path := rect.Path()
	if child.background.Visible() || child.border > 0 {
		path = child.outline(rect, edges{}, 0)
	}
	o := obstacle{slices.Concat(path.Transformed(child.turn(rect)).Flatten(0.05)...), usualClearance}
	if b.Gap.Mode != bound.Auto {
		o.clearance = b.gap
	}
	return o
}

// handObstacles tells a child at a height y what is in its way, in a box of some width. A child is
// measured unturned, since its centre is not known until then.
func (b *box) handObstacles(child *box, width, y float64, turned bool) {
	if !b.hasObstacles() || !child.hasText {
		return
	}
	all := slices.Clone(b.obstacles)
	for _, other := range b.children {
		if other.Avoid && !child.Avoid {
			all = append(all, b.obstacleOf(other, width))
		}
	}
	toChild := frame.Translate(-b.drawnX(child, width), -y)
	if turned {
		back, _ := child.turn(frame.Rect{W: child.size.X, H: child.size.Y}).OrIdentity().Invert()
		toChild = toChild.Then(back)
	}
	for i, o := range all {
		all[i].edge = make([]frame.Vec, len(o.edge))
		for k, p := range o.edge {
			all[i].edge[k] = toChild.Apply(p)
		}
	}
	if !slices.EqualFunc(all, child.obstacles, func(a, b obstacle) bool { return slices.Equal(a.edge, b.edge) }) {
		child.obstacles, child.measured.valid = all, false
	}
}

// childHeight is heightAt for a child that is expected at a height y, in a box whose content has a size.
func (c *Composer) childHeight(b, child *box, room frame.Vec, y float64, level int) float64 {
	b.handObstacles(child, room.X+b.paddingX(), y, false)
	return max(c.heightAt(child, child.size.X, level), child.leastHeight)
}

// settle is arrange for a box whose size is final. A valign or a fill may move a text to where more is
// in its way, so it is then given the height that it needs there, which may move it again.
func (c *Composer) settle(b *box, room frame.Vec, level int) float64 {
	need := c.arrange(b, room, level)
	if !b.hasObstacles() {
		return need
	}
	const mostMoves = 8
	for range mostMoves {
		grew := false
		for _, child := range b.children {
			at := level
			if child.Height.Mode == bound.Fill {
				at = smallest
			}
			if child.hasText && child.Height.Mode <= bound.Fill {
				if height := c.childHeight(b, child, room, child.origin.Y, at); height > max(child.size.Y, child.leastHeight)+slack {
					child.leastHeight, grew = height, true
				}
			}
		}
		if !grew {
			break
		}
		need = c.arrange(b, room, level)
	}
	for _, child := range b.children {
		child.leastHeight = 0
	}
	return need
}

// reach returns how far left and right an obstacle and its clearance go between two heights. Lines
// have some space of their own above and below, so half the clearance is enough there.
func (o obstacle) reach(top, bottom float64) (from, to float64) {
	top, bottom = top-o.clearance/2+slack, bottom+o.clearance/2-slack
	from, to = math.Inf(1), math.Inf(-1)
	for i, p := range o.edge {
		q := o.edge[(i+1)%len(o.edge)]
		if p.Y >= top && p.Y <= bottom {
			from, to = min(from, p.X), max(to, p.X)
		}
		for _, y := range [...]float64{top, bottom} {
			if (p.Y < y) != (q.Y < y) {
				x := p.X + (q.X-p.X)*(y-p.Y)/(q.Y-p.Y)
				from, to = min(from, x), max(to, x)
			}
		}
	}
	return from - o.clearance, to + o.clearance
}

// freeStretch returns the widest free part of a line, as a start and a length within a text's content
// of some width. The text starts some way down that content.
func (b *box) freeStretch(line int, width, down float64, level int) (start, length float64) {
	y, x := b.padding[top]+down+float64(line)*(b.leading(level)+b.spread(level)), b.padding[left]
	if b.mirrored {
		x = b.padding[right]
	}
	var blocked [][2]float64
	for _, o := range b.obstacles {
		if from, to := o.reach(y, y+b.leading(level)); to > x && from < x+width {
			blocked = append(blocked, [2]float64{from - x, to - x})
		}
	}
	slices.SortFunc(blocked, func(a, b [2]float64) int { return slices.Compare(a[:], b[:]) })
	at := 0.0
	for _, stretch := range append(blocked, [2]float64{width, width}) {
		// Of two that are as wide, the first in reading order is taken.
		if free := stretch[0] - at; free > length+slack || b.mirrored && free > length-slack {
			start, length = at, free
		}
		at = max(at, stretch[1])
	}
	return start, length
}

// wrapAround leaves in c.lines the lines of a text that starts some way down its content.
func (c *Composer) wrapAround(b *box, width, down float64, level int) {
	size := b.sizeAt(level)
	c.lines = b.textAt(width, level).WrapAround((width+slack/2)/size, func(line int) float64 {
		_, free := b.freeStretch(line, width, down, level)
		if free > width-2*slack {
			return 0
		}
		return (width - free) / size
	}, c.lines)
}

// slotsAround leaves in c.lines the lines of a text that has obstacles, and returns the slot of each.
// It is nil if none of them is in the way, and the text is set as usual.
func (c *Composer) slotsAround(b *box, area frame.Rect) (slots []frame.Rect) {
	if b.obstacles == nil {
		return nil
	}
	leading := b.leading(b.level)
	pitch := leading + b.spread(b.level)
	inTheWay := false
	for line := 0; !inTheWay && float64(line)*pitch < area.H; line++ {
		_, free := b.freeStretch(line, area.W, 0, b.level)
		inTheWay = free < area.W-2*slack
	}
	if !inTheWay {
		return nil
	}
	// Where the text starts depends on its number of lines, and that on where it starts.
	spare := func(lines int) float64 { return area.H - float64(lines-1)*pitch - leading }
	down := 0.0
	for lines := 1; ; lines++ {
		down = max(0, spare(lines)) * Share(b.Valign, false)
		if c.wrapAround(b, area.W, down, b.level); len(c.lines) <= lines || down == 0 {
			break
		}
	}
	y := area.Y + down
	if !b.faulty {
		y += min(0, spare(len(c.lines))) / 2
	}
	var shown []typeset.Line
	for i, line := range c.lines {
		if line.IsPassedOver() {
			continue
		}
		start, length := b.freeStretch(i, area.W, down, b.level)
		if b.align == bound.Justify {
			line = b.text.Justified(line, (length+slack/2)/b.sizeAt(b.level))
		}
		shown, slots = append(shown, line), append(slots, frame.Rect{X: area.X + start, Y: y + float64(i)*pitch, W: length, H: leading})
	}
	c.lines = shown
	return slots
}

// linesOfText counts the lines in c.lines, but for those that an obstacle left empty.
func (c *Composer) linesOfText() (count int) {
	for _, line := range c.lines {
		if !line.IsPassedOver() {
			count++
		}
	}
	return count
}
