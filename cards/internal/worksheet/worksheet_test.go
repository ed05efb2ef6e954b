package worksheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// risky holds what a spreadsheet program would work out or trim.
var risky = []string{"=1+1", "+2 gold", "-1", "@home", "007", "1/2", "1e3", "50%", "$5", "(3)", ".5", "Mar 5", "TRUE", "#N/A", "  two", "\ttab"}

var plain = []string{
	"Rope", "$cost coins", "'s avonds", "one\ntwo", "one\n\n  two", "end ", `"Run!" she said`, "a,b;c", "<key> & _x0041_x0042_", "bell\a",
	"\u200bก", "حبل", "🎲", "LANGUAGE 987654 </sheetData>",
}

func TestTextsComeBackAsTheyWent(t *testing.T) {
	var rows []Row
	for _, text := range append(append([]string{"'007", "''=1", "'"}, risky...), plain...) {
		rows = append(rows, Row{Key: "k", Source: text, Translation: text, Note: text}, Row{Key: "k", Source: text, Translation: text, Unsure: true})
	}
	book, err := XLSX(rows, "de")
	must(t, err)
	for name, data := range map[string][]byte{"t.xlsx": book, "t.csv": CSV(rows, "de")} {
		var report source.Report
		sheet := Read(&source.File{Name: name}, data, &report)
		if sheet == nil || len(sheet.Rows) != len(rows) {
			t.Fatalf("%s gives %v, %v", name, sheet, report.Problems)
		}
		for i, row := range sheet.Rows {
			if row.Row != rows[i] || row.TranslationAt.Name != fmt.Sprint("cell C", i+2) {
				t.Errorf("%s: %s has %#v, want %#v", name, row.TranslationAt.Name, row.Row, rows[i])
			}
		}
	}
}

func TestOnlyRiskyTextsGetAnApostropheInCSV(t *testing.T) {
	for guard, texts := range map[string][]string{"'": risky, "": plain} {
		for _, text := range texts {
			records, err := csv.NewReader(bytes.NewReader(CSV([]Row{{Source: text}}, "de"))).ReadAll()
			must(t, err)
			if got := records[1][sourceColumn]; got != guard+text {
				t.Errorf("%q is written as %q", text, got)
			}
		}
	}
}

func TestTheWorkbookIsReadyToTypeIn(t *testing.T) {
	for language, order := range map[string]uint64{"de": 0, "ar": 2} {
		data, err := XLSX([]Row{{Key: "a", Source: "=1+1"}, {Key: "b", Source: strings.Repeat("word ", 40)}}, language)
		must(t, err)
		book, err := excelize.OpenReader(bytes.NewReader(data))
		must(t, err)
		tab := "pnpress " + language
		panes, err := book.GetPanes(tab)
		must(t, err)
		view, _ := book.GetSheetView(tab, 0)
		if !panes.Freeze || panes.YSplit != 1 || *view.RightToLeft != (order == 2) {
			t.Errorf("%s: panes %+v, right to left %v", language, panes, *view.RightToLeft)
		}
		id, _ := book.GetCellStyle(tab, "C3")
		style, err := book.GetStyle(id)
		must(t, err)
		if style.NumFmt != textFormat || !style.Alignment.WrapText || style.Alignment.ReadingOrder != order {
			t.Errorf("%s: an empty translation has format %d and %+v", language, style.NumFmt, style.Alignment)
		}
		value, _ := book.GetCellValue(tab, "B2")
		short, _ := book.GetRowHeight(tab, 2)
		long, _ := book.GetRowHeight(tab, 3)
		if area, _ := book.GetSheetDimension(tab); value != "=1+1" || long < 4*short || area != "A1:D3" {
			t.Errorf("%s: B2 is %q, the rows are %v and %v high, and span %s", language, value, short, long, area)
		}
	}
}

func TestATextTooLongForACellIsNotCut(t *testing.T) {
	if _, err := XLSX([]Row{{Key: "rules", Source: strings.Repeat("a", 40_000)}}, "de"); err == nil {
		t.Error("no error")
	}
}
