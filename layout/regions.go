package layout

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
)

// A Region is the rectangle round one box of a face, in millimetres from the top left of the
// face's [View.Upright].
type Region struct {
	X, Y, Width, Height float64
	// Depth counts the boxes around this one.
	Depth int
	Box   *bound.Box
	// Path and Fields are the box's origin, as [cards.Card.Traced] gives it.
	Path, Fields []string
}

// Regions lays out a side of a card again, and returns its boxes in the order of drawing: each
// before those inside it. The card is of the document's edition. Tiles and empty boxes are left out,
// and of a card that continues, all but the first part.
func (d *Document) Regions(card *cards.Card, isBack bool) []Region {
	for _, set := range d.sets {
		if card.Ref() != set.ID()+"/"+card.ID() {
			continue
		}
		piece := set.piece
		if isBack {
			piece = piece.Back()
		}
		root, origin := card.Traced(isBack)
		if root == nil {
			return nil
		}
		var regions []Region
		for _, r := range d.engine.Regions(root, piece) {
			path, fields := origin(r.Box)
			regions = append(regions, Region{r.X, r.Y, r.W, r.H, r.Depth, r.Box, path, fields})
		}
		return regions
	}
	return nil
}
