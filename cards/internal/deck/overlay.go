package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// mostChecked bounds the additions that are compared with every inherited name.
const mostChecked = 200

// checkAdditions reports the cards and fields that an overlay has most likely added by misspelling
// the ones it meant to change. The set had oldCards cards and oldFields fields before the overlay.
func (r *reader) checkAdditions(layer *Layer, set *Set, oldCards, oldFields int) {
	old := slices.DeleteFunc(slices.Clone(set.all[:oldCards]), func(card *Card) bool { return !r.inherits(layer, card.Pos) })
	if len(old) == 0 {
		return
	}
	added := set.all[oldCards:]
	fields := slices.DeleteFunc(slices.Clone(set.Fields[:oldFields]), func(field *Field) bool { return !r.inherits(layer, field.Pos) })
	ids := idsOf(old)
	// Every inherited card has these, so its template expects them.
	usual := slices.DeleteFunc(slices.Clone(fields), func(field *Field) bool {
		return r.isOptional(set, field) || slices.ContainsFunc(old, func(card *Card) bool { return card.Fields.Get(field.Name).Absent() })
	})
	for _, card := range added[:min(len(added), mostChecked)] {
		r.checkAddedCard(card, usual, ids)
	}
	names := source.Names(fields, func(field *Field) string { return field.Name })
	for _, field := range set.Fields[oldFields:] {
		if near := source.Nearest(field.Name, names); near != "" && set.keys.Get("fields").Get(field.Name) == nil {
			r.report.Warnf(field.Pos, "unknown-field", "no inherited card of %s has a field %q", set.ID, field.Name).
				WithHint("did you mean %q? If it is new, declare it under the set's fields", near)
		}
	}
}

func (r *reader) checkAddedCard(card *Card, usual []*Field, ids []string) {
	if copies, ok := measure.Count(card.copies.String()); ok && copies == 0 {
		if len(card.Fields.Entries) == 0 {
			r.report.Errorf(card.Pos, "unknown-card", "there is no card %q to drop", card.ID).On(card.Ref()).Suggest(card.ID, ids)
		}
		return
	}
	var lacking []string
	for _, field := range usual {
		if card.Fields.Get(field.Name) == nil && (card.Set.typeOf(field.Name) != "icon" || !card.hasPicture()) {
			lacking = append(lacking, field.Name)
		}
	}
	if lacking == nil || card.Front != nil {
		return
	}
	missing := strings.Join(lacking, ", ")
	name := card.Set.NameField()
	if source.Nearest(card.ID, ids) != "" || name != nil && slices.Contains(lacking, name.Name) {
		problem := r.report.Errorf(card.Pos, "unknown-card", "there is no card %q to change, and as a new card it has no %s", card.ID, missing)
		problem.On(card.Ref()).Suggest(card.ID, ids)
		return
	}
	r.report.Warnf(card.Pos, "incomplete-card", "this new card has no %s, unlike every other card of %s", missing, card.Set.ID).
		On(card.Ref()).WithHint("add it, or write %s: \"\" to leave it empty", lacking[0])
}

// typeOf returns the type that is declared for a field, before the types have been read.
func (s *Set) typeOf(name string) string {
	for _, entry := range s.keys.Get("fields").Pairs() {
		if fold(entry.Key) == fold(name) {
			return strings.TrimSpace(entry.Value.Text)
		}
	}
	return ""
}

// hasPicture reports whether the card has an image, which can stand in for its icon.
func (c *Card) hasPicture() bool {
	return slices.ContainsFunc(c.Fields.Entries, func(field source.Entry) bool {
		return field.Value.String() != "" && c.Set.typeOf(field.Key) == "image"
	})
}

// checkNewSet reports a set with no design whose id is nearly that of an inherited set.
func (r *reader) checkNewSet(entry source.Entry, inherited []string) {
	if near := source.Nearest(entry.Key, inherited); near != "" && entry.Value.Get("front") == nil && entry.Value.Get("design") == nil {
		r.report.Errorf(entry.KeyPos, "unknown-set", "there is no set %q to change", entry.Key).
			WithHint("did you mean %q? If the set is new, give it a front", near)
	}
}
