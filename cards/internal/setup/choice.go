package setup

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// readChoice works out which cards of a set a take may draw.
func (r *reader) readChoice(set *deck.Set, keys, take *source.Node) *choice {
	c := &choice{take: r.amount(take), different: format.Flag(keys, "different", r.report)}
	spare := map[*deck.Card]bool{}
	for _, id := range keys.Get("top-up").AsList() {
		if card := r.card(set, id); card != nil && card.Copies > 0 && !spare[card] {
			spare[card], c.topUp = true, append(c.topUp, card)
		} else if card != nil && card.Copies == 0 {
			c.dropped = append(c.dropped, card)
		}
	}
	wanted, unwanted := r.readTests(set, keys.Get("if")), r.readTests(set, keys.Get("unless"))
	for _, card := range slices.Concat(set.Cards, set.Dropped()) {
		switch {
		case spare[card] || !passes(card, wanted) || unwanted != nil && passes(card, unwanted):
		case card.Copies > 0:
			c.pool = append(c.pool, card)
		default:
			c.dropped = append(c.dropped, card)
		}
	}
	if wanted != nil {
		c.limits = append(c.limits, "only cards with "+spellTests(wanted))
	}
	if unwanted != nil {
		c.limits = append(c.limits, "no cards with "+spellTests(unwanted))
	}
	if worth := keys.Get("worth"); worth != nil {
		c.worth = r.field(set, worth.Text, worth.Pos)
	}
	if c.worth != nil {
		r.checkWorth(c)
	}
	return c
}

func (r *reader) checkWorth(c *choice) {
	for _, card := range c.pool {
		value := card.Fields.Get(c.worth.Name)
		if _, ok := measure.Count(value.String()); !ok {
			pos := card.Pos
			if value != nil {
				pos = value.Pos
			}
			r.report.Errorf(pos, "bad-value", "the set-up pays with %s, but its %s is not a whole number", card.Ref(), c.worth.Name).
				On(card.Ref()).WithHint("give it one, or leave the card out of the step with if or unless")
			return
		}
	}
}

// A test is one of a condition's, with its field found in the set.
type test struct {
	template.Test
	// field is nil for the card's id or copies.
	field  *deck.Field
	values []string
}

func (r *reader) readTests(set *deck.Set, written *source.Node) []test {
	condition := template.ParseCondition(written)
	r.setup.conditions = append(r.setup.conditions, condition)
	var tests []test
	for _, parsed := range condition {
		t, name := test{Test: parsed}, strings.TrimPrefix(parsed.Name, "$")
		if name != "id" && name != "copies" || t.Wanted == nil {
			t.field = r.field(set, t.Name, t.Subject.Pos)
			if t.field == nil {
				continue
			}
		}
		for _, value := range t.Wanted.AsList() {
			r.checkTested(set, t, value)
			t.values = append(t.values, strings.TrimSpace(value.Text))
		}
		if t.Wanted != nil && t.values == nil {
			r.report.Errorf(t.Subject.Pos, "bad-value", "%s has no value to look for", t.Name).
				WithHint("write the value after it, or write $%s alone to ask that it is set", name)
			continue
		}
		tests = append(tests, t)
	}
	return tests
}

// checkTested reports a value that the field could never have.
func (r *reader) checkTested(set *deck.Set, t test, value *source.Node) {
	field := t.field
	switch {
	case value.Kind != source.Scalar:
		r.report.Errorf(value.Pos, "wrong-type", "a plain value belongs here").WithHint("write it like {kind: weapon} or {kind: [weapon, clue]}")
	case t.onCopies() && measure.ParseRange(value.Text) != nil:
	case field != nil && measure.ParseRange(value.Text) != nil:
		field.CheckWanted(value, r.report)
	case t.onCopies():
		if _, ok := measure.Count(value.Text); !ok {
			r.report.Errorf(value.Pos, "bad-value", "%q is not a number of copies", value.Text).WithHint("write it like {copies: 1}")
		}
	case field == nil:
		r.card(set, value)
	case field.Target != nil:
		r.card(field.Target, value)
	case field.Choices != nil && !among(field.Choices, value.Text):
		r.report.Errorf(value.Pos, "bad-value", "%s cannot be %q", field.Name, value.Text).Suggest(value.Text, field.Choices)
	default:
		field.CheckWanted(value, r.report)
	}
}

func passes(card *deck.Card, tests []test) bool {
	return !slices.ContainsFunc(tests, func(t test) bool { return !t.holds(card) })
}

func (t test) onCopies() bool { return t.field == nil && strings.TrimPrefix(t.Name, "$") == "copies" }

func (t test) holds(card *deck.Card) bool {
	if t.onCopies() {
		return t.Holds(template.Operand{Texts: []string{strconv.Itoa(card.Copies)}}, t.values)
	}
	if t.field == nil {
		return t.Holds(template.Operand{Texts: []string{card.ID}}, t.values)
	}
	return t.field.Matches(card.Fields.Get(t.field.Name), t.Test)
}

func among(values []string, text string) bool {
	return slices.ContainsFunc(values, func(value string) bool { return strings.EqualFold(value, strings.TrimSpace(text)) })
}

func spellTests(tests []test) string {
	spelt := make([]string, len(tests))
	for i, t := range tests {
		if spelt[i] = strings.TrimPrefix(t.Name, "$"); t.field != nil {
			spelt[i] = t.field.Name
		}
		if t.values != nil {
			spelt[i] += " " + strings.Join(t.values, " or ")
		}
	}
	return strings.Join(spelt, " and ")
}
