package bind

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// cardsOf is a set by its id: a list of its cards that also has the members of $set.
func cardsOf(set *deck.Set) value {
	items := make([]value, len(set.Cards))
	for i, card := range set.Cards {
		items[i].card = card
	}
	return value{items: items, record: setRecord(set).record}
}

func (b *Binder) deckRecord() value {
	return value{record: &record{[]string{"title", "authors", "players", "age", "minutes", "facts", "version"}, func(name string) value {
		switch name {
		case "facts":
			items := []value{}
			for _, fact := range b.Facts() {
				members := map[string]string{"icon": fact.Icon, "text": fact.Text}
				items = append(items, value{record: &record{[]string{"icon", "text"}, func(name string) value {
					return plain(members[name], b.deck.Root.Pos)
				}}})
			}
			return value{items: items}
		case "title":
			return value{node: b.deck.Title(), context: "title"}
		case "authors", "version":
			return value{node: b.deck.Root.Get(name), literal: true}
		}
		return value{node: b.deck.Root.Get(name), context: name, literal: true}
	}}}
}

func setRecord(set *deck.Set) value {
	return value{record: &record{[]string{"name", "id", "count", "pieces"}, func(name string) value {
		switch name {
		case "name":
			return value{node: set.Name, context: set.ID + "/name"}
		case "id":
			return plain(set.ID, set.Pos)
		case "pieces":
			return plain(strconv.Itoa(set.Pieces()), set.Pos)
		}
		return plain(strconv.Itoa(len(set.Cards)), set.Pos)
	}}}
}

// shownFields returns the fields that are a card's heading, icon and image. Any may be nil.
func shownFields(set *deck.Set) (heading, icon, image *deck.Field) {
	first := func(match func(*deck.Field) bool) *deck.Field {
		if i := slices.IndexFunc(set.Fields, match); i >= 0 {
			return set.Fields[i]
		}
		return nil
	}
	icon = first(func(f *deck.Field) bool { return f.Type == "icon" && !f.List })
	image = first(func(f *deck.Field) bool { return f.Type == "image" && !f.List })
	if heading = set.NameField(); heading == nil {
		heading = first(func(f *deck.Field) bool { return f.Lettered && f.HoldsText() && f.Translated() })
	}
	if heading == nil {
		heading = first(func(f *deck.Field) bool { return f != icon && f != image })
	}
	return heading, icon, image
}

var (
	cardMembers  = []string{"id", "number", "heading", "icon", "image", "fields"}
	fieldMembers = []string{"name", "value", "long", "key"}
)

// cardRecord is $card: what a template that knows nothing of a set needs to show its cards.
func (p *pass) cardRecord(s *scope) value {
	if !s.own || s.card != p.card {
		return value{record: newCardRecord(s)}
	}
	if p.ownRecord == nil {
		p.ownRecord = newCardRecord(s)
	}
	return value{record: p.ownRecord}
}

func newCardRecord(s *scope) *record {
	card := s.card
	heading, icon, image := shownFields(card.Set)
	var items []value
	return &record{cardMembers, func(name string) value {
		shown := heading
		switch name {
		case "id":
			return plain(card.ID, card.Pos)
		case "number":
			return plain(strconv.Itoa(card.Number), card.Pos)
		case "fields":
			if items != nil {
				return value{items: items}
			}
			items = make([]value, 0, len(card.Set.Fields))
			for _, field := range card.Set.Fields {
				node := card.Fields.Get(field.Name)
				blank := node.Absent() || strings.TrimSpace(node.Text) == "" && len(node.Items)+len(node.Entries) == 0
				if !blank && field != heading && field != icon && field != image {
					items = append(items, fieldRecord(s, field, node))
				}
			}
			return value{items: items}
		case "icon":
			shown = icon
		case "image":
			shown = image
		}
		if shown == nil {
			return value{}
		}
		return fieldValue(s, shown)
	}}
}

// shortField is the most characters of a field's name and value that share one line.
const shortField = 26

func isLong(field *deck.Field, node *source.Node) bool {
	text := markup.Untagged(withBreaks(node.Text, node.Pos))
	return field.Lettered || node.Kind != source.Scalar || strings.ContainsAny(text, "\n<") ||
		utf8.RuneCountInString(field.Name)+utf8.RuneCountInString(text) > shortField
}

func fieldRecord(s *scope, field *deck.Field, node *source.Node) value {
	var long value
	return value{record: &record{fieldMembers, func(name string) value {
		switch name {
		case "key":
			return plain(field.Key(), field.Pos)
		case "name":
			if field.Lettered {
				return plain("", field.Pos)
			}
			v := plain(field.Name, field.Pos)
			v.context = s.card.Set.ID + "/fields"
			return v
		case "long":
			if long.node == nil {
				long = plain(strconv.FormatBool(isLong(field, node)), node.Pos)
			}
			return long
		}
		return fieldValue(s, field)
	}}}
}
