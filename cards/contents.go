package cards

import (
	"strconv"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Contents returns every set and card as it was written, untranslated and with its markup, for a
// form that changes them. It maps the id of each set, printed or not, to a map of
//
//	name     the set's name
//	look-up  "true" for a set with "print: false"; else absent
//	fields   each field that a card may have, those that only its design knows included, with its
//	           type     text, number, keyword, color, icon, image, symbols, card, focus or yes-no;
//	                    where the deck gives none, it is taken from the field's use and values
//	           role     its name in the design, or else its own in lower case
//	           list     "true" if it takes several values; else absent
//	           choices  the values of a "one of"
//	           set      the id of the set that a card is from
//	cards    each card by its id, those with no copies included, with its
//	           copies     how many are printed
//	           generated  "true" if it comes from generate; else absent
//	           fields     its values; those of a list field are lists, even from a table's cell
//	           keys       the name of each of those, at the place where the name is written
func (d *Deck) Contents() Value {
	sets := &source.Node{Kind: source.Map}
	for _, set := range d.model.Sets {
		offered := d.model.Offered(set)
		fields, all := &source.Node{Kind: source.Map}, &source.Node{Kind: source.Map}
		lists := map[string]*deck.Field{}
		for i, field := range offered {
			fields.Entries = append(fields.Entries, source.Entry{Key: field.Name, Value: fieldContents(&field)})
			if declared := set.Field(field.Name); field.List && declared != nil && declared.List {
				lists[field.Name] = &offered[i]
			}
		}
		for _, card := range set.All() {
			all.Entries = append(all.Entries, source.Entry{Key: card.ID, Value: cardContents(card, lists)})
		}
		sets.Entries = append(sets.Entries, source.Entry{Key: set.ID, Value: &source.Node{Kind: source.Map, Pos: set.Pos, Entries: []source.Entry{
			{Key: "name", Value: set.Name}, {Key: "look-up", Value: marked(set.LookUp)}, {Key: "fields", Value: fields}, {Key: "cards", Value: all},
		}}})
	}
	return Value{sets}
}

func fieldContents(field *deck.Field) *source.Node {
	word := func(text string) *source.Node { return source.NewScalar(text, field.Pos) }
	node := &source.Node{Kind: source.Map, Pos: field.Pos, Entries: []source.Entry{
		{Key: "type", Value: word(field.Type)}, {Key: "role", Value: word(field.Key())},
		{Key: "list", Value: marked(field.List)}, {Key: "choices", Value: viewList(field.Choices, word)},
	}}
	if field.Target != nil {
		node.Put(source.Entry{Key: "type", Value: word("card")})
		node.Put(source.Entry{Key: "set", Value: word(field.Target.ID)})
	}
	return node
}

// cardContents splits the values of the fields in lists, which are by name.
func cardContents(card *deck.Card, lists map[string]*deck.Field) *source.Node {
	fields, keys := &source.Node{Kind: source.Map}, &source.Node{Kind: source.Map}
	for _, entry := range card.Fields.Entries {
		if field := lists[entry.Key]; field != nil && !entry.Value.Absent() && entry.Value.Kind != source.Map {
			entry.Value = &source.Node{Kind: source.List, Pos: entry.Value.Pos, Items: field.IDs(entry.Value)}
		}
		fields.Entries = append(fields.Entries, entry)
		keys.Entries = append(keys.Entries, source.Entry{Key: entry.Key, Value: source.NewScalar(entry.Key, entry.KeyPos)})
	}
	return &source.Node{Kind: source.Map, Pos: card.Pos, Entries: []source.Entry{
		{Key: "copies", Value: source.NewScalar(strconv.Itoa(card.Copies), card.DroppedAt())},
		{Key: "generated", Value: marked(card.IsGenerated())}, {Key: "fields", Value: fields}, {Key: "keys", Value: keys},
	}}
}

// marked returns "true", or an absent value.
func marked(set bool) *source.Node {
	if !set {
		return &source.Node{}
	}
	return source.NewScalar("true", source.Pos{})
}
