package layout

import (
	"maps"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/legible"
	"github.com/pnpress/pnpress/layout/internal/lineart"
	"github.com/pnpress/pnpress/layout/internal/parallel"
)

// saveInk replaces every face by its line art, and adds the kinds of fault that only this has.
func (d *Document) saveInk() error {
	var artist lineart.Artist
	var backs []*frame.Face
	for _, set := range d.sets {
		for _, card := range set.cards {
			backs = append(backs, card.back.face)
		}
	}
	redrawn := artist.Backs(backs)
	sides := map[*frame.Face][]*composedFace{}
	for _, set := range d.sets {
		for i := range set.cards {
			card := &set.cards[i]
			card.front.face, card.back.face = artist.Front(card.front.face), redrawn[card.back.face]
			for _, side := range []*composedFace{&card.front, &card.back} {
				if side.face != nil && !slices.ContainsFunc(side.problems, finding.Finding.Draftable) {
					sides[side.face] = append(sides[side.face], side)
				}
			}
		}
	}
	faces := slices.Collect(maps.Keys(sides))
	return parallel.ForWorkers(d.ctx, len(faces), func() parallel.Task {
		var judge legible.Judge
		return func(i int) error {
			found := d.engine.Illegible(&judge, faces[i], "in low ink", "print this card in colour, or give that text or icon a plainer ground")
			for _, side := range sides[faces[i]] {
				for _, f := range found {
					if !slices.ContainsFunc(side.problems, func(known finding.Finding) bool { return known.Code == f.Code }) {
						side.problems = append(side.problems, f)
					}
				}
			}
			return nil
		}
	})
}
