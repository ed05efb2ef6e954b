package deck

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// longestSlug is the most characters of a name that go into an id.
const longestSlug = 48

// readCards adds a map of cards to a set, or replaces the set's cards with a list or a file's.
// keys are the set's, as written beside cards.
func (r *reader) readCards(set *Set, cards, keys *source.Node) {
	switch cards.Kind {
	case source.Map:
		for _, entry := range cards.Entries {
			entry.Value = r.rekey(set, entry.Value)
			r.readKeyedCard(set, entry)
		}
		r.checkStrayKeys(set, cards)
	case source.List:
		set.columnKeys = nil
		r.checkRows(cards.Items)
		r.readCardList(set, r.takeRows(set, cards.Items, nil, "copies"))
	default:
		r.readTable(set, cards, keys)
	}
}

func (r *reader) readKeyedCard(set *Set, entry source.Entry) {
	if !r.soundID(entry.Key, entry.KeyPos) {
		return
	}
	if id := entry.Value.Get("id"); !id.Absent() && id.Text != entry.Key {
		r.report.Errorf(id.Pos, "bad-id", "this card has two ids, %q and %q", entry.Key, id.Text).
			On(set.ID + "/" + entry.Key).WithHint("remove this line: the card's key is its id")
	}
	card := set.byID[entry.Key]
	r.checkBareName(set, entry, card != nil)
	if card == nil {
		card = set.add(entry.Key, entry.KeyPos)
	}
	if card.generated {
		card.changes = append(card.changes, entry.Value)
	}
	r.fill(card, entry.Value)
}

// readCardList replaces a set's cards.
func (r *reader) readCardList(set *Set, rows []*source.Node) {
	if len(rows) > MaxPieces {
		r.report.Errorf(rows[MaxPieces].Pos, "limit", "the deck has more than 100,000 pieces").WithHint("split the deck")
		return
	}
	set.all, set.byID = make([]*Card, 0, len(rows)), make(map[string]*Card, len(rows))
	for i, id := range r.rowIDs(set, rows) {
		if id != "" {
			r.fill(set.add(id, rows[i].Pos), rows[i])
		}
	}
}

// rowIDs returns the id of each row's card, or "" for a row that gives none.
func (r *reader) rowIDs(set *Set, rows []*source.Node) []string {
	// Written ids are set aside first, so that no derived id takes one.
	written := map[string]source.Pos{}
	ids := make([]string, len(rows))
	for i, row := range rows {
		node := row.Get("id")
		id := strings.TrimSpace(node.String())
		if id == "" || !r.soundID(id, node.Pos) {
			continue
		}
		if first, taken := written[id]; taken {
			r.report.Errorf(node.Pos, "duplicate-id", "the id %q is used twice: here and at %s", id, first).
				On(set.ID + "/" + id).WithHint("give each card its own id, or use copies to print one card twice")
			continue
		}
		written[id], ids[i] = node.Pos, id
	}
	repeats := map[string]int{}
	for i, row := range rows {
		if row.Absent() {
			continue
		}
		for stem := ""; ids[i] == ""; {
			if stem == "" {
				stem = Slug(nameOf(row))
			}
			id := stem
			if repeats[stem]++; repeats[stem] > 1 {
				id += "-" + strconv.Itoa(repeats[stem])
			}
			if _, taken := written[id]; !taken {
				written[id], ids[i] = row.Pos, id
			}
		}
	}
	return ids
}

func (s *Set) add(id string, pos source.Pos) *Card {
	card := &Card{ID: id, Set: s, Pos: pos, Fields: source.Node{Kind: source.Map, Pos: pos}}
	s.all = append(s.all, card)
	s.byID[id] = card
	return card
}

// fill lays a card's written keys over what it has. A card written as one value is its name.
func (r *reader) fill(card *Card, node *source.Node) {
	card.written = append(card.written, node)
	entries := node.Entries
	switch node.Kind {
	case source.Scalar:
		entries = []source.Entry{{Key: "name", KeyPos: node.Pos, Value: node}}
	case source.List:
		r.report.Errorf(node.Pos, "wrong-type", "a card is made of \"field: value\" lines, not a list").On(card.Ref())
	default:
	}
	isNew := card.Fields.Entries == nil
	if isNew {
		card.Fields.Entries = make([]source.Entry, 0, len(entries))
	}
	for i, entry := range entries {
		if key := format.Card.Find(entry.Key); key != nil {
			if !entry.Value.Absent() && key.Fits(entry.Value, r.report) {
				card.setReserved(entry)
			}
			continue
		}
		field := r.field(card.Set, entry.Key, entry.KeyPos)
		if field == nil {
			return
		}
		field.noteValue(entry.Value)
		r.weight += 1 + len(entry.Value.Items) + len(entry.Value.Text)/bytesPerWeight
		if isNew && field.latest != card { // no need to search the card, which may have 1,000 fields
			field.latest, entry.Key = card, field.Name
			card.Fields.Entries = append(card.Fields.Entries, entry)
			continue
		}
		old := card.Fields.Get(field.Name)
		if old != nil {
			r.checkSpeltTwice(card, entries[:i], entry)
		}
		entry.Key, entry.Value = field.Name, source.Merge(old, entry.Value)
		card.Fields.Put(entry)
	}
}

func (c *Card) setReserved(entry source.Entry) {
	if strings.TrimSpace(entry.Value.Text) == "" {
		return
	}
	switch entry.Key {
	case "copies":
		c.copies = entry.Value
	case "front":
		c.Front = entry.Value
	case "back":
		c.Back = entry.Value
	}
}

func (r *reader) checkSpeltTwice(card *Card, earlier []source.Entry, entry source.Entry) {
	for _, other := range earlier {
		if fold(other.Key) == fold(entry.Key) {
			r.report.Errorf(entry.KeyPos, "duplicate-key", "%q here and %q at %s are the same field", entry.Key, other.Key, other.KeyPos).
				On(card.Ref()).WithHint("case does not tell fields apart; rename one")
		}
	}
}

// nameOf returns a row's name, or else its first field that holds text.
func nameOf(row *source.Node) string {
	first := row.Text
	for _, entry := range row.Entries {
		if entry.Value.Text == "" || format.Card.Has(entry.Key) {
			continue
		}
		if fold(entry.Key) == "name" {
			return entry.Value.Text
		}
		if first == "" {
			first = entry.Value.Text
		}
	}
	return first
}

// Slug makes an id of a name: its letters and digits in lower case, with hyphens between words.
func Slug(name string) string {
	id := make([]rune, 0, longestSlug+1)
	gap := false
	for _, r := range strings.ToLower(name) {
		switch {
		case len(id) >= longestSlug || r == '\'' || r == '’':
		case !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r):
			gap = len(id) > 0
		case gap:
			id, gap = append(id, '-', r), false
		default:
			id = append(id, r)
		}
	}
	if len(id) == 0 {
		return "card"
	}
	return string(id)
}
