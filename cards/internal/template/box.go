// Package template parses the boxes of templates and styles, once, into the tree that binding and
// every check read.
package template

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Scopes are the names that every template can read beside a card's fields.
var Scopes = []string{"card", "set", "deck", "labels"}

// A Box is the sound part of a box as it was written. It may still hold $fields.
type Box struct {
	Node *source.Node

	Each       *source.Node
	As         string
	If, Unless Condition
	Repeat     *source.Node
	Styles     []*source.Node
	Use        *source.Node
	With       []source.Entry
	// Compare is true or false, or nil if it was not written.
	Compare *source.Node
	// Values holds the keys that say what the box shows and how, in the order written.
	Values []Value
}

// NamesSet reports whether the box has an each that names a set, and not a list, a range or a $field.
func (b *Box) NamesSet() bool {
	return b.Each != nil && b.Each.Kind != source.List && !strings.HasPrefix(b.Each.Text, "$") && !b.Counts()
}

// Counts reports whether the box has an each that is a range, such as 1..20 or 1..$level.
func (b *Box) Counts() bool {
	first, _, found := strings.Cut(b.Each.String(), "..")
	_, isNumber := measure.Number(first)
	return found && (isNumber || strings.HasPrefix(first, "$"))
}

// Repeats reads what the box's repeat comes to. A faulty value is reported, and is 0.
func (b *Box) Repeats(value *source.Node, report *source.Report) int {
	count, ok := measure.Count(value.Text)
	if !ok {
		report.Errorf(value.Pos, "bad-value", "a box cannot be repeated %q times", value.Text).
			WithHint("repeat, at %s, takes a whole number from 0 up", b.Repeat.Pos)
	}
	return count
}

// A Value is one key of a box.
type Value struct {
	Key  *format.Key
	Node *source.Node
	// Boxes holds what a row, a column or layers hold, or the one box of a tile.
	Boxes []*Box
	// Literal is the key as every card has it, or nil if it reads a $field or holds boxes.
	Literal *bound.Setting
}

// A Parser parses boxes. One that YAML's aliases share is parsed, and reported, once.
type Parser struct {
	Report *source.Report
	parsed map[*source.Node]*Box
}

// Box parses a box and those inside it.
func (p *Parser) Box(node *source.Node) *Box {
	if box, done := p.parsed[node]; done {
		return box
	}
	sound := format.Box.Check(node, "a box", p.Report)
	p.keepOneContent(sound)
	box := &Box{
		Node: sound, Each: sound.Get("each"), As: strings.TrimPrefix(sound.Get("as").String(), "$"),
		If: ParseCondition(sound.Get("if")), Unless: ParseCondition(sound.Get("unless")), Repeat: sound.Get("repeat"),
		Styles: sound.Get("style").AsList(), Use: sound.Get("use"), With: sound.Get("with").Pairs(),
	}
	p.checkControls(box)
	box.Compare = sound.Get("compare")
	format.Flag(sound, "compare", p.Report) // reports any other value
	box.Values = p.values(sound)
	if p.parsed == nil {
		p.parsed = map[*source.Node]*Box{}
	}
	p.parsed[node] = box
	return box
}

// Style parses a style of the theme, which is a box that only says how it looks.
func (p *Parser) Style(node *source.Node) *Box {
	sound := format.Style.Check(node, "a style", p.Report)
	return &Box{Node: sound, Values: p.values(sound)}
}

func (p *Parser) values(box *source.Node) []Value {
	var values []Value
	for _, entry := range box.Entries {
		if entry.Key == "use" || format.Control.Has(entry.Key) {
			continue
		}
		value := Value{Key: format.Box.Find(entry.Key), Node: entry.Value}
		switch {
		case value.Key.Shape == format.OneBox || value.Key.Shape == format.BoxList:
			for _, inner := range value.Node.AsList() {
				value.Boxes = append(value.Boxes, p.Box(inner))
			}
		case value.Key.Kind != bound.Text && isLiteral(value.Node):
			setting, _ := value.Key.Read(value.Node) // reported by the deck, or by a card that shows it
			value.Literal = &setting
		}
		values = append(values, value)
	}
	return values
}

// isLiteral reports whether a value reads no $field and is not blank.
func isLiteral(node *source.Node) bool {
	readsField := func(item *source.Node) bool { return strings.Contains(item.Text, "$") }
	return (node.Text != "" || node.Kind == source.List) && !slices.ContainsFunc(node.AsList(), readsField)
}

func (p *Parser) keepOneContent(box *source.Node) {
	content := ""
	box.Entries = slices.DeleteFunc(box.Entries, func(entry source.Entry) bool {
		if !format.Content.Has(entry.Key) {
			return false
		}
		if content == "" {
			content = entry.Key
			return false
		}
		p.Report.Errorf(entry.KeyPos, "mixed-content", "a box cannot have both %s and %s", content, entry.Key).
			WithHint("give each its own box, inside a row, a column or layers")
		return true
	})
}

// governing are the keys that decide how often a box is shown.
var governing = []string{"if", "unless", "each", "as", "repeat"}

func (p *Parser) checkControls(box *Box) {
	node, keys := box.Node, box.Node.Keys()
	if len(keys) > 0 && !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains(governing, key) }) {
		p.Report.Warnf(node.Pos, "misplaced-key", "this box holds nothing, so its %s has no effect on the boxes around it", keys[0]).
			WithHint("write it in the box that it is for, with no dash between them")
	}
	for _, pair := range [][2]string{{"as", "each"}, {"with", "use"}} {
		if value := node.Get(pair[0]); value != nil && node.Get(pair[1]) == nil {
			p.Report.Errorf(value.Pos, "bad-value", "%s does nothing without %s", pair[0], pair[1]).
				WithHint("add %s to this box, or remove %s", pair[1], pair[0])
		}
	}
	for _, name := range append(node.Get("with").Keys(), node.Get("as").String()) {
		if slices.Contains(Scopes, name) && name != "card" {
			p.Report.Errorf(node.Pos, "bad-value", "$%s already has a meaning", name).WithHint("choose another name, such as item")
		}
	}
	box.If.check("if", p.Report)
	box.Unless.check("unless", p.Report)
}

// All lists each box within some roots once, the inner ones first. It does not follow use.
func All(roots ...*Box) []*Box {
	var boxes []*Box
	seen := map[*Box]bool{}
	var visit func(box *Box)
	visit = func(box *Box) {
		if seen[box] {
			return
		}
		seen[box] = true
		for _, value := range box.Values {
			for _, inner := range value.Boxes {
				visit(inner)
			}
		}
		boxes = append(boxes, box)
	}
	for _, root := range roots {
		visit(root)
	}
	return boxes
}

// Named holds boxes by name, in the order in which the names were first given.
type Named struct {
	Names  []string
	byName map[string]*Box
}

// Get returns the box of a name, or nil.
func (n *Named) Get(name string) *Box { return n.byName[name] }

// Put gives a box a name, in place of any box that had it.
func (n *Named) Put(name string, box *Box) {
	if n.byName == nil {
		n.byName = map[string]*Box{}
	}
	if n.byName[name] == nil {
		n.Names = append(n.Names, name)
	}
	n.byName[name] = box
}

// Boxes lists the boxes in the order of their names.
func (n *Named) Boxes() []*Box {
	boxes := make([]*Box, len(n.Names))
	for i, name := range n.Names {
		boxes[i] = n.byName[name]
	}
	return boxes
}
