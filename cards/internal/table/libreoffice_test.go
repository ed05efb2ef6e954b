package table

import (
	"encoding/csv"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// converted returns an XLSX file as LibreOffice saves it in each of some forms, by their endings.
func converted(t *testing.T, data string, filters ...string) map[string]string {
	if _, err := exec.LookPath("soffice"); err != nil {
		t.Skip("needs LibreOffice")
	}
	dir, files := t.TempDir(), map[string]string{}
	must(t, os.WriteFile(filepath.Join(dir, "c.xlsx"), []byte(data), 0o600))
	for _, filter := range filters {
		command := exec.CommandContext(t.Context(), "soffice", "-env:UserInstallation=file://"+filepath.ToSlash(dir)+"/profile",
			"--headless", "--convert-to", filter, "--outdir", "out", "c.xlsx")
		command.Dir, command.Env = dir, append(os.Environ(), "LC_ALL=en_US.UTF-8")
		output, err := command.CombinedOutput()
		ending, _, _ := strings.Cut(filter, ":")
		content, missing := os.ReadFile(filepath.Join(dir, "out", "c."+ending))
		if err != nil || missing != nil {
			t.Fatalf("%v, %v: %s", err, missing, output)
		}
		files[ending] = string(content)
	}
	return files
}

// formatTrials pairs each of some number formats with each of some values.
var formatTrials = []struct {
	patterns []string
	values   []any
}{
	{[]string{
		`General`, `0`, `0.00`, `#,##0`, `#,##0.00`, `000`, `#`, `#.##`, `0.0#`, `.00`, `0.0?`, `??0`, `0%`, `0.0%`, `@`,
		`+0;-0;0`, `+0;-0`, `+0;\-0;"none"`, `0;-0;;@`, `0;(0)`, `0;;`, `;;;`, `0;`, `+#;-#;±0`, `0.0;[Red]0.0`, `"x"`, `"up";"down";"level"`,
		`General" VP"`, `"Lv "General`, `+General;-General;General`, `0" gold"`, `0\ \g`, `0" %"`, `0"×"`, `0 ★`, `"#"0`, `0";"`,
		`[=1]0" coin";0" coins"`, `[=0]"free";[=1]"one";0`, `[>=1000]0.0,"k";0`, `[>5]"high";[<0]0" low";0.0`, `[<0]"minus "0;0`,
		`[>100]0" big"`, `[<>1]0" lives";0" life"`, `[<=0]0"!";0`, `[>2]0"a";0"b";0"c"`, `[>0]0"a";0"b"`, `[=0]"-";0`, `[Blue][>=2]0;[Red]0.0`,
		`# ?/?`, `# ??/??`, `?/?`, `# ?/4`, `0 ?/8`, `# ??/100`, `#/#`, `# ?/?" turns"`, `# ???/???`,
		`0.00E+00`, `##0.0E+0`, `0E-0`, `#,##0,`, `0.0,,"M"`, `00-00`, `(000) 000`, `0,000`, `0"d"0`,
		`"$"#,##0.00`, `$0`, `[$€-2] 0.00`, `#,##0.00\ [$kr-41D]`, `[$-409]0.0`, `#,##0_);\(#,##0\)`,
		`_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)`,
	}, []any{0, 1, -3, 2.5, -0.25, 0.333333333333333, 1.005, 1234567.891}},
	{[]string{`General`, `0.00`, `0.0E+00`}, []any{0.00001, 1.5e-7, 1e-12, 123456789012345, 1e15, 1e20, 9.996, -0.001, 0.7999999999999999}},
	{[]string{`0`, `0.0`, `0%`, `0.00000000000000000`}, []any{2.4999999999999996, 0.145, 0.285, 1.15, 0.30000000000000004}},
	{[]string{`General`, `0`, `@`, `"<"@">"`, `@" "@`, `0;-0;0;"("@")"`, `0;-0;;@`, `;;;`, `0;0;0;"text"`, `General" VP"`}, []any{"Rope", "007"}},
	{[]string{
		`yyyy-mm-dd`, `d mmm yyyy`, `dddd, mmmm d`, `dd/mm/yy`, `m/d/yyyy`, `mmm-yy`, `h:mm`, `hh:mm:ss`, `h:mm AM/PM`, `mm:ss`, `[h]:mm`, `[mm]:ss`,
		`yyyy-mm-dd hh:mm`, `"Day "d`, `m/d/yy;@`, `[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`, `[$-409]d\-mmm;@`, `ddd`, `mmmmm`, `[$-407]d. mmmm yyyy`, `yyyy"年"m"月"d"日"`,
	}, []any{46053, 46023.5625, 45000.0423611111}},
	{[]string{`h:mm`, `m:ss`, `[h]:mm:ss`, `[s]" s"`, `mm:ss.0`}, []any{0, 0.00104166666666667, 0.75, 1.5}},
	{[]string{`[DBNum1][$-804]0`, `[$-2000401]0`, `0.`, `0 VP`, `0x`, `x0`, `0 kg`, `0 pts`, `0 Kč`, `0.00 R`, `0 HP`, `0.0[$€]`}, []any{3}},
}

func TestNumberFormatsAreAsLibreOfficeShowsThem(t *testing.T) {
	t.Parallel()
	f := excelize.NewFile()
	must(t, f.SetSheetRow("Sheet1", "A1", &[]any{"name", "text"}))
	var pairs []string
	for _, trial := range formatTrials {
		for _, pattern := range trial.patterns {
			style, err := f.NewStyle(&excelize.Style{CustomNumFmt: &pattern})
			must(t, err)
			for _, value := range trial.values {
				pairs = append(pairs, fmt.Sprintf("%v in %s", value, pattern))
				row := fmt.Sprint(len(pairs) + 1)
				must(t, f.SetSheetRow("Sheet1", "A"+row, &[]any{"card " + row, value}), f.SetCellStyle("Sheet1", "B"+row, "B"+row, style))
			}
		}
	}
	must(t, f.SetColWidth("Sheet1", "B", "B", 60))
	files := converted(t, saved(t, f), "ods", "csv:Text - txt - csv (StarCalc):44,34,76")
	files["xlsx"] = saved(t, f)
	shown, err := csv.NewReader(strings.NewReader(files["csv"])).ReadAll()
	must(t, err)
	// Spaces that only line a column up mean nothing on a card.
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for _, ending := range []string{"xlsx", "ods"} {
		var report source.Report
		table := parse(&source.File{Name: "c." + ending}, []byte(files[ending]), Options{}, &report)
		if table == nil {
			t.Fatal(ending, report.Problems[0].Message)
		}
		printed, warnings := map[int]string{}, map[int]bool{}
		for _, row := range table.Rows {
			printed[int(row.Pos.Line)] = row.Get("text").String()
		}
		for _, p := range report.Problems {
			if p.Code == "number-format" && p.Pos.Column == 2 {
				warnings[int(p.Pos.Line)] = true
			}
		}
		var same, warned, wrong int
		for i, pair := range pairs {
			switch got, want := printed[i+2], shown[i+1][1]; {
			case warnings[i+2]:
				warned++
				t.Logf("%s: %s is warned of", ending, pair)
			case words(got) == words(want):
				same++
			default:
				wrong++
				t.Errorf("%s: %s prints %q, and LibreOffice shows %q", ending, pair, got, want)
			}
		}
		t.Logf("%s: of %d pairs, %d same, %d warned, %d wrong", ending, len(pairs), same, warned, wrong)
		if warned > len(pairs)/40 {
			t.Errorf("%s: too many formats are not applied", ending)
		}
	}
}

// remarks spells a workbook's rows, with the styles within cells, and then its problems.
func remarks(name, data string, options Options) string {
	var report source.Report
	var lines []string
	if t := parse(&source.File{Name: name}, []byte(data), options, &report); t != nil {
		for _, row := range t.Rows {
			var cells []string
			for _, entry := range row.Entries {
				cells = append(cells, entry.Key+"="+entry.Value.Text+spellStyles(entry.Value.Spans))
			}
			lines = append(lines, strings.Join(cells, "|"))
		}
	}
	for _, p := range report.Problems {
		if p.Code != "sheet-used" && (p.Severity == source.Error || !strings.HasPrefix(p.Code, "table-")) {
			lines = append(lines, fmt.Sprintf("%d:%d %s", p.Pos.Line, p.Pos.Column, p.Code))
		}
	}
	return strings.Join(lines, " / ")
}

func spellStyles(spans []source.Span) (text string) {
	for _, span := range spans {
		for i, on := range []bool{span.Bold, span.Italic, span.Underline, span.Strike, span.Superscript, span.Subscript} {
			if on {
				text += fmt.Sprintf("[%c %s]", "bius^_"[i], strings.TrimSpace(span.Text))
			}
		}
	}
	return text
}

func TestBothKindsOfWorkbookReadAlike(t *testing.T) {
	t.Parallel()
	f := excelize.NewFile()
	fill := func(sheet string, rows ...[]any) {
		_, err := f.NewSheet(sheet)
		must(t, err)
		for i, row := range rows {
			must(t, f.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row))
		}
	}
	dress := func(sheet, first, last string, style excelize.Style) {
		id, err := f.NewStyle(&style)
		must(t, err, f.SetCellStyle(sheet, first, last, id))
	}
	header := []any{"name", "text"}
	fill("Old", header, []any{"old", "x"})
	fill("Runs", header, []any{"a"}, []any{"b", "whole"}, []any{"c", "gone"}, []any{"d"})
	dress("Runs", "B3", "B3", excelize.Style{Font: &excelize.Font{Bold: true, Italic: true}})
	dress("Runs", "A4", "B4", excelize.Style{Font: &excelize.Font{Strike: true}})
	dress("Runs", "B5", "B5", excelize.Style{Font: &excelize.Font{Bold: true}})
	must(t, f.SetCellRichText("Runs", "B2", []excelize.RichTextRun{
		{Text: "Draw "}, {Text: "3", Font: &excelize.Font{Strike: true}}, {Text: "2", Font: &excelize.Font{Bold: true}}, {Text: "  H"},
		{Text: "2", Font: &excelize.Font{VertAlign: "subscript"}}, {Text: "\n10", Font: &excelize.Font{}},
		{Text: "3", Font: &excelize.Font{VertAlign: "superscript"}}, {Text: "x", Font: &excelize.Font{Italic: true, Underline: "single"}},
	}), f.SetCellRichText("Runs", "B5", []excelize.RichTextRun{{Text: "Fly"}, {Text: " away", Font: &excelize.Font{Size: 11}}}),
		f.AddComment("Runs", excelize.Comment{Cell: "A2", Text: "private"}))
	fill("Merged", []any{"name", "atk", "def", "text"}, []any{"a", 3, nil, "x"}, []any{"b", nil, nil, "y"}, []any{"c", 1, 2, "z"})
	must(t, f.MergeCell("Merged", "B2", "C3"), f.MergeCell("Merged", "D1", "E1"), f.MergeCell("Merged", "D2", "E2"))
	fill("Hidden", header, []any{"a", "x"}, []any{"b", "y"})
	must(t, f.SetColVisible("Hidden", "B", false), f.SetRowVisible("Hidden", 3, false))
	fill("Values", []any{"name", "day", "sum", "flag"}, []any{"a", 46053, nil, true})
	dress("Values", "B2", "B2", excelize.Style{NumFmt: 15})
	fill("Failed", header, []any{"a"})
	must(t, f.SetCellFormula("Values", "C2", "1+1"), f.SetCellFormula("Failed", "B2", "1/0"), f.SetSheetVisible("Old", false))

	files := converted(t, saved(t, f), "ods", "xlsx")
	for sheet, want := range map[string]string{
		"": "name=a|text=Draw 32  H2\n103x[s 3][b 2][_ 2][^ 3][i x][u x] / name=b|text=whole / name=c|text=gone / " +
			"name=d|text=Fly away[b Fly] / 2:2 struck-text / 4:1 struck-text",
		"Old":    "name=old|text=x",
		"Merged": "name=a|atk=3|def=3|text=x / name=b|atk=3|def=3|text=y / name=c|atk=1|def=2|text=z",
		"Hidden": "name=a|text=x / name=b|text=y / 1:2 hidden-columns / 3:0 hidden-rows",
		"Values": "name=a|day=31-Jan-26|sum=2|flag=TRUE",
		"Failed": "2:2 formula",
	} {
		for ending, data := range files {
			t.Run(sheet+" "+ending, func(t *testing.T) { expect(t, remarks("c."+ending, data, Options{Sheet: option(sheet)}), want) })
		}
	}
}
