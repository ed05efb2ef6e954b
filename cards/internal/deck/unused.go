package deck

// This file finds names that have no effect, most likely because they are misspelt. An unused name
// alone is no fault, as decks keep notes and spare colours; each check needs a second sign.

import (
	"maps"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// CheckUnused warns of what is written but has no effect. rules is the text of the deck's rules, and
// setup holds the conditions of its set-up.
func (d *Deck) CheckUnused(rules string, setup []template.Condition, report *source.Report) {
	m := d.mentions(rules, setup)
	m.addDesigns(d)
	d.checkUnusedNames(m, report)
	for _, entry := range m.given {
		if !m.read[fold(entry.Key)] && !slices.Contains(basicFields, entry.Key) && entry.Key != "card" {
			report.Warnf(entry.KeyPos, "unused-name", "no template reads $%s", entry.Key).
				WithHint("spell it as the template does, or remove it")
		}
	}
	r := &reader{deck: d, report: report}
	for _, set := range d.Sets {
		r.checkUnusedFields(set, m)
	}
}

// basicFields are those that the built-in template basic shows.
var basicFields = []string{"name", "text", "icon", "image"}

// slipFor returns the candidate that name is a slip for, or "". It is stricter than a hint need be:
// "pink" is not taken for "ink", nor "text2" for "text".
func slipFor(name string, candidates []string) string {
	near := source.Nearest(name, candidates)
	if near == "" || name == "" || !strings.EqualFold(near[:1], name[:1]) || strings.ContainsAny(name+near, "0123456789") {
		return ""
	}
	return near
}

// checkUnusedNames reports a template, label or part of the theme that nothing uses, where it was
// meant to replace an inherited or built-in one, or a set has been left without a design.
func (d *Deck) checkUnusedNames(m *mentions, report *source.Report) {
	given := map[string][]string{"colors": {"ink", "paper", "accent"}, "fonts": {"body", "display"}, "templates": {"cover"}}
	undesigned := slices.IndexFunc(d.Sets, func(set *Set) bool {
		return !set.LookUp && set.sideName("front") == nil && len(set.Cards) > 0 && set.Cards[0].Front.Pos == set.Pos
	})
	for _, layer := range d.Layers {
		for _, part := range []string{"templates", "labels", "colors", "fonts", "styles", "images"} {
			own := layer.root.Get(part)
			if own == nil {
				own = layer.root.Get("theme").Get(part)
			}
			for _, entry := range own.Pairs()[:min(len(own.Pairs()), mostChecked)] {
				name := entry.Key
				if m.read[fold(name)] || part != "labels" && m.hasValue(fold(name)) || slices.Contains(given[part], name) {
					continue
				}
				if near := slipFor(name, given[part]); near != "" && own.Get(near) == nil {
					report.Warnf(entry.KeyPos, "unused-name", "nothing uses %q, so it changes no card", name).WithHint("did you mean %q?", near)
				} else if part == "templates" && undesigned >= 0 && builtinTemplates().Get(name) == nil && d.Sets[undesigned].Pos.File == layer.File {
					report.Warnf(entry.KeyPos, "unused-name", "nothing uses the template %s, and the set %s names no front", name, d.Sets[undesigned].ID).
						WithHint("write \"front: %s\" in the set, or \"front: table\" to keep the plain design", name)
				}
			}
			given[part] = append(given[part], own.Keys()...)
		}
	}
}

// A use is how many printed cards give a field a value, and the first that does.
type use struct {
	count int
	card  *Card
	entry source.Entry
}

func (r *reader) checkUnusedFields(set *Set, m *mentions) {
	uses, basic := map[string]use{}, false
	for _, card := range set.Cards {
		basic = basic || r.isBasic(card)
		for _, entry := range card.Fields.Entries {
			if u := uses[entry.Key]; len(entry.Value.AsList()) > 0 {
				if u.count++; u.card == nil {
					u.card, u.entry = card, entry
				}
				uses[entry.Key] = u
			}
		}
	}
	declared := map[*Field]bool{}
	for _, name := range set.keys.Get("fields").Keys() {
		declared[set.Field(name)] = true
	}
	var read, untyped []string
	if basic {
		read = slices.Clone(basicFields)
	}
	for _, field := range set.Fields {
		if m.read[fold(field.Name)] {
			read = append(read, field.Name)
		}
		if !declared[field] {
			untyped = append(untyped, field.Name)
		}
	}
	for _, field := range set.Fields[:min(len(set.Fields), mostChecked)] {
		switch u := uses[field.Name]; {
		case u.count == 0 && declared[field] && !m.read[fold(field.Name)]:
			if near := slipFor(field.Name, untyped); near != "" {
				r.report.Warnf(field.Pos, "unknown-field", "no card of %s has a field %q", set.ID, field.Name).WithHint("did you mean %q?", near)
			}
		case u.count > 0 && !declared[field] && !m.read[fold(field.Name)]:
			r.checkUnreadField(field, u, read, m)
		}
		if field.Choices == nil && field.Target == nil {
			r.checkMatchedValues(set, field, m.wanted[fold(field.Name)])
		}
	}
}

func (r *reader) isBasic(card *Card) bool {
	return card.Front.String() == "basic" && r.deck.IsBuiltin("basic")
}

// checkUnreadField looks for the reason why nothing reads a field. read lists those that are read.
func (r *reader) checkUnreadField(field *Field, u use, read []string, m *mentions) {
	const orDeclare = "; if it is meant, declare it under the set's fields"
	card, name := u.card, fold(field.Name)
	has := func(name string) bool {
		other := card.Set.Field(name)
		return other != nil && len(card.Fields.Get(other.Name).AsList()) > 0
	}
	reported := slices.ContainsFunc(r.report.Problems, func(p *source.Problem) bool { return p.Pos == field.Pos && p.Severity != source.Notice })
	key := reservedKeyFor(name)
	// A table has reported which of its columns are reserved.
	settled := card.Set.columnKeys != nil && (key == name || card.Set.keys.Get("copies-column") != nil)
	near := slipFor(name, read)
	meansKey := !settled && r.suits(key, u.entry.Value) && (key != "copies" || card.copies == nil)
	nested := u.entry.Value.Kind == source.Map && u.count == 1
	allShown := card.Front.String() == "table" || m.read["fields"] || m.usesTable && !r.isBasic(card)
	switch {
	case reported, allShown && !meansKey && !nested:
	case slices.Contains(basicFields, name) && m.hasValue("basic"):
	case meansKey:
		r.report.Warnf(u.entry.KeyPos, "unused-field", "%q is an ordinary field, so it does not set the card's %s", field.Name, key).
			On(card.Ref()).WithHint("write %q"+orDeclare, key)
	case nested:
		r.checkNestedCard(card, field, u.entry.Value)
	case near != "" && !has(near):
		r.report.Warnf(u.entry.KeyPos, "unused-field", "no template reads %q, so it is not printed", field.Name).
			On(card.Ref()).WithHint("write %q"+orDeclare, near)
	case r.isBasic(card) && (!has("name") || !has("text") && (strings.Contains(u.entry.Value.Text, " ") || !has("icon") && !has("image"))):
		r.report.Warnf(u.entry.KeyPos, "unused-field", "the template basic shows only name, text, icon and image, so %q is not printed", field.Name).
			On(card.Ref()).WithHint("rename it, or use \"front: table\"" + orDeclare)
	case u.count == 1 && card.Set.columnKeys == nil && continuesText(card, u.entry):
		r.report.Warnf(u.entry.KeyPos, "unused-field", "inside { } a comma ends the value, so %q starts a field that is not printed", field.Name).
			On(card.Ref()).WithHint("put the whole text in quotes" + orDeclare)
	case r.isBasic(card) && !slices.Contains(noteFields, name):
		r.report.Noticef(u.entry.KeyPos, "unused-field", "the template basic shows only name, text, icon and image, so %q is not printed", field.Name).
			On(card.Ref()).WithHint("to print every field, use \"front: table\"" + orDeclare)
	}
}

// noteFields are plainly not meant for print.
var noteFields = []string{"note", "notes", "comment", "comments", "todo"}

// continuesText reports whether a key reads like more of the text before it on its line, as "Attack"
// does in {text: Choose one, Attack: 3}.
func continuesText(card *Card, entry source.Entry) bool {
	isProse := func(key string) bool { return key != strings.ToLower(key) || strings.Contains(key, " ") }
	return isProse(entry.Key) && slices.ContainsFunc(card.Fields.Entries, func(before source.Entry) bool {
		at := before.KeyPos
		return at.File == entry.KeyPos.File && at.Line == entry.KeyPos.Line && at.Column < entry.KeyPos.Column && !isProse(before.Key)
	})
}

// reservedKeyFor returns the reserved key of a card that a folded name may stand for, or "".
func reservedKeyFor(name string) string {
	switch {
	case name == "template":
		return "front"
	case name == "copy" || name == "count" || strings.Contains(name, "copies") || slipFor(name, []string{"qty", "quantity"}) != "":
		return "copies"
	}
	return slipFor(name, []string{"copies", "front", "back"})
}

// checkMatchedValues reports a value that misses the one in a condition by a slip, where one of the
// two spellings is rare: no card has the condition's, or just one card has the other.
func (r *reader) checkMatchedValues(set *Set, field *Field, wanted []*source.Node) {
	if len(wanted) == 0 {
		return
	}
	places := map[string]source.Pos{}
	for _, node := range wanted[:min(len(wanted), mostChecked)] {
		places[fold(node.Text)] = node.Pos
	}
	uses := map[string]use{}
	for _, card := range set.Cards {
		for _, item := range field.IDs(card.Fields.Get(field.Name)) {
			uses[fold(item.Text)] = use{uses[fold(item.Text)].count + 1, card, source.Entry{Value: item}}
		}
	}
	spellings := slices.Sorted(maps.Keys(places))
	for _, value := range slices.Sorted(maps.Keys(uses))[:min(len(uses), mostChecked)] {
		u := uses[value]
		if near := slipFor(value, spellings); near != "" && near != value && (u.count == 1 || uses[near].count == 0) {
			r.report.Warnf(u.entry.Value.Pos, "unmatched-value", "%s is %q here, but the condition at %s looks for %q", field.Name, u.entry.Value.Text, places[near], near).
				On(u.card.Ref()).WithHint("spell them alike; if both are meant, declare \"%s: one of …\" under the set's fields", field.Name)
		}
	}
}
