// Package setup reads a deck's set-up, shows that it can be dealt to every number of players
// whatever is drawn or chosen on the way, and lays it out as a table for the rules.
package setup

import (
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// A Setup is a deck's checked set-up. It never changes once read.
type Setup struct {
	// counts holds the numbers of players, ascending.
	counts     []int
	steps      []*step
	conditions []template.Condition
}

// Conditions lists every if and unless of the set-up, which may be nil.
func (s *Setup) Conditions() []template.Condition {
	if s == nil {
		return nil
	}
	return s.conditions
}

// A step takes cards from what the steps before it have left.
type step struct {
	id  string
	pos source.Pos
	// name is nil where the set's name serves.
	name *source.Node
	// set is nil for a step that takes only what earlier steps' cards list.
	set               *deck.Set
	allCopies, hidden bool
	// always holds the cards that are named for every number of players.
	always []mention
	// rows and outcomes are keyed by the number of players.
	rows     map[int]*row
	outcomes map[int]*outcome
	// otherwise, unless nil, takes the place of a row that runs short, and of always with it.
	otherwise *row
}

// A row is what a step takes for one number of players, besides the cards it always names.
type row struct {
	pos          source.Pos
	named        []mention
	listed       []listing
	choices      []*choice
	deal, center *amount
	note         *source.Node
	// binding is set if the step's otherwise may not take the row's place.
	binding bool
}

// A mention is one copy of a card, named by its id.
type mention struct {
	card *deck.Card
	pos  source.Pos
	// roster is the list that names it, at place. It is nil for a card that another card lists.
	roster *roster
	place  int
}

// A listing stands for the cards that a field lists on the cards chosen in an earlier step.
type listing struct {
	step  *step
	field *deck.Field
}

// A choice takes a number of cards, any of a pool.
type choice struct {
	name        *source.Node
	take        *amount
	pool, topUp []*deck.Card
	// dropped holds the cards that would be in either, if they had copies.
	dropped   []*deck.Card
	different bool
	// worth is the field that gives each piece's value, if take is a sum.
	worth *deck.Field
	// limits says in words what keeps cards of the set out of the pool.
	limits []string
}

// An outcome is what dealing a step showed for one number of players.
type outcome struct {
	// taken counts the cards that are named or chosen.
	taken int
	// fewestListed and mostListed bound the cards that the step's listings bring.
	fewestListed, mostListed int
	// toppedUp is how many of a choice's cards come from its top-up.
	toppedUp map[*choice]int
}

// Read reads and checks a deck's set-up. It returns nil if the deck has none, or if it cannot be
// understood; one that is merely short of cards is reported and returned.
func Read(d *deck.Deck, report *source.Report) *Setup {
	node := d.Root.Get("setup")
	if len(node.Pairs()) == 0 || len(d.Sets) == 0 {
		return nil
	}
	var misread source.Report
	r := &reader{deck: d, report: &misread}
	s := r.read(node)
	// A value that several rows share is read for each of them, but is one fault.
	type fault struct {
		pos           source.Pos
		card, message string
	}
	seen := map[fault]bool{}
	for _, problem := range misread.Problems {
		key := fault{problem.Pos, problem.Card, problem.Message}
		if !seen[key] {
			seen[key] = true
			report.Problems = append(report.Problems, problem)
		}
	}
	if misread.HasErrors() || len(s.steps) == 0 {
		return nil
	}
	s.check(d, report)
	s.checkAddedCards(d, report)
	return s
}

// layerOf returns the place of a position's file in the chain of extends, oldest first. A file
// of cards counts as the newest.
func layerOf(d *deck.Deck, pos source.Pos) int {
	for i, layer := range d.Layers {
		if layer.File == pos.File {
			return i
		}
	}
	return len(d.Layers)
}
