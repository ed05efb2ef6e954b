package layout

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// showcase picks up to five fronts for the cover of the rules, from each set in turn. Tokens are
// shown only if the deck has nothing else.
func (d *Document) showcase() []*frame.Face {
	const most = 5
	var faces []*frame.Face
	for _, ofCards := range []bool{true, false} {
		for turn := range most {
			for _, set := range d.sets {
				if set.isCards() != ofCards || turn >= len(set.cards) || len(faces) == most {
					continue
				}
				face := set.cards[turn*len(set.cards)/min(most, len(set.cards))].front.face
				if face != nil && !slices.Contains(faces, face) {
					faces = append(faces, face)
				}
			}
		}
		if len(faces) > 0 {
			break
		}
	}
	return faces
}

// isCards is false for tokens, counters with their narrow safe zone, standees and boards.
func (s composedSet) isCards() bool {
	keys := s.Piece()
	return s.piece.Cut.FillsTrim() && keys.Safe > 1 && !keys.Standee && !keys.Poster
}

// usesIcons reports whether any card owes the icons' credit.
func (d *Document) usesIcons() bool {
	uses := func(side composedFace) bool { return side.face != nil && side.face.UsesIcons }
	return slices.ContainsFunc(d.sets, func(set composedSet) bool {
		return slices.ContainsFunc(set.cards, func(card composedCard) bool { return uses(card.front) || uses(card.back) })
	})
}
