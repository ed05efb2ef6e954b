package layout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/template"
)

// gather lists the problems of the chosen cards, after those of the edition and its theme.
func (d *Document) gather(chosen selection, theme []cards.Problem, oddBacks []oddBack) []cards.Problem {
	r := report{language: d.edition.Language(), draft: d.draft, index: map[fault]int{}}
	for _, p := range d.edition.Problems() {
		if p.Card == "" || chosen.has(p.Card) {
			r.append(faultOf(p), p)
		}
	}
	for _, p := range theme {
		r.addOnce(graded(p, d.draft))
	}
	for _, set := range d.sets {
		for _, card := range set.cards {
			if len(chosen) == 0 || chosen.has(card.Ref()) {
				r.addForCard(card.Card, slices.Concat(card.front.problems, card.back.problems))
			}
		}
	}
	for _, odd := range oddBacks {
		if chosen.has(odd.card.Ref()) {
			r.addForCard(odd.card, causeless(odd.problem))
		}
	}
	if len(chosen) == 0 {
		// What no card has met yet harms none.
		for _, p := range d.engine.CheckNames(d.edition.Literals()) {
			p.Severity = cards.Warning
			r.addOnce(p.Problem)
		}
	}
	return r.problems()
}

func causeless(problems ...cards.Problem) []template.Problem {
	var wrapped []template.Problem
	for _, p := range problems {
		wrapped = append(wrapped, template.Problem{Problem: p})
	}
	return wrapped
}

// A report gathers problems in order, and folds those that are one fault seen on many cards.
type report struct {
	language string
	draft    bool
	entries  []reportEntry
	index    map[fault]int
}

// A fault is what makes two problems the same, whichever cards they were found on: their cause in a
// template, or else their words and their place.
type fault struct {
	code          string
	cause         template.Cause
	message, file string
	line, column  int
}

func faultOf(p cards.Problem) fault {
	return fault{code: p.Code, message: p.Message, file: p.File, line: p.Line, column: p.Column}
}

type reportEntry struct {
	problem cards.Problem
	// cards lists those that have the fault.
	cards []string
	// byCause is set if the place of the problem does not lead to the other cards.
	byCause bool
}

func (r *report) append(key fault, p cards.Problem) {
	r.index[key] = len(r.entries)
	r.entries = append(r.entries, reportEntry{p, []string{p.Card}, key.cause != template.Cause{}})
}

func (r *report) addOnce(p cards.Problem) {
	if _, known := r.index[faultOf(p)]; !known {
		r.append(faultOf(p), p)
	}
}

func (r *report) addForCard(card *cards.Card, problems []template.Problem) {
	for _, found := range problems {
		p := graded(found.Problem, r.draft)
		p.Card, p.Language = card.Ref(), r.language
		if p.File == "" {
			p.Position = card.Position()
		}
		key := faultOf(p)
		if found.Cause != (template.Cause{}) {
			key = fault{code: p.Code, cause: found.Cause}
		}
		i, known := r.index[key]
		if !known {
			r.append(key, p)
			continue
		}
		entry := &r.entries[i]
		last := entry.cards[len(entry.cards)-1]
		if entry.problem.Severity == cards.Warning && p.Severity == cards.Error {
			// The deck warns of a wrong value wherever it stands. On a card it is an error.
			entry.problem, entry.cards = p, []string{p.Card}
		} else if last != "" && last != p.Card {
			entry.cards = append(entry.cards, p.Card)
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

// mostNamed is how many of the other cards with a fault are named.
const mostNamed = 3

func (r *report) problems() []cards.Problem {
	var problems []cards.Problem
	for _, entry := range r.entries {
		p, others := entry.problem, entry.cards[1:]
		switch {
		case len(others) == 1:
			p.Message += " (also on 1 more card)"
		case len(others) > 1:
			p.Message += fmt.Sprintf(" (also on %d more cards)", len(others))
		}
		if entry.byCause && len(others) > 0 {
			p.Hint += "; it is also on " + strings.Join(others[:min(len(others), mostNamed)], ", ")
			if len(others) > mostNamed {
				p.Hint += " and others"
			}
		}
		problems = append(problems, p)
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
