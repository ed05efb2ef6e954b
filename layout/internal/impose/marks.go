package impose

import "github.com/pnpress/pnpress/layout/internal/frame"

const (
	// unprintable is the rim of the paper that most home printers leave blank: a sixth of an inch.
	unprintable = 4.25

	markWidth    = 0.15
	markStandOff = 0.5
	markLength   = 3.5
	// leastMark is the shortest printed mark that a ruler can be laid against.
	leastMark = 1.25
	// markClearance is the closest that a mark comes to the trim.
	markClearance = 0.5
	// haloWidth is the width of the white line that makes a mark show on dark art.
	haloWidth = 0.45
)

// markReach says how far from the trim a crop mark starts and ends, given the room from the trim
// to the paper's edge. In a thin margin it takes all there is outside the bleed. Only where a
// printer would then show next to none of it does it cross the bleed too.
func markReach(room, bleed float64) (start, end float64) {
	printable := room - unprintable
	switch {
	case printable >= bleed+markStandOff+markLength:
		return bleed + markStandOff, bleed + markStandOff + markLength
	case printable >= bleed+leastMark:
		return max(bleed, markClearance), room
	}
	return min(markClearance, room), room
}

// cropMarks draws a mark at both ends of every cut.
func cropMarks(used block) *frame.Group {
	var lines, onBleed frame.Path
	box := used.bounds()
	mark := func(from, outwards frame.Vec, room float64) {
		start, end := markReach(room, used.Bleed)
		if used.Guarded {
			start, end = markReach(room, max(used.Bleed, Drift))
			start = max(start, Drift)
		}
		// A mark stops at the fold, so that none is on the side of the backs.
		if used.Fold == FoldDown && outwards.X > 0 {
			end = min(end, used.Paper.X/2-from.X)
		} else if used.Fold == FoldAcross && outwards.Y > 0 {
			end = min(end, used.Paper.Y/2-from.Y)
		}
		at := func(d float64) frame.Vec { return frame.Vec{X: from.X + outwards.X*d, Y: from.Y + outwards.Y*d} }
		if end-start < slack {
			return
		}
		lines = append(lines, frame.Straight(at(start), at(end))...)
		if start < used.Bleed {
			onBleed = append(onBleed, frame.Straight(at(start), at(used.Bleed))...)
		}
	}
	xs, ys := used.cuts()
	for _, x := range xs {
		mark(frame.Vec{X: x, Y: box.Y}, frame.Vec{Y: -1}, box.Y)
		mark(frame.Vec{X: x, Y: box.Bottom()}, frame.Vec{Y: 1}, used.Paper.Y-box.Bottom())
	}
	for _, y := range ys {
		mark(frame.Vec{X: box.X, Y: y}, frame.Vec{X: -1}, box.X)
		mark(frame.Vec{X: box.Right(), Y: y}, frame.Vec{X: 1}, used.Paper.X-box.Right())
	}
	return haloed(lines, onBleed)
}

// cutRings draws a ring around each token, just outside the trim so that it is cut away.
func cutRings(g Grid, pieces int) *frame.Group {
	outline := g.edge(frame.Rect{W: g.Cell.X, H: g.Cell.Y}, haloWidth/2)
	ring := []frame.Item{haloed(outline, outline)}
	rings := &frame.Group{}
	for i := range pieces {
		slot := g.Slot(i)
		rings.Items = append(rings.Items, &frame.Group{Transform: frame.Translate(slot.X, slot.Y), Items: ring})
	}
	return rings
}

// haloed draws black lines over white ones.
func haloed(lines, halos frame.Path) *frame.Group {
	return &frame.Group{Items: []frame.Item{
		frame.Stroked(halos, frame.White, haloWidth), frame.Stroked(lines, frame.Black, markWidth),
	}}
}
