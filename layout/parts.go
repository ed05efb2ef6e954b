package layout

import (
	"fmt"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/booklet"
)

// A Part is one of the cards that a card is printed on. Each has all the card's copies.
type Part struct {
	// Name is the card's, with a number such as "(1/2)" if it has several parts.
	Name string
	// Front and Back are as [Document.Faces] gives them.
	Front, Back *View
}

// Parts returns the parts of a card, which may come from any edition of the document's deck. There is
// one, unless a box with "continue: true" goes on to further cards.
func (d *Document) Parts(card *cards.Card) []Part {
	if card == nil {
		return nil
	}
	return slices.Clone(d.views()[card.Ref()])
}

// A partKey is a card's ref, and the number of a part: from 1, or 0 for a card that does not continue.
type partKey struct {
	ref  string
	part int
}

func (c composedCard) key() partKey { return partKey{c.Ref(), c.part} }

func (c composedCard) name() string {
	if c.part == 0 {
		return c.Name()
	}
	return fmt.Sprintf("%s (%d/%d)", c.Name(), c.part, c.parts())
}

func (c composedCard) parts() int { return 1 + max(len(c.front.further), len(c.back.further)) }

// part returns the side as it is on a part, from 1. A side that has ended repeats its last face.
func (f composedFace) part(n int) composedFace {
	if i := min(n-1, len(f.further)); i > 0 {
		f.face = f.further[i-1]
	}
	f.problems = slices.Clip(f.problems)
	return f
}

// spread gives each part of a card an entry of its own in the set.
func (s *composedSet) spread() {
	if !slices.ContainsFunc(s.cards, func(card composedCard) bool { return card.parts() > 1 }) {
		return
	}
	var all []composedCard
	for _, card := range s.cards {
		if card.parts() == 1 {
			all = append(all, card)
			continue
		}
		for n := 1; n <= card.parts(); n++ {
			all = append(all, composedCard{card.Card, card.front.part(n), card.back.part(n), n})
		}
	}
	s.cards = all
}

// continued lists, by the id of their set, the cards that have several parts.
func (d *Document) continued() map[string][]booklet.Continued {
	bySet := map[string][]booklet.Continued{}
	for _, set := range d.sets {
		for _, card := range set.cards {
			if card.part == 1 {
				bySet[set.ID()] = append(bySet[set.ID()], booklet.Continued{Card: card.Card, Parts: card.parts()})
			}
		}
	}
	return bySet
}

// continuedNotice tells of the chosen cards that a built-in template has continued, if there are any.
func (d *Document) continuedNotice(chosen selection) []cards.Problem {
	var first *cards.Card
	count, parts := 0, 0
	for _, set := range d.sets {
		for _, card := range set.cards {
			if card.part == 1 && (card.front.unasked || card.back.unasked) && chosen.has(card.Ref()) {
				if count, parts = count+1, parts+card.parts(); count == 1 {
					first = card.Card
				}
			}
		}
	}
	if first == nil {
		return nil
	}
	message := fmt.Sprintf("1 card has too much text and goes on to further cards, so it prints as %d numbered cards", parts)
	if count > 1 {
		message = fmt.Sprintf("%d cards have too much text and go on to further cards, so they print as %d numbered cards; this is the first", count, parts)
	}
	return []cards.Problem{{
		Severity: cards.Notice, Code: "card-continues", Position: first.Position(), Card: first.Ref(), Language: d.edition.Language(), Message: message,
		Hint: "to keep each on one card, choose a larger size (--size tarot for a bare table, size: in a deck), or write a template that shows less",
	}}
}
