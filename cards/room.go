package cards

import (
	"fmt"
	"slices"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Room is about how long a text may be and still fit wherever it is printed.
type Room struct {
	Letters, Lines int
	// Wide is set if Letters counts the square characters of Chinese, Japanese or Korean.
	Wide bool
}

// WithRooms returns the same deck, whose translation files also tell how much room each text has.
// rooms is by the places of the texts in the deck's own edition, as package layout measures it.
func (d *Deck) WithRooms(rooms map[Position]Room) *Deck {
	measured := *d
	measured.rooms = rooms
	return &measured
}

// described returns the phrases with what a translator is told of them.
func (d *Deck) described(phrases []bind.Phrase) []bind.Phrase {
	phrases = slices.Clone(phrases)
	binder := d.sourceBinder(nil)
	own := d.translation(d.Language(), &source.Report{}) // the edition reports its problems
	for i, phrase := range phrases {
		if phrase.Card != nil {
			phrases[i].CardName = source.Plain(binder.Name(phrase.Card))
		}
		if room, ok := d.rooms[position(own.Translate(phrase).Pos)]; ok {
			phrases[i].Room = room.note()
		}
	}
	return phrases
}

func (r Room) note() string {
	unit := "letter"
	if r.Wide {
		unit = "character"
	}
	count := func(n int, noun string) string {
		if n == 1 {
			return "1 " + noun
		}
		return fmt.Sprintf("%d %ss", n, noun)
	}
	return fmt.Sprintf("There is room for about %s on %s.", count(r.Letters, unit), count(r.Lines, "line"))
}
