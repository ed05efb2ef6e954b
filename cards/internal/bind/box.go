package bind

import (
	"math"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

type sharedKey struct {
	set      *deck.Set
	template string
	box      *source.Node
}

// A shared is the result of a box that is the same for every card of a set.
type shared struct {
	boxes    []*source.Node
	problems []*source.Problem
	cost     cost
}

// boxes returns what one written box becomes: none, one or several.
func (j *job) boxes(box *source.Node, s *scope) []*source.Node {
	key := sharedKey{template: s.template, box: box}
	if j.card != nil {
		key.set = j.card.Set
	}
	if found, ok := j.shared.Load(key); ok {
		result := found.(*shared)
		j.report.Problems = append(j.report.Problems, result.problems...)
		j.spend(result.cost, box.Pos)
		return result.boxes
	}
	outermost, spent, problems := j.outermost, j.spent, len(j.report.Problems)
	j.outermost = math.MaxInt
	boxes := j.instances(box, s)
	if j.outermost > s.depth() && !j.stopped {
		used := cost{j.spent.boxes - spent.boxes, j.spent.bytes - spent.bytes}
		first, _ := j.shared.LoadOrStore(key, &shared{boxes, slices.Clone(j.report.Problems[problems:]), used})
		boxes = first.(*shared).boxes
	}
	j.outermost = min(j.outermost, outermost)
	return boxes
}

// instances carries out a box's each.
func (j *job) instances(box *source.Node, s *scope) []*source.Node {
	each := box.Get("each")
	if each == nil {
		return j.instance(box, s)
	}
	name := "item"
	if as := box.Get("as"); as != nil {
		name = strings.TrimPrefix(as.Text, "$")
	}
	var boxes []*source.Node
	for _, item := range j.items(each, s) {
		if !j.spend(cost{bytes: 1}, each.Pos) {
			break
		}
		boxes = append(boxes, j.instance(box, s.with(name, item))...)
	}
	return boxes
}

func (j *job) items(each *source.Node, s *scope) []value {
	if each.Kind == source.List || strings.HasPrefix(each.Text, "$") {
		v := j.resolve(written(each, s))
		if v.field != nil && v.field.Type == "" && strings.Contains(v.node.String(), ",") {
			j.report.Warnf(v.node.Pos, "not-a-list", "each reads %s as one item, commas and all", v.field.Name).
				WithHint("declare %q under the set's fields, or as text if it is one item", v.field.Name+": list of text")
		}
		return v.list()
	}
	if set := j.deck.Set(each.Text); set != nil {
		return cardsOf(set).items
	}
	names := j.deck.SetIDs()
	for _, name := range j.known(s) {
		names = append(names, "$"+name)
	}
	j.report.Errorf(each.Pos, "unknown-field", "each takes a $field, a list or a set, and there is no set %q", each.Text).
		Suggest(each.Text, names)
	return nil
}

// instance carries out a box's if, unless and repeat.
func (j *job) instance(box *source.Node, s *scope) []*source.Node {
	if test := box.Get("if"); test != nil && !j.holds(test, s) {
		return nil
	}
	if test := box.Get("unless"); test != nil && j.holds(test, s) {
		return nil
	}
	repeat := box.Get("repeat")
	if repeat == nil {
		return j.content(box, s)
	}
	written := j.scalar(repeat, s)
	if written == nil {
		return nil
	}
	count, ok := measure.Count(written.Text)
	if !ok {
		j.report.Errorf(written.Pos, "bad-value", "a box cannot be repeated %q times", written.Text).
			WithHint("repeat, at %s, takes a whole number from 0 up", repeat.Pos)
	}
	if count == 0 {
		return nil
	}
	before := j.spent
	boxes := j.content(box, s)
	if !j.spend(cost{(j.spent.boxes - before.boxes) * (count - 1), (j.spent.bytes - before.bytes) * (count - 1)}, written.Pos) {
		return nil
	}
	return slices.Repeat(boxes, count)
}

// content binds a box's own keys. A box that uses a template lays them over the template's.
func (j *job) content(box *source.Node, s *scope) []*source.Node {
	if !j.spend(cost{boxes: 1}, box.Pos) {
		return nil
	}
	bound := &source.Node{Kind: source.Map, Pos: box.Pos, Entries: make([]source.Entry, 0, len(box.Entries))}
	for _, name := range box.Get("style").AsList() {
		j.bindKeys(bound, j.style(name, s), s)
	}
	j.bindKeys(bound, box, s)
	use := box.Get("use")
	if use == nil {
		return []*source.Node{bound}
	}
	name := j.scalar(use, s)
	if name == nil {
		return nil
	}
	inner := s
	for _, entry := range box.Get("with").Pairs() {
		inner = inner.with(entry.Key, j.resolve(written(entry.Value, s)))
	}
	boxes := j.use(name, name == use, inner)
	if len(bound.Entries) == 0 {
		return boxes
	}
	boxes = slices.Clone(boxes)
	for i, used := range boxes {
		boxes[i] = &source.Node{Kind: source.Map, Pos: used.Pos, Entries: slices.Clone(used.Entries)}
		for _, entry := range bound.Entries {
			boxes[i].Put(entry)
		}
	}
	return boxes
}

// use binds the template of a name. A name that was spelt out has been checked by the reader.
func (j *job) use(name *source.Node, speltOut bool, s *scope) []*source.Node {
	template := j.deck.Templates.Get(name.Text)
	if template == nil {
		if !speltOut {
			j.deck.UnknownTemplate(name, &j.report)
		}
		return nil
	}
	if !j.enter(template, name.Pos, "the template "+name.Text) {
		return nil
	}
	defer j.leave()
	inner := *s
	inner.template = name.Text
	return j.boxes(template, &inner)
}

func (j *job) style(written *source.Node, s *scope) *source.Node {
	name := j.scalar(written, s)
	if name == nil {
		return nil
	}
	style := j.styles.Get(name.Text)
	if style == nil && name != written {
		deck.UnknownStyle(name, j.styles, &j.report)
	}
	return style
}

// bindKeys puts the keys of a box or a style into bound. A key that comes out blank is left out.
func (j *job) bindKeys(bound, box *source.Node, s *scope) {
	for _, entry := range box.Pairs() {
		node := entry.Value
		switch entry.Key {
		case "text":
			entry.Value = &source.Node{Kind: source.Scalar, Pos: node.Pos, Spans: j.spans(written(node, s))}
		case "row", "column", "layers":
			entry.Value = &source.Node{Kind: source.List, Pos: node.Pos, Items: make([]*source.Node, 0, len(node.Items))}
			for _, child := range node.Items {
				entry.Value.Items = append(entry.Value.Items, j.boxes(child, s)...)
			}
		case "tile":
			if entry.Value = nil; j.enter(node, node.Pos, "this tile") {
				if tiles := j.boxes(node, s); len(tiles) > 0 {
					entry.Value = tiles[0]
				}
				j.leave()
			}
		case "icon", "image":
			if entry.Value = j.scalar(node, s); entry.Value == nil {
				entry.Value = source.NewScalar("", node.Pos)
			}
		default:
			if entry.Key == "use" || format.Control.Has(entry.Key) {
				continue
			}
			entry.Value = j.setting(node, s)
		}
		if entry.Value != nil {
			bound.Put(entry)
		}
	}
}

// setting binds a value that may be a list, such as padding, or a field that holds one.
func (j *job) setting(node *source.Node, s *scope) *source.Node {
	if node.Kind == source.Scalar && !strings.HasPrefix(node.Text, "$") {
		return j.scalar(node, s)
	}
	if node.Kind == source.List && !slices.ContainsFunc(node.Items, func(n *source.Node) bool { return strings.Contains(n.Text, "$") }) {
		return node
	}
	problems := len(j.report.Problems)
	v := j.resolve(written(node, s))
	if !v.isList() {
		j.report.Problems = j.report.Problems[:problems] // scalar reports them again
		return j.scalar(node, s)
	}
	list := &source.Node{Kind: source.List, Pos: node.Pos}
	for _, item := range v.list() {
		pos := node.Pos
		if item = j.resolve(item); item.node != nil {
			pos = item.node.Pos
		}
		list.Items = append(list.Items, source.NewScalar(j.raw(item), pos))
	}
	return list
}
