package report

import (
	"maps"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// tableCodes are those of the notices that say how a table was read.
var tableCodes = []string{"sheet-used", "copies-used", "columns-matched", "one-copy-each", "table-title", "table-header", "no-header", "table-section", "table-total", "blank-column", "zero-copies"}

func (e *entry) isAboutTable() bool {
	return e.Severity == cards.Notice && slices.Contains(tableCodes, e.Code)
}

// WithoutTables returns the problems that TableSummary does not tell.
func (r *Report) WithoutTables() *Report {
	rest := *r
	rest.entries = slices.DeleteFunc(slices.Clone(r.entries), (*entry).isAboutTable)
	return &rest
}

// TableSummary says how many rows of each of the decks' tables became cards, and how it was read.
func (r *Report) TableSummary(decks ...*cards.Deck) string {
	lines := map[string][]string{}
	for _, deck := range decks {
		for file, rows := range deck.TableRows() {
			became := Count(rows, "row") + " became cards"
			if rows == 1 {
				became = "1 row became a card"
			}
			lines[file] = []string{"In " + file + ", " + became + "."}
		}
	}
	for _, e := range r.sorted() {
		if !e.isAboutTable() {
			continue
		}
		lines[e.File] = append(lines[e.File], "In "+e.File+", "+e.Message+".")
		if e.Hint != "" {
			lines[e.File] = append(lines[e.File], "  hint: "+e.Hint)
		}
	}
	var text strings.Builder
	for _, file := range slices.Sorted(maps.Keys(lines)) {
		for _, line := range lines[file] {
			text.WriteString(terminal.Safe(line) + "\n")
		}
	}
	return text.String()
}
