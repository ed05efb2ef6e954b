package bind

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// A scope is the names that a text or a box can read.
type scope struct {
	card *deck.Card
	// own is set when card is the one whose face is being bound.
	own bool
	// template names the template being bound, and is "" in a deck's other text.
	template string
	// context is that of the template's texts. Every value that is read needs it.
	context string
	// variables holds what each and with have named, innermost first.
	variables *variable
}

type variable struct {
	name  string
	value value
	depth int
	outer *variable
	// index is the place of the value in its each, from 1, and 0 for a with.
	index int
	// fields names those that the value came from, if they are traced.
	fields []string
}

func (s *scope) depth() int {
	if s.variables == nil {
		return 0
	}
	return s.variables.depth
}

func (s *scope) with(name string, v value) *scope {
	inner := *s
	inner.variables = &variable{name: name, value: v, depth: s.depth() + 1, outer: s.variables}
	return &inner
}

// A value is what a $name stands for: something written, a card, a list of values, or a record
// that pnpress supplies. The zero value is empty.
type value struct {
	node *source.Node
	// scope resolves the $names inside node; it is nil if node is not to be searched for any.
	scope *scope
	// context, if set, makes node translatable. A card's field has none until it is needed.
	context string
	field   *deck.Field
	// literal is set if node holds no markup either.
	literal bool
	// inflection is set if the value is a name that is wanted in another form.
	inflection *inflection
	// pieces, if set, is node as it is printed, with its icons.
	pieces []source.Span

	card   *deck.Card
	items  []value
	record *record
}

// A record has members, which are worked out when they are read.
type record struct {
	names  []string
	member func(name string) value
}

func plain(text string, pos source.Pos) value {
	return value{node: source.NewScalar(text, pos), literal: true}
}

// hasMembers reports whether a ".name" after the value belongs to the reference.
func (v value) hasMembers() bool {
	return v.card != nil || v.record != nil || v.node != nil && v.node.Kind == source.Map
}

// list returns the value's items, or the value alone if it is not a list.
func (v value) list() []value {
	switch {
	case v.items != nil:
		return v.items
	case v.card != nil || v.record != nil:
		return []value{v}
	case v.node == nil:
		return nil
	}
	items := make([]value, len(v.node.AsList()))
	for i, node := range v.node.AsList() {
		items[i] = v
		items[i].node = node
	}
	return items
}

func (v value) isList() bool { return v.items != nil || v.node != nil && v.node.Kind == source.List }

// fieldValue returns a field of the scope's card, with its references followed.
func fieldValue(s *scope, field *deck.Field) value {
	node := s.card.Fields.Get(field.Name)
	if node.Absent() {
		return value{}
	}
	if s.template != "" || s.variables != nil {
		s = &scope{card: s.card, own: s.own}
	}
	v := value{node: node, scope: s, field: field, literal: field.Type == "number"}
	if field.Target == nil && !field.List {
		return v
	}
	items := []value{}
	for _, item := range field.IDs(node) {
		if v.node = item; field.Target == nil {
			items = append(items, v)
		} else if card := field.Target.Card(strings.TrimSpace(item.Text)); card != nil && card.Copies > 0 {
			items = append(items, value{card: card})
		}
	}
	if !field.List && len(items) == 1 {
		return items[0]
	}
	return value{items: items}
}

// cardMember returns a field of the scope's card, or its id or copies.
func cardMember(s *scope, name string) (value, bool) {
	if field := s.card.Set.Field(name); field != nil {
		return fieldValue(s, field), true
	}
	switch strings.ToLower(name) {
	case "id":
		return plain(s.card.ID, s.card.Pos), true
	case "copies":
		return plain(strconv.Itoa(s.card.Copies), s.card.Pos), true
	}
	return value{}, false
}

// member returns v.name, and false if v has no such member.
func (v value) member(name string) (value, bool) {
	switch {
	case v.card != nil:
		return cardMember(&scope{card: v.card}, name)
	case v.record != nil:
		if !slices.Contains(v.record.names, name) {
			return value{}, false
		}
		return v.record.member(name), true
	}
	node := v.node.Get(name)
	if node == nil && v.field == nil {
		return value{}, false
	}
	if v.node = node; v.context != "" {
		v.context += "/" + name
	}
	return v, true
}

func (v value) memberNames() []string {
	switch {
	case v.card != nil:
		return v.card.Set.FieldNames()
	case v.record != nil:
		return v.record.names
	}
	return v.node.Keys()
}

// lookup returns the value of the first name of a reference.
func (p *pass) lookup(name string, s *scope) (value, bool) {
	for v := s.variables; v != nil; v = v.outer {
		if v.name == name {
			p.outermost = min(p.outermost, v.depth)
			p.trace(v.fields...)
			return v.value, true
		}
	}
	// A built-in template's $card and $set must not be hidden by a column of that name.
	if s.card != nil && (!p.deck.IsBuiltin(s.template) || !slices.Contains(template.Scopes, name)) {
		if v, ok := cardMember(s, name); ok {
			if s.own {
				p.outermost = 0
			}
			if s.own && p.Trace != nil && s.card.Set.Field(name) != nil {
				p.trace(s.card.Set.Field(name).Name)
			}
			return v, true
		}
	}
	switch {
	case name == "labels":
		labels := p.deck.Root.Get("labels")
		if labels == nil {
			labels = &source.Node{Kind: source.Map}
		}
		inner := *s
		inner.template, inner.context = "", ""
		return value{node: labels, scope: &inner, context: "labels"}, true
	case name == "deck":
		return p.deckRecord(), true
	case name == "set" && s.card != nil:
		return setRecord(s.card.Set), true
	}
	if v, ok := p.index(name, s); ok {
		return v, true
	}
	// Whatever follows depends on the card, or on there being no variable of this name.
	p.outermost = 0
	if name == "card" && s.card != nil {
		return p.cardRecord(s), true
	}
	if set := p.deck.Set(name); set != nil {
		return cardsOf(set), true
	}
	if id, cardID, ok := strings.Cut(name, "/"); ok && p.deck.Set(id) != nil {
		card := p.deck.Set(id).Card(cardID)
		return value{card: card}, card != nil && card.Copies > 0
	}
	for _, set := range p.readers[s.template] {
		if set.Field(name) != nil {
			return value{}, true
		}
	}
	return value{}, p.deck.IsBuiltin(s.template)
}

// known lists the names that lookup would find, for a hint.
func (p *pass) known(s *scope) []string {
	var names []string
	for v := s.variables; v != nil; v = v.outer {
		names = append(names, v.name)
	}
	if s.card != nil {
		names = append(names, s.card.Set.FieldNames()...)
	}
	return append(names, "labels")
}
