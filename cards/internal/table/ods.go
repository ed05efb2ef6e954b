package table

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
)

// An odsTable is a sheet as the file has it, with nothing repeated yet and no empty row or cell.
type odsTable struct {
	name, style string
	columns     []odsRange
	rows        []odsRow
}

// An odsRange is a stretch of rows, columns or cells that are alike. first and last count from 1.
type odsRange struct {
	first, last int
	hidden      bool
}

type odsRow struct {
	odsRange
	cells []odsCell
}

type odsCell struct {
	storedCell
	first, last, across, down int32
}

// odsTags are the attributes of the cell that is being read.
type odsTags struct {
	style, kind, value string
	hasFormula, failed bool
	paragraphs, length int
}

// An odsReader reads the styles and then the content of an ODS file.
type odsReader struct {
	odsStyles
	tables []*odsTable
	// columnStyles holds the style that each column of the last table gives its cells.
	columnStyles []string
	row          odsRow
	rowStyle     string
	cell         odsCell
	tags         odsTags
	inCell       bool
	// fonts holds the style of the paragraph that is being read, and of each open span in it.
	fonts []style
	// skipped counts the open tags of something that a cell does not show, such as a comment.
	skipped int
	// bytes and filled count the text and the cells that are kept, before any is repeated.
	bytes, filled int
}

func odsSheets(parts archive) ([]sheet, error) {
	r := &odsReader{odsStyles: odsStyles{styles: map[styleName]*odsStyle{}, numbers: map[string]*odsNumberStyle{}}}
	for _, name := range []string{"styles.xml", "content.xml"} {
		if len(parts[name]) == 0 {
			continue
		}
		if err := walk(parts[name], r); err != nil {
			return nil, err
		}
	}
	var sheets []sheet
	for i, t := range r.tables {
		sheets = append(sheets, sheet{cmp.Or(t.name, strconv.Itoa(i+1)), r.find("table", t.style).hidden, t.read})
	}
	return sheets, nil
}

// read repeats the rows and cells that hold something, until the survey finds them too many.
func (t *odsTable) read(s *survey) error {
	for _, columns := range t.columns {
		s.hideColumns(columns.first, columns.last)
	}
	for _, rows := range t.rows {
		s.hiddenRow = rows.hidden
		for row := rows.first; row <= rows.last; row++ {
			for _, c := range rows.cells {
				for column := int(c.first); column <= int(c.last); column++ {
					if err := s.put(row, column, c.storedCell); err != nil {
						return err
					}
					if c.across > 1 || c.down > 1 {
						s.merged = append(s.merged, merge{row, row + int(c.down) - 1, column, column + int(c.across) - 1})
					}
				}
			}
		}
	}
	return nil
}

// farthest is past every limit, and small enough that a sum of two fits in 32 bits.
const farthest = 1 << 29

// count reads an attribute that says how many, and is 1 where it is left out.
func count(tag xml.StartElement, name string, err *error) int {
	number, fault := strconv.Atoi(cmp.Or(attribute(tag, name), "1"))
	if fault != nil || number < 1 {
		*err = errDamaged
	}
	return min(max(number, 1), farthest)
}

// after returns the range that follows the one that ends at last.
func after(last int, tag xml.StartElement, repeats string, err *error) odsRange {
	visibility := attribute(tag, "visibility")
	last = min(last, farthest)
	return odsRange{last + 1, last + count(tag, repeats, err), visibility == "collapse" || visibility == "filter"}
}

func (r *odsReader) start(tag xml.StartElement) (err error) {
	switch name := tag.Name.Local; {
	case r.skipped > 0 || name == "shapes" || name == "tracked-changes" || name == "dde-links" || name == "master-styles":
		r.skipped++
	case r.inCell:
		return r.startInCell(tag)
	case name == "table":
		r.tables = append(r.tables, &odsTable{name: attribute(tag, "name"), style: attribute(tag, "style-name")})
		r.row, r.columnStyles = odsRow{}, r.columnStyles[:0]
		if len(r.tables) > maxSheets {
			return tooManySheets
		}
	case len(r.tables) == 0:
		r.readStyle(tag)
	case name == "table-column":
		columns := after(len(r.columnStyles), tag, "number-columns-repeated", &err)
		for len(r.columnStyles) < min(columns.last, maxColumns) {
			r.columnStyles = append(r.columnStyles, attribute(tag, "default-cell-style-name"))
		}
		if t := r.tables[len(r.tables)-1]; columns.hidden {
			t.columns = append(t.columns, columns)
		}
	case name == "table-row":
		r.row, r.cell = odsRow{odsRange: after(r.row.last, tag, "number-rows-repeated", &err)}, odsCell{}
		r.rowStyle = attribute(tag, "default-cell-style-name")
	case name == "table-cell" || name == "covered-table-cell":
		return r.startCell(tag)
	}
	return err
}

