package worksheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards/internal/source"
)

var update = flag.Bool("update", false, "rewrite the blank workbooks")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func partsOf(t *testing.T, data []byte) map[string]string {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	parts := map[string]string{}
	for _, part := range archive.File {
		text, err := fs.ReadFile(archive, part.Name)
		must(t, err)
		parts[part.Name] = string(text)
	}
	return parts
}

func TestTheBlanksAreUpToDate(t *testing.T) {
	for _, rightToLeft := range []bool{false, true} {
		book := excelize.NewFile()
		must(t, dress(book, rightToLeft))
		made, err := book.WriteToBuffer()
		must(t, err)
		if *update {
			must(t, os.WriteFile(blankName(rightToLeft), made.Bytes(), 0o600))
		}
		kept, err := os.ReadFile(blankName(rightToLeft))
		must(t, err)
		if !maps.Equal(partsOf(t, kept), partsOf(t, made.Bytes())) {
			t.Errorf("%s is out of date: run go test ./cards/internal/worksheet -update", blankName(rightToLeft))
		}
	}
}

// textFormat is "@", under which what is typed is never taken for a number or a formula.
const textFormat = 49

// dress makes a new workbook a blank.
func dress(book *excelize.File, rightToLeft bool) error {
	const tab, last = tabPrefix + blankLanguage, blankLast
	errs := []error{
		book.SetSheetName("Sheet1", tab), book.SetDocProps(&excelize.DocProperties{Creator: "pnpress"}), book.SetSheetRow(tab, "A1", new(headersFor(blankLanguage))),
	}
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
	made := [...]int{aside, style(excelize.Font{Size: 11}, "F3F4F6", 0), style(excelize.Font{Size: 11}, "FFFFFF", order), aside}
	if made != styles {
		return fmt.Errorf("the styles are numbered %v, not %v", made, styles)
	}
	for i := range styles {
		column := source.ColumnLetters(i + 1)
		errs = append(errs, book.SetColWidth(tab, column, column, widths[i]))
	}
	// What is still to do is yellow, until it is done.
	toDo, err := book.NewConditionalStyle(&excelize.Style{Fill: solid("FFF4C2")})
	return errors.Join(errors.Join(errs...), err,
		book.SetCellStyle(tab, "A1", "D1", style(excelize.Font{Size: 11, Bold: true, Color: "FFFFFF"}, "2F3B52", 0)),
		book.SetRowHeight(tab, 1, lineHeight+rowPadding),
		book.SetConditionalFormat(tab, fmt.Sprint("C2:C", last), []excelize.ConditionalFormatOptions{{
			Type: "formula", Format: &toDo, Criteria: fmt.Sprintf(`OR(LEN(C2)=0,LEFT(C2,%d)="%s")`, len(CheckMark), CheckMark),
		}}),
		book.SetSheetDimension(tab, fmt.Sprint("A1:D", last)),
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
