package publish

import (
	"fmt"

	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/tuckbox"
)

// A Set is a group of pieces of one size, under one label. It has at least one pile.
type Set struct {
	Name string
	// Count is the number of pieces, or 0 for what is not counted.
	Count int
	Piles []Pile
}

// A Pile is the copies of one face.
type Pile struct {
	Face   *frame.Face
	Copies int
}

const (
	// mostPiles is about the most that can still be told apart in one picture.
	mostPiles = 180
	// Pieces keep their true sizes beside each other, between these lengths of the longer side in mm.
	smallestPiece, largestPiece = 24.0, 190.0
)

// Overview lays every set out on a table, under the title. At 300 dpi it is 3000 by 2000 pixels.
func Overview(source Source, sets []Set) (frame.Page, []finding.Finding) {
	const width, height, margin = 3000 * pixel, 2000 * pixel, 12.0
	a := newArtist(source, width)
	strip := func(from, to float64) frame.Rect {
		return frame.Rect{X: margin, Y: from, W: width - 2*margin, H: to - from}
	}
	a.backdrop(frame.Rect{W: width, H: height}, 1.4)
	a.write(a.Edition.Title(), a.display(11.5, a.Title).centred(), strip(8, 24))
	table := strip(30, height-10)
	if len(a.Edition.Facts()) > 0 {
		a.facts(strip(23.5, 29.5))
		table = strip(33, table.Bottom())
	} else {
		a.add(tuckbox.Flourish(frame.Vec{X: width / 2, Y: 25.5}, 1, a.Metal)...)
	}
	if a.write(a.byline(), a.body(2.8, a.Text).centred(), strip(height-12, height-7)) > 0 {
		table.H -= 3
	}
	a.lay(arrange(sampled(sets), table), table)
	a.credit(a.body(1.7, a.Metal), strip(height-3.6, height-0.6))
	return a.page(height)
}

// sampled thins the largest sets evenly, until no more than mostPiles are left or each set has one.
func sampled(sets []Set) []Set {
	total := func(most int) (n int) {
		for _, set := range sets {
			n += min(most, len(set.Piles))
		}
		return n
	}
	most := mostPiles
	for most > 1 && total(most) > mostPiles {
		most--
	}
	thinned := make([]Set, len(sets))
	for i, set := range sets {
		// The first is kept, since it may be the back.
		thinned[i] = Set{set.Name, set.Count, append(set.Piles[:1:1], evenly(set.Piles[1:], most-1)...)}
	}
	return thinned
}

// A block is a set as a grid, and a shelf is blocks side by side.
type (
	block struct {
		Set
		columns int
		// cell is the room of one pile, and size that of the grid.
		cell, size frame.Vec
	}
	shelf struct {
		blocks []block
		size   frame.Vec
	}
)

// An arrangement is all the sets on shelves, at one scale. Its lengths are those of the page.
type arrangement struct {
	shelves []shelf
	// gap lies between piles, and label is the height of a set's name.
	gap, label, height float64
}

// arrange finds the largest scale at which the sets fit, trying grids of each number of rows.
func arrange(sets []Set, table frame.Rect) arrangement {
	const mostRows = 12
	for scale := 1.0; ; scale *= 0.985 {
		for rows := 1; rows <= mostRows; rows++ {
			if tried, fits := shelve(sets, scale, rows, table.W); fits && tried.height <= table.H {
				return tried
			}
		}
	}
}

// shelve gives each set about the height of so many rows of poker cards, and fills shelves of a width.
func shelve(sets []Set, scale float64, rows int, width float64) (t arrangement, fits bool) {
	t.gap, t.label = 6*scale, min(6, 30*scale)
	for _, set := range sets {
		b := block{Set: set}
		for _, pile := range set.Piles {
			size := pile.Face.Size
			longer := max(size.X, size.Y)
			shown := scale * min(max(longer, smallestPiece), largestPiece) / longer
			b.cell = frame.Vec{X: max(b.cell.X, size.X*shown+t.gap), Y: max(b.cell.Y, size.Y*shown+t.gap)}
		}
		if b.cell.X > width {
			return t, false
		}
		const cardHeight = 95.0 // mm, with its gap
		own := max(1, int(float64(rows)*cardHeight*scale/b.cell.Y), divideUp(len(set.Piles), int(width/b.cell.X)))
		// A few pieces look best in a row.
		b.columns = max(divideUp(len(set.Piles), own), min(len(set.Piles), 2, int(width/b.cell.X)))
		b.size = frame.Vec{X: max(float64(b.columns)*b.cell.X, 5*t.label), Y: float64(divideUp(len(set.Piles), b.columns)) * b.cell.Y}
		if len(t.shelves) == 0 || t.shelves[len(t.shelves)-1].size.X+t.label+b.size.X > width {
			t.shelves = append(t.shelves, shelf{size: frame.Vec{X: -t.label}})
		}
		last := &t.shelves[len(t.shelves)-1]
		last.blocks, last.size = append(last.blocks, b), frame.Vec{X: last.size.X + t.label + b.size.X, Y: max(last.size.Y, b.size.Y)}
	}
	for _, s := range t.shelves {
		t.height += t.label + s.size.Y + t.gap
	}
	return t, true
}

func divideUp(n, by int) int { return (n + by - 1) / by }

// lay draws an arrangement in the middle of the table.
func (a *artist) lay(t arrangement, table frame.Rect) {
	spare := (table.H - t.height) / float64(len(t.shelves)+1)
	y := table.Y + spare
	for _, s := range t.shelves {
		x := table.Center().X - s.size.X/2
		for _, b := range s.blocks {
			a.label(b.Set, frame.Rect{X: x + t.gap/2, Y: y, W: b.size.X - t.gap, H: t.label})
			for i, pile := range b.Piles {
				row := i / b.columns
				inRow := float64(min(b.columns, len(b.Piles)-row*b.columns))
				cell := frame.Rect{
					X: x + (b.size.X-inRow*b.cell.X)/2 + float64(i%b.columns)*b.cell.X,
					Y: y + t.label + (s.size.Y-b.size.Y)/2 + float64(row)*b.cell.Y, W: b.cell.X, H: b.cell.Y,
				}
				a.add(lie{corner: cardCorner, shade: 14, under: min(pile.Copies-1, 2)}.draw(pile.Face, a.box(cell.Inset(t.gap/2))))
			}
			x += b.size.X + t.label
		}
		y += t.label + s.size.Y + t.gap + spare
	}
}

// label names a set between two rules that span it.
func (a *artist) label(set Set, r frame.Rect) {
	text, f := set.Name, a.display(r.H*0.52, a.Title).centred()
	if set.Count > 0 {
		text = a.Edition.Word("setup-copies", "n", fmt.Sprint(set.Count), "name", set.Name)
	}
	a.write(text, f, r)
	if rule := (r.W-a.shape(text, f).MaxWidth()*f.size)/2 - f.size*0.7; rule > f.size/2 {
		for _, x := range []float64{r.X, r.Right() - rule} {
			a.add(frame.Filled(a.box(frame.Rect{X: x, Y: r.Center().Y, W: rule, H: min(0.15, r.H/30)}).Path(), a.Metal))
		}
	}
}