func (r *odsReader) startCell(tag xml.StartElement) (err error) {
	columns := after(int(r.cell.last), tag, "number-columns-repeated", &err)
	r.cell = odsCell{first: int32(columns.first), last: int32(columns.last)}
	if tag.Name.Local == "covered-table-cell" {
		r.skipped = 1
		return err
	}
	r.cell.across, r.cell.down = int32(count(tag, "number-columns-spanned", &err)), int32(count(tag, "number-rows-spanned", &err))
	r.inCell, r.tags = true, odsTags{style: r.rowStyle}
	for _, attr := range tag.Attr {
		switch attr.Name.Local {
		case "style-name":
			r.tags.style = attr.Value
		case "formula":
			r.tags.hasFormula = true
		case "value-type": // LibreOffice adds a second, which alone can be "error"
			r.tags.kind, r.tags.failed = attr.Value, r.tags.failed || attr.Value == "error"
		case "value", "date-value", "time-value", "boolean-value", "string-value":
			r.tags.value = attr.Value
		}
	}
	if r.tags.style == "" && columns.first <= len(r.columnStyles) {
		r.tags.style = r.columnStyles[columns.first-1]
	}
	if r.row.first == 0 {
		return errDamaged
	}
	return err
}

func (r *odsReader) startInCell(tag xml.StartElement) (err error) {
	name := tag.Name.Local
	if len(r.fonts) == 0 {
		if name != "p" && name != "h" {
			r.skipped = 1
			return nil
		}
		r.fonts = append(r.fonts, r.find("table-cell", r.tags.style).over(0))
		if r.tags.paragraphs++; r.tags.paragraphs > 1 {
			return r.write("\n")
		}
		return nil
	}
	font := r.fonts[len(r.fonts)-1]
	switch name {
	case "annotation", "frame", "note", "ruby-text":
		r.skipped = 1
		return nil
	case "span":
		font = r.find("text", attribute(tag, "style-name")).over(font)
	}
	r.fonts = append(r.fonts, font)
	switch name {
	case "s":
		spaces, _ := strconv.Atoi(attribute(tag, "c"))
		return r.write(strings.Repeat(" ", min(max(spaces, 1), maxSharedText+1)))
	case "tab":
		return r.write("\t")
	case "line-break":
		return r.write("\n")
	}
	return nil
}

func (r *odsReader) text(text []byte) error {
	if r.skipped > 0 || len(r.fonts) == 0 {
		return nil
	}
	return r.write(string(text))
}

func (r *odsReader) write(text string) error {
	r.tags.length, r.bytes = r.tags.length+len(text), r.bytes+len(text)
	if r.tags.length > maxSharedText {
		return excess(longCell)
	}
	if r.bytes > maxText {
		return tooMuchText
	}
	r.cell.runs = append(r.cell.runs, run{text, r.fonts[len(r.fonts)-1]})
	return nil
}

func (r *odsReader) end(name string) error {
	switch {
	case r.skipped > 0:
		r.skipped--
	case len(r.fonts) > 0:
		r.fonts = r.fonts[:len(r.fonts)-1]
	case r.inCell:
		r.inCell = false
		r.settleCell()
		if r.cell.fault != noFault || r.cell.count != "" || strings.TrimSpace(plainText(r.cell.runs)) != "" {
			r.row.cells, r.filled = append(r.row.cells, r.cell), r.filled+1
		}
		if r.filled > maxStored {
			return tooManyCells
		}
	case name == "table-row" && len(r.row.cells) > 0:
		t := r.tables[len(r.tables)-1]
		t.rows, r.row.cells = append(t.rows, r.row), nil
	}
	return nil
}

// settleCell gives a cell what its attributes add to the text that was saved as shown.
func (r *odsReader) settleCell() {
	c, tags := &r.cell, r.tags
	text := plainText(c.runs)
	switch {
	case tags.failed || tags.hasFormula && tags.value == "" && (strings.HasPrefix(text, "Err:") || slices.Contains(formulaErrors, text)):
		c.fault = failedFormula
	case tags.hasFormula && tags.kind == "" && tags.paragraphs == 0:
		c.fault = noValue
	case tags.value != "" && (tags.kind != "string" || tags.paragraphs == 0):
		style := r.find("table-cell", tags.style)
		text, c.unapplied = tags.shown(text, r.numbers[style.number])
		c.runs, c.count = []run{{text, style.over(0)}}, disguisedCount(tags.value, text)
	}
}
