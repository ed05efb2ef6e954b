package app

// This file describes a game's sets and cards to the cards screen.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/live"
)

// A cardIndex is a game's cards as they are written, beside those that are printed.
type cardIndex struct {
	deck     *cards.Deck
	contents cards.Value
	// edition is nil if none could be composed.
	edition *live.Edition
	// printed holds the cards of the edition, by ref.
	printed map[string]*cards.Card
	// setNames holds the names of the edition's sets, by id.
	setNames map[string]string
	problems []cards.Problem
	// translated gives the texts that the deck inherits from another language, in its own.
	translated func() []cards.TranslationEntry
}

// A cardSet is one set of cards.Deck.Contents.
type cardSet struct {
	id     string
	about  cards.Value
	fields []cardField
	ids    []string
	cards  []cards.Value
}

// A cardField is a field that the cards of a set may have, as cards.Deck.Contents gives it.
type cardField struct {
	Name    string   `json:"name"`
	Type    string   `json:"type"`
	Role    string   `json:"role"`
	List    bool     `json:"list"`
	Options []option `json:"options,omitempty"`
	// target is the set that a reference points into.
	target string
}

type option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// readCards leaves the printed cards out, which saves composing them.
func (g *game) readCards() (*cardIndex, error) {
	deck, problems := g.live().Deck()
	if deck == nil {
		return nil, refused("the game cannot be read").because("syntax")
	}
	x := &cardIndex{deck: deck, contents: deck.Contents(), printed: map[string]*cards.Card{}, setNames: map[string]string{}, problems: problems}
	x.translated = sync.OnceValue(func() []cards.TranslationEntry {
		if file, err := deck.Translation(deck.Language()); err == nil {
			return file.Entries()
		}
		return nil
	})
	return x, nil
}

// addPrinted takes in what live.Game gives for an edition.
func (x *cardIndex) addPrinted(edition *live.Edition, stale bool) {
	if edition == nil || edition.Shown() == nil {
		return
	}
	if x.edition = edition; !stale {
		x.problems = edition.Problems()
	}
	for _, set := range edition.Shown().Source.Sets() {
		x.setNames[set.ID()] = set.Name()
		for _, card := range set.Cards() {
			x.printed[card.Ref()] = card
		}
	}
}

func (x *cardIndex) set(id string) *cardSet {
	set := &cardSet{id: id, about: x.contents.Get(id)}
	for name, about := range set.about.Get("fields").Entries() {
		field := cardField{Name: name, Type: about.Get("type").Text(), Role: about.Get("role").Text(), List: !about.Get("list").IsZero(), target: about.Get("set").Text()}
		for _, choice := range about.Get("choices").Items() {
			field.Options = append(field.Options, option{choice.Text(), choice.Text()})
		}
		set.fields = append(set.fields, field)
	}
	for id, card := range set.about.Get("cards").Entries() {
		set.ids, set.cards = append(set.ids, id), append(set.cards, card)
	}
	return set
}

func (s *cardSet) ref(i int) string { return s.id + "/" + s.ids[i] }

func (s *cardSet) path(i int, field ...string) []string {
	return append([]string{"sets", s.id, "cards", s.ids[i]}, field...)
}

func (s *cardSet) value(i int, field cardField) cards.Value {
	return s.cards[i].Get("fields").Get(field.Name)
}

func (s *cardSet) copies(i int) int {
	copies, _ := strconv.Atoi(s.cards[i].Get("copies").Text())
	return copies
}

// naming returns the field that tells the cards apart: a name or a title, or else the first text, or -1.
func (s *cardSet) naming() int {
	if i := slices.IndexFunc(s.fields, func(f cardField) bool { return f.Role == "name" || f.Role == "title" }); i >= 0 {
		return i
	}
	return slices.IndexFunc(s.fields, func(f cardField) bool { return f.Type == "text" && !f.List })
}

// label is what the page calls a card, which is never its id.
func (x *cardIndex) label(s *cardSet, i int) string {
	if at := s.naming(); at >= 0 {
		text := s.value(i, s.fields[at]).Text()
		if card := x.printed[s.ref(i)]; card != nil {
			text = card.Text(s.fields[at].Name)
		}
		if text = strings.Join(strings.Fields(text), " "); text != "" {
			return text
		}
	}
	var words []string
	for _, field := range s.fields {
		if text := s.value(i, field).Text(); text != "" && slices.Contains([]string{"text", "keyword", "number"}, field.Type) {
			words = append(words, text)
		}
	}
	return cmp.Or(strings.Join(words, " · "), x.setName(s))
}

// setName is in the game's own language, where the set is printed.
func (x *cardIndex) setName(s *cardSet) string {
	return cmp.Or(x.setNames[s.id], s.about.Get("name").Text())
}

func texts(value cards.Value) []string {
	items := []string{}
	for _, item := range value.Items() {
		items = append(items, item.Text())
	}
	return items
}

type listedSet struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	LookUp bool   `json:"lookUp"`
	// Locked is as in a cardForm, for adding cards.
	Locked string       `json:"locked"`
	Cards  []listedCard `json:"cards"`
}

type listedCard struct {
	ID     string `json:"id"`
	Label  string `json:"label"`
	Copies int    `json:"copies"`
	// Words is all that a search may find.
	Words string `json:"words"`
}

// listCards gives every card, also those that have no picture since they are not printed.
func listCards(c *call) (any, error) {
	sets := []listedSet{}
	x, _ := c.game.readCards()
	if x == nil {
		return sets, nil // the view has the problems
	}
	x.addPrinted(c.game.live().Edition(""))
	for id, about := range x.contents.Entries() {
		set := x.set(id)
		listed := listedSet{id, x.setName(set), !about.Get("look-up").IsZero(), lockOf(x.deck.Written("sets", id, "cards")), []listedCard{}}
		for i, id := range set.ids {
			words := []string{x.label(set, i)}
			for _, field := range set.fields {
				words = append(words, texts(set.value(i, field))...)
				if card := x.printed[set.ref(i)]; card != nil && (field.target != "" || field.Type == "text") {
					if text := card.Text(field.Name); text != words[len(words)-1] { // filled in, or translated
						words = append(words, text)
					}
				}
			}
			listed.Cards = append(listed.Cards, listedCard{id, words[0], set.copies(i), strings.Join(words, "\n")})
		}
		sets = append(sets, listed)
	}
	return sets, nil
}
