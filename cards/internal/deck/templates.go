package deck

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

//go:embed builtin.yaml
var builtinText string

// BuiltinFile holds the templates that every deck has.
var BuiltinFile = &source.File{Name: "(built-in templates)", Text: builtinText}

var builtinTemplates = sync.OnceValue(func() *source.Node {
	return yamltree.Parse(BuiltinFile, &source.Report{})
})

// Scopes are the names that every template can read beside a card's fields.
var Scopes = []string{"card", "set", "deck", "labels"}

func (r *reader) readTemplates() {
	templates := &source.Node{Kind: source.Map, Entries: slices.Clone(builtinTemplates().Entries)}
	for _, layer := range r.deck.Layers {
		for _, entry := range layer.root.Get("templates").Pairs() {
			if entry.Value.Absent() && templates.Get(entry.Key) != nil {
				continue
			}
			entry.Value = r.checkBox(entry.Value)
			templates.Put(entry)
		}
	}
	r.deck.Templates = templates
	for _, box := range r.boxOrder {
		r.checkTemplateName(box.Get("use"))
		for _, style := range box.Get("style").AsList() {
			styles := r.deck.Root.Get("theme").Get("styles")
			if !strings.Contains(style.Text, "$") && styles.Get(style.Text) == nil {
				UnknownStyle(style, styles, r.report)
			}
		}
	}
}

// UnknownStyle reports a name that is none of the theme's styles.
func UnknownStyle(name, styles *source.Node, report *source.Report) {
	problem := report.Errorf(name.Pos, "unknown-style", "the theme has no style %q", name.Text).Suggest(name.Text, styles.Keys())
	if problem.Hint == "" {
		problem.WithHint("add it under theme: styles:")
	}
}

// UnknownTemplate reports a name that is none of the deck's templates.
func (d *Deck) UnknownTemplate(name *source.Node, report *source.Report) *source.Problem {
	return report.Errorf(name.Pos, "unknown-template", "there is no template %q", name.Text).
		Suggest(name.Text, d.Templates.Keys())
}

// checkTemplateName reports a name that is spelt out and names no template.
func (r *reader) checkTemplateName(name *source.Node) *source.Problem {
	if name == nil || strings.Contains(name.Text, "$") || r.deck.Templates.Get(name.Text) != nil {
		return nil
	}
	return r.deck.UnknownTemplate(name, r.report)
}

// checkBox returns the sound part of a box. A box that YAML aliases share is checked once.
func (r *reader) checkBox(node *source.Node) *source.Node {
	if box, done := r.boxes[node]; done {
		return box
	}
	box := format.Box.Check(node, "a box", r.report)
	content := ""
	box.Entries = slices.DeleteFunc(box.Entries, func(entry source.Entry) bool {
		if !format.Content.Has(entry.Key) {
			return false
		}
		if content == "" {
			content = entry.Key
			return false
		}
		r.report.Errorf(entry.KeyPos, "mixed-content", "a box cannot have both %s and %s", content, entry.Key).
			WithHint("give each its own box, inside a row, a column or layers")
		return true
	})
	r.checkControls(box)
	r.boxes[node] = r.checkNestedBoxes(box)
	r.boxOrder = append(r.boxOrder, box)
	return box
}

func (r *reader) checkNestedBoxes(box *source.Node) *source.Node {
	for i, entry := range box.Entries {
		switch key, _ := format.Box.Find(entry.Key); key.Shape {
		case format.OneBox:
			box.Entries[i].Value = r.checkBox(entry.Value)
		case format.BoxList:
			list := &source.Node{Kind: source.List, Pos: entry.Value.Pos}
			for _, item := range entry.Value.Items {
				list.Items = append(list.Items, r.checkBox(item))
			}
			box.Entries[i].Value = list
		default:
		}
	}
	return box
}

// governing are the keys that decide how often a box is shown.
var governing = []string{"if", "unless", "each", "as", "repeat"}

func (r *reader) checkControls(box *source.Node) {
	if len(box.Entries) > 0 && !slices.ContainsFunc(box.Entries, func(entry source.Entry) bool { return !slices.Contains(governing, entry.Key) }) {
		r.report.Warnf(box.Pos, "misplaced-key", "this box holds nothing, so its %s has no effect on the boxes around it", box.Entries[0].Key).
			WithHint("write it in the box that it is for, with no dash between them")
	}
	for _, pair := range [][2]string{{"as", "each"}, {"with", "use"}} {
		if node := box.Get(pair[0]); node != nil && box.Get(pair[1]) == nil {
			r.report.Errorf(node.Pos, "bad-value", "%s does nothing without %s", pair[0], pair[1]).
				WithHint("add %s to this box, or remove %s", pair[1], pair[0])
		}
	}
	for _, name := range append(box.Get("with").Keys(), box.Get("as").String()) {
		if slices.Contains(Scopes, name) && name != "card" {
			r.report.Errorf(box.Pos, "bad-value", "$%s already has a meaning", name).WithHint("choose another name, such as item")
		}
	}
	for _, key := range []string{"if", "unless"} {
		for _, test := range box.Get(key).AsList() {
			_, isTruth := format.Truth(test.Text)
			if test.Kind == source.Scalar && !isTruth && !plainReference(test.Text) {
				r.report.Errorf(test.Pos, "bad-value", "%s takes a field or values to match, not %q", key, test.Text).
					WithHint("write \"%[1]s: $loot\" or \"%[1]s: {side: child}\"", key)
			}
		}
	}
}

// plainReference reports whether text is one $field and no attempt at an expression.
func plainReference(text string) bool {
	if strings.HasPrefix(text, "$(") {
		text = "$" + text[strings.IndexByte(text, ')')+1:]
	}
	return strings.HasPrefix(text, "$") && !strings.ContainsAny(text, " =<>!&|")
}
