package deck

// This file reports a card that is dropped while others still list it.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// mostNeedsNamed bounds the cards that one message names.
const mostNeedsNamed = 12

// A need is a field of a card that lists a dropped one.
type need struct {
	card  *Card
	field *Field
	at    source.Pos
}

// checkNeeds reports each dropped card that is still listed. Where a deck drops a card that inherited
// ones list, the fault is in its line, and not in theirs.
func (r *reader) checkNeeds() {
	for _, set := range r.deck.Sets {
		for _, dropped := range set.all {
			needs := r.needs[dropped]
			if len(needs) == 0 {
				continue
			}
			dropper := r.deck.LayerOf(dropped.DroppedAt().File)
			if slices.ContainsFunc(needs, func(n need) bool { return r.listedUnaware(n, dropper) }) {
				r.refuseDrop(dropped, dropper, needs)
				continue
			}
			for _, n := range needs {
				set.CheckReference(dropped.ID, n.at, r.report).On(n.card.Ref())
			}
		}
	}
}

// listedUnaware reports whether a need was written by a deck in which the card was not yet dropped.
func (r *reader) listedUnaware(n need, dropper *Layer) bool {
	writer := r.deck.LayerOf(n.at.File)
	return dropper != nil && writer != nil && writer != dropper && !writer.Extends(dropper)
}

func (r *reader) refuseDrop(dropped *Card, dropper *Layer, needs []need) {
	needs = slices.CompactFunc(needs, func(a, b need) bool { return a.card == b.card && a.field == b.field })
	var names []string
	where := "this deck"
	for _, n := range needs {
		name := n.card.Ref()
		if writer := r.deck.LayerOf(n.at.File); writer != nil && writer.Unrelated(dropper) {
			name += fmt.Sprintf(" (at %s)", n.at)
		}
		if len(names) <= mostNeedsNamed && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) > mostNeedsNamed {
		names[mostNeedsNamed] = "others"
	}
	if dropper != r.deck.Own() {
		where = r.deck.Own().File.Name
	}
	subject, verb := names[0], "lists"
	if last := len(names) - 1; last > 0 {
		subject, verb = strings.Join(names[:last], ", ")+" and "+names[last], "list"
	}
	r.report.Errorf(dropped.DroppedAt(), "unknown-reference", "%s is dropped, but %s still %s it", dropped.Ref(), subject, verb).On(dropped.Ref()).
		WithHint("keep the card, or take it off their lists or put another in its place; to take it off, add this under sets: in %s: %s",
			where, withoutDropped(needs[:min(len(needs), mostNeedsNamed)]))
}

// withoutDropped spells, as YAML for a deck's sets, the fields of the needs with just their printed cards.
func withoutDropped(needs []need) string {
	sets := &source.Node{Kind: source.Map}
	for _, n := range needs {
		value := &source.Node{Kind: source.Scalar}
		if n.field.List {
			value.Kind = source.List
			for _, kept := range n.card.Listed(n.field) {
				value.Items = append(value.Items, source.NewScalar(kept.ID, n.at))
			}
		}
		for _, key := range []string{n.field.Name, n.card.ID, "cards", n.card.Set.ID} {
			value = &source.Node{Kind: source.Map, Entries: []source.Entry{{Key: key, Value: value}}}
		}
		sets = source.Merge(sets, value)
	}
	return strings.Join(source.Names(sets.Entries, source.FlowEntry), " and on another line ")
}
