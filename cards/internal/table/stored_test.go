package table

import (
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards/internal/source"
)

func TestCopiesAreTheStoredNumbers(t *testing.T) {
	for code, want := range map[string]string{
		"#":        "2 0 / 2 ",
		"0;-0;;@":  "2 0 / 2 ",
		`0;-0;"-"`: "2 0 / 2 -",
		`0"x"`:     "2 0 / 2x 0x",
		";;;":      "2 0 /  ",
	} {
		f := excelize.NewFile()
		style, err := f.NewStyle(&excelize.Style{CustomNumFmt: &code})
		must(t, err, f.SetSheetRow("Sheet1", "A1", &[]any{"name", "qty", "cost"}), f.SetSheetRow("Sheet1", "A2", &[]any{"A", 2, 2}),
			f.SetSheetRow("Sheet1", "A3", &[]any{"B", 0, 0}), f.SetCellStyle("Sheet1", "B2", "C3", style))
		var report source.Report
		var copies, costs []string
		for _, row := range parse(&source.File{Name: "c.xlsx"}, []byte(saved(t, f)), Options{}, &report).Cards("qty", nil, &report) {
			copies, costs = append(copies, row.Get("qty").String()), append(costs, row.Get("cost").String())
		}
		expect(t, code+": "+strings.Join(copies, " ")+" / "+strings.Join(costs, " "), code+": "+want)
	}
}

func TestADateIsNoCount(t *testing.T) {
	expect(t, disguisedCount("46023", "2026-01-01"), "")
}
