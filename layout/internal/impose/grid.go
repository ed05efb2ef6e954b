// Package impose arranges card faces on sheets of paper: the grid, each back behind its front,
// bleed and the marks to cut by. It is pure geometry in millimetres, and knows frames but no deck.
//
// Plan deals sets out onto sheets, and a Press draws the two sides of each.
package impose

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// Drift is how far a home printer may put a back from its front.
const Drift = 2.0

// slack absorbs rounding where lengths fit exactly.
const slack = 1e-6

// Spacing is the room around cards.
type Spacing struct {
	// Bleed is how far art runs past the trim where no neighbour is in the way.
	Bleed float64
	// Gap lies between the trims of neighbours.
	Gap float64
	// GapGiven is set if Gap was asked for, and so holds even for triangles.
	GapGiven bool
	// Margin is the least distance from a trim to the paper's edge.
	Margin float64
	// Cutting may keep the paper's corners clear, and the grid carries it.
	Cutting Cutting
	// guarded is set for a grid that will be Guarded.
	guarded bool
}

// A Grid is the slots for cards of one size, centred on a page or lying along its fold. It is
// comparable.
type Grid struct {
	Paper frame.Vec
	// Cell is a card's trim as it lies on the page.
	Cell          frame.Vec
	Columns, Rows int
	// Turned is set if fronts lie a quarter turn clockwise.
	Turned     bool
	Cut        frame.Cut
	Gap, Bleed float64
	Fold       Fold
	Cutting    Cutting
	// Guarded keeps marks and notes at least Drift from the trim, whatever the bleed.
	Guarded bool
	// Strips is set if each slot holds a [Standee], and Spanned if the one slot holds part of a [Poster].
	Strips, Spanned bool
	// tiling, if the grid is Tiled, places the pieces. Its rows may run down the page.
	tiling tiling
}

// Fit returns the grid that holds the most cards, upright unless more fit when turned. It has no
// slots if the card is too large. Tokens share no cut, so they keep room for drift. Hexagons and
// triangles are Tiled, unless they are so large that only rings round them let two share a sheet.
func Fit(paper, card frame.Vec, cut frame.Cut, spacing Spacing) Grid {
	if spacing.Cutting.Registration != Unregistered {
		return fitRegistered(paper, card, cut, spacing)
	}
	gap := spacing.Gap
	if !cut.FillsTrim() {
		gap = max(gap, 2*Drift)
	}
	count := func(room, length float64) int {
		return max(0, int(math.Floor((room-2*spacing.Margin+gap+slack)/(length+gap))))
	}
	grid := func(cell frame.Vec, turned bool) Grid {
		return Grid{
			Paper: paper, Cell: cell, Columns: count(paper.X, cell.X), Rows: count(paper.Y, cell.Y),
			Turned: turned, Cut: cut, Gap: gap, Bleed: min(spacing.Bleed, frame.MaxBleed), Cutting: spacing.Cutting,
		}
	}
	upright, turned := grid(card, false), grid(frame.Vec{X: card.Y, Y: card.X}, true)
	plain := fuller(upright, turned)
	if cut.FillsTrim() {
		return plain
	}
	if tiled := fuller(upright.tiled(spacing), turned.tiled(spacing)); tiled.Tiled() && tiled.Slots() >= min(2, plain.Slots()) {
		return tiled
	}
	return plain
}

// fuller returns the grid with more slots, or the first of equals.
func fuller(a, b Grid) Grid {
	if b.Slots() > a.Slots() {
		return b
	}
	return a
}

// FitGuarded is like Fit, for secret backs that are cut out by their own crop marks. No mark may
// show after a bad cut, so the margin is widened, if the card allows, to hold them further out.
func FitGuarded(paper, card frame.Vec, cut frame.Cut, spacing Spacing) Grid {
	wider := spacing
	wider.guarded = true
	wider.Margin = max(spacing.Margin, Drift+leastMark+unprintable)
	grid := Fit(paper, card, cut, wider)
	if grid.Slots() == 0 || !cut.FillsTrim() && !grid.Tiled() {
		grid = Fit(paper, card, cut, spacing)
	}
	grid.Guarded = true
	return grid
}

// Slots is the number of cards on a full sheet.
func (g Grid) Slots() int {
	if g.Tiled() {
		return g.tiling.slots(g.Rows)
	}
	return g.Columns * g.Rows
}

