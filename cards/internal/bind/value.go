package bind

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A scope is the names that a text or a box can read.
type scope struct {
	card *deck.Card
	// own is set when card is the one whose face is being bound.
	own bool
	// template names the template being bound, and is "" in a deck's other text.
	template string
	// variables holds what each and with have named, innermost first.
	variables *variable
}

type variable struct {
	name  string
	value value
	depth int
	outer *variable
}

func (s *scope) depth() int {
	if s.variables == nil {
		return 0
	}
	return s.variables.depth
}

func (s *scope) with(name string, v value) *scope {
	inner := *s
	inner.variables = &variable{name, v, s.depth() + 1, s.variables}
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
	case v.card != nil || v.record != nil:
		return []value{v}
	case v.node == nil:
		return v.items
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

// member returns v.name, or false and the names that v does have.
func (v value) member(name string) (value, []string, bool) {
	switch {
	case v.card != nil:
		member, ok := cardMember(&scope{card: v.card}, name)
		if !ok {
			return value{}, v.card.Set.FieldNames(), false
		}
		return member, nil, true
	case v.record != nil:
		if !slices.Contains(v.record.names, name) {
			return value{}, v.record.names, false
		}
		return v.record.member(name), nil, true
	}
	node := v.node.Get(name)
	if node == nil && v.field == nil {
		return value{}, v.node.Keys(), false
	}
	if v.node = node; v.context != "" {
		v.context += "/" + name
	}
	return v, nil, true
}

// lookup returns the value of the first name of a reference.
func (j *job) lookup(name string, s *scope) (value, bool) {
	for v := s.variables; v != nil; v = v.outer {
		if v.name == name {
			j.outermost = min(j.outermost, v.depth)
			return v.value, true
		}
	}
	// A built-in template's $card and $set must not be hidden by a column of that name.
	if s.card != nil && (!j.isBuiltin(s) || !slices.Contains(deck.Scopes, name)) {
		if v, ok := cardMember(s, name); ok {
			j.readCard(s)
			return v, true
		}
	}
	switch {
	case name == "labels":
		labels := j.deck.Root.Get("labels")
		if labels == nil {
			labels = &source.Node{Kind: source.Map}
		}
		inner := *s
		inner.template = ""
		return value{node: labels, scope: &inner, context: "labels"}, true
	case name == "deck":
		return j.deckRecord(), true
	case name == "set" && s.card != nil:
		return setRecord(s.card.Set), true
	}
	// Whatever follows depends on the card, or on there being no variable of this name.
	j.outermost = 0
	if name == "card" && s.card != nil {
		return cardRecord(s), true
	}
	if set := j.deck.Set(name); set != nil {
		return cardsOf(set), true
	}
	for _, set := range j.readers[s.template] {
		if set.Field(name) != nil {
			return value{}, true
		}
	}
	return value{}, j.isBuiltin(s)
}

func (j *job) readCard(s *scope) {
	if s.own {
		j.outermost = 0
	}
}

func (j *job) isBuiltin(s *scope) bool {
	template := j.deck.Templates.Get(s.template)
	return template != nil && template.Pos.File == deck.BuiltinFile
}

// known lists the names that lookup would find, for a hint.
func (j *job) known(s *scope) []string {
	var names []string
	for v := s.variables; v != nil; v = v.outer {
		names = append(names, v.name)
	}
	if s.card != nil {
		names = append(names, s.card.Set.FieldNames()...)
	}
	return append(names, "labels")
}

func cardsOf(set *deck.Set) value {
	items := make([]value, len(set.Cards))
	for i, card := range set.Cards {
		items[i].card = card
	}
	return value{items: items}
}

func (j *job) deckRecord() value {
	return value{record: &record{[]string{"title", "authors", "players", "age", "minutes"}, func(name string) value {
		switch name {
		case "title":
			return value{node: j.deck.Title(), context: "title"}
		case "authors":
			return value{node: j.deck.Root.Get(name), literal: true}
		}
		return value{node: j.deck.Root.Get(name), context: name, literal: true}
	}}}
}

func setRecord(set *deck.Set) value {
	return value{record: &record{[]string{"name", "id", "count"}, func(name string) value {
		switch name {
		case "name":
			return value{node: set.Name, context: set.ID + "/name"}
		case "id":
			return plain(set.ID, set.Pos)
		}
		return plain(strconv.Itoa(len(set.Cards)), set.Pos)
	}}}
}

// cardRecord is $card: what a template that knows nothing of a set needs to show its cards.
func cardRecord(s *scope) value {
	card := s.card
	first := func(match func(*deck.Field) bool) *deck.Field {
		if i := slices.IndexFunc(card.Set.Fields, match); i >= 0 {
			return card.Set.Fields[i]
		}
		return nil
	}
	shown := map[string]*deck.Field{
		"heading": card.Set.NameField(),
		"icon":    first(func(f *deck.Field) bool { return f.Type == "icon" && !f.List }),
		"image":   first(func(f *deck.Field) bool { return f.Type == "image" && !f.List }),
	}
	if shown["heading"] == nil {
		shown["heading"] = first(func(f *deck.Field) bool { return f != shown["icon"] && f != shown["image"] })
	}
	return value{record: &record{[]string{"id", "number", "heading", "icon", "image", "fields"}, func(name string) value {
		switch name {
		case "id":
			return plain(card.ID, card.Pos)
		case "number":
			return plain(strconv.Itoa(card.Number), card.Pos)
		case "fields":
			items := []value{}
			for _, field := range card.Set.Fields {
				node := card.Fields.Get(field.Name)
				blank := node.Absent() || strings.TrimSpace(node.Text) == "" && len(node.Items)+len(node.Entries) == 0
				if !blank && field != shown["heading"] && field != shown["icon"] && field != shown["image"] {
					items = append(items, fieldRecord(s, field, node))
				}
			}
			return value{items: items}
		}
		if shown[name] == nil {
			return value{}
		}
		return fieldValue(s, shown[name])
	}}}
}

// shortField is the most characters of a field's name and value that share one line.
const shortField = 26

func fieldRecord(s *scope, field *deck.Field, node *source.Node) value {
	return value{record: &record{[]string{"name", "value", "long"}, func(name string) value {
		switch name {
		case "name":
			v := plain(field.Name, field.Pos)
			v.context = s.card.Set.ID + "/fields"
			return v
		case "long":
			long := node.Kind != source.Scalar || utf8.RuneCountInString(field.Name+node.Text) > shortField ||
				strings.ContainsAny(node.Text, "\n<")
			return plain(strconv.FormatBool(long), node.Pos)
		}
		return fieldValue(s, field)
	}}}
}
