package table

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// The limits count only what is filled in. maxRows leaves room for a title and a header.
const (
	maxRows    = 100_000 + headerRows
	maxColumns = 1000
	maxCells   = 1_000_000
)

// A cell is a value that is not blank.
type cell struct {
	text string
	// column counts from 0.
	column int
	pos    source.Pos
}

// A record is one row of a spreadsheet.
type record struct {
	// row counts from 1, as a spreadsheet program does.
	row   int32
	cells []cell
	// width includes the blank cells.
	width int
}

// add appends a cell without its outer spaces, unless nothing else is in it.
func (r *record) add(text string, column int, pos source.Pos) {
	text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' })
	if text != "" {
		r.cells = append(r.cells, cell{norm.NFC.String(text), column, pos})
	}
}

// A grid collects the records of a CSV file or a sheet, and makes a table of them.
type grid struct {
	file    *source.File
	report  *source.Report
	records []record
	cells   int
	// headerRow is the row of column names as the user gave it: a number or "none". It may be nil.
	headerRow *source.Node
}

// An origin is what a table keeps of the grid that it was made of.
type origin struct {
	// records holds the record of each row.
	records []record
}

// add keeps a record that is not blank, or reports that the table is too large.
func (g *grid) add(r record) bool {
	g.records, g.cells = append(g.records, r), g.cells+len(r.cells)
	var excess string
	switch {
	case len(g.records) > maxRows:
		excess = "100,000 rows"
	case r.cells[len(r.cells)-1].column >= maxColumns:
		excess = "1,000 columns"
	case g.cells > maxCells:
		excess = "a million filled cells"
	default:
		return true
	}
	g.report.Errorf(source.Pos{File: g.file}, "limit", "by row %d the table has more than %s", r.row, excess).
		WithHint("copy just the cards into a new file, or split it")
	return false
}

func (g *grid) table() *Table {
	if len(g.records) < 2 {
		reportEmpty(g.file, g.report)
		return nil
	}
	at := findHeader(g.records)
	header, records := g.records[at], g.records[at+1:]
	if at > 0 {
		g.report.Noticef(g.records[0].cells[0].pos, "table-title", "the names of the columns are in row %d, and what stands above it is not printed", header.row)
	}
	columns, sound := g.readHeader(header)
	if !sound {
		return nil
	}
	t := &Table{File: g.file, Columns: slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { return c.Name == "" })}
	strays := map[int]int{}
	for _, r := range records {
		if slices.EqualFunc(r.cells, header.cells, func(a, b cell) bool { return a.text == b.text }) && len(r.cells) > 1 {
			g.report.Noticef(r.cells[0].pos, "table-header", "row %d repeats the names of the columns, and is not printed", r.row)
			continue
		}
		row := &source.Node{Kind: source.Map, Pos: r.cells[0].pos, Entries: make([]source.Entry, 0, len(r.cells))}
		values := make([]source.Node, len(r.cells))
		for i, c := range r.cells {
			if c.column >= len(columns) || columns[c.column].Name == "" {
				g.reportStray(c, r, header, strays)
				break
			}
			g.warnOfFailedFormula(c)
			values[i] = source.Node{Kind: source.Scalar, Text: c.text, Pos: c.pos}
			row.Entries = append(row.Entries, source.Entry{Key: columns[c.column].Name, KeyPos: c.pos, Value: &values[i]})
		}
		t.Rows, t.records = append(t.Rows, row), append(t.records, r)
	}
	if len(t.Rows) == 0 {
		reportEmpty(g.file, g.report)
		return nil
	}
	g.warnOfTotal(records[len(records)-1])
	return t
}

// mostStrays is how many rows with too many cells are reported for one column.
const mostStrays = 20

// reportStray reports a value under no header. strays counts those reported for each column.
func (g *grid) reportStray(c cell, r, header record, strays map[int]int) {
	strays[c.column]++
	if c.column >= header.width && g.file.Sheet == "" {
		if strays[c.column] <= mostStrays {
			g.report.Errorf(c.pos, "extra-cells", "row %d has more cells than the header, which has %d", r.row, header.width).
				WithHint("put quotes around a text that holds the separator, or name the new column in row %d", header.row)
		}
	} else if strays[c.column] == 1 {
		g.report.Errorf(c.pos, "blank-column", "row %d has a value in column %s, which has no name", r.row, source.ColumnLetters(c.column+1)).
			WithHint("name the column in row %d, or clear it", header.row)
	}
}

// formulaErrors are what a spreadsheet exports for a formula that failed.
var formulaErrors = []string{"#REF!", "#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!", "#CALC!"}

func (g *grid) warnOfFailedFormula(c cell) {
	if c.text[0] == '#' && slices.Contains(formulaErrors, c.text) {
		g.report.Warnf(c.pos, "formula", "%s is the mark of a formula that failed, and would be printed", c.text).
			WithHint("mend the formula in the spreadsheet, and save it again")
	}
}

// warnOfTotal warns of a last row that sums the others, which would print as a stack of cards.
func (g *grid) warnOfTotal(last record) {
	label := strings.TrimSuffix(fold(last.cells[0].text), ":")
	if len(last.cells) > 1 && slices.Contains([]string{"total", "totals", "grand total", "sum"}, label) {
		g.report.Warnf(last.cells[0].pos, "table-total", "row %d looks like a total, but is printed as a card", last.row).
			WithHint("delete the row, or move it to another sheet")
	}
}

func reportEmpty(file *source.File, report *source.Report) {
	report.Errorf(source.Pos{File: file}, "no-cards", "this file holds no cards").
		WithHint("a table has a row that names the columns, then a row for each card")
}
