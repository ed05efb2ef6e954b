package table

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// The library hands over every row and column up to a filled cell, so these bound its work on a
// sheet that is mostly gaps.
const (
	maxSheetRow  = 200_000
	maxSheetArea = 5_000_000
)

// mostFormulaFaults is how many faulty formulas are reported for one sheet.
const mostFormulaFaults = 20

// A survey is what the library's row reader does not tell: how far a sheet reaches, which cells
// are merged, and which formulas have no value to print.
type survey struct {
	lastRow int
	merged  []merge

	// area sums the widths of the rows so far; width is that of the last.
	area, width  int
	rows, faults int
	// zero is the first formula whose value is 0; worked is set once one has any other value.
	zero   source.Pos
	worked bool
}

// A merge is a range of cells shown as one, by its first column. All count from 1.
type merge struct{ column, top, bottom int }

// A storedCell is a cell as the sheet's XML has it.
type storedCell struct {
	row, column                 int
	kind, value                 string
	hasFormula, hasValue, typed bool
}

// survey reads through a sheet, and returns false after reporting why it cannot be used.
func (b *book) survey(name string) (survey, bool) {
	var found survey
	var c storedCell
	content := b.sheetXML(name)
	decoder, inValue := xml.NewDecoder(bytes.NewReader(content)), false
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && content != nil {
			b.checkZeros(&found)
			return found, found.faults == 0
		}
		switch token := token.(type) {
		case xml.StartElement:
			inValue, err = token.Name.Local == "v", found.start(token, &c)
		case xml.CharData:
			if inValue && c.value == "" {
				c.value = string(token)
			}
		case xml.EndElement:
			if inValue = false; token.Name.Local == "c" && !b.finishCell(&found, c) {
				return found, false
			}
		}
		if err != nil {
			b.damaged()
			return found, false
		}
	}
}

// start notes what an opening tag says. Rows and cells with no address follow the one before.
func (s *survey) start(tag xml.StartElement, c *storedCell) (err error) {
	switch tag.Name.Local {
	case "row":
		before := c.row
		*c = storedCell{row: before + 1}
		if number := attribute(tag, "r"); number != "" {
			if c.row, err = strconv.Atoi(number); c.row <= before {
				return errors.New("rows out of order")
			}
		}
	case "c":
		before := c.column
		*c = storedCell{row: c.row, column: before + 1, kind: attribute(tag, "t")}
		if address := attribute(tag, "r"); address != "" {
			if c.column, _, err = excelize.CellNameToCoordinates(address); c.column <= before {
				return errors.New("cells out of order")
			}
		}
	case "f":
		c.hasFormula = true
	case "v":
		c.hasValue = true
	case "is":
		c.typed = true
	case "mergeCell":
		first, last, _ := strings.Cut(attribute(tag, "ref"), ":")
		column, top, _ := excelize.CellNameToCoordinates(first) // a bad range merges nothing
		if _, bottom, _ := excelize.CellNameToCoordinates(last); bottom > top {
			s.merged = append(s.merged, merge{column, top, bottom})
		}
	}
	return err
}

func attribute(tag xml.StartElement, name string) string {
	for _, attr := range tag.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// finishCell checks a cell, and returns false if the sheet is not worth reading further.
func (b *book) finishCell(s *survey, c storedCell) bool {
	if c.value == "" && !c.typed && !c.hasFormula {
		return true
	}
	if c.row != s.lastRow {
		s.rows, s.area, s.lastRow = s.rows+1, s.area+s.width, c.row
	}
	if s.rows > maxRows {
		b.tooLarge("has a sheet of more than 100,000 rows")
		return false
	}
	pos := b.pos(c.row, c.column)
	if s.width = c.column; c.row > maxSheetRow || c.column > maxColumns || s.area > maxSheetArea {
		b.report.Errorf(pos, "limit", "this cell lies too far out: a sheet may span 200,000 rows, 1,000 columns and 5 million cells").
			WithHint("clear the stray cells, or copy just the cards into a new sheet")
		return false
	}
	switch {
	case c.kind == "e":
		s.faults++
		b.report.Errorf(pos, "formula", "this cell shows the error %s", c.value).WithHint("mend its formula, and save the workbook again")
	case !c.hasFormula || c.typed:
	case !c.hasValue || c.value == "" && c.kind != "str":
		s.faults++
		b.report.Errorf(pos, "formula", "the workbook holds this cell's formula but not its value").WithHint(recalculate)
	case c.value != "0":
		s.worked = true
	case s.zero.File == nil:
		s.zero = pos
	}
	return s.faults < mostFormulaFaults
}

const recalculate = "open the workbook in Excel or LibreOffice, recalculate it, and save it again"

// checkZeros catches programs that store 0 for every formula and ask Excel to work them out.
func (b *book) checkZeros(s *survey) {
	calculation := b.WorkBook.CalcPr
	if s.zero.File != nil && !s.worked && calculation != nil && calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad {
		s.faults++
		b.report.Errorf(s.zero, "formula", "this cell's formula was never worked out, and holds 0 in place of its value").WithHint(recalculate)
	}
}
