package table

import (
	"fmt"
	"path"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Sheet is the filled rows of a CSV file or of one tab of a workbook, with no meaning given to them.
type Sheet struct {
	File *source.File
	Rows [][]Cell
}

// A Cell is one that is not blank.
type Cell struct {
	// Text is as it was typed, with its outer spaces.
	Text string
	Pos  source.Pos
	// Row and Column count from 1, as a spreadsheet program does.
	Row, Column int
	// Styled is set if some of its words differ in style from the others.
	Styled bool
}

// Name is the cell's address, such as C5.
func (c Cell) Name() string { return fmt.Sprint(source.ColumnLetters(c.Column), c.Row) }

// ReadSheets reads a spreadsheet that does not hold cards, and so reports only errors.
func ReadSheets(file *source.File, data []byte, report *source.Report) []Sheet {
	var found source.Report
	var sheets []Sheet
	switch kindOf(file.Name) {
	case workbook:
		if b := openWorkbook(file, data, Options{}, &found); b != nil {
			for _, sheet := range b.sheets {
				s := b.survey(sheet)
				found.Problems = append(found.Problems, s.report.Problems...)
				sheets = append(sheets, s.cellsOf(s.styled))
			}
		}
	case delimited:
		if !decode(file, data, nil, &found) {
			found.Problems[0].WithHint(saveAgain)
		} else if g := scanDelimited(file, Options{}, &found); g != nil {
			sheets = append(sheets, g.cellsOf(nil))
		}
	default:
		found.Errorf(source.Pos{File: file}, "table-format", "pnpress does not open %s files", path.Ext(file.Name)).WithHint(saveAgain)
	}
	for _, problem := range found.Problems {
		if problem.Severity == source.Error {
			report.Problems, sheets = append(report.Problems, problem), nil
		}
	}
	return sheets
}

func (g *grid) cellsOf(styled map[source.Pos][]run) Sheet {
	sheet := Sheet{File: g.file}
	for _, r := range g.records {
		row := make([]Cell, len(r.cells))
		for i, c := range r.cells {
			row[i] = Cell{norm.NFC.String(c.typed), c.pos, int(r.row), c.column + 1, styled[c.pos] != nil}
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}
