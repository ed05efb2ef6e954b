package layout

import (
	"fmt"
	"slices"

	"github.com/pnpress/pnpress/cards"
)

// A report gathers problems in order, and folds those that are one fault seen on many cards.
type report struct {
	language string
	draft    bool
	entries  []reportEntry
	index    map[fault]int
}

// A fault is what makes two problems the same, whichever cards they were found on.
type fault struct {
	code, message, file string
	line, column        int
}

type reportEntry struct {
	problem cards.Problem
	// lastCard is the latest card with the fault, which may have it on both its faces.
	lastCard string
	others   int
}

func faultOf(p cards.Problem) fault { return fault{p.Code, p.Message, p.File, p.Line, p.Column} }

func (r *report) append(p cards.Problem) {
	r.index[faultOf(p)] = len(r.entries)
	r.entries = append(r.entries, reportEntry{problem: p, lastCard: p.Card})
}

// addForEdition adds the edition's own problems as they are, and then those of its theme.
func (r *report) addForEdition(own, theme []cards.Problem) {
	for _, p := range own {
		r.append(p)
	}
	for _, p := range theme {
		if _, known := r.index[faultOf(p)]; !known {
			r.append(graded(p, r.draft))
		}
	}
}

func (r *report) addForCard(card *cards.Card, lists ...[]cards.Problem) {
	for _, p := range slices.Concat(lists...) {
		p.Card, p.Language = card.Ref(), r.language
		if p.File == "" {
			p.Position = card.Position()
		}
		i, known := r.index[faultOf(p)]
		if !known {
			r.append(graded(p, r.draft))
		} else if r.entries[i].problem.Severity == cards.Warning && graded(p, r.draft).Severity == cards.Error {
			// The deck warns of a wrong value wherever it stands. On a card it is an error.
			r.entries[i] = reportEntry{problem: p, lastCard: p.Card}
		} else if entry := &r.entries[i]; entry.lastCard != "" && entry.lastCard != p.Card {
			entry.lastCard = p.Card
			entry.others++
		}
	}
}

// addUnshown adds, as warnings, the faults of the templates that no card has met.
func (r *report) addUnshown(problems []cards.Problem) {
	for _, p := range problems {
		if _, known := r.index[faultOf(p)]; !known {
			p.Severity = cards.Warning
			r.append(p)
		}
	}
}

// graded makes a warning of an error that a draft forgives.
func graded(p cards.Problem, draft bool) cards.Problem {
	if draft && p.Draftable() {
		p.Severity = cards.Warning
	}
	return p
}

func (r *report) problems() []cards.Problem {
	var problems []cards.Problem
	for _, entry := range r.entries {
		switch {
		case entry.others == 1:
			entry.problem.Message += " (also on 1 more card)"
		case entry.others > 1:
			entry.problem.Message += fmt.Sprintf(" (also on %d more cards)", entry.others)
		}
		problems = append(problems, entry.problem)
	}
	return problems
}

// firstError returns the first problem that stops a build, if any.
func firstError(problems []cards.Problem) (cards.Problem, bool) {
	for _, p := range problems {
		if p.Severity == cards.Error {
			return p, true
		}
	}
	return cards.Problem{}, false
}
