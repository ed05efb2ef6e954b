package setup

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// readCards adds a list of ids, listings and choices to a row.
func (r *reader) readCards(s *step, into *row, cards *roster) {
	for place, item := range cards.items {
		switch {
		case item.Kind == source.Scalar && strings.HasPrefix(item.Text, "$"):
			r.readListing(into, item)
		case !r.hasSet(s):
		case item.Kind == source.Map:
			before := len(r.report.Problems)
			keys := format.SetupChoice.Check(item, "a choice of cards", r.report)
			if take := keys.Get("take"); take != nil {
				c := r.readChoice(s.set, keys, take)
				if name := keys.Get("name"); name != nil && words.CheckForms(name, r.deck.LanguageOf(name), r.report) {
					c.name = name
				}
				into.choices = append(into.choices, c)
			} else if len(r.report.Problems) == before {
				r.report.Errorf(item.Pos, "bad-value", "this choice does not say how many cards to take").WithHint("add take, as in \"take: 2\"")
			}
		default:
			if card := r.card(s.set, item); card != nil {
				into.named = append(into.named, mention{card, item.Pos, cards, place})
			}
		}
	}
}

func (r *reader) hasSet(s *step) bool {
	if s.set == nil {
		r.report.Errorf(s.pos, "bad-value", "the step %s does not say which set its cards come from", s.id).
			WithHint("add from, with one of: %s", strings.Join(r.deck.SetIDs(), ", "))
	}
	return s.set != nil
}

// card finds a card by its id, even a dropped one: whether that matters is for dealing to say.
func (r *reader) card(set *deck.Set, id *source.Node) *deck.Card {
	if id.Kind != source.Scalar {
		r.report.Errorf(id.Pos, "wrong-type", "a card's id belongs here").WithHint("write the cards as one list, as in [king, queen]")
		return nil
	}
	card := set.Card(strings.TrimSpace(id.Text))
	if at := set.ReplacedAt(strings.TrimSpace(id.Text)); card == nil && at.File != nil && inherited(r.deck, id.Pos, at) {
		r.report.Errorf(at, "setup-short", "the set-up needs %s/%s, which is not among the cards that replace the inherited ones here", set.ID, id.Text).
			WithHint("give one of them that id, or write the step that names it, at %s, afresh under setup in your deck", id.Pos)
	} else if card == nil {
		set.CheckReference(strings.TrimSpace(id.Text), id.Pos, r.report)
	}
	return card
}

// readListing reads "$step.field".
func (r *reader) readListing(into *row, item *source.Node) {
	id, name, dotted := strings.Cut(item.Text[1:], ".")
	ids := source.Names(r.setup.steps, func(s *step) string { return s.id })
	place := slices.Index(ids, id)
	switch {
	case slices.Contains(r.faulty, id):
		return
	case !dotted:
		r.report.Errorf(item.Pos, "bad-value", "%q needs both a step and a field", item.Text).WithHint("write it like $scene.weapons")
		return
	case place < 0:
		problem := r.report.Errorf(item.Pos, "unknown-reference", "no step before this one is called %q", id).Suggest(id, ids)
		if r.deck.Root.Get("setup").Get(id) != nil {
			problem.WithHint("steps run in the order written; %s must come first and cannot be none", id)
		}
		return
	}
	earlier := r.setup.steps[place]
	if earlier.set == nil || earlier.hasListingsOrSums() {
		r.report.Errorf(item.Pos, "bad-value", "the cards of the step %s cannot be followed further", id).
			WithHint("name a step that takes its cards from a set, with no worth and no $step.field of its own")
		return
	}
	field := r.field(earlier.set, name, item.Pos)
	switch {
	case field == nil:
	case field.Target == nil:
		r.report.Errorf(item.Pos, "bad-value", "the field %s of %s does not name cards", field.Name, earlier.set.ID).
			WithHint("declare it under the set's fields, as in \"%s: list of SET\"", field.Name)
	default:
		into.listed = append(into.listed, listing{earlier, field})
	}
}

func (s *step) hasListingsOrSums() bool {
	for _, own := range s.rows {
		if len(own.listed) > 0 || slices.ContainsFunc(own.choices, func(c *choice) bool { return c.worth != nil }) {
			return true
		}
	}
	return false
}

// field finds a field written as name, $name or $(name).
func (r *reader) field(set *deck.Set, written string, pos source.Pos) *deck.Field {
	name := strings.TrimPrefix(strings.TrimSpace(written), "$")
	if strings.HasPrefix(name, "(") && strings.HasSuffix(name, ")") {
		name = name[1 : len(name)-1]
	}
	field := set.Field(name)
	if field == nil {
		r.report.Errorf(pos, "unknown-field", "the set %s has no field %q", set.ID, name).Suggest(name, set.FieldNames())
	}
	return field
}
