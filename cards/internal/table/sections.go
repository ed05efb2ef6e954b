package table

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// markSections marks the rows that plainly title a section, and reports those that may. A title has
// one value, as has a card with nothing but a name, so it takes a further sign: the value is merged
// across the table, or such rows divide a table in which every other row gives its copies.
func markSections(lines []line, columns int, report *source.Report) {
	isLone := func(l line) bool { return len(l.values()) == 1 && l.copies == nil }
	var lone, heads []int
	counted, fullest := true, 0
	for i, l := range lines {
		switch {
		case len(l.values()) == 1 && len(l.cells) > 1 && (len(l.cells) == columns || len(l.cells) > 2) && i+1 < len(lines):
			lines[i].isTitle = true
		case !isLone(l):
			counted, fullest = counted && l.copies != nil, max(fullest, len(l.cells))
		case i+1 < len(lines) && !isLone(lines[i+1]):
			lone, heads = append(lone, i), append(heads, i)
		default:
			lone = append(lone, i)
		}
	}
	// With a name and one more cell at most, a card that leaves that cell empty is nothing odd.
	if len(lone) == 0 || fullest < 3 {
		return
	}
	inTurn := len(heads) > 1 && lone[0] == 0
	setApart := len(heads) > 0 && heads[len(heads)-1] > 0 && !slices.ContainsFunc(heads, func(i int) bool { return i > 0 && !lines[i].apart })
	divides := inTurn || setApart
	if !counted && (!divides || len(heads) < len(lone)) {
		return
	}
	// Two lone rows together may be cards with only a name, and then so may all.
	together := slices.ContainsFunc(heads, func(i int) bool { return i > 0 && isLone(lines[i-1]) })
	if counted && divides && !together {
		for _, i := range heads {
			lines[i].isTitle = true
		}
	}
	var doubtful []record
	for _, i := range lone {
		if !lines[i].isTitle {
			doubtful = append(doubtful, lines[i].record)
		}
	}
	if len(doubtful) > 0 {
		report.Warnf(doubtful[0].cells[0].pos, "table-section", "%s printed, but with one cell filled may only be a title or a note", rowsAre(doubtful)).
			WithHint("in a column of copies, give a title 0 and a card its number")
	}
}
