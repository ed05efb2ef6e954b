package cards

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Fields lists the names of the set's fields, in order of first mention.
func (s *Set) Fields() []string { return s.model.FieldNames() }

// Text is one of the card's fields as the edition prints it, without markup, or "" if it has none.
func (c *Card) Text(field string) string {
	model := c.model.Set.Field(field)
	if model == nil || c.model.Fields.Get(model.Name).Absent() {
		return ""
	}
	if written := c.model.Fields.Get(model.Name); model.Type == deck.Symbols && written.Kind == source.Scalar {
		return written.Text // 2RR reads better than the names of three icons
	}
	spans, _ := c.edition.binder.Field(c.model, model) // a face that shows it reports its problems
	return source.Plain(spans)
}

// Values is what a condition sees in a field, in a path such as "faction.tint", or in "id", "copies" or
// "set": one text for each item, untranslated, with cards as their ids. It reports false if the card
// cannot have that field.
func (c *Card) Values(field string) ([]string, bool) {
	return c.edition.binder.Values(c.model, field)
}

// Matches reports whether the card meets "if: {field: [wanted...]}" or, with nothing wanted, "if: $field".
func (c *Card) Matches(field string, wanted ...string) bool {
	return c.edition.binder.Matches(c.model, field, wanted)
}

// WithCopies returns the same edition with n copies of every card, or with the deck's own numbers if
// n is under 1. What is printed on the cards and in the rules, such as $copies, does not change.
func (e *Edition) WithCopies(n int) *Edition {
	recounted := newEdition(e.deck, e.language, e.translation, e.translationProblems)
	recounted.problems, recounted.copies = e.problems, max(n, 0)
	return recounted
}

// Excerpt returns the same edition with just some cards, named as "set/id", in its Sets, for a quick look
// at a few of very many. They print as they do among the rest, but faults that only show beside those go unseen.
func (e *Edition) Excerpt(refs ...string) *Edition {
	excerpt := e.WithCopies(e.copies)
	for _, set := range excerpt.sets {
		set.cards = slices.DeleteFunc(set.cards, func(card *Card) bool { return !slices.Contains(refs, card.Ref()) })
	}
	return excerpt
}
