package worksheet

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"

	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// tabPrefix stands before the language in the name of the sheet.
const tabPrefix = "pnpress "

// widths are those of the columns, in characters. Together they fit a laptop's screen.
var widths = [len(headers)]float64{26, 48, 52, 50}

const (
	// textFormat is "@", under which what is typed is never taken for a number or a formula.
	textFormat = 49
	// lineHeight and rowPadding are in points.
	lineHeight, rowPadding = 15, 6
)

// XLSX returns a workbook of rows that are to be translated into a language.
func XLSX(rows []Row, language string) ([]byte, error) {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }() // it has no files
	tab := tabPrefix + language
	if len(tab) > excelize.MaxSheetNameLength {
		tab = strings.TrimSpace(tabPrefix)
	}
	rightToLeft := locale.RightToLeft(language)
	err := errors.Join(book.SetSheetName("Sheet1", tab), book.SetDocProps(&excelize.DocProperties{Creator: "pnpress"}),
		dress(book, tab, len(rows)+1, rightToLeft), book.SetSheetRow(tab, "A1", new(headers[:])))
	for i, row := range rows {
		cells, lines := row.cells(), 1
		for column, text := range cells {
			if len(utf16.Encode([]rune(text))) >= excelize.TotalCellChars {
				return nil, fmt.Errorf("a text of %s is too long for a cell of a workbook", row.Key)
			}
			if unguard(text) != text {
				text = "'" + text
			}
			if text != "" {
				err = errors.Join(err, book.SetCellStr(tab, fmt.Sprint(source.ColumnLetters(column+1), i+2), text))
			}
			lines = max(lines, linesOf(text, widths[column]))
		}
		// A height that is set stays as it is while one types, so there is room for a longer translation.
		lines = max(lines, linesOf(row.Source, widths[translationColumn]/1.4))
		err = errors.Join(err, book.SetRowHeight(tab, i+2, min(float64(lines*lineHeight+rowPadding), excelize.MaxRowHeight)))
	}
	out, failed := book.WriteToBuffer()
	if err = errors.Join(err, failed); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// dress sets the look of a sheet whose last row is given.
func dress(book *excelize.File, tab string, last int, rightToLeft bool) error {
	var errs []error
	style := func(font excelize.Font, fill string, order uint64) int {
		font.Family = "Calibri"
		s := &excelize.Style{
			NumFmt: textFormat, Font: &font,
			Alignment: &excelize.Alignment{Vertical: "top", WrapText: true, ReadingOrder: order},
			Fill:      solid(fill),
		}
		for _, side := range []string{"left", "right", "bottom"} {
			s.Border = append(s.Border, excelize.Border{Type: side, Color: "D0D4DA", Style: 1})
		}
		if order == 2 {
			s.Alignment.Horizontal, s.Alignment.Indent = "right", 1
		}
		id, err := book.NewStyle(s)
		errs = append(errs, err)
		return id
	}
	var order uint64 // 0 goes by the cell's first letter, and 2 is right to left
	if rightToLeft {
		order = 2
	}
	aside := style(excelize.Font{Size: 10, Color: "555B66"}, "F3F4F6", 0)
	styles := [...]int{aside, style(excelize.Font{Size: 11}, "F3F4F6", 0), style(excelize.Font{Size: 11}, "FFFFFF", order), aside}
	for i, id := range styles {
		column := source.ColumnLetters(i + 1)
		errs = append(errs, book.SetColWidth(tab, column, column, widths[i]), book.SetCellStyle(tab, column+"2", fmt.Sprint(column, last), id))
	}
	// What is still to do is yellow, until it is done.
	toDo, err := book.NewConditionalStyle(&excelize.Style{Fill: solid("FFF4C2")})
	return errors.Join(errors.Join(errs...), err,
		book.SetCellStyle(tab, "A1", "D1", style(excelize.Font{Size: 11, Bold: true, Color: "FFFFFF"}, "2F3B52", 0)),
		book.SetRowHeight(tab, 1, lineHeight+rowPadding),
		book.SetConditionalFormat(tab, fmt.Sprint("C2:C", last), []excelize.ConditionalFormatOptions{{
			Type: "formula", Format: &toDo, Criteria: fmt.Sprintf(`OR(LEN(C2)=0,LEFT(C2,%d)="%s")`, len(CheckMark), CheckMark),
		}}),
		book.AutoFilter(tab, fmt.Sprint("A1:D", last), nil),
		book.SetPanes(tab, &excelize.Panes{
			Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft",
			Selection: []excelize.Selection{{SQRef: "C2", ActiveCell: "C2", Pane: "bottomLeft"}},
		}),
		book.SetSheetView(tab, 0, &excelize.ViewOptions{RightToLeft: &rightToLeft}),
		book.SetSheetProps(tab, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		book.SetPageLayout(tab, &excelize.PageLayoutOptions{Orientation: new("landscape"), FitToHeight: new(0)}),
	)
}

func solid(color string) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{color}}
}

// linesOf estimates how many lines a text takes in a column of some characters' width.
func linesOf(text string, room float64) int {
	lines := 0
	for line := range strings.SplitSeq(text, "\n") {
		length := 0
		for _, r := range line {
			if length++; width.LookupRune(r).Kind() == width.EastAsianWide {
				length++
			}
		}
		lines += 1 + int(float64(length)/room)
	}
	return lines
}
