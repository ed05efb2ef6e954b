package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// headerRows is how many of the first records may be the header.
const headerRows = 12

// CopiesNames are the headers that give the number of copies with no option. The first wins over
// the others.
var CopiesNames = []string{"copies", "qty", "quantity", "count"}

// familiar holds headers that a title above the table is unlikely to be.
var familiar = slices.Concat(CopiesNames, strings.Fields(
	"id name title text type cost front back description effect word question answer prompt"))

func (r record) familiarNames() int {
	count := 0
	for _, c := range r.cells {
		if slices.Contains(familiar, fold(c.text)) {
			count++
		}
	}
	return count
}

// findHeader returns the place of the header among records, of which there is at least one. What
// stands above it is a title or notes, and is narrower than the table.
func findHeader(records []record) int {
	records = records[:min(len(records), headerRows)]
	best, widest := 0, len(records[0].cells)
	for i := 1; i < len(records); i++ {
		r, header := records[i], records[best]
		wider, apart := len(r.cells) > widest, r.row > records[i-1].row+1
		widest = max(widest, len(r.cells))
		switch names, headerNames := r.familiarNames(), header.familiarNames(); {
		case names > headerNames && (wider || headerNames == 0 && (apart || names > 1)):
			best = i
		case wider && headerNames == 0 && len(header.cells) == 1 && mostlyWide(records[i:]):
			best = i
		case wider && apart && headerNames == 0 && i-best < 4 && 2*len(header.cells) <= len(r.cells):
			best = i
		}
	}
	return best
}

// mostlyWide tells a table under a title from a single column with a stray separator in it.
func mostlyWide(records []record) bool {
	wide := 0
	for _, r := range records {
		if len(r.cells) > 1 {
			wide++
		}
	}
	return wide > 1 && 2*wide > len(records)
}

// readHeader returns the columns by their place in a row; one with no header has no name.
func (g *grid) readHeader(header record) ([]Column, bool) {
	columns := make([]Column, header.cells[len(header.cells)-1].column+1)
	places, sound := map[string]int{}, true
	for _, c := range header.cells {
		name := strings.Join(strings.Fields(c.text), " ")
		if first, taken := places[fold(name)]; taken {
			sound = false
			g.report.Errorf(c.pos, "duplicate-column", "columns %s and %s are both called %q",
				source.ColumnLetters(first+1), source.ColumnLetters(c.column+1), name).
				WithHint("give each column a name of its own in row %d; case does not tell them apart", header.row)
		}
		places[fold(name)], columns[c.column] = c.column, Column{name, c.pos}
	}
	if header.familiarNames() == 0 {
		g.remarkOnHeader(header)
	}
	return columns, sound
}

// remarkOnHeader speaks up when the row taken as the header may be the first card.
func (g *grid) remarkOnHeader(header record) {
	const hint = "if this row is a card, add a row above it that names each column"
	for _, c := range header.cells {
		if _, err := strconv.Atoi(c.text); err == nil {
			g.report.Warnf(c.pos, "table-header", "row %d was read as the names of the columns, but it holds the number %s", header.row, c.text).
				WithHint(hint)
			return
		}
	}
	g.report.Noticef(header.cells[0].pos, "table-header", "row %d was read as the names of the columns", header.row).WithHint(hint)
}
