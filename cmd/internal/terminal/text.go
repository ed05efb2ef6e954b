// Package terminal shows text to a person at a command line: safely, in columns, and with progress.
package terminal

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Safe makes text from a deck harmless to print on one line: it cannot move the cursor, recolour
// the screen or reorder what follows. Each character becomes exactly one, so columns still hold.
func Safe(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t', r == '\n':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Table lines up rows in indented columns. Unlike text/tabwriter, it allows for wide characters.
func Table(rows [][]string) string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], uniseg.StringWidth(Safe(cell)))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			cell = Safe(cell)
			line += "  " + cell + strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
		}
		table.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return table.String()
}
