package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// disguisedCount returns the whole number that a cell stores, if its format hides it or dresses it
// up, as in "-" for 0 or "2x". It returns "" for any other cell, and so for a date.
func disguisedCount(stored, shown string) string {
	if stored == shown {
		return ""
	}
	count, err := strconv.Atoi(stored)
	if err != nil || count < 0 {
		return ""
	}
	if count == 0 || strings.TrimSpace(shown) == "" || notDigit().ReplaceAllString(shown, "") == stored {
		return stored
	}
	return ""
}

// AsCopies returns the text of a value as a number of copies: what is stored, and not what is shown.
func (t *Table) AsCopies(value *source.Node) string {
	if count, ok := t.counts[value.Pos]; ok {
		return count
	}
	return value.Text
}

// useStoredCopies gives a line the number that is stored in its column of copies.
func (t *Table) useStoredCopies(l *line, column int) {
	pos := source.Pos{File: t.File, Line: l.row, Column: int32(column + 1)}
	at, shown := slices.BinarySearchFunc(l.cells, column, byColumn)
	if shown {
		pos = l.cells[at].pos
	}
	count, ok := t.counts[pos]
	if !ok {
		return
	}
	l.cells = slices.Clone(l.cells)
	if !shown {
		l.cells = slices.Insert(l.cells, at, cell{column: column, pos: pos})
		l.node.Entries = slices.Insert(l.node.Entries, at, source.Entry{Key: t.names[column].Name, KeyPos: pos})
	}
	l.cells[at].text = count
	l.node.Entries[at].Value = source.NewScalar(count, pos)
}
