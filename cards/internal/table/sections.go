package table

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// markSections marks the rows that plainly title a section, and reports those that may. A title has
// one value, as has a card with nothing but a name, so it takes a further sign: the value is merged
// across the table, or several such rows divide a table in which every other row gives its copies.
// Blank copies are no sign where the set has a default for them.
func markSections(lines []line, names []Column, hasDefault bool, report *source.Report) {
	first := slices.IndexFunc(names, func(c Column) bool { return c.Name != "" })
	isLone := func(l line) bool { return len(l.values()) == 1 && l.copies == nil }
	isMerged := func(l line) bool {
		return len(l.values()) == 1 && len(l.cells) > 1 && l.cells[0].column == first &&
			(len(l.cells) > 2 || l.cells[1].column == len(names)-1)
	}
	hasCards := slices.ContainsFunc(lines, func(l line) bool { return !isMerged(l) })
	var lone, heads []int
	counted, fullest := true, 0
	for i, l := range lines {
		switch {
		case hasCards && isMerged(l):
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
	indented := slices.ContainsFunc(heads, func(i int) bool { return lines[i].cells[0].column != first })
	if counted && divides && len(heads) > 1 && !together && !indented && !hasDefault {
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

// tellOfNotesBelow names the last rows that are printed, if an empty row sets them apart and they all
// lack two columns that every card above fills. They may as well be cards of another kind.
func tellOfNotesBelow(cards []record, report *source.Report) {
	filled := map[int]int{}
	// lastUse holds the place of the last row that fills each column.
	lastUse := map[int]int{}
	for i, r := range cards {
		for _, c := range r.cells {
			filled[c.column]++
			lastUse[c.column] = i
		}
	}
	// ended counts, for each row, the columns that are filled all the way down to it and no further.
	ended := map[int]int{}
	for column, last := range lastUse {
		if filled[column] == last+1 {
			ended[last]++
		}
	}
	for i := len(cards)/2 + 1; i < len(cards); i++ {
		if ended[i-1] > 1 && cards[i].row > cards[i-1].row+1 {
			report.Noticef(cards[i].cells[0].pos, "table-section", "%s printed, but may be notes: set apart, and without what the cards above fill in", rowsAre(cards[i:])).
				WithHint("if they are notes, move them to another sheet or file")
			return
		}
	}
}
