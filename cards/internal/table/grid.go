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
	// typed is the text with its outer spaces.
	typed string
}

// A record is one row of a spreadsheet.
type record struct {
	// row counts from 1, as a spreadsheet program does.
	row   int32
	cells []cell
	// width includes the blank cells.
	width int
	// spaced is set if a cell after the first starts with a space.
	spaced bool
}

// values returns the cells, with those of a merge across columns as one: they share its place.
func (r record) values() []cell {
	for i := 1; i < len(r.cells); i++ {
		if r.cells[i].pos == r.cells[i-1].pos {
			return slices.CompactFunc(slices.Clone(r.cells), func(a, b cell) bool { return a.pos == b.pos })
		}
	}
	return r.cells
}

func (r record) readsAs(other record) bool {
	return slices.EqualFunc(r.values(), other.values(), func(a, b cell) bool { return a.text == b.text })
}

// add appends a cell without its outer spaces, unless nothing else is in it.
func (r *record) add(text string, column int, pos source.Pos) {
	typed, spaced := text, column > 0 && strings.HasPrefix(text, " ")
	text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' })
	if text != "" {
		r.cells = append(r.cells, cell{norm.NFC.String(text), column, pos, typed})
		r.spaced = r.spaced || spaced
	}
}

// A grid collects the records of a CSV file or a sheet, and makes a table of them.
type grid struct {
	file    *source.File
	report  *source.Report
	records []record
	cells   int
	options Options
}

// An origin is what a table keeps of the grid that it was made of.
type origin struct {
	// records holds the record of each row.
	records []record
	// names holds the columns by their place in a row.
	names []Column
	// header is the row of the names, from 1, or 0 if there is none.
	header int32
	// counts holds the whole numbers that a workbook's formats disguise.
	counts map[source.Pos]string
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

// table returns the rows under the header, or nil after reporting why there are none.
func (g *grid) table() *Table {
	if len(g.records) == 0 {
		reportEmpty(g.file, g.report)
		return nil
	}
	header, records, found := g.header()
	if !found {
		return nil
	}
	if len(records) == 0 {
		reportEmpty(g.file, g.report)
		return nil
	}
	columns, sound := g.readHeader(header)
	if !sound {
		return nil
	}
	g.remarkOnHeader(header, records)
	t := &Table{File: g.file, Columns: slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { return c.Name == "" })}
	t.names, t.header = columns, header.row
	strays := g.unnamedIn(header, records)
	var repeats []record
	for _, r := range records {
		r.cells = strays.namedCells(r, columns)
		switch {
		case len(r.cells) == 0:
		case r.readsAs(header) && len(r.cells) > 1 && header.row > 0:
			repeats = append(repeats, r)
		default:
			g.warnOfSecondTable(r, header)
			t.Rows, t.records = append(t.Rows, g.row(r, columns)), append(t.records, r)
		}
	}
	strays.tell(len(t.Rows) > 0)
	if len(repeats) > 0 {
		g.report.Noticef(repeats[0].cells[0].pos, "table-header", "%s left out: the names of the columns again", rowsAre(repeats))
	}
	if len(t.Rows) == 0 {
		reportEmpty(g.file, g.report)
		return nil
	}
	return t
}

// row returns a record as a map from the names of its columns.
func (g *grid) row(r record, columns []Column) *source.Node {
	row := &source.Node{Kind: source.Map, Pos: r.cells[0].pos, Entries: make([]source.Entry, len(r.cells))}
	values := make([]source.Node, len(r.cells))
	for i, c := range r.cells {
		g.warnOfFailedFormula(c)
		values[i] = source.Node{Kind: source.Scalar, Text: c.text, Pos: c.pos}
		row.Entries[i] = source.Entry{Key: columns[c.column].Name, KeyPos: c.pos, Value: &values[i]}
	}
	return row
}

// formulaErrors are what a spreadsheet exports for a formula that failed.
var formulaErrors = []string{"#REF!", "#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!", "#CALC!"}

func (g *grid) warnOfFailedFormula(c cell) {
	if c.text[0] == '#' && slices.Contains(formulaErrors, c.text) {
		g.report.Warnf(c.pos, "formula", "%s is the mark of a formula that failed, and would be printed", c.text).
			WithHint("mend the formula in the spreadsheet, and save it again")
	}
}

func reportEmpty(file *source.File, report *source.Report) {
	report.Errorf(source.Pos{File: file}, "no-cards", "this file holds no cards").
		WithHint("a table has a row that names the columns, then a row for each card")
}
