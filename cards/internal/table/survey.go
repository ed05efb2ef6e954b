package table

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/source"
)

const (
	maxSheets = 1000
	maxText   = folder.MaxBytes
	// maxSheetRow and maxSheetArea bound a sheet that is mostly gaps.
	maxSheetRow  = 200_000
	maxSheetArea = 5_000_000
	// maxStored is the most cells that a workbook's tags could hold if none were repeated.
	maxStored = maxTags / 4
	// mostAlike is how many problems of one kind are reported for a sheet.
	mostAlike = 20
)

// A storedCell is a cell of either kind of workbook.
type storedCell struct {
	runs []run
	// fault says why the cell has no value that could be printed.
	fault fault
	// unapplied names a number format that could not be applied.
	unapplied string
	// count is a whole number that the format disguises, or "".
	count string
}

type fault uint8

const (
	noFault fault = iota
	failedFormula
	noValue
)

// A survey gathers one sheet into a grid, whatever kind of file it is in. Its problems are kept
// apart until the sheet is chosen.
type survey struct {
	grid
	book   *book
	failed bool
	merged []merge
	// styled holds the runs of each cell whose words differ in style.
	styled map[source.Pos][]run
	// counts holds the count of each cell that has one.
	counts map[source.Pos]string
	// hiddenRow is set while a hidden row is read. hiddenColumns counts from 1.
	hiddenRow     bool
	hiddenColumns [maxColumns + 1]bool

	current record
	// area sums the widths of the rows before the current one.
	area                      int
	faults, unapplied, struck int
	lastStruck                int32
	toldOfRows, toldOfColumns bool
}

func (b *book) survey(sheet sheet) *survey {
	file := &source.File{Name: b.file.Name, Folder: b.file.Folder, Sheet: sheet.name}
	s := &survey{book: b, styled: map[source.Pos][]run{}, counts: map[source.Pos]string{}}
	s.grid = grid{file: file, report: &source.Report{}, options: b.options}
	err := sheet.read(s)
	if err == nil {
		err = s.endRow()
	}
	if err == nil {
		err = s.spread()
	}
	if err != nil {
		(&book{file: file, report: s.report}).explain(err)
	}
	s.failed = err != nil || s.faults > 0
	return s
}

// finish makes a table of the sheet, or returns nil.
func (s *survey) finish(report *source.Report) *Table {
	if s.failed {
		return nil
	}
	s.report = report
	t := s.table()
	if t == nil {
		return nil
	}
	t.counts = s.counts
	if len(s.styled) == 0 {
		return t
	}
	for _, row := range t.Rows {
		for _, entry := range row.Entries {
			entry.Value.Spans = spansOf(s.styled[entry.Value.Pos])
		}
	}
	return t
}

// pos is the place of a cell, counting from 1.
func (s *survey) pos(row, column int) source.Pos {
	return source.Pos{File: s.file, Line: int32(row), Column: int32(column)}
}

// hideColumns notes a range of hidden columns, before any cell is put.
func (s *survey) hideColumns(first, last int) {
	for column := max(first, 1); column <= min(last, maxColumns); column++ {
		s.hiddenColumns[column] = true
	}
}

const recalculate = "open the workbook in Excel or LibreOffice, recalculate it, and save it again"

// put takes the next cell that holds anything.
func (s *survey) put(row, column int, c storedCell) error {
	pos, text := s.pos(row, column), plainText(c.runs)
	if pos.Line != s.current.row {
		if err := s.endRow(); err != nil {
			return err
		}
		s.current.row = pos.Line
	}
	if err := s.checkLimits(pos, len(text)+runWeight*max(len(c.runs)-1, 0)); err != nil {
		return err
	}
	switch c.fault {
	case failedFormula:
		s.report.Errorf(pos, "formula", "this cell shows the error %s", text).WithHint("mend its formula, and save the workbook again")
	case noValue:
		s.report.Errorf(pos, "formula", "the workbook holds this cell's formula but not its value").WithHint(recalculate)
	case noFault:
		if c.count != "" {
			s.counts[pos] = c.count
		}
		before := len(s.current.cells)
		s.current.width = column
		s.current.add(lineEnds.Replace(text), column-1, pos)
		if len(s.current.cells) > before {
			s.remarkOn(c, pos)
		}
		return nil
	}
	if s.faults++; s.faults == mostAlike {
		return errReported
	}
	return nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// runWeight is about the bytes that a change of style within a cell takes to keep.
const runWeight = 128

func (s *survey) checkLimits(pos source.Pos, bytes int) error {
	used := &s.book.used
	used.cells, used.bytes = used.cells+1, used.bytes+bytes
	switch {
	case pos.Line > maxSheetRow || pos.Column > maxColumns || s.area > maxSheetArea:
		s.report.Errorf(pos, "limit", "this cell lies too far out: a sheet may span 200,000 rows, 1,000 columns and 5 million cells").
			WithHint("clear the stray cells, or copy just the cards into a new sheet")
		return errReported
	case used.cells > maxStored:
		return tooManyCells
	case used.bytes > maxText:
		return tooMuchText
	}
	return nil
}

func (s *survey) endRow() error {
	r := s.current
	s.current, s.area = record{}, s.area+r.width
	if len(r.cells) > 0 && !s.add(r) {
		return errReported
	}
	return nil
}

// remarkOn says where a filled cell will not print as the sheet shows it.
func (s *survey) remarkOn(c storedCell, pos source.Pos) {
	if s.hiddenRow && !s.toldOfRows {
		s.toldOfRows = true
		s.report.Noticef(s.pos(int(pos.Line), 0), "hidden-rows", "hidden and filtered rows, such as row %d, are printed too", pos.Line).
			WithHint("to leave a card out, give it 0 copies")
	}
	if s.hiddenColumns[pos.Column] && !s.toldOfColumns {
		s.toldOfColumns = true
		s.report.Noticef(pos, "hidden-columns", "hidden columns, such as column %s, are read too", source.ColumnLetters(int(pos.Column))).
			WithHint("a bare table prints every column; delete this one, or use a template that leaves it out")
	}
	if c.unapplied != "" && s.unapplied < mostAlike {
		s.unapplied++
		s.report.Warnf(pos, "number-format", "this cell's number format, %s, cannot be applied, so it prints as %q", c.unapplied, plainText(c.runs)).
			WithHint("give the cell a simpler format, or type what it should show as text")
	}
	anywhere, everywhere := stylesOf(c.runs)
	if anywhere&struck != 0 && s.lastStruck != pos.Line && s.struck < mostAlike {
		s.struck, s.lastStruck = s.struck+1, pos.Line
		if everywhere&struck != 0 {
			s.report.Warnf(pos, "struck-text", "row %d has a cell that is struck out, but is printed with no line through it", pos.Line).
				WithHint("delete what is not wanted, or give the card 0 copies; to print the line, type <s> and </s> around the words")
		} else {
			s.report.Warnf(pos, "struck-text", "part of this cell is struck out, but is still printed").
				WithHint("delete the struck words; if they are meant, type <s> and </s> around them instead")
		}
	}
	if anywhere != everywhere {
		runs := slices.Clone(c.runs)
		for i := range runs {
			runs[i].style &^= everywhere // what the whole cell has is only the sheet's styling
		}
		s.styled[pos] = runs
	}
}
