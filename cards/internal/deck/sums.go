package deck

// This file works out the values that are needed before any face is bound: copies, and fields that
// are checked against their type or that hold just a sum.

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/sum"
)

// A cardValue is a written value as one card reads it.
type cardValue struct {
	card *Card
	node *source.Node
}

// A result is a value with its $fields filled in, or the sum that stands in the way and its fault.
type result struct {
	node  *source.Node
	sum   *source.Node
	fault *sum.Fault
}

// mostReadThrough bounds the fields that are read through one another.
const mostReadThrough = 40

// workOutFields gives each card of a set the results of its fields in place of what was written.
func (r *reader) workOutFields(set *Set) {
	for _, card := range set.Cards {
		for i, entry := range card.Fields.Entries {
			before, ref, rest := markup.Cut(entry.Value.Text)
			if rest == "" {
				continue
			}
			kind := set.typeOf(entry.Key)
			if kind == "number" || kind == Symbols || strings.HasPrefix(kind, "one of ") || r.targetOf(set, entry.Key) != nil {
				card.Fields.Entries[i].Value = r.workedOut(card, entry.Value)
			} else if before == "" && sum.Is(ref.Steps[0].Name) && ref.Steps[0].End == len(rest) {
				// It may read what only binding knows, such as $card.number, so a fault is left to that.
				if found := r.fillIn(card, entry.Value, 0); found.fault == nil {
					card.Fields.Entries[i].Value = found.node
				}
			}
		}
	}
}

// workedOut returns a value with the card's $fields filled in. It is blank if it reports a fault.
func (r *reader) workedOut(card *Card, node *source.Node) *source.Node {
	found := r.fillIn(card, node, 0)
	switch {
	case found.fault == nil:
		return found.node
	case found.sum == nil:
		return node // whoever reads it reports that it is no number
	}
	found.fault.Report(found.sum.Text, found.sum.Pos, r.report).On(card.Ref())
	return source.NewScalar("", node.Pos)
}

func (r *reader) fillIn(card *Card, node *source.Node, depth int) result {
	if !strings.Contains(node.String(), "$") {
		return result{node: node}
	}
	key := cardValue{card, node}
	if found, ok := r.results[key]; ok {
		return found
	}
	circle := result{fault: &sum.Fault{Message: "depends on its own result", Hint: "break the circle"}}
	if depth > mostReadThrough {
		return circle
	}
	r.results[key] = circle
	var filled strings.Builder
	var found result
	for text := node.Text; text != "" && found.fault == nil && filled.Len() <= longestSetting; {
		before, ref, rest := markup.Cut(text)
		if filled.WriteString(before); rest == "" {
			break
		}
		found = r.readReference(card, ref, node.Pos, depth)
		filled.WriteString(found.node.String())
		text = rest[ref.Steps[len(ref.Steps)-1].End:]
	}
	if found.node = source.NewScalar(filled.String(), node.Pos); filled.Len() > longestSetting {
		found.node = node
	}
	r.results[key] = found
	return found
}

func (r *reader) readReference(card *Card, ref markup.Reference, pos source.Pos, depth int) result {
	name := ref.Steps[0].Name
	if !sum.Is(name) || card.Set.Field(name) != nil {
		found := r.readSteps(card, source.Names(ref.Steps, func(step markup.Step) string { return step.Name }), depth)
		if found.fault == nil && found.node != nil && found.node.Kind > source.Scalar { // it has no text, and would pass for a blank
			return result{fault: &sum.Fault{Message: "needs a number, but " + name + " is several values", Hint: "read a field that has one value"}}
		}
		return found
	}
	var inner result
	text, fault := sum.Work(name, func(steps []string) (*source.Node, *sum.Fault) {
		inner = r.readSteps(card, steps, depth)
		return inner.node, inner.fault
	})
	if inner.sum != nil && inner.fault != nil {
		return inner
	}
	return result{source.NewScalar(text, pos), source.NewScalar(name, pos), fault}
}

// readSteps reads a label, a field of a card, or a field of a card that it names.
func (r *reader) readSteps(card *Card, steps []string, depth int) result {
	var found result
	switch field := card.Set.Field(steps[0]); {
	case field != nil:
		field.workedWith = true
		found = r.fillIn(card, card.Fields.Get(field.Name), depth+1)
	case steps[0] == "labels":
		found.node = r.deck.Root.Get("labels")
	case r.deck.CardOf(steps[0]) != nil && len(steps) > 1:
		return r.readSteps(r.deck.CardOf(steps[0]), steps[1:], depth+1)
	default:
		return result{fault: sum.Unknown(steps[0], card.Set.FieldNames())}
	}
	if len(steps) == 1 || found.fault != nil {
		return found
	}
	if target := r.targetOf(card.Set, steps[0]); target != nil {
		if other := target.Card(strings.TrimSpace(found.node.String())); other != nil {
			return r.readSteps(other, steps[1:], depth+1)
		}
		return result{} // blank, or reported as an unknown reference
	}
	for _, step := range steps[1:] {
		if found.node.Get(step) == nil {
			return result{fault: sum.Unknown(step, found.node.Keys())}
		}
		found.node = found.node.Get(step)
	}
	return r.fillIn(card, found.node, depth+1)
}

// targetOf returns the set of which a field names one card, before the types have been read.
func (r *reader) targetOf(set *Set, name string) *Set {
	kind := set.typeOf(name)
	if field := set.Field(name); kind == "" && field != nil {
		return field.runsThrough
	}
	if slices.Contains(Types, kind) {
		return nil
	}
	return r.deck.Set(kind)
}
