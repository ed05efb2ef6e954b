package layout

import (
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/lineart"
)

// saveInk replaces every face by its line art. It comes after the checks, which thus judge the
// deck as it was designed.
func (d *Document) saveInk() {
	var artist lineart.Artist
	var backs []*frame.Face
	for _, set := range d.sets {
		for _, card := range set.cards {
			backs = append(backs, card.back.face)
		}
	}
	redrawn := artist.Backs(backs)
	for _, set := range d.sets {
		for i := range set.cards {
			card := &set.cards[i]
			card.front.face, card.back.face = artist.Front(card.front.face), redrawn[card.back.face]
		}
	}
}
