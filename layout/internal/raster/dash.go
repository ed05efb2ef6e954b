package raster

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// finestPattern is the shortest pattern, in pixels, that is drawn dash by dash.
	finestPattern = 0.25
	// mostDashes and mostDashEdges bound the time and memory for one stroke.
	mostDashes    = 200_000
	mostDashEdges = 1_000_000
)

// A dasher cuts contours into dashes for a pen.
type dasher struct {
	pen *pen
	// ends holds how far into the pattern each dash and gap ends; dashes have the even indexes.
	ends   []float64
	period float64
	// visible is the area, in the path's coordinates, outside which no dash can show.
	visible frame.Rect
	budget  int

	// phase is the distance into the pattern, which lies in its part number index.
	phase float64
	index int
	dash  []vertex
}

// newDasher returns nil for a solid line.
func newDasher(pen *pen, visible frame.Rect) *dasher {
	lengths := pen.Dashes
	if len(lengths) == 0 || !(slices.Min(lengths) >= 0 && slices.Max(lengths) > 0) {
		return nil
	}
	d := &dasher{pen: pen, visible: visible, budget: mostDashes}
	for range 1 + len(lengths)%2 {
		for _, length := range lengths {
			d.period += length
			d.ends = append(d.ends, d.period)
		}
	}
	if d.period*pen.toPixels.Stretch() < finestPattern {
		d.budget = 0
	}
	return d
}

func (d *dasher) exhausted() bool { return d.budget <= 0 || len(d.pen.scanner.edges) > mostDashEdges }

// density is the share of the line that is inked, out of 255.
func (d *dasher) density() uint8 {
	bare := 0.0
	for i := 1; i < len(d.ends); i += 2 {
		gap := d.ends[i] - d.ends[i-1]
		if d.pen.Cap != frame.ButtCap {
			gap = max(0, gap-d.pen.Width)
		}
		bare += gap
	}
	return uint8(255*(1-bare/d.period) + 0.5)
}

// seek jumps to a distance into the pattern.
func (d *dasher) seek(distance float64) {
	if d.phase = math.Mod(distance, d.period); d.phase < 0 {
		d.phase += d.period
	}
	index, _ := slices.BinarySearch(d.ends, d.phase)
	if d.phase > 0 && index < len(d.ends) && d.ends[index] == d.phase {
		index++
	}
	if d.index = index; index == len(d.ends) {
		d.phase, d.index = 0, 0
	}
}

func (d *dasher) trace(line []vertex, closed bool) {
	d.seek(d.pen.DashOffset)
	startsInked := d.index%2 == 0
	if len(line) == 1 && startsInked {
		d.pen.trace(line, closed)
	}
	var direction frame.Vec
	for i := 1; i < len(line) && !d.exhausted(); i++ {
		from, to := line[i-1], line[i]
		next, length := heading(from.Vec, to.Vec)
		enter, leave := crossing(d.visible, from.Vec, next, length)
		if enter > 0 {
			d.lift(direction)
			d.seek(d.phase + enter)
			from = vertex{Vec: along(from.Vec, next, enter)}
		}
		direction = next
		if leave < length {
			to = vertex{Vec: along(from.Vec, direction, leave-enter)}
		}
		if leave > enter {
			d.walk(from, to, direction, leave-enter)
		}
		if leave < length {
			d.lift(direction)
			d.seek(d.phase + length - leave)
		}
	}
	if closed && startsInked && len(d.dash) > 1 {
		// The last dash runs on into the first.
		first, _ := heading(line[0].Vec, line[1].Vec)
		d.pen.join(line[0], direction, first)
	}
	d.lift(direction)
}

// walk follows a straight line, ending each dash that ends on it.
func (d *dasher) walk(from, to vertex, direction frame.Vec, length float64) {
	at := from
	for done := 0.0; !d.exhausted(); d.budget-- {
		inked, rest := d.index%2 == 0, d.ends[d.index]-d.phase
		if inked && len(d.dash) == 0 {
			d.dash = append(d.dash, at)
		}
		if done+rest >= length {
			d.phase += length - done
			if inked {
				d.dash = extend(d.dash, to)
			}
			return
		}
		done += rest
		at = vertex{Vec: along(from.Vec, direction, done)}
		if inked {
			d.dash = extend(d.dash, at)
			d.lift(direction)
		}
		d.phase = d.ends[d.index]
		if d.index++; d.index == len(d.ends) {
			d.phase, d.index = 0, 0
		}
	}
}

// lift draws the dash in hand, if any.
func (d *dasher) lift(direction frame.Vec) {
	if len(d.dash) == 1 {
		d.pen.dot(d.dash[0].Vec, direction)
	} else if len(d.dash) > 1 {
		d.pen.trace(d.dash, false)
	}
	d.dash = d.dash[:0]
}

// crossing returns the distances along a line at which it enters and leaves an area. Both are the
// line's length if it misses.
func crossing(area frame.Rect, from, direction frame.Vec, length float64) (enter, leave float64) {
	leave = length
	for _, axis := range [2][3]float64{
		{area.X - from.X, area.Right() - from.X, direction.X},
		{area.Y - from.Y, area.Bottom() - from.Y, direction.Y},
	} {
		low, high, pace := axis[0], axis[1], axis[2]
		if pace != 0 {
			enter, leave = max(enter, min(low/pace, high/pace)), min(leave, max(low/pace, high/pace))
		} else if low > 0 || high < 0 {
			return length, length
		}
	}
	if enter < leave {
		return enter, leave
	}
	return length, length
}
