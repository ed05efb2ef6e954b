package deck

import (
	"cmp"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// readPiece settles the outline of a set whose size is known, and its keys for printing.
func (r *reader) readPiece(set *Set) {
	set.Piece = format.ReadPiece(set.keys, set.Size, r.report)
	size := cmp.Or(set.keys.Get("size"), r.deck.Root.Get("size"))
	hexagon := measure.HexagonOf(size.String())
	switch cut := set.Piece.Cut; {
	case cut == nil && hexagon != "":
		set.Piece.Cut = source.NewScalar(hexagon, size.Pos)
	case cut == nil:
	case hexagon != "" && cut.Text == "hexagon":
		set.Piece.Cut = source.NewScalar(hexagon, cut.Pos)
	case set.Size.Round && cut.Text == "ellipse":
		set.Piece.Cut = nil
	case set.Size.Round || hexagon != "":
		r.report.Errorf(cut.Pos, "bad-outline", "the size %q already gives %s an outline, so it cannot have this cut", size.Text, set.ID).
			WithHint("remove cut, or give the set a width and a height, such as \"size: %s\"", measure.Size{Width: set.Size.Width, Height: set.Size.Height})
		set.Piece.Cut = nil
	}
}
