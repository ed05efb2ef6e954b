// Package report gathers the problems of a run and shows each once, as text or as JSON.
package report

import (
	"cmp"
	"slices"

	"github.com/pnpress/pnpress/cards"
)

// A Report lists errors, then warnings, then notices, each file by file in the order of their lines.
// The zero value is empty.
type Report struct {
	// Strict makes warnings fail the run.
	Strict bool

	entries []*entry
	seen    map[identity]*entry
	errors  map[fault]bool
}

// An entry is a problem with every language in which it was found.
type entry struct {
	cards.Problem
	languages []string
}

// A fault is the kind of thing that is wrong and where, on whichever cards and however grave.
type fault struct {
	code, file   string
	line, column int
}

func faultOf(p cards.Problem) fault { return fault{p.Code, p.File, p.Line, p.Column} }

// An identity is what two findings share when they are one problem.
type identity struct {
	fault
	severity      cards.Severity
	card, message string
}

// Of returns a report of problems.
func Of(problems []cards.Problem) *Report {
	r := &Report{}
	r.Add(problems...)
	return r
}

// Add notes problems. One that is already listed only gains its language.
func (r *Report) Add(problems ...cards.Problem) {
	if r.seen == nil {
		r.seen, r.errors = map[identity]*entry{}, map[fault]bool{}
	}
	for _, p := range problems {
		id := identity{faultOf(p), p.Severity, p.Card, p.Message}
		e := r.seen[id]
		if e == nil {
			e = &entry{Problem: p}
			r.seen[id] = e
			r.entries = append(r.entries, e)
		}
		if p.Severity == cards.Error {
			r.errors[id.fault] = true
		}
		if p.Language != "" && !slices.Contains(e.languages, p.Language) {
			e.languages = append(e.languages, p.Language)
		}
	}
	// A warning adds nothing to an error of the same kind at the same place.
	r.entries = slices.DeleteFunc(r.entries, func(e *entry) bool { return e.Severity == cards.Warning && r.errors[faultOf(e.Problem)] })
}

// Problems returns the problems in the order found. One that several languages share names none.
func (r *Report) Problems() []cards.Problem {
	problems := make([]cards.Problem, len(r.entries))
	for i, e := range r.entries {
		problems[i] = e.Problem
		if len(e.languages) > 1 {
			problems[i].Language = ""
		}
	}
	return problems
}

// Count returns how many problems have a severity.
func (r *Report) Count(severity cards.Severity) int {
	count := 0
	for _, e := range r.entries {
		if e.Severity == severity {
			count++
		}
	}
	return count
}

// severities are in the order in which they are shown.
var severities = []cards.Severity{cards.Error, cards.Warning, cards.Notice}

// sorted puts the gravest entries first. It then orders them by line, whichever phase found them, and
// files by their first problem.
func (r *Report) sorted() []*entry {
	rank := map[string]int{}
	for i, e := range slices.Backward(r.entries) {
		rank[e.File] = i
	}
	return slices.SortedStableFunc(slices.Values(r.entries), func(a, b *entry) int {
		gravity := slices.Index(severities, a.Severity) - slices.Index(severities, b.Severity)
		return cmp.Or(gravity, rank[a.File]-rank[b.File], a.Line-b.Line, a.Column-b.Column)
	})
}

// HasErrors reports whether any problem is an error.
func (r *Report) HasErrors() bool { return len(r.errors) > 0 }

// Failed reports whether the problems stop the run.
func (r *Report) Failed() bool { return r.HasErrors() || r.Strict && r.Count(cards.Warning) > 0 }

// A Record is a problem as scripts read it. What does not apply is empty or 0, never absent.
type Record struct {
	Severity cards.Severity `json:"severity"`
	Code     string         `json:"code"`
	File     string         `json:"file"`
	Line     int            `json:"line"`
	Column   int            `json:"column"`
	Card     string         `json:"card"`
	Language string         `json:"language"`
	Message  string         `json:"message"`
	Hint     string         `json:"hint"`
}

// Records returns the problems, each with the first language that has it. The result is never nil.
func (r *Report) Records() []Record {
	records := make([]Record, len(r.entries))
	for i, e := range r.sorted() {
		records[i] = Record{e.Severity, e.Code, e.File, e.Line, e.Column, e.Card, "", e.Message, e.Hint}
		if len(e.languages) > 0 {
			records[i].Language = e.languages[0]
		}
	}
	return records
}
