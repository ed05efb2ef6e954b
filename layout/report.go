package layout

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
)

// gather lists the problems of the chosen cards, after those of the edition and its theme.
func (d *Document) gather(chosen selection, own, theme []cards.Problem) *report {
	r := &report{language: d.edition.Language(), draft: d.draft, index: map[finding.Key]int{}}
	for _, p := range own {
		r.append(finding.Finding{Problem: p})
	}
	for _, p := range theme {
		r.addOnce(finding.Finding{Problem: graded(p, d.draft)})
	}
	for _, set := range d.sets {
		for _, card := range set.cards {
			if len(chosen) == 0 || chosen.has(card.Ref()) {
				r.addForCard(card.Card, slices.Concat(card.front.problems, card.back.problems))
			}
		}
	}
	for _, p := range d.continuedNotice(chosen) {
		r.append(finding.Finding{Problem: p})
	}
	for _, odd := range d.oddBacks {
		r.addForCard(odd.card, finding.Of(odd.problem))
	}
	if len(chosen) == 0 {
		// What no card has met yet harms none.
		for _, p := range d.engine.CheckNames(d.edition.Literals()) {
			p.Severity = cards.Warning
			r.addOnce(p)
		}
	}
	return r
}

// untold returns the problems of the rules or the box, less those that the cards have too.
func (d *Document) untold(findings []finding.Finding) []cards.Problem {
	var problems []cards.Problem
	told := maps.Clone(d.told)
	for _, f := range findings {
		f.Problem = graded(f.Problem, d.draft)
		f.Language = d.edition.Language()
		if was := told[f.Key()]; was != f.Severity && was != cards.Error {
			told[f.Key()], problems = f.Severity, append(problems, f.Worded())
		}
	}
	return problems
}

// A report gathers problems in order, and folds those that are one fault seen on many cards.
type report struct {
	language string
	draft    bool
	entries  []reportEntry
	index    map[finding.Key]int
}

type reportEntry struct {
	finding.Finding
	// cards lists those that have the fault.
	cards []string
}

func (r *report) append(f finding.Finding) {
	r.index[f.Key()] = len(r.entries)
	r.entries = append(r.entries, reportEntry{f, []string{f.Card}})
}

func (r *report) addOnce(f finding.Finding) {
	if _, known := r.index[f.Key()]; !known {
		r.append(f)
	}
}

func (r *report) addForCard(card *cards.Card, findings []finding.Finding) {
	for _, f := range findings {
		f.Problem = graded(f.Problem, r.draft)
		f.Card, f.Language = card.Ref(), r.language
		if f.File == "" {
			f.Position = card.Position()
		}
		if f.Code == "unknown-tag" {
			f.Cause = f.Message // a table from another tool has the same tag in row after row
		}
		i, known := r.index[f.Key()]
		if !known {
			r.append(f)
			continue
		}
		entry := &r.entries[i]
		entry.Join(f)
		last := entry.cards[len(entry.cards)-1]
		if entry.Severity == cards.Warning && f.Severity == cards.Error {
			// The deck warns of a wrong value wherever it stands. On a card it is an error.
			*entry = reportEntry{f, []string{f.Card}}
		} else if last != "" && last != f.Card {
			entry.cards = append(entry.cards, f.Card)
		}
	}
}

func (r *report) severities() map[finding.Key]cards.Severity {
	told := map[finding.Key]cards.Severity{}
	for _, entry := range r.entries {
		told[entry.Key()] = entry.Severity
	}
	return told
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
		p, others := entry.Worded(), entry.cards[1:]
		switch {
		case len(others) == 1:
			p.Message += " (also on 1 more card)"
		case len(others) > 1:
			p.Message += fmt.Sprintf(" (also on %d more cards)", len(others))
		}
		// The place of such a problem does not lead to the other cards.
		if _, ofFont := entry.Cause.(finding.Font); entry.Cause != nil && !ofFont && len(others) > 0 {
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
