package live

import (
	"cmp"
	"errors"
	"path"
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
	// linesAbove and linesBelow are how many lines are shown round it.
	linesAbove, linesBelow = 3, 2
)

// A Note is a problem as the page shows it.
type Note struct {
	Severity cards.Severity `json:"severity"`
	Code     string         `json:"code"`
	Message  string         `json:"message"`
	Hint     string         `json:"hint"`
	Place    string         `json:"place"`
	File     string         `json:"file"`
	Column   int            `json:"column"`
	Line     int            `json:"line"`
	Card     string         `json:"card"`
	Language string         `json:"language"`
	// Before, At and After are the source line, cut around the character at fault.
	Before string `json:"before"`
	At     string `json:"at"`
	After  string `json:"after"`
	// Indent is the white space that the line starts with.
	Indent string `json:"indent"`
	// Above and Below are the lines round it, where their indentation may be the cause.
	Above []string `json:"above,omitempty"`
	Below []string `json:"below,omitempty"`
	// Side is "front" or "back" for a problem that lies on one side of its card.
	Side string `json:"side,omitempty"`
}

// A NoteList holds the gravest problems, each once.
type NoteList struct {
	Notes    []Note `json:"notes"`
	Errors   int    `json:"errors"`
	Warnings int    `json:"warnings"`
}

// Notes describes problems for a page, with their sides if the editions that have them are given.
// The gravest come first, and of those the rarest kind, since one cause can have many symptoms.
func Notes(problems []cards.Problem, editions ...*Edition) NoteList {
	found := report.Of(problems)
	problems = found.Problems()
	rank, count := map[cards.Severity]int{cards.Error: 0, cards.Warning: 1, cards.Notice: 2}, map[string]int{}
	for _, p := range problems {
		count[p.Code]++
	}
	slices.SortStableFunc(problems, func(a, b cards.Problem) int {
		return cmp.Or(rank[a.Severity]-rank[b.Severity], count[a.Code]-count[b.Code])
	})
	return NoteList{describeAll(problems[:min(len(problems), mostProblems)], editions...), found.Count(cards.Error), found.Count(cards.Warning)}
}

func describeAll(problems []cards.Problem, editions ...*Edition) []Note {
	notes := make([]Note, len(problems))
	for i, p := range problems {
		n := Note{
			Severity: p.Severity, Code: p.Code, Message: p.Message, Hint: p.Hint,
			Place: p.Position.String(), File: p.File, Line: p.Line, Column: p.Column, Card: p.Card, Language: p.Language,
		}
		if cell := p.Cell(); cell != "" {
			n.Place = p.File + ", cell " + cell
		}
		n.Before, n.At, n.After = excerpt(p.SourceLine(), p.Column)
		n.Indent = indentation(p.SourceLine(), p.Column)
		if isYAML(p.File) && p.Line > 0 && !p.Draftable() {
			n.Above, n.Below = linesAt(p.Position, p.Line-linesAbove, p.Line), linesAt(p.Position, p.Line+1, p.Line+1+linesBelow)
			for len(n.Below) > 0 && n.Below[len(n.Below)-1] == "" { // past the end of the file
				n.Below = n.Below[:len(n.Below)-1]
			}
		}
		for _, e := range editions {
			n.Side = cmp.Or(n.Side, e.faults.sides[faultOf(p)])
		}
		notes[i] = n
	}
	return notes
}

func isYAML(file string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(file)))
}

// linesAt returns the start of each line of a position's file, from one number up to another.
func linesAt(at cards.Position, from, to int) (lines []string) {
	for at.Line = max(from, 1); at.Line < to; at.Line++ {
		_, _, line := excerpt(at.SourceLine(), 0)
		lines = append(lines, line)
	}
	return lines
}

// indentation returns the spaces that excerpt leaves off the start of a line, unless it cuts more.
func indentation(line string, column int) string {
	if column-1 > excerptBefore {
		return ""
	}
	return line[:min(len(line)-len(strings.TrimLeft(line, " ")), max(column-1, 0))]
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
		return []cards.Problem{problemOf(err)}
	}
	return crash
}

func problemOf(err error) cards.Problem {
	if failure, ok := errors.AsType[*plan.Error](err); ok {
		return cards.Problem{Severity: cards.Error, Message: failure.Message, Hint: failure.Hint}
	}
	return cards.Problem{Severity: cards.Error, Message: err.Error()}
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
