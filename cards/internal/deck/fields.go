package deck

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// maxFields is the most fields that one set may have.
const maxFields = 1000

// Types are the names of the field types. They win over a set's id.
var Types = []string{"text", "number", "keyword", "color", "icon", "image"}

// A Field is one of the author's keys on the cards of a set.
type Field struct {
	Name string
	// Pos is where the field is first mentioned.
	Pos source.Pos
	// Type is one of Types or Symbols, or "" for a reference or a field that is not declared.
	Type string
	// Target is the set that a reference points into.
	Target *Set
	// Choices holds the values that a "one of" keyword may take.
	Choices []string
	List    bool
	// Lettered is set if the name is only the letter of a column, which is no label to print.
	Lettered bool

	// role is the design's name for the field, if a column was matched with one.
	role string
	// declared is where the field's type is written, if anywhere.
	declared source.Pos
	// icons names the deck's own icons, for a field of symbols.
	icons []string
	// hadNumber and hadText say what cards have given the field, replaced and dropped ones included.
	hadNumber, hadText bool
	// Spelt holds the values of cards that read like a range or a comparison. Conditions take these as text.
	Spelt map[string]bool
	// runsThrough is the set whose cards a for gives to the field.
	runsThrough *Set
	// workedWith is set if another value was worked out from the field while the deck was read.
	workedWith bool
	// latest is the card that was last given the field.
	latest *Card
}

// Translated reports whether the field's values are prose.
func (f *Field) Translated() bool { return f.Target == nil && (f.Type == "" || f.Type == "text") }

// Key is the field's name in the set's design, or else its own, in lower case.
func (f *Field) Key() string { return cmp.Or(f.role, fold(f.Name)) }

// HoldsText reports whether some card has given the field a value that is no number.
func (f *Field) HoldsText() bool { return f.hadText }

// IDs splits a value of a list field, which a table writes in one cell, at its commas.
func (f *Field) IDs(value *source.Node) []*source.Node {
	if f.Type == Symbols {
		return f.symbolsOf(value)
	}
	if !f.List || value == nil || value.Kind != source.Scalar {
		return value.AsList()
	}
	var items []*source.Node
	for _, item := range strings.FieldsFunc(value.Text, func(r rune) bool { return strings.ContainsRune(",;\n、，", r) }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, source.NewScalar(item, value.Pos))
		}
	}
	return items
}

// field returns the set's field of a name, adding it if it is new; nil if there are too many.
func (r *reader) field(set *Set, name string, pos source.Pos) *Field {
	if field := set.Field(name); field != nil {
		return field
	}
	if len(set.Fields) >= maxFields {
		if !set.tooManyFields {
			r.report.Errorf(pos, "limit", "the set %s has more than 1,000 different fields", set.ID).
				WithHint("check the indentation: each card's fields go under its id")
		}
		set.tooManyFields = true
		return nil
	}
	field := &Field{Name: strings.TrimSpace(name), Pos: pos}
	set.Fields = append(set.Fields, field)
	set.fields[name], set.fields[fold(name)] = field, field
	return field
}

func (r *reader) readFieldTypes(set *Set) {
	for _, field := range set.Fields {
		if field.runsThrough != nil && set.typeOf(field.Name) == "" {
			field.Target = field.runsThrough
			for _, card := range set.Cards {
				r.checkValue(card, field)
			}
		}
	}
	for _, entry := range set.keys.Get("fields").Pairs() {
		field := r.field(set, entry.Key, entry.KeyPos)
		if field == nil || !r.readType(field, entry) {
			continue
		}
		for _, card := range set.Cards {
			r.checkValue(card, field)
		}
	}
}

