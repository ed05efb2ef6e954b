package template

import (
	"github.com/pnpress/pnpress/cards/bound"
)

// asRead returns a piece as it is held to read a face. A token is always held one way.
func asRead(root *bound.Box, piece Piece) Piece {
	for _, setting := range root.Settings {
		if setting.Key != "orientation" || setting.Apply == nil || !piece.Cut.FillsTrim() {
			continue
		}
		var style bound.Style
		setting.Apply(&style)
		if (style.Orientation == bound.Landscape) != (piece.Size.X > piece.Size.Y) {
			piece.Size.X, piece.Size.Y = piece.Size.Y, piece.Size.X
		}
	}
	return piece
}
