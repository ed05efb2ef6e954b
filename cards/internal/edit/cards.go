package edit

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

// A cardList is the cards of one set, and the place where the deck's own are written.
type cardList struct {
	*view
	set  *deck.Set
	file *openFile
	// base leads to the cards in a YAML or JSON file.
	base []string
	// rows is nil if the cards are a map by id, as an overlay's changes are.
	rows []*source.Node
	byID map[string]*source.Node
	// rowAt holds the index of each row by where it was when the deck was read.
	rowAt map[[2]int32]int
}

// cardsAt returns the cards that a path leads to or into, or nil.
func (v *view) cardsAt(path []string) *cardList {
	if len(path) < 3 || path[0] != "sets" || path[2] != "cards" || v.deck.Set(path[1]) == nil {
		return nil
	}
	c := &cardList{view: v, set: v.deck.Set(path[1]), file: v.own, base: path[:3]}
	loaded := v.deck.Own().Root().At(c.base...).AsList()
	if v.list != nil {
		c.file, c.base, loaded = v.list, nil, c.set.TableRows
		if document := c.file.document; document != nil && table.Unwrap(document.Root) != document.Root {
			c.base = document.Root.Keys()[:1]
		}
	}
	if c.file.sheet != nil {
		c.rows = c.file.sheet.Rows
	} else if written := c.written(); written != nil && written.Kind == source.List {
		c.rows = append([]*source.Node{}, written.Items...)
	} else {
		c.byID = make(map[string]*source.Node, len(written.Pairs()))
		for _, entry := range written.Pairs() {
			c.byID[entry.Key] = entry.Value
		}
	}
	if c.rows != nil && len(c.rows) != len(loaded) {
		c.file.refusal = cmp.Or(c.file.refusal, source.Refuse("syntax", "the cards of %s cannot be told apart until the deck can be read again", c.set.ID))
	} else if c.rows != nil {
		c.rowAt = make(map[[2]int32]int, len(loaded))
		for i, row := range loaded {
			c.rowAt[[2]int32{row.Pos.Line, row.Pos.Column}] = i
		}
	}
	return c
}

// written returns the cards in a YAML or JSON file.
func (c *cardList) written() *source.Node {
	if c.file.document == nil {
		return nil
	}
	return c.file.document.Root.At(c.base...)
}

// rowOf returns the index of a card's row, or -1.
func (c *cardList) rowOf(card *deck.Card) int {
	if card != nil && !card.IsGenerated() {
		if i, ok := c.rowAt[[2]int32{card.Pos.Line, card.Pos.Column}]; ok {
			return i
		}
	}
	return -1
}

// fields returns a card as a map, with its keys as KeyOf spells them.
func (c *cardList) fields(card *source.Node) *source.Node {
	if card == nil {
		return nil
	}
	spelt := &source.Node{Kind: source.Map, Pos: card.Pos}
	if card.Kind == source.Scalar {
		spelt.Put(source.Entry{Key: c.set.KeyOf("name"), Value: card})
	}
	for _, entry := range card.Entries {
		entry.Key = c.set.KeyOf(entry.Key)
		spelt.Put(entry)
	}
	return spelt
}

// card returns the tree of a card, which is empty if there is no such card.
func (c *cardList) card(id string) *tree {
	card := c.set.Card(id)
	t := &tree{file: c.file, base: append(slices.Clip(c.base), id), isCard: true}
	switch row := c.rowOf(card); {
	case row >= 0 && c.file.sheet != nil:
		t.own = c.file.sheet.Row(row)
	case row >= 0:
		t.base[len(c.base)], t.own = strconv.Itoa(row), c.rows[row]
	default:
		t.own = c.byID[id]
	}
	if card == nil {
		return t
	}
	var loaded *source.Node
	for i, node := range card.Written() {
		if c.deck.LayerOf(node.Pos.File) != c.deck.Own() || i == 0 && card.IsGenerated() {
			t.inherited = source.Merge(t.inherited, c.fields(node))
		} else {
			loaded = node
		}
	}
	if c.file.document == nil && c.file.sheet == nil || c.rows != nil && c.rowAt == nil { // a workbook, or a file that is broken now
		t.own = loaded
	}
	return t
}

// refusal returns why a card cannot be changed, or nil.
func (c *cardList) refusal(id string, t *tree) *source.Refusal {
	switch card := c.set.Card(id); {
	case c.file.refusal != nil:
		return c.file.refusal
	case card != nil && card.IsGenerated() && t.own == nil:
		return source.Refuse("generated", "%s is made by the generate of its set, and must be changed there", card.Ref())
	case t.own == nil && t.inherited == nil:
		return source.Refuse("missing", "%s has no card %q", c.set.ID, id)
	}
	return nil
}

