package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A line is a row of a spreadsheet that may or may not be a card.
type line struct {
	// record holds only the cells that have a name.
	record
	node *source.Node
	// copies is the cell that gives them, or nil; count is its number, or 0.
	copies *cell
	count  int
	// apart is set if an empty row stands above.
	apart          bool
	isTitle, isSum bool
}

// Cards returns the rows without those that title a section or sum the copies, and tells of them.
// copies is the name of the column that gives the copies, or "".
func (t *Table) Cards(copies string, report *source.Report) []*source.Node {
	if len(t.records) == 0 {
		return slices.Clone(t.Rows)
	}
	column := slices.IndexFunc(t.names, func(c Column) bool { return c.Name != "" && fold(c.Name) == fold(copies) })
	lines := make([]line, len(t.Rows))
	for i, r := range t.records {
		lines[i] = line{record: r, node: t.Rows[i], apart: i > 0 && r.row > t.records[i-1].row+1}
		at := slices.IndexFunc(r.cells, func(c cell) bool { return c.column == column })
		if at >= 0 {
			lines[i].copies = &r.cells[at]
			lines[i].count, _ = measure.Count(r.cells[at].text)
		}
	}
	markSections(lines, len(t.Columns), report)
	markSums(lines, report)
	var cards []*source.Node
	var titles, sums, dropped []record
	for _, l := range lines {
		switch {
		case l.isTitle:
			titles = append(titles, l.record)
		case l.isSum:
			sums = append(sums, l.record)
		default:
			cards = append(cards, l.node)
			if l.copies != nil && l.copies.text == "0" {
				dropped = append(dropped, l.record)
			}
		}
	}
	if len(titles) > 0 {
		report.Noticef(titles[0].cells[0].pos, "table-section", "%s left out: only the title of a section", rowsAre(titles)).
			WithHint("to print such a row as a card, give it a number of copies")
	}
	if len(sums) > 0 {
		report.Noticef(sums[0].cells[0].pos, "table-total", "%s left out: totals are not cards", rowsAre(sums)).
			WithHint("to print such a row as a card, move it to the top")
	}
	if len(dropped) > 0 {
		report.Noticef(dropped[0].cells[0].pos, "zero-copies", "%s left out: 0 copies", rowsAre(dropped))
	}
	return cards
}

// rowsAre spells "row 2 is" or "rows 2 and 5 are".
func rowsAre(rows []record) string {
	return subject("row", rows[0].cells[0].pos.File, source.Names(rows, func(r record) string { return strconv.Itoa(int(r.row)) }))
}

// mostNamed is how many rows or columns one message names.
const mostNamed = 20

// subject starts a sentence about some rows or columns of a file.
func subject(noun string, file *source.File, names []string) string {
	sheet := ""
	if file.Sheet != "" {
		sheet = fmt.Sprintf(" of %q", file.Sheet)
	}
	if len(names) == 1 {
		return noun + " " + names[0] + sheet + " is"
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed:mostNamed], fmt.Sprintf("%d more", len(names)-mostNamed))
	}
	last := len(names) - 1
	return fmt.Sprintf("%ss %s and %s%s are", noun, strings.Join(names[:last], ", "), names[last], sheet)
}
