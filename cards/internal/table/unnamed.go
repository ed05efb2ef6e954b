package table

import (
	"maps"
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// mostStrays is how many rows with too many cells are reported for one column.
const mostStrays = 20

// unnamed judges the values that stand under no name. Those beside the table are working cells.
type unnamed struct {
	*grid
	names record
	// faults counts the errors of each column.
	faults map[int]int
	// working holds the first working cell of each column.
	working map[int]cell
	// touching is set if a working cell directly follows a card's last value.
	touching bool
	// wholeColumn is set if every row fills the column after the last name, as no stray separator would.
	wholeColumn bool
}

func (g *grid) unnamedIn(header record, rows []record) *unnamed {
	next := header.cells[len(header.cells)-1].column + 1
	whole := len(rows) > 1 && !slices.ContainsFunc(rows, func(r record) bool { return !r.fills(next) })
	return &unnamed{grid: g, names: header, faults: map[int]int{}, working: map[int]cell{}, wholeColumn: whole}
}

func (r record) fills(column int) bool {
	_, found := slices.BinarySearchFunc(r.cells, column, byColumn)
	return found
}

// namedCells returns the cells of r that stand under a name, and judges the others.
func (u *unnamed) namedCells(r record, columns []Column) []cell {
	lacksName := func(c cell) bool { return c.column >= len(columns) || columns[c.column].Name == "" }
	if !slices.ContainsFunc(r.cells, lacksName) {
		return r.cells
	}
	for _, c := range r.values() {
		if lacksName(c) && !u.judge(c, r) {
			break
		}
	}
	return slices.DeleteFunc(slices.Clone(r.cells), lacksName)
}

// judge takes a value of r that has no name, and returns false if it is an error.
func (u *unnamed) judge(c cell, r record) bool {
	first, last := u.names.cells[0].column, u.names.cells[len(u.names.cells)-1].column
	// A spreadsheet evens out the rows, so a stray separator may only fill the column after the last.
	touches := c.column == last+1 && r.fills(last)
	tooLong := u.file.Sheet == "" && (touches && !u.wholeColumn || c.column > last && r.width > u.names.width)
	split := c.column == last+1 && r.spaced && !u.names.spaced
	_, notNumber := strconv.Atoi(c.text)
	switch {
	case tooLong || split:
		if u.faults[c.column]++; u.faults[c.column] <= mostStrays {
			u.report.Errorf(c.pos, "extra-cells", "row %d has more cells than the header, which has %d", r.row, last+1).
				WithHint("put quotes around a text that holds the separator, or name the new column in row %d", u.names.row)
		}
		return false
	case c.column > first && c.column <= last, c.column == first-1 && notNumber != nil:
		if u.faults[c.column]++; u.faults[c.column] == 1 {
			u.refuse(c)
		}
		return false
	}
	u.touching = u.touching || touches
	if _, seen := u.working[c.column]; !seen {
		u.working[c.column] = c
	}
	return true
}

func (u *unnamed) refuse(c cell) {
	u.report.Errorf(c.pos, "blank-column", "column %s has values, but no name", source.ColumnLetters(c.column+1)).
		WithHint("name the column in row %d, or clear it", u.names.row)
}

// tell names the columns of working cells. With no cards beside them, they must be the cards.
func (u *unnamed) tell(hasCards bool) {
	columns := slices.Sorted(maps.Keys(u.working))
	if len(columns) == 0 {
		return
	}
	if !hasCards {
		u.refuse(u.working[columns[0]])
		return
	}
	letters := source.Names(columns, func(column int) string { return source.ColumnLetters(column + 1) })
	tell, hint := u.report.Noticef, "to print a column, give it a name"
	if u.touching {
		tell, hint = u.report.Warnf, hint+"; to leave it out, put an empty column before it"
	}
	tell(u.working[columns[0]].pos, "blank-column", "%s left out: no name in row %d", subject("column", u.file, letters), u.names.row).
		WithHint("%s", hint)
}
