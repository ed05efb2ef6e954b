package app

import (
	"path/filepath"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/live"
)

// problemsByField sorts a card's problems by the field that they point at, or under "". Their words name
// files from dir.
func (x *cardIndex) problemsByField(set *cardSet, i int, dir string) map[string][]live.Note {
	type mark struct {
		at    cards.Position
		field string
	}
	card := set.cards[i]
	marks := []mark{{card.Get("copies").Position(), copiesField.Name}}
	for name, value := range card.Get("fields").Entries() {
		marks = append(marks, mark{card.Get("keys").Get(name).Position(), name}, mark{value.Position(), name})
		for _, item := range value.Items() {
			marks = append(marks, mark{item.Position(), name})
		}
	}
	found := map[string][]cards.Problem{"": nil}
	for _, p := range x.problems {
		var nearest mark
		for _, m := range marks {
			if m.at.File == p.File && m.at.Line == p.Line && m.at.Column <= p.Column && m.at.Column > nearest.at.Column {
				nearest = m
			}
		}
		// A value also answers for what it does to other cards and to the rules.
		if p.Card == set.ref(i) || nearest.field != "" && nearest.at.Column == p.Column && nearest.at.Line >= card.Position().Line {
			if p.Code == "incomplete-card" { // it points at the card, which starts where its first field does
				nearest.field = ""
			}
			if dir != "" {
				short := strings.NewReplacer(dir+string(filepath.Separator), "")
				p.Message, p.Hint = short.Replace(p.Message), short.Replace(p.Hint)
			}
			found[nearest.field] = append(found[nearest.field], p)
		}
	}
	notes := map[string][]live.Note{}
	for field, problems := range found {
		notes[field] = live.Notes(problems).Notes
	}
	return notes
}
