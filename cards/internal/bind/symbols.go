package bind

import (
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// isSymbol reports whether the value is one item of a field of symbols.
func (v value) isSymbol() bool { return v.field != nil && v.field.Type == deck.Symbols }

// iconPiece returns a piece of text as the icon of a name.
func iconPiece(piece source.Span, name string) source.Span {
	piece.Text, piece.Icon, piece.Verbatim = "<"+name+">", name, true
	return piece
}
