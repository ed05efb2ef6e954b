package rules

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

const (
	// maxBytes is several times the longest rules of any game.
	maxBytes = 8 << 20
	// maxParts bounds what the parser builds: lines, their quote and list marks, and table cells.
	maxParts = 300_000
	// maxMarks bounds the quote and list marks that start a line, and so the depth of nesting, which
	// costs the parser quadratic time.
	maxMarks = 24
	// maxColumns bounds a table's row, in which each cell's place is counted from the line's start.
	maxColumns = 1000
	// maxPhrase bounds, in bytes, one paragraph, heading or cell, as the binder does once it is parsed.
	maxPhrase = 100_000
	// maxFaces bounds the cards that the rules show, at both sides of the largest deck.
	maxFaces = 200_000
)

// checkSize refuses rules that hold too much to be parsed.
func checkSize(file *source.File, text string, report *source.Report) bool {
	const split = "keep only the rules in this file; {{cards: SET}} lists a set's cards for you"
	if len(text) > maxBytes {
		report.Errorf(source.Pos{File: file}, "limit", "the rules are larger than 8 MB").WithHint(split)
		return false
	}
	pos := source.Pos{File: file, Column: 1}
	parts, columns := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		pos.Line++
		rest := strings.TrimLeft(line, "> \t\u00a0-*+0123456789.)")
		marks := line[:len(line)-len(rest)]
		depth := strings.Count(marks, ">")
		if rest != "" {
			depth = max(depth, len(strings.Fields(marks)))
		}
		if strings.TrimSpace(line) == "" {
			columns = 0
		} else if strings.Contains(rest, "|") && strings.Trim(rest, "-:| \t") == "" {
			// The parser fills every later row of the table to this width.
			columns = max(columns, strings.Count(strings.Trim(line, "| \t"), "|")+1)
		}
		parts += max(1, depth+columns)
		switch {
		case depth > maxMarks:
			report.Errorf(pos, "limit", "lists and quotes are nested too deep here")
		case columns > maxColumns:
			report.Errorf(pos, "limit", "this table has more than 1,000 columns")
		case parts > maxParts:
			report.Errorf(pos, "limit", "by here the rules have more than 300,000 lines and table cells").WithHint(split)
		default:
			continue
		}
		return false
	}
	return true
}

// show counts some more cards as shown, and reports whether there is room for them.
func (e *edition) show(cards int, pos source.Pos) bool {
	if e.faces > maxFaces {
		return false
	}
	e.faces += cards
	if e.faces > maxFaces {
		e.report.Errorf(pos, "limit", "by here the rules show more than 200,000 cards").WithHint("list each set once")
	}
	return e.faces <= maxFaces
}
