package impose

import (
	"cmp"
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A cutLine is one straight cut across a sheet of tiles: the points that measure offset along normal.
type cutLine struct {
	normal frame.Vec
	offset float64
	// borders are the tiles' sides that lie on it, in order.
	borders []border
}

// A border is a stretch of a cutLine. waste is 1 or -1 if the waste lies along the normal or against
// it, and 0 if there is a tile on both sides.
type border struct{ from, to, waste float64 }

func (l cutLine) along(p frame.Vec) float64 { return p.Y*l.normal.X - p.X*l.normal.Y }

// stretch is a part of the line, moved along its normal by aside.
func (l cutLine) stretch(from, to, aside float64) frame.Path {
	if to-from < coincide {
		return nil
	}
	at := func(along float64) frame.Vec {
		return frame.Vec{X: l.normal.X*(l.offset+aside) - l.normal.Y*along, Y: l.normal.Y*(l.offset+aside) + l.normal.X*along}
	}
	return frame.Straight(at(from), at(to))
}

// within returns the part of the line that is in a box.
func (l cutLine) within(box frame.Rect) (from, to float64) {
	from, to = math.Inf(-1), math.Inf(1)
	limit := func(start, step, low, high float64) {
		if math.Abs(step) > slack {
			a, b := (low-start)/step, (high-start)/step
			from, to = max(from, min(a, b)), min(to, max(a, b))
		}
	}
	limit(l.normal.X*l.offset, -l.normal.Y, box.X, box.Right())
	limit(l.normal.Y*l.offset, l.normal.X, box.Y, box.Bottom())
	return from, to
}

// cutLines gathers the sides of tiles into the lines that they lie on.
func cutLines(tiles [][]frame.Vec) []cutLine {
	var lines []cutLine
	for _, corners := range tiles {
		for _, side := range sidesOf(corners) {
			i := slices.IndexFunc(lines, func(l cutLine) bool {
				return max(math.Abs(dot(l.normal, side.from)-l.offset), math.Abs(dot(l.normal, side.to)-l.offset)) < coincide
			})
			if i < 0 {
				i, lines = len(lines), append(lines, cutLine{normal: side.outwards, offset: side.beyond(side.from)})
			}
			l := &lines[i]
			a, b := l.along(side.from), l.along(side.to)
			if twin := slices.IndexFunc(l.borders, func(o border) bool { return math.Abs(o.from-min(a, b)) < coincide }); twin >= 0 {
				l.borders[twin].waste = 0
			} else {
				l.borders = append(l.borders, border{min(a, b), max(a, b), math.Copysign(1, dot(l.normal, side.outwards))})
			}
		}
	}
	for _, l := range lines {
		slices.SortFunc(l.borders, func(a, b border) int { return cmp.Compare(a.from, b.from) })
	}
	return lines
}

// overhang is how far cut lines run past the tiles, given the room to the paper's edge. They give
// way to the margin line where both do not fit.
func (g Grid) overhang(room float64) float64 {
	least := max(g.Bleed, g.guard(), leastMark)
	if g.Guarded {
		least += leastMark
	}
	most := least + markLength
	if beforeNotes := room - unprintable - NoteHeight - noteClearance - slack; beforeNotes >= least {
		return min(most, beforeNotes)
	}
	return min(most, room)
}

// straightCuts draws every cut right across a sheet of tiles. Beside a tile the line lies in the
// waste, so that it is cut away and still shows once the sheet is in strips. Nothing is drawn on a tile.
func straightCuts(used block) *frame.Group {
	tiles, full := used.bounds(), used.block(used.Slots()).bounds()
	left, top := tiles.X-used.overhang(full.X), tiles.Y-used.overhang(full.Y)
	right := tiles.Right() + used.overhang(used.Paper.X-full.Right())
	bottom := tiles.Bottom() + used.overhang(used.Paper.Y-full.Bottom())
	// A line stops at the fold, so that none is on the side of the backs.
	switch used.Fold {
	case FoldDown:
		right = min(right, used.Paper.X/2)
	case FoldAcross:
		bottom = min(bottom, used.Paper.Y/2)
	}
	var lines, halos frame.Path
	for _, l := range cutLines(used.tileCorners(used.pieces)) {
		at, end := l.within(frame.Rect{X: left, Y: top, W: right - left, H: bottom - top})
		if used.Guarded {
			from, to := l.within(tiles.Inset(-Drift))
			l.borders = []border{{from, to, 0}}
		}
		// A line stops short of a corner, where it would touch the next tile.
		draw := func(from, to, waste float64) {
			lines = append(lines, l.stretch(from+markWidth, to-markWidth, waste*markWidth/2)...)
			halos = append(halos, l.stretch(from+haloWidth, to-haloWidth, waste*haloWidth/2)...)
		}
		for _, b := range l.borders {
			draw(at, b.from, 0)
			if b.waste != 0 {
				draw(b.from, b.to, b.waste)
			}
			at = b.to
		}
		draw(at, end, 0)
	}
	return haloed(lines, halos)
}
