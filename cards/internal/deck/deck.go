// Package deck reads a deck's files, and those of the decks it extends, into one checked model, with
// each text as it was written.
package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// MaxPieces is the most cards, copies included, that a deck may hold.
const MaxPieces = 100_000

// A Deck is a game as its files define it. It never changes once read.
type Deck struct {
	// Name is the stem of the files built from the deck.
	Name     string
	Language string
	// InheritedEdition is the language of the translations that put the text of ancestors into the
	// deck's own. It is "" if the deck is in one language throughout, or there is no such edition.
	InheritedEdition string
	// Layers holds the deck's ancestors, each once and after its own ancestors, and then the deck itself.
	Layers []*Layer
	// Root holds the merged top-level keys, apart from sets and templates.
	Root *source.Node
	// Templates includes the built-in ones.
	Templates template.Named
	Sets      []*Set
	// Shorthand finds the theme's replacements and icons in text. It is nil if there are none.
	Shorthand *markup.Shorthand
	// setsByID indexes Sets.
	setsByID map[string]*Set
	// styles holds the theme's styles, and each language's changes to them.
	styles []*template.Box
}

// A Layer is one deck file: the deck's own, or one that it extends.
type Layer struct {
	// Name is what the deck would be called if it were built alone.
	Name   string
	File   *source.File
	Folder *folder.Folder
	// Translations is the folder of its PO files, as a path from Folder.
	Translations string
	// Language is the one that its own text is written in.
	Language string

	root *source.Node
	// parents holds the layers that its extends names, and ancestors all that it inherits from.
	parents   []*Layer
	ancestors map[*Layer]bool
}

// A Set is a group of cards with the same fields.
type Set struct {
	ID  string
	Pos source.Pos
	// Name is what the set is called in print.
	Name   *source.Node
	Size   measure.Size
	Piece  format.Piece
	Secret bool
	// LookUp is set by "print: false": other cards read these, which are no pieces themselves.
	LookUp bool
	// Cards holds those with at least one copy.
	Cards []*Card
	// Fields holds every field that is declared or that any card has, in order of first mention.
	Fields []*Field

	// Table is the file that last gave the set's cards, if one did, and TableRows all of its rows.
	Table     *source.File
	TableRows []*source.Node
	// CopiesColumn and BlankCopies are what the table was told of copies; see table.Table.Cards.
	CopiesColumn string
	BlankCopies  *source.Node

	keys   *source.Node
	fields map[string]*Field
	// design is the one that the set's key design names, or nil.
	design *Design
	// all includes the dropped cards.
	all  []*Card
	byID map[string]*Card
	// columnKeys maps the folded headers of the set's table that are no ordinary fields to their keys.
	columnKeys map[string]string
	// replaced is where a list or a file last gave all the set's cards.
	replaced source.Pos
	// former maps the id of each card that a list or a file has done away with to where it did.
	former map[string]source.Pos
	// listed is set once some file has given the set's cards, even as an empty list.
	listed bool
	// tooManyFields is set once that fault has been reported.
	tooManyFields bool
	// postponed holds the reading of each deck's entry for a set with a generate, and reading is set during it.
	postponed []func()
	reading   bool
}

// A Card is one design, printed Copies times.
type Card struct {
	ID     string
	Set    *Set
	Pos    source.Pos
	Copies int
	// Number is the card's place in its set, from 1.
	Number int
	// Front and Back name templates; Back is nil for a card with no back.
	Front, Back *source.Node
	// Fields is a map whose keys are spelt as the set's Fields spell them.
	Fields source.Node

	copies *source.Node
	// written holds the row or entry that made the card, and then each that changed it.
	written []*source.Node
	// generated is set for a card from generate, and changes holds what was then written under its id.
	generated bool
	changes   []*source.Node
}

// Set returns the set of an id, or nil.
func (d *Deck) Set(id string) *Set { return d.setsByID[id] }

// Printed lists the sets that are no look-up sets.
func (d *Deck) Printed() []*Set {
	return slices.DeleteFunc(slices.Clone(d.Sets), func(set *Set) bool { return set.LookUp })
}

// SetIDs lists the ids of the sets.
func (d *Deck) SetIDs() []string {
	return source.Names(d.Sets, func(set *Set) string { return set.ID })
}

// Title returns the deck's title, or its name if it has none.
func (d *Deck) Title() *source.Node {
	if title := d.Root.Get("title"); title.String() != "" {
		return title
	}
	return source.NewScalar(d.Name, d.Root.Pos)
}

// ReadText reads the text file that a value of one of the deck's files names, or reports why not.
func (d *Deck) ReadText(name *source.Node, report *source.Report) *source.File {
	return name.Pos.File.Folder.(*folder.Folder).ReadText(name.Text, name.Pos, report)
}

// Card returns the card of an id, or nil. A dropped card has no copies.
func (s *Set) Card(id string) *Card { return s.byID[id] }

// ReplacedAt is where a list or a file took the place of an inherited card, if one did.
func (s *Set) ReplacedAt(id string) source.Pos { return s.former[id] }

// Dropped lists the cards that have no copies.
func (s *Set) Dropped() []*Card {
	return slices.DeleteFunc(slices.Clone(s.all), func(card *Card) bool { return card.Copies > 0 })
}

// CardIDs lists the ids of the cards that are printed.
func (s *Set) CardIDs() []string { return idsOf(s.Cards) }

func idsOf(cards []*Card) []string {
	return source.Names(cards, func(card *Card) string { return card.ID })
}

// Field returns the field of a name, whatever its case and outer spaces, or nil.
func (s *Set) Field(name string) *Field {
	if field, ok := s.fields[name]; ok {
		return field
	}
	return s.fields[fold(name)]
}

// FieldNames lists the names of the set's fields.
func (s *Set) FieldNames() []string {
	return source.Names(s.Fields, func(field *Field) string { return field.Name })
}

// NameField returns the field that names the set's cards: name, else title, else nil.
func (s *Set) NameField() *Field {
	if field := s.Field("name"); field != nil {
		return field
	}
	return s.Field("title")
}

// Pieces counts the set's cards with their copies.
func (s *Set) Pieces() int {
	if s.LookUp {
		return 0
	}
	pieces := 0
	for _, card := range s.Cards {
		pieces += card.Copies
	}
	return pieces
}

// Ref is the card's name in messages and in --only: "set/id".
func (c *Card) Ref() string { return c.Set.ID + "/" + c.ID }

// DroppedAt is where the card's copies were set to 0.
func (c *Card) DroppedAt() source.Pos {
	if c.copies != nil {
		return c.copies.Pos
	}
	if copies := c.Set.keys.Get("copies"); copies != nil {
		return copies.Pos
	}
	return c.Set.Pos
}

func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
