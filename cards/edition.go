package cards

import (
	"cmp"
	"slices"
	"sync"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/translate"
)

// An Edition is a deck in one language. It is safe for concurrent use.
type Edition struct {
	deck     *Deck
	language string
	// translation is nil if every text is printed as it is written.
	translation *translate.Translation
	theme       *source.Node
	binder      *bind.Binder
	sets        []*Set
	problems    []Problem
	// copies, unless 0, stands in for that of every card.
	copies int
	// translationProblems are the last of problems, as they were found.
	translationProblems []*source.Problem
	// views maps each shared box to its Value, so that cards which share the one share the other.
	views sync.Map
}

func newEdition(d *Deck, language string, translation *translate.Translation, problems []*source.Problem) *Edition {
	e := &Edition{deck: d, language: language, translation: translation, theme: d.model.Theme(language), translationProblems: problems}
	e.problems = append(publish(d.problems, "", ""), publish(problems, "", language)...)
	var translator bind.Translator
	if translation != nil {
		translator = translation.Translate
	}
	e.binder = bind.New(d.model, e.theme, e.chooseWords(), translator)
	for _, model := range d.model.Printed() {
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
func (e *Edition) Title() string { return e.binder.Title() }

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

// Sets lists the sets in the order written, apart from those with "print: false".
func (e *Edition) Sets() []*Set { return slices.Clone(e.sets) }

// Theme is the deck's theme with this language's changes made.
func (e *Edition) Theme() Value { return Value{e.theme} }

// BoundRules returns the rules with everything filled in from the deck, or nil if the deck has none.
func (e *Edition) BoundRules() (*bound.Rules, []Problem) {
	if e.deck.rules == nil {
		return nil, nil
	}
	var report source.Report
	rules := e.deck.rules.Bind(e.binder, &report)
	rules.Credits = e.withVersion(e.completeCredits(rules.Credits))
	return rules, publish(append(report.Problems, bind.Faults(rules.Cover)...), "", e.language)
}

// Literals returns, for each box of the deck's templates and styles, a box with just the values that
// are spelt out in it, so that they can be checked whether or not any card shows them.
func (e *Edition) Literals() []*bound.Box { return e.binder.Literals() }

// Rules returns the rules as a tree of values, or the zero Value if the deck has none. It is a view of
// [Edition.BoundRules]. The tree is a map of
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
	rules, problems := e.BoundRules()
	return Value{e.viewRules(rules)}, problems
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
func (s *Set) Name() string { return s.edition.binder.SetName(s.model) }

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
func (c *Card) Copies() int { return cmp.Or(c.edition.copies, c.model.Copies) }

// Position is where the card is defined.
func (c *Card) Position() Position { return position(c.model.Pos) }

// BoundFront returns the card's front, or nil if the template is faulty.
func (c *Card) BoundFront() (*bound.Box, []Problem) { return c.face(c.model.Front) }

// BoundBack is BoundFront for the other side, and is nil for a card with no back. The cards of a set
// whose backs read none of their fields share one box.
func (c *Card) BoundBack() (*bound.Box, []Problem) { return c.face(c.model.Back) }

// Front is a view of BoundFront as a tree of maps, each with the keys of a template's box. Each text
// has its Spans. The value is zero if the template is faulty.
func (c *Card) Front() (Value, []Problem) { return c.view(c.BoundFront()) }

// Back is a view of BoundBack. Cards that share a box share its Value.
func (c *Card) Back() (Value, []Problem) { return c.view(c.BoundBack()) }

func (c *Card) view(root *bound.Box, problems []Problem) (Value, []Problem) {
	return Value{c.edition.viewBox(root)}, problems
}

func (c *Card) face(template *source.Node) (*bound.Box, []Problem) {
	root, problems := c.edition.binder.Face(c.model, template)
	problems = append(problems, bind.Faults(root)...)
	return root, publish(problems, c.Ref(), c.edition.language)
}
