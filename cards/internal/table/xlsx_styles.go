package table

import (
	"cmp"
	"encoding/xml"
	"errors"
	"math"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards/internal/numfmt"
)

// builtInFormats are those that a file gives by number alone. The others depend on the computer's
// region. So do the short dates, 14 and 22, which are given the order that no reader mistakes.
var builtInFormats = map[int]string{
	0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
	14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "hh:mm", 21: "hh:mm:ss",
	22: "yyyy-mm-dd hh:mm", 37: "#,##0 ;(#,##0)", 38: "#,##0 ;(#,##0)", 39: "#,##0.00 ;(#,##0.00)", 40: "#,##0.00 ;(#,##0.00)",
	41: `#,##0;(#,##0);-`, 42: `$#,##0;$(#,##0);$-`, 43: `#,##0.00;(#,##0.00);-`, 44: `$#,##0.00;$(#,##0.00);$-`,
	45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@",
}

// storedLongDate is how Excel writes the English long date, which it shows with no 0 before the day.
const storedLongDate = `[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`

// mostFormats is how many different number formats are applied. Excel itself stops near 250.
const mostFormats = 1000

// xlsxStyles holds the styles that cells give by number.
type xlsxStyles struct {
	cells    []cellStyle
	from1904 bool
	// calendar is a workbook of one cell, in which the library spells dates in any language.
	calendar   *excelize.File
	dateStyles map[string]int
}

type cellStyle struct {
	font style
	// format is nil if it is not known. name is how a message spells it.
	format *numfmt.Format
	name   string
}

func readXLSXStyles(content []byte, from1904 bool) (*xlsxStyles, error) {
	styles := &xlsxStyles{from1904: from1904, dateStyles: map[string]int{}}
	if len(content) == 0 {
		return styles, nil
	}
	var stored struct {
		Formats []struct {
			ID      int    `xml:"numFmtId,attr"`
			Pattern string `xml:"formatCode,attr"`
			Newer   string `xml:"formatCode16,attr"`
		} `xml:"numFmts>numFmt"`
		Fonts []struct {
			Tags []struct {
				XMLName xml.Name
				Value   string `xml:"val,attr"`
			} `xml:",any"`
		} `xml:"fonts>font"`
		Cells []struct {
			Format int `xml:"numFmtId,attr"`
			Font   int `xml:"fontId,attr"`
		} `xml:"cellXfs>xf"`
	}
	if err := xml.Unmarshal(content, &stored); err != nil {
		return nil, err
	}
	patterns, formats, fonts := map[int]string{}, map[string]*numfmt.Format{}, map[int]style{}
	for _, format := range stored.Formats {
		patterns[format.ID] = cmp.Or(format.Newer, format.Pattern, "General")
		if format.Pattern == storedLongDate {
			patterns[format.ID] = "dddd, mmmm d, yyyy"
		}
	}
	for i, font := range stored.Fonts {
		for _, tag := range font.Tags {
			fonts[i] |= fontStyle(tag.XMLName.Local, tag.Value)
		}
	}
	for _, cell := range stored.Cells {
		pattern := cmp.Or(patterns[cell.Format], builtInFormats[cell.Format])
		if pattern != "" && formats[pattern] == nil && len(formats) < mostFormats {
			formats[pattern] = numfmt.Parse(pattern)
		}
		styles.cells = append(styles.cells, cellStyle{fonts[cell.Font], formats[pattern], cmp.Or(pattern, "one that depends on the computer's region")})
	}
	return styles, nil
}

func (s *xlsxStyles) of(index int) cellStyle {
	if index < 0 || index >= len(s.cells) {
		return cellStyle{format: &numfmt.Format{}}
	}
	return s.cells[index]
}

func (c cellStyle) showText(runs []run) (storedCell, error) {
	var shown storedCell
	pieces, ok := []string{"", ""}, true
	if c.format != nil {
		pieces, ok = c.format.Text()
	}
	if !ok {
		shown.unapplied = c.name
	}
	if len(pieces) > 2 && len(pieces)*(len(plainText(runs))+len(runs)) > maxSharedText {
		return shown, excess(longCell)
	}
	for i, piece := range pieces {
		if piece != "" && len(runs) > 0 {
			shown.runs = append(shown.runs, run{piece, c.font})
		}
		if i == len(pieces)-1 {
			break
		}
		for _, r := range runs {
			if r.style == inherited {
				r.style = c.font
			}
			shown.runs = append(shown.runs, r)
		}
	}
	return shown, nil
}

func (s *xlsxStyles) showNumber(value string, c cellStyle) storedCell {
	number, ok := s.readNumber(value)
	var text string
	switch {
	case !ok:
		return storedCell{runs: []run{{value, c.font}}}
	case c.format == nil:
		text, ok = numfmt.General(number), false
	case c.format.DatePattern(number) != "":
		text, ok = s.showDate(number, c.format.DatePattern(number))
	default:
		text, ok = c.format.Number(number)
	}
	shown := storedCell{runs: []run{{text, c.font}}, count: disguisedCount(numfmt.General(number), text)}
	if !ok {
		shown.unapplied = c.name
	}
	return shown
}

const (
	secondsInDay = 24 * 60 * 60
	// These count days from the end of 1899, as a spreadsheet does.
	day1904, day1970, day10000 = 1462, 25569, 2958466
)

// readNumber also takes a date that is written out, as some programs store it.
func (s *xlsxStyles) readNumber(value string) (float64, bool) {
	number, err := strconv.ParseFloat(value, 64)
	if err == nil {
		return number, !math.IsNaN(number) && !math.IsInf(number, 0)
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateOnly} {
		if date, err := time.Parse(layout, value); err == nil {
			number = float64(date.Unix())/secondsInDay + day1970
			if s.from1904 {
				number -= day1904
			}
			return number, true
		}
	}
	return 0, false
}

func (s *xlsxStyles) showDate(days float64, pattern string) (text string, ok bool) {
	defer func() {
		// The library trusts a format to make sense.
		if recover() != nil || !ok {
			text, ok = numfmt.General(days), false
		}
	}()
	var err error
	if s.calendar == nil {
		s.calendar = excelize.NewFile()
		err = s.calendar.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &s.from1904})
	}
	if s.dateStyles[pattern] == 0 && err == nil {
		s.dateStyles[pattern], err = s.calendar.NewStyle(&excelize.Style{CustomNumFmt: &pattern})
	}
	const sheet, cell = "Sheet1", "A1"
	err = errors.Join(err, s.calendar.SetCellFloat(sheet, cell, days, -1, 64), s.calendar.SetCellStyle(sheet, cell, cell, s.dateStyles[pattern]))
	if err != nil || days < 0 || days >= day10000 {
		return "", false
	}
	text, err = s.calendar.GetCellValue(sheet, cell)
	return text, err == nil
}
