package worksheet

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

// A Filled is a row as it came back.
type Filled struct {
	Row
	KeyAt, SourceAt, TranslationAt, NoteAt Place
	// Styled is set if some words of the translation were made bold or the like.
	Styled bool
}

// A Place is where a value stands, and what messages call it, such as "cell C5".
type Place struct {
	Pos  source.Pos
	Name string
}

// A Sheet is all that came back in a file.
type Sheet struct {
	Rows []Filled
	// Language is the one that the file was made for, if it says.
	Language string
	// Extra is the first value that is in none of the four columns, if any is.
	Extra Place
}

// Read reads the rows of every tab that has the columns, wherever they stand. It returns nil after
// reporting why it cannot.
func Read(file *source.File, data []byte, report *source.Report) *Sheet {
	tabs := table.ReadSheets(file, data, report)
	if tabs == nil {
		return nil
	}
	s, found := &Sheet{}, false
	for _, tab := range tabs {
		var columns []int
		padded := false
		for _, cells := range tab.Rows {
			named, twice := header(cells)
			switch {
			case named != nil && twice != nil:
				report.Errorf(twice.Pos, "translation-table", "cell %s names a second column %q", twice.Name(), strings.TrimSpace(twice.Text)).
					WithHint("give another name to the one that is not to be read")
				return nil
			case named != nil:
				columns, found = named, true
				padded = slices.ContainsFunc(cells, func(c table.Cell) bool { return strings.TrimSpace(c.Text) != c.Text }) && tab.File.Sheet == ""
				if language, ok := strings.CutPrefix(tab.File.Sheet, tabPrefix); ok {
					s.Language = language
				}
			case columns == nil:
				s.extra(cells[0])
			default:
				s.add(cells, columns, padded)
			}
		}
	}
	if !found {
		report.Errorf(source.Pos{File: file}, "translation-table", "no row of this file names the columns key, source and translation").
			WithHint("keep the first row as pnpress translate --to wrote it")
		return nil
	}
	return s
}

// header returns the number of each column, or nil if the row does not name them. That of the notes
// is 0 if they were deleted.
func header(cells []table.Cell) (columns []int, twice *table.Cell) {
	columns = make([]int, len(headers))
	for _, cell := range cells {
		if i := slices.Index(headers[:], strings.ToLower(strings.Trim(cell.Text, " \t\n\u00a0\ufeff\u200b"))); i >= 0 {
			if columns[i] != 0 {
				twice = &cell
			}
			columns[i] = cell.Column
		}
	}
	if slices.Contains(columns[:noteColumn], 0) {
		return nil, nil
	}
	return columns, twice
}

func place(cell table.Cell) Place { return Place{cell.Pos, "cell " + cell.Name()} }

func (s *Sheet) extra(cell table.Cell) {
	if s.Extra.Name == "" {
		s.Extra = place(cell)
	}
}

// add keeps a row. Where even the header is padded, spaces round a text are only the file's layout.
func (s *Sheet) add(cells []table.Cell, columns []int, padded bool) {
	var own [len(headers)]table.Cell
	for i, column := range columns {
		own[i] = table.Cell{Pos: cells[0].Pos, Row: cells[0].Row, Column: column}
	}
	for _, cell := range cells {
		if padded {
			cell.Text = strings.TrimSpace(cell.Text)
		}
		if i := slices.Index(columns, cell.Column); i >= 0 {
			cell.Text = unguard(cell.Text)
			own[i] = cell
		} else {
			s.extra(cell)
		}
	}
	row := Row{Key: strings.TrimSpace(own[keyColumn].Text), Source: own[sourceColumn].Text, Translation: own[translationColumn].Text, Note: own[noteColumn].Text}
	if text := strings.TrimSpace(row.Translation); len(text) >= len(CheckMark) && strings.EqualFold(text[:len(CheckMark)], CheckMark) {
		_, rest, _ := strings.Cut(row.Translation, "]")
		row.Translation, row.Unsure = strings.TrimPrefix(rest, " "), true
	}
	s.Rows = append(s.Rows, Filled{
		row, place(own[keyColumn]), place(own[sourceColumn]), place(own[translationColumn]), place(own[noteColumn]), own[translationColumn].Styled,
	})
}
