package cards

// This file moves a problem from an inherited file to the line of the overlay that causes it.
// The cause is found by trial: it is the first of the overlay's keys with which the deck has the problem.

import (
	"fmt"
	"slices"
	"sort"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Trace returns the problems of laying out this edition, with each that lies in an inherited or built-in
// file moved to the line of the overlay that causes it. Its message keeps the other place.
// To learn the cause, Trace calls find with editions that lack some of those lines; find must look for
// problems as the caller did. Those that [Load] returns have been moved already.
func (e *Edition) Trace(problems []Problem, find func(*Edition) []Problem) []Problem {
	t := e.deck.newTracer(func(trial *Deck) []Problem {
		edition, err := trial.Edition(e.language)
		if err != nil {
			return nil
		}
		return find(edition)
	})
	problems = slices.Clone(problems)
	for i, p := range problems {
		found := &source.Problem{Code: p.Code, Pos: p.pos(), Card: p.Card, Message: p.Message, Hint: p.Hint}
		if t.move(found) {
			problems[i].Position, problems[i].Message, problems[i].Hint = position(found.Pos), found.Message, found.Hint
		}
	}
	return problems
}

// traceLoading moves the problems that were found as the deck was read.
func (d *Deck) traceLoading() {
	t := d.newTracer(func(trial *Deck) []Problem { return publish(trial.problems, "", "") })
	for _, p := range d.problems {
		t.move(p)
	}
}

// mostTrials bounds how often a deck is read again. Each cause takes a few trials.
const mostTrials = 60

type tracer struct {
	deck *Deck
	find func(*Deck) []Problem
	// changes is nil until it is needed.
	changes []deck.Change
	// trials maps a number of changes to what the deck gives with just that many.
	trials map[int]*outcome
}

type outcome struct {
	symptoms map[symptom]bool
	// masked holds the codes of problems on cards that a later change drops. A fault of many cards is
	// told on the first alone, so these may stand for others.
	masked map[string]bool
	// broken is set if leaving out the other changes is itself an error.
	broken bool
}

// A symptom is what tells one problem from another in every trial.
type symptom struct {
	code, card string
	place      deck.Place
}

func (d *Deck) newTracer(find func(*Deck) []Problem) *tracer {
	return &tracer{deck: d, find: find, trials: map[int]*outcome{}}
}

// move puts a problem at the line that causes it, and reports whether that is another one.
func (t *tracer) move(p *source.Problem) bool {
	model := t.deck.model
	if own := model.Own().File; own != nil && own.Bundled || p.Pos.File == nil || len(model.Layers) == 1 {
		return false
	}
	// A text with no translation is best shown as it is. The mend is in a PO file, wherever it stands.
	if p.Code == "missing-translation" {
		return false
	}
	if p.Pos == model.Root.Pos { // it is in a text that pnpress supplies, or in the deck as a whole
		cause, found := t.cause(p, 0)
		if found {
			p.Pos, p.Hint = cause.Pos, mend(cause, p.Hint)
		}
		return found
	}
	layer, inherited := model.Inherits(p.Pos.File)
	if !inherited && !isForeign(p.Pos) {
		return false
	}
	there := position(p.Pos)
	// Between two parents that know nothing of each other, the check has already chosen the better place.
	if cause, found := t.cause(p, layer); found && (isForeign(p.Pos) || model.Layers[cause.Layer].Extends(model.Layers[layer])) {
		p.Pos, p.Hint = cause.Pos, mend(cause, p.Hint)
		p.Message = fmt.Sprintf("%s causes a problem at %s: %s", nameOf(cause), there, p.Message)
		return true
	}
	if !isForeign(p.Pos) { // the parent's own fault, in a file that the user has
		return false
	}
	p.Pos, p.Message = t.nearest(p), fmt.Sprintf("at %s: %s", there, p.Message)
	return true
}

func isForeign(pos source.Pos) bool { return pos.File.Bundled || deck.IsBuiltinFile(pos.File) }

// nearest is the place for a problem that no key causes: its card if the user wrote that, or else extends.
func (t *tracer) nearest(p *source.Problem) source.Pos {
	if card := t.deck.model.CardOf(p.Card); card != nil && card.Pos.File != nil && !isForeign(card.Pos) {
		return card.Pos
	}
	return t.deck.model.Start()
}

// cause finds, by halving, the change with which the problem begins, among those of the decks after a layer.
func (t *tracer) cause(p *source.Problem, layer int) (deck.Change, bool) {
	if t.changes == nil {
		t.changes = t.deck.model.Changes()
	}
	first := slices.IndexFunc(t.changes, func(change deck.Change) bool { return change.Layer > layer })
	wanted, gaveUp := symptom{p.Code, p.Card, deck.PlaceOf(p.Pos)}, false
	has := func(count int) bool {
		// Half of a new card may be an error that hides the problem, so such a trial takes in more.
		for ; count < len(t.changes); count++ {
			if gaveUp = gaveUp || t.trials[count] == nil && len(t.trials) >= mostTrials; gaveUp {
				break
			}
			if found := t.try(count); found.symptoms[wanted] || !found.broken && !found.masked[p.Code] {
				return found.symptoms[wanted]
			}
		}
		return true
	}
	if first < 0 || has(first) {
		return deck.Change{}, false
	}
	cause := first + sort.Search(len(t.changes)-first, func(i int) bool { return has(first + i + 1) })
	return t.changes[cause], !gaveUp
}

// try reads the deck with only its first changes.
func (t *tracer) try(count int) *outcome {
	if t.trials[count] != nil {
		return t.trials[count]
	}
	left := map[deck.Place]bool{}
	for _, change := range t.changes[count:] {
		left[deck.PlaceOf(change.Pos)] = true
	}
	trial := t.deck.without(left)
	found := &outcome{symptoms: map[symptom]bool{}, masked: map[string]bool{}, broken: trial == nil}
	if trial != nil {
		// It is broken by an error, in the overlay that is cut short, which the whole deck does not have.
		found.broken = slices.ContainsFunc(trial.problems, func(p *source.Problem) bool {
			return p.Severity == source.Error && t.changes[count].Layer == slices.Index(trial.model.Layers, trial.model.LayerOf(p.Pos.File)) &&
				!slices.ContainsFunc(t.deck.problems, func(q *source.Problem) bool { return deck.PlaceOf(q.Pos) == deck.PlaceOf(p.Pos) })
		})
		for _, p := range t.find(trial) {
			found.symptoms[symptom{p.Code, p.Card, deck.PlaceOf(p.pos())}] = true
			if card := t.deck.model.CardOf(p.Card); p.Card != "" && (card == nil || card.Copies == 0) {
				found.masked[p.Code] = true
			}
		}
	}
	t.trials[count] = found
	return found
}

// nameOf spells a change by its key and the one that it stands under.
func nameOf(change deck.Change) string {
	last := len(change.Keys) - 1
	if last == 0 {
		return fmt.Sprintf("%q", change.Keys[0])
	}
	return fmt.Sprintf("%q under %s", change.Keys[last], change.Keys[last-1])
}

// mend puts the change that the user can make before the advice for the game's designer.
func mend(cause deck.Change, advice string) string {
	hint := fmt.Sprintf("change or remove your %s", nameOf(cause))
	if advice == "" {
		return hint
	}
	return hint + ". If you keep it, your deck must change the inherited part too: " + advice
}
