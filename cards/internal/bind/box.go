package bind

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

type sharedKey struct {
	set      *deck.Set
	template string
	box      *template.Box
}

// A shared is the result of a box that is the same for every card of a set.
type shared struct {
	boxes    []*bound.Box
	problems []*source.Problem
	cost     cost
}

// boxes returns what one written box becomes: none, one or several.
func (p *pass) boxes(box *template.Box, s *scope) []*bound.Box {
	key := sharedKey{template: s.template, box: box}
	if p.card != nil {
		key.set = p.card.Set
	}
	if found, ok := p.shared.Load(key); ok {
		result := found.(*shared)
		p.report.Problems = append(p.report.Problems, result.problems...)
		p.spend(result.cost, box.Node.Pos)
		return result.boxes
	}
	outermost, spent, problems := p.outermost, p.spent, len(p.report.Problems)
	p.outermost = math.MaxInt
	boxes := p.instances(box, s)
	if p.outermost > s.depth() && !p.stopped {
		used := cost{p.spent.boxes - spent.boxes, p.spent.bytes - spent.bytes}
		for _, made := range boxes {
			if !made.Shared { // one that is shared already may be in use on another core
				made.Shared = true
			}
		}
		first, _ := p.shared.LoadOrStore(key, &shared{boxes, slices.Clone(p.report.Problems[problems:]), used})
		boxes = first.(*shared).boxes
	}
	p.outermost = min(p.outermost, outermost)
	return boxes
}

// instances carries out a box's each.
func (p *pass) instances(box *template.Box, s *scope) []*bound.Box {
	each := box.Each
	if each == nil {
		return p.instance(box, s)
	}
	var boxes []*bound.Box
	mark := p.Trace.mark()
	items := p.items(box, s)
	fields := p.Trace.take(mark)
	for i, item := range items {
		if !p.spend(cost{bytes: 1}, each.Pos) {
			break
		}
		inner := s.with(cmp.Or(box.As, "item"), item)
		inner.variables.index, inner.variables.fields = i+1, fields
		boxes = append(boxes, p.instance(box, inner)...)
	}
	return repeated(boxes)
}

// repeated returns copies of boxes that say so.
func repeated(boxes []*bound.Box) []*bound.Box {
	copies := make([]*bound.Box, len(boxes))
	for i, box := range boxes {
		marked := *box
		marked.Repeated, marked.Shared = true, false
		copies[i] = &marked
	}
	return copies
}

// items returns what a box's each runs through.
func (p *pass) items(box *template.Box, s *scope) []value {
	if box.Counts() {
		return p.numbers(box.Each, s)
	}
	if box.NamesSet() {
		if set := p.deck.SetOfEach(box.Each, p.known(s), &p.report); set != nil {
			return cardsOf(set).items
		}
		return nil
	}
	v := p.resolve(written(box.Each, s))
	if v.field != nil && v.field.Type == "" && strings.Contains(v.node.String(), ",") {
		p.report.Warnf(v.node.Pos, "not-a-list", "each reads %s as one item, commas and all", v.field.Name).
			WithHint("declare %q under the set's fields, or as text if it is one item", v.field.Name+": list of text")
	}
	return v.list()
}

// instance carries out a box's if, unless and repeat.
func (p *pass) instance(box *template.Box, s *scope) []*bound.Box {
	fieldsRead, mark := p.fieldsRead, p.Trace.mark()
	defer p.Trace.take(mark)
	if !p.holds(box.If, s) || box.Unless != nil && p.holds(box.Unless, s) {
		return nil
	}
	byField, repeat := p.fieldsRead > fieldsRead, box.Repeat
	if repeat == nil {
		return p.content(box, byField, mark, s)
	}
	written := p.scalar(repeat, s)
	if written == nil {
		return nil
	}
	count := box.Repeats(written, &p.report)
	if count == 0 {
		return nil
	}
	before := p.spent
	boxes := p.content(box, byField, mark, s)
	if !p.spend(cost{(p.spent.boxes - before.boxes) * (count - 1), (p.spent.bytes - before.bytes) * (count - 1)}, written.Pos) {
		return nil
	}
	return slices.Repeat(repeated(boxes), count)
}

