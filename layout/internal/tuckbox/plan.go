package tuckbox

import "github.com/pnpress/pnpress/layout/internal/frame"

const (
	// bleed is how far the colour runs past the cut.
	bleed = 2.0
	// pieceGap lies between the cuts of two pieces on one sheet.
	pieceGap = 2*bleed + 2
)

// A Plan is a box laid out on sheets of paper.
type Plan struct {
	paper  frame.Vec
	sheets [][]placed
	pieces int
}

type placed struct {
	piece
	toSheet frame.Matrix
}

// Fit lays a box out in as few pieces as it can, with every cut a margin clear of the paper's
// edge. It returns false if even a single wall with its flaps is too large.
func Fit(size Size, paper frame.Vec, margin float64) (Plan, bool) {
	room := frame.Rect{W: paper.X, H: paper.Y}.Inset(margin)
	for _, count := range []int{1, 2, walls} {
		if sheets, ok := arrange(unfold(size, count), room); ok {
			return Plan{paper, sheets, count}, true
		}
	}
	return Plan{}, false
}

// arrange puts pieces one below another in the middle of the sheets. A lone piece is turned only
// if it must be; others lie whichever way takes less height.
func arrange(pieces []piece, room frame.Rect) ([][]placed, bool) {
	var sheets [][]placed
	var heights []float64
	for _, p := range pieces {
		var turn frame.Matrix
		var bounds frame.Rect
		for _, degrees := range []float64{0, -90} {
			b := frame.Rotate(degrees).ApplyRect(p.cut.Bounds())
			if b.W <= room.W && b.H <= room.H && (bounds.Empty() || len(pieces) > 1 && b.H < bounds.H) {
				turn, bounds = frame.Rotate(degrees), b
			}
		}
		if bounds.Empty() {
			return nil, false
		}
		n := 0
		for n < len(sheets) && heights[n]+pieceGap+bounds.H > room.H {
			n++
		}
		if n == len(sheets) {
			sheets, heights = append(sheets, nil), append(heights, -pieceGap)
		}
		move := frame.Translate(room.Center().X-bounds.Center().X, room.Y+heights[n]+pieceGap-bounds.Y)
		sheets[n], heights[n] = append(sheets[n], placed{p, turn.Then(move)}), heights[n]+pieceGap+bounds.H
	}
	for n, sheet := range sheets {
		for i := range sheet {
			sheet[i].toSheet = sheet[i].toSheet.Then(frame.Translate(0, (room.H-heights[n])/2))
		}
	}
	return sheets, true
}

// Sheets is the number of sheets of paper.
func (p Plan) Sheets() int { return len(p.sheets) }

// Pieces is the number of pieces to cut out.
func (p Plan) Pieces() int { return p.pieces }
