package live

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
)

const (
	// mostProblems bounds what a page lists. The counts are of them all.
	mostProblems = 200
	// excerptBefore and excerptAfter are how many characters of a source line are shown around the fault.
	excerptBefore, excerptAfter = 60, 140
)

// A Note is a problem as the page shows it.
type Note struct {
	Severity cards.Severity `json:"severity"`
	Code     string         `json:"code"`
	Message  string         `json:"message"`
	Hint     string         `json:"hint"`
	Place    string         `json:"place"`
	Line     int            `json:"line"`
	Card     string         `json:"card"`
	Language string         `json:"language"`
	// Before, At and After are the source line, cut around the character at fault.
	Before string `json:"before"`
	At     string `json:"at"`
	After  string `json:"after"`
}

// A NoteList holds the gravest problems, each once.
type NoteList struct {
	Notes    []Note `json:"notes"`
	Errors   int    `json:"errors"`
	Warnings int    `json:"warnings"`
}

// Notes describes problems for a page, the gravest first.
func Notes(problems []cards.Problem) NoteList {
	found := report.Of(problems)
	problems = found.Problems()
	rank := map[cards.Severity]int{cards.Error: 0, cards.Warning: 1, cards.Notice: 2}
	slices.SortStableFunc(problems, func(a, b cards.Problem) int { return cmp.Compare(rank[a.Severity], rank[b.Severity]) })
	return NoteList{describeAll(problems[:min(len(problems), mostProblems)]), found.Count(cards.Error), found.Count(cards.Warning)}
}

func describeAll(problems []cards.Problem) []Note {
	notes := make([]Note, len(problems))
	for i, p := range problems {
		n := Note{
			Severity: p.Severity, Code: p.Code, Message: p.Message, Hint: p.Hint,
			Place: p.Position.String(), Line: p.Line, Card: p.Card, Language: p.Language,
		}
		if cell := p.Cell(); cell != "" {
			n.Place = p.File + ", cell " + cell
		}
		n.Before, n.At, n.After = excerpt(p.SourceLine(), p.Column)
		notes[i] = n
	}
	return notes
}

// excerpt cuts a line around a column, which counts characters from 1 and is 0 if unknown.
func excerpt(line string, column int) (before, at, after string) {
	characters := []rune(strings.TrimRight(line, " \r\n"))
	split := min(max(column-1, 0), len(characters))
	start, end := max(split-excerptBefore, 0), min(split+excerptAfter, len(characters))
	before, after = strings.TrimLeft(string(characters[start:split]), " "), string(characters[split:end])
	if column > 0 {
		at, after, _, _ = uniseg.FirstGraphemeClusterInString(after, -1)
	}
	if start > 0 {
		before = "…" + before
	}
	if end < len(characters) {
		after += "…"
	}
	return before, at, after
}

func hasErrors(problems []cards.Problem) bool {
	return slices.ContainsFunc(problems, func(p cards.Problem) bool { return p.Severity == cards.Error })
}

// attempt is guarded for work that may fail. It shows on the page what would end a build as a wrong call.
func attempt(work func() error) []cards.Problem {
	var err error
	crash := guarded(func() { err = work() })
	if err != nil {
		return []cards.Problem{{Severity: cards.Error, Message: err.Error()}}
	}
	return crash
}

// guarded runs work and returns a panic as a problem, so that the program lives to see the next save.
func guarded(work func()) []cards.Problem {
	crash := plan.Recovering(func() error {
		work()
		return nil
	})
	if crash == nil {
		return nil
	}
	return []cards.Problem{{Severity: cards.Error, Message: crash.Error(), Hint: "this is a bug in pnpress; please report it with your deck"}}
}
