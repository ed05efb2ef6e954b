package table

import (
	"encoding/xml"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// An xlsxBook holds what the sheets of an XLSX file share.
type xlsxBook struct {
	texts  [][]run
	styles *xlsxStyles
	// unworked is set if the file asks Excel to work out its formulas on opening.
	unworked bool
}

// A relationship links one part of the archive to another.
type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// links returns the names of the parts that from ("" for the archive) links to, each both by the
// link's id and by the end of its type, such as "/styles".
func (a archive) links(from string) map[string]string {
	dir, base := path.Split(from)
	var list struct{ Relationship []relationship }
	_ = xml.Unmarshal(a[dir+"_rels/"+base+".rels"], &list) // what cannot be read links to nothing
	links := map[string]string{"/styles": dir + "styles.xml", "/sharedStrings": dir + "sharedstrings.xml"}
	for _, link := range list.Relationship {
		target, absolute := strings.CutPrefix(fold(link.Target), "/")
		if !absolute {
			target = path.Join(dir, target)
		}
		links[link.ID], links["/"+path.Base(link.Type)] = target, target
	}
	return links
}

func xlsxSheets(parts archive) ([]sheet, error) {
	var index struct {
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			ID    string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
		Properties struct {
			From1904 string `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Calculation struct {
			OnLoad string `xml:"fullCalcOnLoad,attr"`
		} `xml:"calcPr"`
	}
	main := parts.links("")["/officeDocument"]
	err := xml.Unmarshal(parts[main], &index)
	if err != nil {
		return nil, err
	}
	links := parts.links(main)
	book := &xlsxBook{unworked: isTrue(index.Calculation.OnLoad)}
	if book.styles, err = readXLSXStyles(parts[links["/styles"]], isTrue(index.Properties.From1904)); err != nil {
		return nil, err
	}
	if book.texts, err = readSharedTexts(parts[links["/sharedStrings"]]); err != nil {
		return nil, err
	}
	var sheets []sheet
	read := map[string]bool{}
	for _, entry := range index.Sheets {
		part := links[entry.ID]
		if read[part] && part != "" { // which would multiply the work that the file's size allows
			return nil, errDamaged
		}
		read[part] = true
		sheets = append(sheets, sheet{entry.Name, entry.State != "" && entry.State != "visible", func(s *survey) error {
			return book.readSheet(parts[part], s)
		}})
	}
	return sheets, nil
}

// An xlsxSheet reads the XML of one sheet.
type xlsxSheet struct {
	*xlsxBook
	survey      *survey
	row, column int
	cell        xlsxCell
	inline      xlsxText
	inValue     bool
	// zero is the first formula whose value is 0; worked is set once one has any other value.
	zero   source.Pos
	worked bool
}

type xlsxCell struct {
	kind, value                 string
	style                       int
	hasFormula, hasValue, typed bool
}

func (b *xlsxBook) readSheet(content []byte, s *survey) error {
	x := &xlsxSheet{xlsxBook: b, survey: s}
	if err := walk(content, x); err != nil {
		return err
	}
	// Some programs store 0 for every formula, and leave the work to Excel.
	if b.unworked && x.zero.File != nil && !x.worked {
		s.report.Errorf(x.zero, "formula", "this cell's formula was never worked out, and holds 0 in place of its value").WithHint(recalculate)
		return errReported
	}
	return nil
}

// start notes what an opening tag says. Rows and cells with no address follow the one before.
func (x *xlsxSheet) start(tag xml.StartElement) (err error) {
	switch tag.Name.Local {
	case "col":
		if isTrue(attribute(tag, "hidden")) {
			first, _ := strconv.Atoi(attribute(tag, "min"))
			last, _ := strconv.Atoi(attribute(tag, "max"))
			x.survey.hideColumns(first, last)
		}
	case "row":
		before := x.row
		x.row, x.column, x.survey.hiddenRow = before+1, 0, isTrue(attribute(tag, "hidden"))
		if number := attribute(tag, "r"); number != "" {
			x.row, err = strconv.Atoi(number)
		}
		if x.row <= before || x.row > excelize.TotalRows {
			return errDamaged
		}
	case "c":
		before := x.column
		x.column, x.cell, x.inline = before+1, xlsxCell{kind: attribute(tag, "t")}, xlsxText{}
		if style := attribute(tag, "s"); style != "" {
			x.cell.style, _ = strconv.Atoi(style)
		}
		if address := attribute(tag, "r"); address != "" {
			x.column, _, err = excelize.CellNameToCoordinates(address)
		}
		if x.column <= before || x.row == 0 {
			return errDamaged
		}
	case "f":
		x.cell.hasFormula = true
	case "v":
		x.cell.hasValue, x.inValue = true, true
	case "is":
		x.cell.typed = true
	case "mergeCell":
		first, last, _ := strings.Cut(attribute(tag, "ref"), ":")
		left, top, _ := excelize.CellNameToCoordinates(first) // a bad range merges nothing
		right, bottom, _ := excelize.CellNameToCoordinates(last)
		if left > 0 && right >= left && bottom >= top {
			x.survey.merged = append(x.survey.merged, merge{top, bottom, left, right})
		}
	default:
		return x.inline.start(tag)
	}
	return err
}

func (x *xlsxSheet) text(text []byte) error {
	if x.inValue && x.cell.value == "" {
		x.cell.value = string(text)
	}
	return x.inline.text(text)
}

func (x *xlsxSheet) end(name string) error {
	x.inValue = false
	if name != "c" {
		return x.inline.end(name)
	}
	c := x.cell
	if c.value == "" && !c.typed && !c.hasFormula {
		return nil
	}
	switch {
	case c.kind == "e":
		return x.survey.put(x.row, x.column, storedCell{runs: []run{{text: c.value}}, fault: failedFormula})
	case !c.hasFormula || c.typed:
	case !c.hasValue || c.value == "" && c.kind != "str":
		return x.survey.put(x.row, x.column, storedCell{fault: noValue})
	case c.value != "0":
		x.worked = true
	case x.zero.File == nil:
		x.zero = x.survey.pos(x.row, x.column)
	}
	shown, err := x.shown(c)
	if err != nil {
		return err
	}
	return x.survey.put(x.row, x.column, shown)
}

// shown returns a cell as its style shows it.
func (x *xlsxSheet) shown(c xlsxCell) (storedCell, error) {
	style, value := x.styles.of(c.style), strings.TrimSpace(c.value)
	switch {
	case c.typed:
		return style.showText(x.inline.runs)
	case c.kind == "s":
		index, err := strconv.Atoi(value)
		if err != nil || index < 0 || index >= len(x.texts) {
			return storedCell{}, errDamaged
		}
		return style.showText(x.texts[index])
	case c.kind == "str" || c.kind == "inlineStr":
		return style.showText([]run{{unescape(c.value), inherited}})
	case c.kind == "b" && isTrue(value):
		return storedCell{runs: []run{{"TRUE", style.font}}}, nil
	case c.kind == "b":
		return storedCell{runs: []run{{"FALSE", style.font}}}, nil
	}
	return x.styles.showNumber(value, style), nil
}
