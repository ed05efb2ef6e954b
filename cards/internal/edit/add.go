package edit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// add puts a new card after the others. In a map, its id comes from its id or name.
func (c *cardList) add(card *source.Node) ([]string, *source.Refusal) {
	if card.Kind == source.List {
		return nil, source.Refuse("missing", "a card is made of fields")
	}
	if card.Kind == source.Scalar {
		card = c.fields(card)
	}
	if c.rows == nil {
		name := cmp.Or(card.Get("id").String(), c.fields(card).Get(c.set.KeyOf("name")).String(), card.Get("title").String())
		return c.addKeyed(deck.Slug(name), len(c.written().Pairs()), card, false)
	}
	if id := card.Get("id").String(); id != "" {
		card = card.With([]string{"id"}, source.NewScalar(c.freeID(id), source.Pos{}))
	}
	index := len(c.rows)
	for _, other := range slices.Backward(c.set.All()) {
		if row := c.rowOf(other); row >= 0 { // a total, notes or the rows of other sets may follow
			index, card = row+1, c.passingWhere(card, c.rows[row])
			break
		}
	}
	var refusal *source.Refusal
	if c.file.sheet != nil {
		refusal = c.addRow(index, card)
	} else {
		refusal = c.file.keep(c.file.document.Insert(c.base, index, "", card, false))
	}
	return []string{c.idOfNew(index)}, refusal
}

// passingWhere gives a new card the fields by which its set takes rows, as one of those rows has them.
func (c *cardList) passingWhere(card, row *source.Node) *source.Node {
	for _, field := range c.root.At("sets", c.set.ID, "where").Keys() {
		key := c.spelling(field, row.Keys())
		if row.Get(key) != nil && c.fields(card).Get(c.set.KeyOf(key)).String() == "" {
			card = card.With([]string{c.spelling(key, card.Keys())}, row.Get(key))
		}
	}
	return card
}

func (c *cardList) addKeyed(stem string, index int, card *source.Node, copied bool) ([]string, *source.Refusal) {
	id := c.freeID(stem)
	if card.Get("id") != nil {
		card, copied = card.With([]string{"id"}, nil), false
	}
	if len(c.byID) == 0 {
		return []string{id}, c.file.keep(c.file.document.Set(append(slices.Clip(c.base), id), card, nil))
	}
	return []string{id}, c.file.keep(c.file.document.Insert(c.base, index, id, card, copied))
}

// freeID returns stem, with a number in the place of any that it has if a card has that id.
func (c *cardList) freeID(stem string) string {
	id := stem
	if i := strings.LastIndexByte(stem, '-'); i > 0 && c.set.Card(stem[:i]) != nil && strings.Trim(stem[i+1:], "0123456789") == "" {
		stem = stem[:i]
	}
	for n := 2; c.set.Card(id) != nil || c.byID[id] != nil; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}

// copy puts a copy of a card after it, or last if the card is inherited.
func (c *cardList) copy(id string, t *tree, row int) ([]string, *source.Refusal) {
	if row < 0 && t.inherited != nil {
		return c.addKeyed(id, len(c.written().Pairs()), c.file.carry(source.Merge(t.inherited, c.fields(t.own)), nil), false)
	}
	if row < 0 {
		return c.addKeyed(id, c.written().Index(id)+1, t.own, true)
	}
	var refusal *source.Refusal
	if c.file.sheet != nil {
		refusal = c.file.keepSheet(c.file.sheet.Copy(row))
	} else {
		refusal = c.file.keep(c.file.document.Insert(c.base, row+1, "", t.own, true))
	}
	if refusal == nil && c.fields(t.own).Get("id").String() != "" {
		t.base[len(c.base)] = strconv.Itoa(row + 1)
		_, refusal = c.change(t, row+1, set, []string{"id"}, source.NewScalar(c.freeID(id), source.Pos{}))
	}
	return []string{c.idOfNew(row + 1)}, refusal
}
