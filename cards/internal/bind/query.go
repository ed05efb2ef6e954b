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
	if have, ok := b.operand(card, path); ok {
		return have.Texts, true
	}
	return nil, false
}

func (b *Binder) operand(card *deck.Card, path string) (have template.Operand, ok bool) {
	steps := strings.Split(path, ".")
	if card.Set.Field(path) != nil {
		steps = []string{path}
	}
	first, ok := cardMember(&scope{card: card, own: true}, steps[0])
	if !ok {
		return template.Operand{Texts: []string{card.Set.ID}}, strings.EqualFold(path, "set")
	}
	p := b.newPass(card)
	p.testing = true
	items := p.resolve(first).list()
	for _, step := range steps[1:] {
		var members []value
		for _, item := range items {
			if !item.hasMembers() {
				return have, false
			}
			member, ok := item.member(step)
			if !ok {
				return have, false
			}
			members = append(members, p.resolve(member).list()...)
		}
		items = members
	}
	have.Whole = len(items) > 1 || len(steps) == 1 && first.isList()
	for _, item := range items {
		if item.field != nil {
			have.Spelt = item.field.Spelt
		}
		if text := p.raw(item); text != "" {
			have.Texts = append(have.Texts, text)
		}
	}
	// An empty reference cannot vouch for the rest of a path.
	return have, len(steps) == 1 || len(items) > 0
}

// Matches is the test of an if, for what Values reads. With nothing wanted, it asks that this is set.
func (b *Binder) Matches(card *deck.Card, path string, wanted []string) bool {
	have, ok := b.operand(card, path)
	var test template.Test
	if len(wanted) > 0 {
		test.Wanted = &source.Node{Kind: source.List}
	}
	return ok && test.Holds(have, wanted)
}
