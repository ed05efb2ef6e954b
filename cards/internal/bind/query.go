package bind

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// Values returns what a condition sees in a field of a card, or in a path such as "faction.tint":
// one text for each item, untranslated, with cards as their ids. It reports false if there is no
// such field. "set" is the id of the card's set, unless a field has that name.
func (b *Binder) Values(card *deck.Card, path string) ([]string, bool) {
	steps := strings.Split(path, ".")
	if card.Set.Field(path) != nil {
		steps = []string{path}
	}
	first, ok := cardMember(&scope{card: card, own: true}, steps[0])
	if !ok {
		return []string{card.Set.ID}, strings.EqualFold(path, "set")
	}
	p := b.newPass(card)
	p.testing = true
	items := p.resolve(first).list()
	for _, step := range steps[1:] {
		var members []value
		for _, item := range items {
			if !item.hasMembers() {
				return nil, false
			}
			member, ok := item.member(step)
			if !ok {
				return nil, false
			}
			members = append(members, p.resolve(member).list()...)
		}
		items = members
	}
	var texts []string
	for _, item := range items {
		if text := p.raw(item); text != "" {
			texts = append(texts, text)
		}
	}
	// An empty reference cannot vouch for the rest of a path.
	return texts, len(steps) == 1 || len(items) > 0
}

// Matches is the test of an if, for values that Values gave. With nothing wanted, it asks that they are set.
func Matches(values, wanted []string) bool {
	var test template.Test
	if len(wanted) > 0 {
		test.Wanted = &source.Node{Kind: source.List}
	}
	return test.Holds(template.Operand{Texts: values, Whole: len(values) > 1}, wanted)
}