// content binds a box's own keys. A box that uses a template lays them over the template's.
// byField says that a field has chosen to show it, and mark is where its trace starts.
func (p *pass) content(box *template.Box, byField bool, mark int, s *scope) []*bound.Box {
	if !p.spend(cost{boxes: 1}, box.Node.Pos) {
		return nil
	}
	own := &bound.Box{At: format.Written(box.Node), FromField: byField, Settings: make([]bound.Setting, 0, len(box.Values))}
	for _, name := range box.Styles {
		p.bindValues(own, p.style(name, s), s)
	}
	if !p.bindOwn(own, box, s) {
		return nil
	}
	p.Trace.finish(own, box, mark)
	if box.Use == nil {
		return []*bound.Box{own}
	}
	name := p.scalar(box.Use, s)
	if name == nil {
		return nil
	}
	inner := s
	for _, entry := range box.With {
		inner = inner.with(entry.Key, p.resolve(written(entry.Value, s)))
		inner.variables.fields = p.Trace.take(mark)
	}
	boxes := p.use(name, name == box.Use, inner)
	if len(own.Settings) == 0 {
		return boxes
	}
	boxes = slices.Clone(boxes)
	for i, used := range boxes {
		changed := *used
		changed.Shared, changed.Tile, changed.Settings = false, cmp.Or(own.Tile, used.Tile), slices.Clone(used.Settings)
		for _, setting := range own.Settings {
			put(&changed, setting)
		}
		boxes[i] = &changed
	}
	return boxes
}

// put gives a box a key, in place of any that it had of that name.
func put(box *bound.Box, setting bound.Setting) {
	i := slices.IndexFunc(box.Settings, func(old bound.Setting) bool { return old.Key == setting.Key })
	if i < 0 {
		box.Settings = append(box.Settings, setting)
	} else {
		box.Settings[i] = setting
	}
}

// use binds the template of a name. A name that was spelt out has been checked by the reader.
func (p *pass) use(name *source.Node, speltOut bool, s *scope) []*bound.Box {
	root := p.deck.Templates.Get(name.Text)
	if root == nil {
		if !speltOut && !deck.ReportRefusal(name.Text, s.card, &p.report) {
			p.deck.UnknownTemplate(name, &p.report)
		}
		return nil
	}
	if !p.enter(root.Node, name.Pos, "the template "+name.Text) {
		return nil
	}
	defer p.leave()
	inner := *s
	inner.template, inner.context = name.Text, templatesContext+name.Text
	return p.boxes(root, &inner)
}

// style returns the keys of the theme's style of a name.
func (p *pass) style(written *source.Node, s *scope) []template.Value {
	name := p.scalar(written, s)
	if name == nil {
		return nil
	}
	if style := p.styles.Get(name.Text); style != nil {
		return style.Values
	}
	if name != written {
		deck.UnknownStyle(name, p.styles.Names, &p.report)
	}
	return nil
}

// bindValues gives a box the keys of a template's box or of a style. A key that comes out blank is
// left out, unless it says what the box shows.
func (p *pass) bindValues(box *bound.Box, values []template.Value, s *scope) {
	first := p.Trace.mark()
	for _, value := range values {
		key, node, mark := value.Key, value.Node, p.Trace.mark()
		switch {
		case value.Literal != nil:
		case key.Kind == bound.Text:
			node = &source.Node{Kind: source.Scalar, Pos: node.Pos, Spans: p.spans(written(node, s))}
		case key.Shape == format.BoxList:
			for _, child := range value.Boxes {
				box.Children = append(box.Children, p.boxes(child, s)...)
			}
		case key.Shape == format.OneBox:
			tile := p.tile(value.Boxes[0], s)
			if tile == nil {
				continue
			}
			box.Tile = tile
		case key.Kind != bound.Plain:
			before := p.fieldsRead
			node = cmp.Or(p.scalar(node, s), source.NewScalar("", node.Pos))
			box.FromField = box.FromField || p.fieldsRead > before
		default:
			node = p.setting(node, s)
		}
		if key.Kind != bound.Plain {
			box.Kind, box.Content = key.Kind, format.Written(node)
			p.Trace.promote(mark, first)
		}
		if value.Literal != nil {
			put(box, *value.Literal)
		} else if node != nil {
			setting, _ := key.Read(node) // Faults reports it, unless a later key takes its place
			put(box, setting)
		}
	}
}

func (p *pass) tile(box *template.Box, s *scope) *bound.Box {
	if !p.enter(box.Node, box.Node.Pos, "this tile") {
		return nil
	}
	defer p.leave()
	if tiles := p.boxes(box, s); len(tiles) > 0 {
		return tiles[0]
	}
	return nil
}

// setting binds a value that may be a list, such as padding, or a field that holds one.
func (p *pass) setting(node *source.Node, s *scope) *source.Node {
	if node.Kind == source.Scalar && !strings.HasPrefix(node.Text, "$") {
		return p.scalar(node, s)
	}
	problems := len(p.report.Problems)
	v := p.resolve(written(node, s))
	if !v.isList() {
		p.report.Problems = p.report.Problems[:problems] // scalar reports them again
		return p.scalar(node, s)
	}
	list := &source.Node{Kind: source.List, Pos: node.Pos}
	for _, item := range v.list() {
		pos := node.Pos
		if item = p.resolve(item); item.node != nil {
			pos = item.node.Pos
		}
		list.Items = append(list.Items, source.NewScalar(p.raw(item), pos))
	}
	return list
}
