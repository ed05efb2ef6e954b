package worksheet

import (
	"cmp"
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
	var nearest header
	for _, tab := range tabs {
		var current *header
		for i, cells := range tab.Rows {
			h := headerOf(cells)
			switch {
			case len(h.missing()) > 0 && current != nil:
				s.add(cells, current.columns[:], current.padded)
			case len(h.missing()) > 0:
				if len(h.missing()) < len(nearest.missing()) {
					nearest = h
				}
			case h.twice != nil:
				report.Errorf(h.twice.Pos, "translation-table", "cell %s names a second column %q", h.twice.Name(), strings.TrimSpace(h.twice.Text)).
					WithHint("give another name to the one that is not to be read")
				return nil
			default:
				h.padded = h.padded && tab.File.Sheet == ""
				if current == nil {
					s.addAbove(tab.Rows[:i], h)
				}
				current, found = &h, true
				if language, ok := strings.CutPrefix(tab.File.Sheet, tabPrefix); ok {
					s.Language = language
				}
				s.Language = cmp.Or(h.language, s.Language)
			}
		}
		if current == nil && len(tab.Rows) > 0 {
			s.extra(tab.Rows[0][0])
		}
	}
	if !found {
		nearest.reportMissing(file, report)
		return nil
	}
	return s
}

// addAbove keeps the rows that sorting has moved above the header. A title or a remark there is extra.
func (s *Sheet) addAbove(rows [][]table.Cell, h header) {
	for _, cells := range rows {
		has := func(column int) bool {
			return slices.ContainsFunc(cells, func(c table.Cell) bool { return c.Column == h.columns[column] && c.Text != "" })
		}
		if has(keyColumn) && has(sourceColumn) && (has(translationColumn) || has(noteColumn)) {
			s.add(cells, h.columns[:], h.padded)
		} else {
			s.extra(cells[0])
		}
	}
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
