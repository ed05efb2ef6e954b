package cards

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/translate"
)

// An Edition is a deck in one language. It is safe for concurrent use.
type Edition struct {
	deck     *Deck
	language string
	// translation is nil in the deck's own language.
	translation *translate.Translation
	theme       *source.Node
	binder      *bind.Binder
	sets        []*Set
	problems    []Problem
}

func newEdition(d *Deck, language string, translation *translate.Translation, problems []*source.Problem) *Edition {
	e := &Edition{deck: d, language: language, translation: translation, theme: d.model.Theme(language)}
	e.problems = append(publish(d.problems, "", ""), publish(problems, "", language)...)
	var translator bind.Translator
	if translation != nil {
		translator = translation.Translate
	}
	e.binder = bind.New(d.model, e.theme, e.chooseWords(), translator)
	for _, model := range d.model.Sets {
		set := &Set{edition: e, model: model, cards: make([]*Card, len(model.Cards))}
		for i, card := range model.Cards {
			set.cards[i] = &Card{edition: e, model: card}
		}
		e.sets = append(e.sets, set)
	}
	return e
}

// Name is the deck's Name.
func (e *Edition) Name() string { return e.deck.Name() }

// Language is the edition's BCP 47 tag.
func (e *Edition) Language() string { return e.language }

// Title is the game's title, without markup.
func (e *Edition) Title() string { return source.Plain(e.binder.Title()) }

// Authors lists who made the game.
func (e *Edition) Authors() []string {
	var authors []string
	for _, author := range e.deck.model.Root.Get("authors").AsList() {
		authors = append(authors, author.Text)
	}
	return authors
}

// Problems lists what is wrong with the deck and with this translation of it.
func (e *Edition) Problems() []Problem { return slices.Clone(e.problems) }

// Sets lists the sets in the order written.
func (e *Edition) Sets() []*Set { return slices.Clone(e.sets) }

// Theme is the deck's theme with this language's changes made.
func (e *Edition) Theme() Value { return Value{e.theme} }

// Rules returns the rules as a tree with everything filled in from the deck, or the zero Value if
// the deck has none. The tree is a map of
//
//	cover    the boxes of the deck's cover template, if it has one
//	facts    a list of {icon, text}: players, age and time
//	credits  a list of texts
//	blocks   a list of blocks
//	back     the blocks of the back cover
//
// A text has [Value.Spans]. A block is a map with a kind and that kind's keys:
//
//	heading {level, text, anchor}, paragraph {text}, code {text}, rule, page-break
//	list {ordered, items: [{marker, blocks}]}
//	callout {style, title, blocks}
//	table {align, rows: [[text]]}, whose first row is the header
//	figure {rows: [[{label, width, pictures}]]}
//	gallery {entries: [{pictures, title, text}]}
//
// A picture is {face, size, card}, with a card's boxes, or {image}, with the name of a file.
func (e *Edition) Rules() (Value, []Problem) {
	if e.deck.rules == nil {
		return Value{}, nil
	}
	var report source.Report
	root := e.deck.rules.Bind(e.binder, &report)
	return Value{root}, publish(report.Problems, "", e.language)
}

// A Set is a group of cards of one size.
type Set struct {
	edition *Edition
	model   *deck.Set
	cards   []*Card
}

// ID is the set's key in the deck.
func (s *Set) ID() string { return s.model.ID }

// Name is the set's name as printed, without markup.
func (s *Set) Name() string { return source.Plain(s.edition.binder.SetName(s.model)) }

// Size is the trimmed size of the set's cards.
func (s *Set) Size() Size { return Size(s.model.Size) }

// Secret reports whether players must not tell the set's cards apart from behind.
func (s *Set) Secret() bool { return s.model.Secret }

// Position is where the set is defined.
func (s *Set) Position() Position { return position(s.model.Pos) }

// Cards lists the set's cards in the order written, apart from those with no copies.
func (s *Set) Cards() []*Card { return slices.Clone(s.cards) }

// A Card is one design, of which there are Copies pieces.
type Card struct {
	edition *Edition
	model   *deck.Card
}

// ID identifies the card within its set.
func (c *Card) ID() string { return c.model.ID }

// Ref identifies the card within its deck, as "set/id".
func (c *Card) Ref() string { return c.model.Ref() }

// Name is the card's name or title field without markup, or else its id.
func (c *Card) Name() string { return source.Plain(c.edition.binder.Name(c.model)) }

// Copies is how many of the card are printed, at least 1.
func (c *Card) Copies() int { return c.model.Copies }

// Position is where the card is defined.
func (c *Card) Position() Position { return position(c.model.Pos) }

// Front returns the card's front as a tree of boxes, each a map with the keys of a template's.
// Every use, style, if, each and repeat is carried out, every $field is filled in, and each text
// has its Spans. The value is zero if the template is faulty.
func (c *Card) Front() (Value, []Problem) { return c.face(c.model.Front) }

// Back is Front for the other side, and is zero for a card with no back. The cards of a set whose
// backs read none of their fields share one Value.
func (c *Card) Back() (Value, []Problem) { return c.face(c.model.Back) }

func (c *Card) face(template *source.Node) (Value, []Problem) {
	root, problems := c.edition.binder.Face(c.model, template)
	if len(problems) == 0 {
		return Value{root}, nil
	}
	return Value{root}, publish(problems, c.Ref(), c.edition.language)
}
