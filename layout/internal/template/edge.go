package template

import (
	"math"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// This file fits boxes to a piece that has a cut or a radius.

// isShaped is false for the plain rectangle and the circle, which a box's own radius can draw.
func isShaped(cut frame.Cut) bool { return cut != frame.Rectangle && cut != frame.Circle }

// borderClearance is the most room, in millimetres, that safe padding leaves inside a border.
const borderClearance = 1.5

// safePadding keeps what a box holds clear of the cut, and of its border.
func (c *Composer) safePadding(b *box, side int) float64 {
	piece := Piece{Size: c.face.Size, Cut: c.face.Cut, Safe: c.safe}
	if !isShaped(piece.Cut) {
		return max(piece.Cut.Padding(c.face.Trim(), piece.Safe)[side], b.border)
	}
	piece.Safe = max(piece.Safe, b.border+min(b.border, borderClearance))
	padding, known := c.paddings.Load(piece)
	if !known {
		padding, _ = c.paddings.LoadOrStore(piece, piece.Cut.Padding(c.face.Trim(), piece.Safe))
	}
	if b.mirrored && (side == left || side == right) { // the box changes sides, and the piece does not
		side = left + right - side
	}
	return padding.([4]float64)[side]
}

func coincide(a, b frame.Rect) bool {
	return a.Inset(-touching).Holds(b) && b.Inset(-touching).Holds(a)
}

// takeEdge gives the piece's outline to a box that fills the face, unless it asks for another. Its
// border then follows the cut, and its background bleeds along every side.
func (c *Composer) takeEdge(b *box, rect frame.Rect, toFace frame.Matrix) {
	if !isShaped(c.face.Cut) || b.inTile || !coincide(toFace.ApplyRect(rect), c.face.Trim()) {
		return
	}
	if c.face.Cut.FillsTrim() && b.Radius != [4]bound.Extent{} {
		return
	}
	if b.shape != nil {
		if own, _ := readCut(cards.ValueOf(b.Shape), c.face.Size); !sameOutline(own, frame.Sharp(c.face.Cut), c.face.Trim()) {
			return
		}
	}
	fromFace, _ := toFace.Invert()
	b.shape, b.edge = nil, &pieceEdge{c.face, rect, fromFace}
}

// A pieceEdge is the outline of a face, for a box that lies over it.
type pieceEdge struct {
	face     *frame.Face
	box      frame.Rect
	fromFace frame.Matrix
}

func (e *pieceEdge) path(bleeds edges, inset float64) frame.Path {
	if bleeds == allEdges {
		return bleeds.extend(e.box).Path()
	}
	return e.face.Cut.Path(e.face.Trim(), inset, 0).Transformed(e.fromFace)
}

// beyond is how far one outline reaches outside another.
func beyond(cut, other frame.Cut, trim frame.Rect) (reach float64) {
	const step = 0.5
	points := cut.Path(trim, 0, 0).Flatten(0.01)[0]
	for i, to := range points[1:] {
		steps := math.Ceil(distance(points[i], to) / step)
		for n := 0.0; n < steps; n++ {
			reach = max(reach, -other.Depth(trim, frame.Between(points[i], to, n/steps)))
		}
	}
	return reach
}

// unseen is the difference between outlines, in millimetres, that no scissors would show.
const unseen = 0.2

func sameOutline(a, b frame.Cut, trim frame.Rect) bool {
	return a == b || a != nil && beyond(a, b, trim) < unseen && beyond(b, a, trim) < unseen
}

// CheckBack refuses a back whose outermost box has a shape that crosses the outline of a shaped
// piece, seen from behind: it would be cut off in one place, and bare in another.
func CheckBack(root *bound.Box, back Piece) *cards.Problem {
	cut, trim := frame.Sharp(back.Cut), frame.Rect{W: back.Size.X, H: back.Size.Y}
	if !isShaped(cut) {
		return nil
	}
	b := &box{source: root}
	b.applySettings()
	shape := cards.ValueOf(b.Shape)
	if shape.IsZero() {
		return nil
	}
	own, _ := readCut(shape, back.Size)
	if own == nil {
		return nil
	}
	if b.Flip[0] {
		own = frame.Mirrored(own)
	}
	if beyond(own, cut, trim) < unseen || beyond(cut, own, trim) < unseen {
		return nil
	}
	why := "the set is cut to another outline"
	if sameOutline(frame.Mirrored(own), cut, trim) {
		why = "from behind, left and right change places"
	}
	return hinted(theme.Fault(shape, "back-outline", "a back of this shape cannot lie behind its front: %s", why),
		"remove shape from the back's template; it then takes the set's outline, mirrored")
}
