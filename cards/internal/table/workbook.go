package table

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A book is an open XLSX file.
type book struct {
	*excelize.File
	file   *source.File
	report *source.Report
}

func readWorkbook(file *source.File, data []byte, sheet *source.Node, report *source.Report) (t *Table) {
	b := book{file: file, report: report}
	defer func() {
		// The library trusts some of the numbers in a file.
		if recover() != nil {
			t = nil
			b.damaged()
		}
	}()
	if bytes.HasPrefix(data, compoundMark) {
		report.Errorf(b.pos(0, 0), "table-format", "this workbook has a password, or is an old .xls file under another name").
			WithHint("save a copy as .xlsx with no password")
		return nil
	}
	if !b.checkArchive(data) {
		return nil
	}
	var err error
	// With equal limits nothing is unpacked to disk. The short date is the one format that Excel
	// takes from the computer's region, so it is given the order that no reader mistakes.
	b.File, err = excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: folder.MaxBytes, UnzipXMLSizeLimit: folder.MaxBytes, ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil || len(b.GetSheetList()) == 0 {
		b.damaged()
		return nil
	}
	defer func() { _ = b.Close() }() // nothing was written
	names := b.candidates(sheet)
	if len(names) == 0 && sheet != nil {
		return nil
	}
	g, name, problems := b.likeliestSheet(names)
	file.Sheet, report.Problems = name, append(report.Problems, problems...)
	if len(names) > 0 {
		b.nameSheet(name, sheet != nil)
	}
	if g == nil {
		return nil
	}
	g.report = report
	return g.table()
}

// mostSheets is how many sheets are searched for the cards.
const mostSheets = 16

// likeliestSheet reads the first of the sheets that look most like cards, so that a sheet of notes
// may come before it. The grid is nil if that sheet cannot be read.
func (b *book) likeliestSheet(names []string) (best *grid, used string, problems []*source.Problem) {
	best = &grid{file: b.file}
	for i, name := range names[:min(len(names), mostSheets)] {
		trial := book{b.File, b.file, &source.Report{}}
		g := trial.readSheet(name)
		if i == 0 || g == nil && best.likeness() < plausible || g != nil && g.likeness() > best.likeness() {
			best, used, problems = g, name, trial.report.Problems
		}
		if g == nil || best.likeness() == certain {
			break
		}
	}
	return best, used, problems
}

// A sheet is plausible with several columns or a familiar header, and certain with both.
const plausible, certain = 2, 3

// likeness is 0 for a sheet with no cards, and rises to certain.
func (g *grid) likeness() int {
	if len(g.records) < 2 {
		return 0
	}
	header := g.records[findHeader(g.records)]
	return min(len(header.cells), 2) + min(header.familiarNames(), 1)
}

// pos is the place of a cell, counting from 1; 0, 0 is the whole file.
func (b *book) pos(row, column int) source.Pos {
	return source.Pos{File: b.file, Line: int32(row), Column: int32(column)}
}

func (b *book) damaged() {
	b.report.Errorf(b.pos(0, 0), "table-format", "this file is damaged, or is not an .xlsx workbook").WithHint(saveAgain)
}

// candidates lists the sheets to try: the one chosen by name or number, or all that are not hidden.
func (b *book) candidates(chosen *source.Node) []string {
	names := b.GetSheetList()
	if chosen == nil {
		return slices.DeleteFunc(names, func(name string) bool {
			visible, err := b.GetSheetVisible(name)
			return err == nil && !visible
		})
	}
	if i := slices.IndexFunc(names, func(name string) bool { return fold(norm.NFC.String(name)) == fold(chosen.Text) }); i >= 0 {
		return names[i : i+1]
	}
	if number, err := strconv.Atoi(chosen.Text); err == nil && number >= 1 && number <= len(names) {
		return names[number-1 : number]
	}
	b.report.Errorf(chosen.Pos, "unknown-sheet", "%s has no sheet %q", b.file.Name, chosen.Text).Suggest(chosen.Text, names)
	return nil
}

func (b *book) nameSheet(used string, chosen bool) {
	notice := b.report.Noticef(b.pos(0, 0), "sheet-used", "the cards come from the sheet %q", used)
	if others := slices.DeleteFunc(b.GetSheetList(), func(name string) bool { return name == used }); len(others) > 0 && !chosen {
		notice.WithHint("choose another with --sheet (in a set, sheet:): %s", strings.Join(others, ", "))
	}
}

// readSheet returns a sheet's values as Excel shows them, or nil after reporting why it cannot.
func (b *book) readSheet(name string) *grid {
	found, ok := b.survey(name)
	if !ok {
		return nil
	}
	g := &grid{file: b.file, report: b.report}
	if found.lastRow == 0 {
		return g
	}
	rows, err := b.Rows(name)
	size, hidden := 0, 0
	for row := 1; err == nil && row <= found.lastRow && rows.Next(); row++ {
		isHidden := rows.GetRowOpts().Hidden
		var values []string
		values, err = rows.Columns()
		r := record{row: int32(row), width: len(values)}
		for column, text := range values {
			if size += len(text); text != "" {
				r.add(lineEnds.Replace(text), column, b.pos(row, column+1))
			}
		}
		if size > folder.MaxBytes {
			b.tooLarge("holds more than 64 MB of text")
			return nil
		}
		if len(r.cells) == 0 {
			continue
		}
		if !g.add(r) {
			return nil
		}
		if isHidden && hidden == 0 {
			hidden = row
		}
	}
	if err != nil {
		b.damaged()
		return nil
	}
	if hidden > 0 {
		b.report.Noticef(b.pos(hidden, 0), "hidden-rows", "hidden and filtered rows, such as row %d, are printed too", hidden).
			WithHint("to leave a card out, give it 0 copies")
	}
	if !g.spread(found.merged) {
		b.tooLarge("has too many merged cells")
		return nil
	}
	return g
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// spread gives the value of cells that are merged downwards to each card beside them. It returns
// false if that would pass the limit on cells.
func (g *grid) spread(merged []merge) bool {
	byRow := func(r record, row int) int { return int(r.row) - row }
	byColumn := func(c cell, column int) int { return c.column - column }
	for _, m := range merged {
		top, found := slices.BinarySearchFunc(g.records, m.top, byRow)
		if !found {
			continue
		}
		at, found := slices.BinarySearchFunc(g.records[top].cells, m.column-1, byColumn)
		for i := top + 1; found && i < len(g.records) && int(g.records[i].row) <= m.bottom; i++ {
			value, r := g.records[top].cells[at], &g.records[i]
			if place, filled := slices.BinarySearchFunc(r.cells, value.column, byColumn); filled {
				r.cells[place] = value
			} else {
				r.cells = slices.Insert(r.cells, place, value)
			}
			if g.cells++; g.cells > maxCells {
				return false
			}
		}
	}
	return true
}