func (r *reader) readType(field *Field, entry source.Entry) bool {
	if format.Card.Has(entry.Key) {
		r.report.Errorf(entry.KeyPos, "bad-value", "%s is not a field: pnpress gives it its meaning", entry.Key).
			WithHint("remove this line")
		return false
	}
	name, isList := strings.CutPrefix(strings.TrimSpace(entry.Value.Text), "list of ")
	field.List, field.declared = isList, entry.Value.Pos
	if choices, ok := strings.CutPrefix(name, "one of "); ok {
		field.Type = "keyword"
		field.Choices = strings.Fields(strings.NewReplacer(",", " ", " or ", " ").Replace(choices))
	} else if slices.Contains(Types, name) {
		field.Type = name
	} else if name == Symbols && r.deck.Set(name) == nil { // older decks may have a set of that name
		field.Type, field.List, field.icons = Symbols, true, r.deck.Root.Get("theme").Get("icons").Keys()
	} else if field.Target = r.deck.Set(name); field.Target == nil {
		r.report.Errorf(entry.Value.Pos, "unknown-type", "%q is neither a type of field nor a set", name).
			Suggest(name, slices.Concat(Types, []string{Symbols}, r.deck.SetIDs()))
		return false
	}
	return true
}

func (r *reader) checkValue(card *Card, field *Field) {
	value := card.Fields.Get(field.Name)
	if value != nil && value.Kind == source.List && !field.List {
		r.report.Errorf(value.Pos, "wrong-type", "%s takes one value, not a list", field.Name).On(card.Ref()).
			WithHint("put it in quotes if it is text, or declare the field as \"list of …\"")
		return
	}
	for _, item := range field.IDs(value) {
		if problem := r.checkItem(card, field, item); problem != nil {
			problem.On(card.Ref())
		}
	}
}

func (r *reader) checkItem(card *Card, field *Field, item *source.Node) *source.Problem {
	text := strings.TrimSpace(item.Text)
	switch {
	case item.Kind != source.Scalar:
		return r.report.Errorf(item.Pos, "wrong-type", "%s takes plain values", field.Name).
			WithHint("put it in quotes if it is text")
	case field.Target != nil:
		if listed := field.Target.Card(text); listed != nil && listed.Copies == 0 {
			r.needs[listed] = append(r.needs[listed], need{card, field, item.Pos})
			return nil
		}
		return field.Target.CheckReference(text, item.Pos, r.report)
	case field.Type == Symbols:
		return r.checkSymbol(field, item)
	case field.Type == "number":
		if _, ok := measure.Number(text); !ok && text != "" {
			return r.report.Errorf(item.Pos, "bad-value", "%s must be a number, not %q", field.Name, text).
				WithHint("write digits, with a point for decimals, or make the field a keyword")
		}
	case field.Choices != nil && !slices.ContainsFunc(field.Choices, func(c string) bool { return strings.EqualFold(c, text) }):
		return r.report.Errorf(item.Pos, "bad-value", "%s cannot be %q", field.Name, text).Suggest(text, field.Choices)
	}
	return nil
}

// CheckReference reports an id that names no printed card of the set.
func (s *Set) CheckReference(id string, pos source.Pos, report *source.Report) *source.Problem {
	switch card := s.byID[id]; {
	case card == nil:
		problem := report.Errorf(pos, "unknown-reference", "the set %s has no card %q", s.ID, id)
		// Searching a large set for every faulty row of another would take quadratic time.
		if len(report.Problems) < 200 {
			problem.Suggest(id, s.CardIDs())
		}
		return problem
	case card.Copies == 0:
		return report.Errorf(pos, "unknown-reference", "%s is named here, but has no copies", card.Ref()).
			WithHint("it is dropped at %s; name another card here, or give it copies", card.DroppedAt())
	}
	return nil
}

// Listed returns the printed cards that a reference field of the card names. The reader has
// reported the others.
func (c *Card) Listed(field *Field) []*Card {
	var cards []*Card
	for _, id := range field.IDs(c.Fields.Get(field.Name)) {
		if listed := field.Target.Card(strings.TrimSpace(id.Text)); listed != nil && listed.Copies > 0 {
			cards = append(cards, listed)
		}
	}
	return cards
}
