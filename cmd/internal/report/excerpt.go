package report

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

const (
	// excerptCells keeps an excerpt, with its line number and ellipses, within 80 columns.
	excerptCells = 64
	// ellipsis is ASCII because terminals disagree on the width of U+2026.
	ellipsis = "..."
)

// excerpt returns the part of a source line around a column (in characters, from 1), and the
// number of terminal cells that come before that column in it.
func excerpt(line string, column int) (shown string, caret int) {
	line = terminal.Safe(strings.TrimRight(line, " \r\n"))
	// Cut between graphemes, so that no letter loses its accent.
	var graphemes []string
	at, characters := 0, 0
	for each := uniseg.NewGraphemes(line); each.Next() && len(graphemes) <= at+excerptCells; {
		graphemes = append(graphemes, each.Str())
		if characters += len(each.Runes()); characters < column {
			at++
		}
	}

	start, end, cells := at, at, 0
	fits := func(i, limit int) bool {
		width := max(uniseg.StringWidth(graphemes[i]), 1)
		if cells+width > limit {
			return false
		}
		cells += width
		return true
	}
	for start > 0 && fits(start-1, excerptCells/2) {
		start--
	}
	for end < len(graphemes) && fits(end, excerptCells) {
		end++
	}
	for start > 0 && fits(start-1, excerptCells) {
		start--
	}

	before, after := strings.Join(graphemes[start:at], ""), strings.Join(graphemes[at:end], "")
	if start > 0 {
		before = ellipsis + before
	}
	if end < len(graphemes) {
		after += ellipsis
	}
	return before + after, uniseg.StringWidth(before)
}
