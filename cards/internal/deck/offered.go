package deck

// This file tells a form which fields the cards of a set may have, and what each holds.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// Offered returns copies of the set's fields, and then those that only its built-in templates know.
// Where the deck gives no type, one is taken from the use and the values. That may also be "focus" or "yes-no".
func (d *Deck) Offered(set *Set) []Field {
	var sides []string
	for _, card := range set.Cards {
		for _, side := range []*source.Node{card.Front, card.Back} {
			if side != nil && !slices.Contains(sides, side.Text) {
				sides = append(sides, side.Text)
			}
		}
	}
	var fields []Field
	for _, field := range set.Fields {
		fields = append(fields, *field)
	}
	for _, side := range sides {
		for _, known := range d.builtinFields(side) {
			at := slices.IndexFunc(fields, func(f Field) bool { return f.Key() == known.Name })
			if at < 0 {
				fields = append(fields, known)
			} else if field := &fields[at]; field.Type == "" && field.Target == nil && known.Type != "text" {
				field.Type, field.Choices = known.Type, known.Choices
			}
		}
	}
	uses := d.usesOf(sides)
	for i := range fields {
		field := &fields[i]
		if use := uses[field.Key()]; field.Target == nil && (field.Type == "" || use == "focus") {
			field.Type = cmp.Or(use, set.typeOfValues(field))
		}
		holdsList := func(card *Card) bool {
			value := card.Fields.Get(field.Name)
			return value != nil && value.Kind == source.List
		}
		field.List = field.Type != Symbols && (field.List || slices.ContainsFunc(set.all, holdsList))
	}
	return fields
}

// builtinFields lists what a template can show by being built in, or by using a design.
func (d *Deck) builtinFields(name string) (fields []Field) {
	if design := d.frontDesign(name); design != nil {
		for _, name := range design.fields {
			field := Field{Name: name, Type: strings.TrimPrefix(design.typeOf(name).String(), "list of ")}
			if choices, ok := strings.CutPrefix(field.Type, "one of "); ok {
				field.Type, field.Choices = "keyword", strings.Split(choices, ", ")
			}
			fields = append(fields, field)
		}
		return fields
	}
	art := []Field{{Name: "image", Type: "image"}, {Name: "icon", Type: "icon"}}
	switch {
	case name == "basic" && d.IsBuiltin(name):
		return append(art, Field{Name: "name", Type: "text"}, Field{Name: "text", Type: "text"})
	case name == "table" && d.IsBuiltin(name):
		return art
	}
	return nil
}

// typesByKey gives the type of a field that is the whole value of a box's key.
var typesByKey = map[string]string{
	"image": "image", "icon": "icon", "focus": "focus", "color": "color", "background": "color", "border-color": "color",
}

// usesOf maps folded names to the types that some templates, and those they use, take them for.
func (d *Deck) usesOf(names []string) map[string]string {
	names = slices.Clone(names)
	uses := map[string]string{}
	var given []source.Entry
	for i := 0; i < len(names); i++ {
		root := d.Templates.Get(names[i])
		if root == nil {
			continue
		}
		for _, box := range template.All(root) {
			if box.Use != nil && !slices.Contains(names, box.Use.Text) {
				names = append(names, box.Use.Text)
			}
			given = append(given, box.With...)
			for _, value := range box.Values {
				if name := wholeField(value.Node); name != "" {
					uses[name] = cmp.Or(uses[name], typesByKey[value.Key.Name])
				}
			}
		}
	}
	for _, entry := range slices.Backward(given) { // the inner templates first
		if name := wholeField(entry.Value); name != "" {
			uses[name] = cmp.Or(uses[name], uses[fold(entry.Key)])
		}
	}
	return uses
}

// wholeField returns the folded name of the field that a value consists of, or "".
func wholeField(value *source.Node) string {
	before, ref, rest := markup.Cut(value.String())
	if before != "" || rest == "" || len(ref.Steps) != 1 || ref.Steps[0].End != len(rest) {
		return ""
	}
	return fold(ref.Steps[0].Name)
}

// typeOfValues gives a field the narrowest type that all its values have.
func (s *Set) typeOfValues(field *Field) string {
	if !field.hadText && field.hadNumber {
		return "number"
	}
	isOther := func(card *Card) bool {
		text := strings.TrimSpace(card.Fields.Get(field.Name).String())
		_, isTruth := format.Truth(text)
		_, isNumber := measure.Number(text)
		// "No" and "false" are the only words that a condition takes as unset.
		return text != "" && (!isTruth || isNumber || fold(text) == "on" || fold(text) == "off")
	}
	isFilled := func(card *Card) bool { return card.Fields.Get(field.Name).String() != "" }
	if slices.ContainsFunc(s.all, isFilled) && !slices.ContainsFunc(s.all, isOther) {
		return "yes-no"
	}
	return "text"
}
