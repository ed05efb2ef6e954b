package template

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// SafeZone is how far, in millimetres, text should stay from the trim, unless a set says otherwise.
const SafeZone = 3

// A Piece is what a face is drawn on. It is comparable.
type Piece struct {
	Size frame.Vec
	// Cut has the set's radius, if it gives one.
	Cut frame.Cut
	// Safe is how far text should stay from the cut.
	Safe float64
}

// Plain returns the piece that a size alone asks for.
func Plain(size cards.Size) Piece {
	piece := Piece{Size: frame.Vec{X: size.Width, Y: size.Height}, Cut: frame.Rectangle, Safe: SafeZone}
	if size.Round {
		piece.Cut = frame.Circle
	}
	return piece
}

// PieceOf returns a set's piece, seen from the front. A faulty cut, which ReadPiece reports, gives a rectangle.
func PieceOf(set *cards.Set) Piece {
	piece, _ := ReadPiece(set)
	return piece
}

// Back returns the piece seen from behind.
func (p Piece) Back() Piece {
	p.Cut = frame.Mirrored(p.Cut)
	return p
}

// ReadPiece is PieceOf, with what is wrong with the set's outline.
func ReadPiece(set *cards.Set) (Piece, *cards.Problem) {
	piece, keys := Plain(set.Size()), set.Piece()
	piece.Safe = keys.Safe
	if !keys.Cut.IsZero() {
		cut, problem := readCut(keys.Cut, piece.Size)
		if problem != nil {
			return piece, problem
		}
		piece.Cut = cut
	}
	if keys.Radius != nil {
		var fits bool
		if piece.Cut, fits = frame.WithRadius(piece.Cut, piece.Size, *keys.Radius); !fits {
			return piece, hinted(theme.Fault(keys.Cut, "bad-outline", "this outline is too narrow for corners with a radius of %s", millimetres(*keys.Radius)),
				"give the set a smaller radius")
		}
	}
	return piece, nil
}

// readCut returns the cut that a shape gives a piece of some size.
func readCut(value cards.Value, size frame.Vec) (frame.Cut, *cards.Problem) {
	shape, problem := readShape(value)
	switch {
	case shape == nil:
		return frame.Rectangle, problem
	case value.Text() == "ellipse" && size.X == size.Y:
		return frame.Circle, nil
	}
	cut, err := frame.CutAlong(shape(frame.Rect{W: 100, H: 100 * (size.Y / size.X)}))
	if err != nil {
		return nil, hinted(theme.Fault(value, "bad-outline", "this outline %v", err),
			"draw one line that goes once round the piece, such as \"M50 0 L100 100 L0 100 Z\"")
	}
	return cut, nil
}
