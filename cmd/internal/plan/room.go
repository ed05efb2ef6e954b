package plan

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// Measured returns a deck whose translation files tell how much room each text has in a language.
// The original is measured, so that the notes stay the same while the translation is written.
func Measured(deck *cards.Deck, language string) *cards.Deck {
	original, err := deck.Edition("")
	if err != nil {
		return deck
	}
	return deck.WithRooms(layout.Rooms(original, language))
}
