package setup

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/deck"
)

// Example returns the first printed card, in its set's order, that a step can take. It is nil if
// there is none, and for a nil set-up.
func (s *Setup) Example(id string) *deck.Card {
	if s == nil {
		return nil
	}
	i := slices.IndexFunc(s.steps, func(one *step) bool { return one.id == id })
	if i < 0 || s.steps[i].set == nil {
		return nil
	}
	usable := s.steps[i].usable()
	if first := slices.IndexFunc(s.steps[i].set.Cards, func(card *deck.Card) bool { return usable[card] }); first >= 0 {
		return s.steps[i].set.Cards[first]
	}
	return nil
}

// usable holds the cards that a step names, or may choose before any top-up, for some number of players.
func (s *step) usable() map[*deck.Card]bool {
	cards, drawn := map[*deck.Card]bool{}, map[*choice]bool{}
	for _, m := range s.mentions() {
		cards[m.card] = true
	}
	for players, own := range s.rows {
		for _, c := range own.choices {
			drawn[c] = drawn[c] || c.take.of(players) > 0
		}
	}
	for c, takesAny := range drawn {
		for _, card := range c.pool {
			cards[card] = cards[card] || takesAny
		}
	}
	return cards
}
