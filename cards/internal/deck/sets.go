package deck

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// maxWeight bounds the values of all cards, since each of many sets may read a large file. A text
// weighs one more for each bytesPerWeight.
const maxWeight, bytesPerWeight = 4_000_000, 64

func (r *reader) readSets() {
	printed, generates := 0, r.generating()
	for i, layer := range r.deck.Layers {
		var inherited []string
		for _, set := range r.deck.Sets {
			if r.inherits(layer, set.Pos) {
				inherited = append(inherited, set.ID)
			}
		}
		for _, entry := range layer.root.Get("sets").Pairs() {
			if !r.soundID(entry.Key, entry.KeyPos) {
				continue
			}
			set := r.openSet(entry, inherited)
			if generates[set.ID] {
				set.postponed = append(set.postponed, func() { r.readSet(layer, set, entry) })
				continue
			}
			if r.readSet(layer, set, entry); r.weight > maxWeight {
				return
			}
			// No later deck can drop these cards, so further files need not be read.
			if i == len(r.deck.Layers)-1 {
				printed += set.countPrinted()
			}
			if printed > MaxPieces {
				r.refusePieces(set)
				return
			}
		}
	}
	for _, set := range r.deck.Sets {
		r.readPostponed(set)
	}
	if r.unread {
		return
	}
	size := r.size(r.deck.Root.Get("size"), measure.Standard)
	pieces := 0
	for _, set := range r.deck.Sets {
		r.finishSet(set, size)
		pieces += set.Pieces()
		if pieces > MaxPieces {
			r.refusePieces(set)
			return
		}
	}
	for _, set := range r.deck.Sets {
		r.workOutFields(set)
		r.readFieldTypes(set)
		r.typeDesignFields(set)
	}
	r.checkRowsTaken()
	r.checkNeeds()
	sound := !r.report.HasErrors()
	for _, set := range r.deck.Sets {
		if !set.listed && pieces > 0 && sound {
			r.report.Warnf(set.Pos, "no-cards", "the set %s has no cards", set.ID).
				WithHint("list them under its cards:, or write \"cards: []\" if it is meant to be empty")
		}
	}
	if pieces == 0 && sound {
		r.report.Errorf(r.deck.Root.Pos, "no-cards", "the deck has no cards").
			WithHint("list them under sets:, in a set's cards:")
	}
}

// refusePieces empties a deck that passes MaxPieces at a set.
func (r *reader) refusePieces(set *Set) {
	r.report.Errorf(set.Pos, "limit", "the deck has more than 100,000 pieces").
		WithHint("look for a slip in copies, or split the deck")
	r.deck.Sets, r.deck.setsByID = nil, nil
}

// countPrinted counts the cards that have copies, in a set that is not finished yet.
func (s *Set) countPrinted() int {
	printed := 0
	for _, card := range s.all {
		if !card.isDropped() {
			printed++
		}
	}
	return printed
}

// openSet returns the set of an entry, adding it if it is new. inherited holds the ids of the ancestors' sets.
func (r *reader) openSet(entry source.Entry, inherited []string) *Set {
	set := r.deck.Set(entry.Key)
	if set == nil {
		r.checkNewSet(entry, inherited)
		set = &Set{ID: entry.Key, Pos: entry.KeyPos, fields: map[string]*Field{}, byID: map[string]*Card{}, former: map[string]source.Pos{}}
		r.deck.Sets = append(r.deck.Sets, set)
		r.deck.setsByID[set.ID] = set
	}
	return set
}

