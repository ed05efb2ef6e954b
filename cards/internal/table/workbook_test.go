package table

import (
	"archive/zip"
	"bytes"
	"maps"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

const firstSheet = "xl/worksheets/sheet1.xml"

func must(t testing.TB, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func saved(t testing.TB, f *excelize.File) string {
	buffer, err := f.WriteToBuffer()
	must(t, err)
	return buffer.String()
}

// emptyParts returns the files of a new workbook.
func emptyParts(t testing.TB) map[string]string {
	data := saved(t, excelize.NewFile())
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	must(t, err)
	parts := map[string]string{}
	for _, part := range archive.File {
		content, err := unpack(part)
		must(t, err)
		parts[part.Name] = string(content)
	}
	return parts
}

// pack makes a workbook of parts with one replaced.
func pack(t testing.TB, parts map[string]string, name, content string) string {
	parts = maps.Clone(parts)
	parts[name] = content
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for name, content := range parts {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		must(t, err)
		_, err = w.Write([]byte(content))
		must(t, err)
	}
	must(t, archive.Close())
	return buffer.String()
}

// sheetOf is a sheet with the headers name and cost above the given rows.
func sheetOf(rows, merges string) string {
	return `<worksheet><sheetData><row><c t="inlineStr"><is><t>name</t></is></c><c t="inlineStr"><is><t>cost</t></is></c></row>` +
		rows + `</sheetData><mergeCells>` + merges + `</mergeCells></worksheet>`
}

func TestValuesAreAsExcelShowsThem(t *testing.T) {
	f := excelize.NewFile()
	must(t, f.SetSheetRow("Sheet1", "B2", &[]any{"a", "b", "c", "d", "e", "f", "g"}),
		f.SetSheetRow("Sheet1", "B3", &[]any{0.25, 7, 1234.5, 46023, 0.30000000000000004, true, "one\r\ntwo"}))
	for address, code := range map[string]string{"B3": "0%", "C3": "000", "D3": `"$"#,##0.00`, "E3": "d mmm yyyy"} {
		style, err := f.NewStyle(&excelize.Style{CustomNumFmt: &code})
		must(t, err, f.SetCellStyle("Sheet1", address, address, style))
	}
	expect(t, read("c.xlsx", saved(t, f), Options{}), "a=25%|b=007|c=$1,234.50|d=1 Jan 2026|e=0.3|f=TRUE|g=one\ntwo")
}

func TestChoiceOfSheet(t *testing.T) {
	f := excelize.NewFile()
	for _, name := range []string{"Old", "Notes", "Items", "Events"} {
		_, err := f.NewSheet(name)
		must(t, err, f.SetSheetCol(name, "A1", &[]any{"name", name}))
	}
	must(t, f.SetSheetVisible("Old", false), f.SetCellStr("Notes", "A1", "Read me"))
	for sheet, want := range map[string]string{
		"": "name=Items", "events": "name=Events", "2": "name=Old", "Sheet1": "0:0 no-cards", "Evnts": "0:0 unknown-sheet",
	} {
		expect(t, read("c.xlsx", saved(t, f), Options{Sheet: option(sheet)}), want)
	}
}

func TestFormulasAndStrayCells(t *testing.T) {
	parts := emptyParts(t)
	for rows, want := range map[string]string{
		`<row><c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c></row>`: "name=2",
		`<row r="7"><c r="B7" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>`:       "7:2 formula",
		`<row><c><f>1+1</f><v/></c></row>`:                                    "2:1 formula",
		`<row><c t="str"><f>A1</f></c></row>`:                                 "2:1 formula",
		`<row><c r="D2"><v>1</v></c></row>`:                                   "2:4 blank-column",
		`<row><c><v>1</v></c></row><row r="900000"><c r="A900000"/></row>`:    "name=1",
		`<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`:               "1048576:16384 limit",
		`<row><c><v>1</v></row>`:                                              "0:0 table-format",
	} {
		expect(t, read("c.xlsx", pack(t, parts, firstSheet, sheetOf(rows, "")), Options{}), want)
	}
	merged := sheetOf(`<row><c><v>1</v></c><c><v>5</v></c></row><row><c><v>2</v></c></row>`, `<mergeCell ref="B2:B3"/>`)
	expect(t, read("c.xlsx", pack(t, parts, firstSheet, merged), Options{}), "name=1|cost=5 / name=2|cost=5")

	parts["xl/workbook.xml"] = strings.Replace(parts["xl/workbook.xml"], "<calcPr", `<calcPr fullCalcOnLoad="1"`, 1)
	expect(t, read("c.xlsx", pack(t, parts, firstSheet, sheetOf(`<row><c><f>1+1</f><v>0</v></c></row>`, "")), Options{}), "2:1 formula")
}

func TestOversizedAndForeignWorkbooks(t *testing.T) {
	parts := emptyParts(t)
	expect(t, read("c.xlsx", pack(t, parts, firstSheet, sheetOf(strings.Repeat("<c/>", maxTags), "")), Options{}), "0:0 limit")
	expect(t, read("c.xlsx", pack(t, parts, "xl/sharedStrings.xml", "<sst><si>"+strings.Repeat("<r><t>x</t></r>", 50_000)+"</si></sst>"), Options{}), "0:0 limit")
	expect(t, read("c.xlsx", clean, Options{}), "0:0 table-format")
	expect(t, read("c.xlsx", string(compoundMark), Options{}), "0:0 table-format")

	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: firstSheet, Method: zip.Deflate, UncompressedSize64: 1 << 30})
	must(t, err, archive.Close())
	expect(t, read("c.xlsx", bomb.String(), Options{}), "0:0 limit")
}

func TestTheShortDateIsFixedAndOtherRegionalFormatsWarn(t *testing.T) {
	f := excelize.NewFile()
	must(t, f.SetSheetRow("Sheet1", "A1", &[]any{"name", "day", "era"}), f.SetSheetRow("Sheet1", "A2", &[]any{"a", 46053, 46053}))
	for address, format := range map[string]int{"B2": 14, "C2": 57} {
		style, err := f.NewStyle(&excelize.Style{NumFmt: format})
		must(t, err, f.SetCellStyle("Sheet1", address, address, style))
	}
	expect(t, remarks("c.xlsx", saved(t, f), Options{}), "name=a|day=2026-01-31|era=46053 / 2:3 number-format")
}

func TestPronunciationsAndEscapesInAText(t *testing.T) {
	rows := `<row><c t="inlineStr"><is><t>山_x000D_川</t><rPh><t>ヤマ</t></rPh></is></c></row>`
	expect(t, read("c.xlsx", pack(t, emptyParts(t), firstSheet, sheetOf(rows, "")), Options{}), "name=山\n川")
}
