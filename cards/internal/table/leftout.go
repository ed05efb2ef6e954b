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
	node  *source.Node
	index int
	// copies is the cell that gives them, or nil; count is how many would be printed.
	copies *cell
	count  int
	// apart is set if an empty row stands above.
	apart   bool
	isTitle bool
	sum     verdict
	sums    reach
}

// judged returns a line for each row, of which there must be some. Its arguments are those of Cards.
func (t *Table) judged(copies string, byDefault *source.Node, report *source.Report) []line {
	column := slices.IndexFunc(t.names, func(c Column) bool { return c.Name != "" && fold(c.Name) == fold(copies) })
	blank, hasDefault := measure.Count(byDefault.String())
	if !hasDefault {
		blank = 1
	}
	lines := make([]line, len(t.Rows))
	for i, r := range t.records {
		l := line{record: r, node: t.Rows[i], index: i, count: blank, apart: i > 0 && r.row > t.records[i-1].row+1}
		t.useStoredCopies(&l, column)
		at := slices.IndexFunc(l.cells, func(c cell) bool { return c.column == column })
		if at >= 0 {
			l.copies = &l.cells[at]
			l.count, _ = measure.Count(l.copies.text)
		}
		lines[i] = l
	}
	markSections(lines, t.names, hasDefault, report)
	markSums(lines)
	return lines
}

// Cards returns the rows without those that title a section or sum the copies, and tells of them.
// copies is the name of the column that gives the copies, or "". byDefault is the set's own number
// of copies, or nil.
func (t *Table) Cards(copies string, byDefault *source.Node, report *source.Report) []*source.Node {
	if len(t.records) == 0 {
		return slices.Clone(t.Rows)
	}
	lines := t.judged(copies, byDefault, report)
	var cards []*source.Node
	var printed, titles, sums, likely, dropped []record
	for i, l := range lines {
		switch {
		case l.isTitle:
			titles = append(titles, l.record)
		case l.sum == plainSum:
			sums = append(sums, l.record)
		case l.sum == likelySum:
			likely = append(likely, l.record)
		default:
			cards, printed = append(cards, l.node), append(printed, l.record)
			if l.copies != nil && l.copies.text == "0" {
				dropped = append(dropped, l.record)
			}
			if l.sum == possibleSum {
				report.Warnf(l.cells[0].pos, "table-total", "row %d looks like a total, but is printed as a card", l.row).
					WithHint("if it is a total, delete the row; if it is a card, move it %s", awayFrom(i))
			}
		}
	}
	tellOfNotesBelow(printed, report)
	if len(titles) > 0 {
		notice := report.Noticef(titles[0].cells[0].pos, "table-section", "%s left out: only the title of a section", rowsAre(titles)).
			WithHint("to print such a row as a card, give it a number of copies")
		if len(titles[0].cells) > 1 {
			notice.WithHint("to print such a row as a card, unmerge its cells")
		}
	}
	if len(sums) > 0 {
		first := slices.IndexFunc(lines, func(l line) bool { return l.sum == plainSum })
		report.Noticef(sums[0].cells[0].pos, "table-total", "%s left out: totals are not cards", rowsAre(sums)).
			WithHint("to print such a row as a card, move it %s", awayFrom(first))
	}
	if len(likely) > 0 {
		report.Warnf(likely[0].cells[0].pos, "table-total", "%s left out as a total or a note under one, but may be a card", rowsAre(likely)).
			WithHint("if it is no card, delete the row; if it is one, move it to the top")
	}
	if len(dropped) > 0 {
		report.Noticef(dropped[0].cells[0].pos, "zero-copies", "%s left out: 0 copies", rowsAre(dropped))
	}
	return cards
}

// awayFrom says where to move the card at a place in the table, so that it is no longer like a total.
func awayFrom(place int) string {
	if place == 0 {
		return "down a row"
	}
	return "to the top"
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
