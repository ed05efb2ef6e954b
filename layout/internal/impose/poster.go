package impose

import (
	"fmt"
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// overlap is the art that two neighbouring sheets both carry. They are joined along its middle.
	overlap = 10.0
	// overshoot is how far the lines of a join run past the art.
	overshoot = 2.0
	// legendHeight is that of the band below the art, which holds the map and the label.
	legendHeight = 9.0
	legendGap    = 2.0
	// mostSheets along one side is what letters can name.
	mostSheets = 26
)

// A Poster spreads a face over sheets that overlap.
type Poster struct {
	// Grid has one slot, which a face from Sheet fills.
	Grid          Grid
	Columns, Rows int
	// size is the board's, and area that of a face from Sheet.
	size, area frame.Vec
	bleed      float64
}

// FitPoster returns the poster with the fewest sheets, upright unless turning them saves some. It
// has no Columns if the paper is far too small.
func FitPoster(paper, size frame.Vec, spacing Spacing) Poster {
	// The ends of the paper keep room for the margin line.
	cell := frame.Vec{X: paper.X - 2*spacing.Margin, Y: paper.Y - 2*max(spacing.Margin, unprintable+NoteHeight+2*noteClearance)}
	bleed := min(spacing.Bleed, Drift)
	count := func(length, room float64) int {
		room -= 2 * (overshoot + bleed)
		if room < 3*overlap {
			return mostSheets + 1
		}
		return max(1, int(math.Ceil((length-overlap)/(room-overlap)-slack)))
	}
	var best Poster
	for turn, area := range []frame.Vec{cell, {X: cell.Y, Y: cell.X}} {
		columns, rows := count(size.X, area.X), count(size.Y, area.Y-legendHeight-legendGap)
		if max(columns, rows) <= mostSheets && (best.Columns == 0 || columns*rows < best.Columns*best.Rows) {
			grid := Grid{Paper: paper, Cell: cell, Columns: 1, Rows: 1, Turned: turn == 1, Cut: frame.Rectangle, Cutting: Cutting{Marks: NoMarks}, Spanned: true}
			best = Poster{grid, columns, rows, size, area, bleed}
		}
	}
	return best
}

// Label names a sheet, counted in reading order, as on a map: B2 is in the second column and row.
func (p Poster) Label(index int) string {
	return fmt.Sprintf("%c%d", 'A'+index%p.Columns, 1+index/p.Columns)
}

// Sheet draws one part of a board. Its left and top joins have a solid line, which is cut away, and the
// others a dotted one, which the next sheet covers. The function legend sets words in a width, legendHeight tall.
func (p Poster) Sheet(board *frame.Face, index int, legend func(width float64) frame.Item) *frame.Face {
	column, row := index%p.Columns, index/p.Columns
	step := frame.Vec{X: (p.size.X - overlap) / float64(p.Columns), Y: (p.size.Y - overlap) / float64(p.Rows)}
	part := frame.Rect{X: float64(column) * step.X, Y: float64(row) * step.Y, W: step.X + overlap, H: step.Y + overlap}
	reach := part.Inset(-p.bleed - overshoot)
	// Art runs past the part only where the board ends.
	window := part
	for _, end := range []struct {
		is bool
		by frame.Vec
	}{{column == 0, frame.Vec{X: -1}}, {row == 0, frame.Vec{Y: -1}}, {column == p.Columns-1, frame.Vec{X: 1}}, {row == p.Rows-1, frame.Vec{Y: 1}}} {
		if by := max(p.bleed, haloWidth); end.is {
			window = window.Union(frame.Rect{X: part.X + by*end.by.X, Y: part.Y + by*end.by.Y, W: part.W, H: part.H})
		}
	}

	edge := board.Cut.Path(board.Trim(), -haloWidth/2, 0)
	art := &frame.Group{Clip: board.Cut.Path(board.Trim(), -p.bleed, 0), Items: []frame.Item{board.Content}}
	drawn := &frame.Group{
		Transform: frame.Translate((p.area.X-reach.W)/2-reach.X, -reach.Y),
		Items: []frame.Item{
			&frame.Group{Clip: window.Path(), Items: []frame.Item{art, haloed(edge, edge)}},
			p.joins(index, part, reach, frame.White, haloWidth), p.joins(index, part, reach, frame.Black, markWidth),
		},
	}
	key, width := p.key(index)
	left := min((p.area.X-reach.W)/2, p.area.X/8) + overshoot
	below := &frame.Group{Transform: frame.Translate(left, reach.H+legendGap), Items: []frame.Item{
		key, &frame.Group{Transform: frame.Translate(width+3, 0), Items: []frame.Item{legend(p.area.X - left - width - 3)}},
	}}
	return &frame.Face{Size: p.area, Cut: frame.Rectangle, UsesIcons: board.UsesIcons, Content: &frame.Group{Items: []frame.Item{drawn, below}}}
}

// joins draws the lines of a sheet that carries a part of the board, across reach. Each touches its
// join from the side that will not show.
func (p Poster) joins(index int, part, reach frame.Rect, color frame.Color, width float64) frame.Item {
	at, lines := part.Inset((overlap-width)/2), &frame.Group{}
	add := func(joined bool, from, to frame.Vec, dashes ...float64) {
		if joined {
			line := frame.Stroked(frame.Straight(from, to), color, width)
			line.Stroke.Dashes = dashes
			lines.Items = append(lines.Items, line)
		}
	}
	column, row := index%p.Columns, index/p.Columns
	add(column > 0, frame.Vec{X: at.X, Y: reach.Y}, frame.Vec{X: at.X, Y: reach.Bottom()})
	add(row > 0, frame.Vec{X: reach.X, Y: at.Y}, frame.Vec{X: reach.Right(), Y: at.Y})
	add(column < p.Columns-1, frame.Vec{X: at.Right(), Y: reach.Y}, frame.Vec{X: at.Right(), Y: reach.Bottom()}, 0.5, 0.8)
	add(row < p.Rows-1, frame.Vec{X: reach.X, Y: at.Bottom()}, frame.Vec{X: reach.Right(), Y: at.Bottom()}, 0.5, 0.8)
	return lines
}

// key draws the small map, on which one sheet is filled in, and returns its width.
func (p Poster) key(index int) (frame.Item, float64) {
	scale := min((legendHeight-markWidth)/p.size.Y, 2*legendHeight/p.size.X)
	w, h := scale*p.size.X/float64(p.Columns), scale*p.size.Y/float64(p.Rows)
	cell := func(i int) frame.Path {
		return frame.Rect{X: float64(i%p.Columns) * w, Y: float64(i/p.Columns) * h, W: w, H: h}.Path()
	}
	var cells frame.Path
	for i := range p.Columns * p.Rows {
		cells = append(cells, cell(i)...)
	}
	here := &frame.Shape{Path: cell(index), Fill: frame.Paint{Color: frame.Color{R: 70, G: 70, B: 70, A: 255}}}
	return &frame.Group{Items: []frame.Item{here, frame.Stroked(cells, frame.Black, markWidth)}}, scale * p.size.X
}