// readSet lays one file's entry for a set over what its ancestors said.
func (r *reader) readSet(layer *Layer, set *Set, entry source.Entry) {
	if r.weight > maxWeight {
		return
	}
	keys := format.Set.Check(entry.Value, "a set", r.report)
	cards, recipes := keys.Get("cards"), keys.Get("generate")
	keys.Put(source.Entry{Key: "cards", Value: &source.Node{}})
	set.keys = source.Merge(set.keys, keys)
	if keys.Get("design") != nil {
		r.chooseDesign(set)
	}
	if cards == nil || cards.Kind != source.Scalar {
		r.checkNoTableKeys(keys)
	}
	if where := keys.Get("where"); where != nil && (cards == nil || cards.Kind == source.Map) {
		r.report.Errorf(where.Pos, "table-option", "where does nothing unless cards names a file or is a list").
			WithHint("write it beside a line such as \"cards: cards.csv\", or remove it")
	}
	set.listed = set.listed || cards != nil || recipes != nil
	// Cards by id can change generated ones, whereas a list or a file would do away with them.
	byID := cards != nil && cards.Kind == source.Map
	if recipes != nil && byID {
		r.generate(set, recipes)
	}
	if cards != nil {
		oldCards, oldFields := len(set.all), len(set.Fields)
		if cards.Kind != source.Map {
			for _, card := range set.all {
				set.former[card.ID] = cards.Pos
			}
		}
		r.readCards(set, cards, keys)
		if cards.Kind != source.Map {
			set.replaced = cards.Pos
		}
		if cards.Kind == source.Map && oldCards > 0 {
			r.checkAdditions(layer, set, oldCards, oldFields)
		} else if cards.Kind == source.List && oldCards > 0 && r.inherits(layer, set.Pos) {
			r.report.Noticef(cards.Pos, "cards-replaced", "this list takes the place of all the inherited cards of %s", set.ID).
				WithHint("to add to them, write each card as \"id: {name: …}\", with no dash")
		}
	}
	if recipes != nil && !byID {
		r.generate(set, recipes)
	}
	if r.weight > maxWeight && !r.overweight {
		r.report.Errorf(entry.KeyPos, "limit", "with this set the cards have more than 4 million values or 256 MB of text").
			WithHint("leave out the fields that are not printed, or split the deck")
		r.unread, r.overweight = true, true
	}
}

// finishSet settles what the set's keys decide for its cards.
func (r *reader) finishSet(set *Set, size measure.Size) {
	set.Size = r.size(set.keys.Get("size"), size)
	r.readPiece(set)
	set.Name = cmp.Or(set.keys.Get("name"), source.NewScalar(headline(set.ID), set.Pos))
	set.Secret = format.Flag(set.keys, "secret", r.report)
	set.LookUp = set.keys.Get("print") != nil && !format.Flag(set.keys, "print", r.report)
	shared, copies := set.keys.Get("copies"), 1
	if !strings.Contains(shared.String(), "$") {
		shared, copies = nil, r.copies(shared, 1, "")
	}
	front := r.side(set.sideName("front"), source.NewScalar("table", set.Pos), false, nil)
	back := r.side(set.sideName("back"), nil, true, nil)
	for _, card := range set.all {
		card.Copies = copies
		if written := cmp.Or(card.copies, shared); written != nil {
			card.Copies = r.copies(r.workedOut(card, written), copies, card.Ref())
		}
		if card.Copies == 0 {
			continue
		}
		set.Cards = append(set.Cards, card)
		card.Number = len(set.Cards)
		card.Front, card.Back = r.side(card.Front, front, false, card), r.side(card.Back, back, true, card)
	}
}

// side checks the name of a front's or back's template. It returns fallback if none is written, and
// nil for no back. card is nil for the set's own keys.
func (r *reader) side(name, fallback *source.Node, isBack bool, card *Card) *source.Node {
	if name == nil {
		return fallback
	}
	if isBack && strings.EqualFold(name.Text, "none") {
		return nil
	}
	if problem := r.checkTemplateName(name); problem != nil && card != nil {
		problem.On(card.Ref())
	}
	return name
}

func (r *reader) copies(node *source.Node, fallback int, card string) int {
	if strings.TrimSpace(node.String()) == "" {
		return fallback
	}
	count, ok := measure.Count(node.Text)
	// In much of the world 1.000 is a thousand.
	if !ok || strings.HasSuffix(strings.TrimSpace(node.Text), ".000") {
		r.report.Errorf(node.Pos, "bad-copies", "%q is not a number of copies", node.Text).On(card).
			WithHint("use a whole number; 0 leaves the card out")
		return fallback
	}
	return min(count, MaxPieces+1)
}

// soundID refuses an id that --only and translations could not spell.
func (r *reader) soundID(id string, pos source.Pos) bool {
	if strings.TrimSpace(id) != "" && !strings.ContainsAny(id, "/,") && !strings.ContainsFunc(id, unicode.IsControl) {
		return true
	}
	r.report.Errorf(pos, "bad-id", "%q cannot be an id", id).
		WithHint("an id is not blank and has no slash, comma or line break; try %q", Slug(id))
	return false
}

// headline turns an id such as "event-cards" into "Event cards".
func headline(id string) string {
	letters := []rune(strings.NewReplacer("-", " ", "_", " ").Replace(id))
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}