func (c *cardList) read(path []string) Found {
	if len(path) == 0 {
		all := &source.Node{Kind: source.Map, Pos: c.set.Pos}
		for _, card := range c.set.All() {
			t := c.card(card.ID)
			if node := source.Merge(t.inherited, c.fields(t.own)); node != nil {
				all.Entries = append(all.Entries, source.Entry{Key: card.ID, KeyPos: card.Pos, Value: node})
			}
		}
		return Found{Node: all, Refusal: c.file.refusal}
	}
	t, inner := c.card(path[0]), slices.Clone(path[1:])
	refusal := c.refusal(path[0], t)
	if t.own = c.fields(t.own); len(inner) > 0 {
		inner[0] = c.set.KeyOf(inner[0])
	}
	found := t.read(inner)
	if found.Refusal != nil && found.Refusal.Reason == "missing" && len(inner) == 1 { // a card that is written as its name can be given fields
		found.Refusal = nil
	}
	found.Refusal = cmp.Or(refusal, found.Refusal)
	return found
}

// apply makes a change to a card, or adds one. Its paths start with the card's id.
func (c *cardList) apply(action string, path []string, value *source.Node) ([]string, *source.Refusal) {
	if c.file.refusal != nil {
		return nil, c.file.refusal
	}
	if len(path) == 0 {
		return c.add(value)
	}
	id, t := path[0], c.card(path[0])
	if len(path) == 1 && action == set && c.rows == nil && t.own == nil && t.inherited == nil {
		return path, t.put(nil, value)
	}
	if refusal := c.refusal(id, t); refusal != nil {
		return nil, refusal
	}
	row := c.rowOf(c.set.Card(id))
	if len(path) > 1 {
		inner, refusal := c.change(t, row, action, path[1:], value)
		if refusal == nil && c.set.KeyOf(path[1]) != "id" {
			c.keepID(id, t, row)
		}
		return append([]string{c.idAfter(id, row)}, inner...), refusal
	}
	switch {
	case action == duplicate:
		return c.copy(id, t, row)
	case action == remove && t.inherited != nil:
		_, refusal := c.change(t, row, set, []string{"copies"}, source.NewScalar("0", source.Pos{}))
		return path, refusal
	case action == remove && c.file.sheet != nil:
		return path, c.file.keepSheet(c.file.sheet.Remove(row))
	case action == remove, action == reset && t.inherited != nil:
		return path, t.erase(nil)
	case action == reset:
		return path, nil
	case action == set && value.Kind == source.Map: // each of its fields
		for _, entry := range value.Entries {
			if _, refusal := c.change(t, row, set, []string{entry.Key}, entry.Value); refusal != nil {
				return nil, refusal
			}
		}
		if c.fields(value).Get("id") == nil {
			c.keepID(id, t, row)
		}
		return []string{c.idAfter(id, row)}, nil
	}
	return nil, source.Refuse("missing", "a card is made of fields, and is added to the cards of its set")
}

// spelling returns the one of keys that is the same field as key, or else key as the set spells it.
func (c *cardList) spelling(key string, keys []string) string {
	key = c.set.KeyOf(key)
	if i := slices.IndexFunc(keys, func(other string) bool { return c.set.KeyOf(other) == key }); i >= 0 {
		return keys[i]
	}
	return key
}

// change changes a field of a card.
func (c *cardList) change(t *tree, row int, action string, path []string, value *source.Node) ([]string, *source.Refusal) {
	if c.file.sheet != nil {
		return c.changeCell(row, action, path, value)
	}
	key := c.set.KeyOf(path[0])
	if t.own = c.file.document.Root.At(t.base...); t.own != nil && t.own.Kind == source.Scalar {
		if key == c.set.KeyOf("name") && action == set && len(path) == 1 && value.Kind == source.Scalar {
			return path, t.put(nil, value)
		}
		t.own = c.fields(t.own)
		if refusal := t.put(nil, t.own); refusal != nil {
			return nil, refusal
		}
	}
	spelt := c.spelling(key, t.own.Keys())
	if t.inherited.Get(key) != nil {
		t.inherited = t.inherited.With([]string{spelt}, t.inherited.Get(key))
	}
	inner, refusal := t.apply(action, append([]string{spelt}, path[1:]...), value)
	if refusal != nil {
		return nil, refusal
	}
	return append([]string{path[0]}, inner[1:]...), nil
}
