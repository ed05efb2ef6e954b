package cards

import (
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// Origin traces a box of one of the card's faces. path is where a template has it, such as
// templates, room, column, 2, with items counted from 0; it is nil for a box that pnpress added.
// fields names the card's fields that the box shows, and then those that only style or repeat it.
func (c *Card) Origin(box *bound.Box) (path, fields []string) {
	var trail []*template.Box
	templates := &c.edition.deck.model.Templates
	for _, name := range templates.Names {
		if path, trail = findBox(templates.Get(name), format.NodeOf(box.At)); trail != nil {
			path = append([]string{"templates", name}, path...)
			break
		}
	}
	found := fieldList{card: c}
	var written []template.Value
	if trail != nil {
		written = trail[len(trail)-1].Values
	}
	for _, value := range written {
		if value.Key.Kind != bound.Plain && value.Boxes == nil {
			found.addNamed(value.Node)
		}
	}
	if box.Kind < bound.Row {
		found.addShown(format.NodeOf(box.Content))
	}
	for _, around := range slices.Backward(trail) {
		found.addNamed(around.Each)
		found.addNamed(around.Repeat)
	}
	for _, setting := range box.Settings {
		found.addShown(format.NodeOf(setting.Value))
	}
	return path, found.names
}

// findBox returns the keys that lead from root to the box of a node, and the boxes on the way,
// with both ends. trail is nil if there is no such box.
func findBox(root *template.Box, node *source.Node) (path []string, trail []*template.Box) {
	type step struct {
		box   *template.Box
		path  []string
		trail []*template.Box
	}
	// Aliases can lead to one box by very many ways.
	seen := map[*template.Box]bool{}
	for queue := []step{{box: root}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if seen[at.box] {
			continue
		}
		seen[at.box], at.trail = true, append(slices.Clip(at.trail), at.box)
		if at.box.Node == node {
			return at.path, at.trail
		}
		for _, value := range at.box.Values {
			for i, inner := range value.Boxes {
				keys := append(slices.Clip(at.path), value.Key.Name)
				if value.Node.Kind == source.List {
					keys = append(keys, strconv.Itoa(i))
				}
				queue = append(queue, step{inner, keys, at.trail})
			}
		}
	}
	return nil, nil
}

// A fieldList gathers fields of a card, each once.
type fieldList struct {
	card  *Card
	names []string
}

func (l *fieldList) add(name string) {
	if field := l.card.model.Set.Field(name); field != nil && !slices.Contains(l.names, field.Name) {
		l.names = append(l.names, field.Name)
	}
}

// addNamed adds the $fields of a template's value.
func (l *fieldList) addNamed(node *source.Node) {
	for text := node.String(); ; {
		_, ref, rest := markup.Cut(text)
		if rest == "" {
			return
		}
		if name := ref.Steps[0].Name; name == "card" && len(ref.Steps) > 1 {
			l.add(ref.Steps[1].Name)
		} else {
			l.add(name)
		}
		text = rest[ref.Steps[0].End:]
	}
}

// addShown adds the fields that a bound value came from, by whatever way.
func (l *fieldList) addShown(node *source.Node) {
	if node == nil {
		return
	}
	for _, span := range node.Spans {
		if span.Field != "" && !span.CardName {
			l.add(span.Field)
		}
	}
	for _, entry := range l.card.model.Fields.Pairs() {
		if slices.ContainsFunc(entry.Value.AsList(), func(item *source.Node) bool { return item.Pos == node.Pos }) {
			l.add(entry.Key)
		}
	}
}
