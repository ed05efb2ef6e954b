package deck

// This file finds cards that are valid YAML but not the cards that were meant, because a line is
// indented too little or too much, or a list is written like a map.

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// checkStrayKeys reports each "key: value" among a map of cards that belongs to a card or the set.
func (r *reader) checkStrayKeys(set *Set, cards *source.Node) {
	for _, entry := range cards.Entries {
		if entry.Value.Kind != source.Scalar || Slug(entry.Value.Text) == entry.Key {
			continue
		}
		report := r.report.Warnf
		switch {
		case r.suits(entry.Key, entry.Value):
			report = r.report.Errorf
		case set.Field(entry.Key) == nil && !slices.Contains([]string{"text", "size", "secret"}, entry.Key):
			continue
		}
		report(entry.KeyPos, "misplaced-key", "%s lines up with the cards of %s, so it makes a card called %q", entry.Key, set.ID, entry.Value.Text).
			WithHint("indent it under its card, or line it up with \"cards:\" if it is the set's; if it is a card, write %s: {name: …}", entry.Key)
	}
}

// suits reports whether a value makes sense under copies, front or back.
func (r *reader) suits(key string, value *source.Node) bool {
	switch key {
	case "copies":
		_, ok := measure.Count(value.Text)
		return ok
	case "front", "back":
		return r.deck.Templates.Get(value.Text) != nil || key == "back" && value.Text == "none"
	}
	return false
}

// checkRows reports the items of a written list that YAML reads as something other than one card.
func (r *reader) checkRows(rows []*source.Node) {
	hasNames := slices.ContainsFunc(rows, func(row *source.Node) bool { return row.Kind == source.Scalar })
	uses := map[string]int{}
	for _, row := range rows {
		for _, entry := range row.Entries {
			uses[fold(entry.Key)]++
		}
	}
	for _, row := range rows {
		if len(row.Entries) == 0 {
			continue
		}
		first, alone := row.Entries[0], len(row.Entries) == 1
		if key := fold(first.Key); uses[key] > 1 || slices.Contains([]string{"id", "name", "title", "text"}, key) {
			continue
		}
		switch {
		case alone && first.Value.Kind == source.Map, !alone && first.Value.Absent():
			r.report.Warnf(first.KeyPos, "misplaced-key", "after a dash, %q is read as a field, not as the card's id", first.Key).
				WithHint("remove the dash before each card, and indent its fields under its id")
		case alone && hasNames && first.Value.Kind == source.Scalar:
			r.report.Warnf(first.KeyPos, "needs-quotes", "the colon makes %q the name of a field, not part of the card's name", first.Key).
				WithHint("put the whole text in quotes: %q", first.Key+": "+first.Value.Text)
		}
	}
}

// checkNestedCard reports a field that holds what looks like the next card.
func (r *reader) checkNestedCard(card *Card, field *Field, value *source.Node) {
	if name := card.Set.NameField(); name != nil && value.Get(name.Name) != nil {
		r.report.Warnf(field.Pos, "misplaced-key", "%q is indented under %s, so it is a field of that card and not a card", field.Name, card.ID).
			On(card.Ref()).WithHint("line it up with the other cards")
	}
}

// checkBareName reports a card written as one value, and so named by it, where that value was more
// likely meant as its copies, or to drop an inherited card.
func (r *reader) checkBareName(set *Set, entry source.Entry, inherited bool) {
	text := entry.Value.Text
	count, isCount := measure.Count(text)
	isDrop := inherited && slices.Contains([]string{"none", "false", "no", "null", "~"}, fold(text))
	if entry.Key == "copies" || !isDrop && (!isCount || strings.Contains(entry.Key, text)) {
		return
	}
	r.report.Warnf(entry.Value.Pos, "bare-name", "this gives the card %s the name %q", entry.Key, text).On(set.ID+"/"+entry.Key).
		WithHint("for its copies, write {copies: %d}; for its name, {name: %s}", count, text)
}