// Slot is the trim of the card at an index, counted in reading order on the front page.
// The slots of tiles overlap.
func (g Grid) Slot(index int) frame.Rect {
	room := g.Room()
	if g.Tiled() {
		at, _ := g.tiling.place(index)
		return frame.Rect{X: room.X + at.X, Y: room.Y + at.Y, W: g.Cell.X, H: g.Cell.Y}
	}
	return frame.Rect{
		X: room.X + float64(index%g.Columns)*(g.Cell.X+g.Gap),
		Y: room.Y + float64(index/g.Columns)*(g.Cell.Y+g.Gap),
		W: g.Cell.X, H: g.Cell.Y,
	}
}

// edge returns the outline of a front that lies in a slot, moved outwards by a distance.
func (g Grid) edge(slot frame.Rect, distance float64) frame.Path {
	if !g.Turned {
		return g.Cut.Path(slot, -distance, 0)
	}
	turn := frame.Rotate(90).About(slot.Center())
	return g.Cut.Path(turn.ApplyRect(slot), -distance, 0).Transformed(turn)
}

// Room is the distance from the outermost trims to the sides of the paper, and to its ends.
func (g Grid) Room() frame.Vec {
	used := frame.Vec{X: float64(g.Columns)*(g.Cell.X+g.Gap) - g.Gap, Y: float64(g.Rows)*(g.Cell.Y+g.Gap) - g.Gap}
	if g.Tiled() {
		used = g.tiling.extent(g.Rows)
	}
	switch g.Fold {
	case FoldDown:
		used.X = 2 * (used.X + gutter(g.Bleed))
	case FoldAcross:
		used.Y = 2 * (used.Y + gutter(g.Bleed))
	}
	return frame.Vec{X: (g.Paper.X - used.X) / 2, Y: (g.Paper.Y - used.Y) / 2}
}

// InnerBleed is the bleed towards a neighbour: each card has its half of the gap.
func (g Grid) InnerBleed() float64 { return min(g.Bleed, g.Gap/2) }

// OuterBleed is the least bleed away from any neighbour, where the paper may end first, on a page
// whose content is moved by offset.
func (g Grid) OuterBleed(offset frame.Vec) float64 {
	room := g.Room()
	return max(0, min(g.Bleed, room.X-math.Abs(offset.X), room.Y-math.Abs(offset.Y)))
}

// guard is the distance from the trim within which nothing but art may be printed. It is 0 where
// no back shares a page with marks or notes.
func (g Grid) guard() float64 {
	if g.Guarded || g.Fold != Unfolded {
		return Drift
	}
	return 0
}

// A block is the columns and rows of a grid that hold cards on some sheet.
type block struct {
	Grid
	columns, rows int
	// pieces is set only for tiles, whose marks depend on each one.
	pieces int
}

func (g Grid) block(pieces int) block {
	if g.Tiled() {
		return block{Grid: g, pieces: pieces}
	}
	return block{Grid: g, columns: min(pieces, g.Columns), rows: (pieces + g.Columns - 1) / g.Columns}
}

func (b block) bounds() frame.Rect {
	if b.Tiled() {
		box := b.Slot(0)
		for i := range b.pieces {
			box = box.Union(b.Slot(i))
		}
		return box
	}
	return b.Slot(0).Union(b.Slot((b.rows-1)*b.Columns + b.columns - 1))
}

// cuts lists the x of each cut down the page and the y of each cut across it, in rising order.
// Of tiles it gives just the bounds.
func (b block) cuts() (xs, ys []float64) {
	if b.Tiled() {
		box := b.bounds()
		return []float64{box.X, box.Right()}, []float64{box.Y, box.Bottom()}
	}
	add := func(cuts []float64, start, end float64) []float64 {
		if len(cuts) == 0 || start-cuts[len(cuts)-1] > slack {
			cuts = append(cuts, start)
		}
		return append(cuts, end)
	}
	for column := range b.columns {
		slot := b.Slot(column)
		xs = add(xs, slot.X, slot.Right())
	}
	for row := range b.rows {
		slot := b.Slot(row * b.Columns)
		ys = add(ys, slot.Y, slot.Bottom())
	}
	return xs, ys
}
