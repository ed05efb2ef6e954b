package table

import (
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards/internal/source"
)

func odsText(text string) string { return "<table-cell><p>" + text + "</p></table-cell>" }

// odsContent is a sheet with the headers name and cost above the given rows.
func odsContent(rows string) string {
	return `<content><style name="short" family="table-cell" data-style-name="N" parent-style-name="short"/>` +
		`<date-style name="N" automatic-order="true"><day/><month/><year/></date-style>` +
		`<table name="Cards"><table-row>` + odsText("name") + odsText("cost") + `</table-row>` + rows + `</table></content>`
}

func odsFile(t testing.TB, content string) string {
	return pack(t, map[string]string{}, "content.xml", content)
}

const emptyRows = `<table-row number-rows-repeated="1048000"><table-cell number-columns-repeated="16384"/></table-row>`

func odsRowOf(cells string) string { return "<table-row>" + cells + "</table-row>" }

var odsCases = map[string]string{
	odsRowOf(odsText("a")+odsText("1")) + emptyRows: "name=a|cost=1",
	emptyRows + odsRowOf(odsText("a")):              "1048002:1 limit",
	`<table-row number-rows-repeated="2"><table-cell number-columns-repeated="2"><p>a</p></table-cell></table-row>`:   "name=a|cost=a / name=a|cost=a",
	`<table-row number-rows-repeated="99999999999">` + odsText("a") + `</table-row>`:                                  "0:0 limit",
	`<table-row number-rows-repeated="-1"/>`:                                                                          "0:0 table-format",
	odsRowOf(`<table-cell number-columns-repeated="99999999999"><p>a</p></table-cell>`):                               "2:1001 limit",
	odsRowOf(odsText(`<s c="2000000000"/>`)):                                                                          "0:0 limit",
	odsRowOf(odsText(`a<s c="2"/>b<line-break/><a>c</a><annotation><p>note</p></annotation>`)):                        "name=a  b\nc",
	odsRowOf(`<table-cell formula="of:=1+1"/>`):                                                                       "2:1 formula",
	odsRowOf(`<table-cell formula="of:=A9" value-type="string"><p>#REF!</p></table-cell>`):                            "2:1 formula",
	odsRowOf(`<table-cell value-type="float" value="2.50"/>`):                                                         "name=2.5",
	odsRowOf(`<table-cell style-name="short" value-type="date" date-value="2026-01-31"><p>31.01.26</p></table-cell>`): "name=2026-01-31",
	odsRowOf(odsText("a") + `<covered-table-cell><p>unseen</p></covered-table-cell>`):                                 "name=a",
	`<table-row>`: "0:0 table-format",
}

func TestODSCells(t *testing.T) {
	for rows, want := range odsCases {
		expect(t, read("c.ods", odsFile(t, odsContent(rows)), Options{}), want)
	}
}

func TestRepeatsDoNotPassTheLimits(t *testing.T) {
	for _, rows := range []string{
		`<table-row number-rows-repeated="90000"><table-cell number-columns-repeated="1000"><p>a</p></table-cell></table-row>`,
		`<table-row number-rows-repeated="90000">` + odsText(`a<s c="200000"/>b`) + `</table-row>`,
		strings.Repeat(odsRowOf(odsText(`a<s c="200000"/>b`)), 1000),
		strings.Repeat("<table-row/>", maxTags),
	} {
		expect(t, read("c.ods", odsFile(t, odsContent(rows)), Options{}), "0:0 limit")
	}
}

func TestADecimalCommaBecomesAPoint(t *testing.T) {
	for _, c := range []struct {
		saved string
		value float64
		want  string
	}{
		{"1,5", 1.5, "1.5"}, {"-1.234,50 €", -1234.5, "-1,234.50 €"}, {"1.000", 1000, "1,000"}, {"1,50E+03", 1500, "1.50E+03"},
		{"1,000", 1000, "1,000"}, {"1.000", 1, "1.000"}, {"0.000", 0, "0.000"}, {"1,234.50", 1234.5, "1,234.50"},
		{"No. 3", 3, "No. 3"}, {"1,235", 1234567, "1,235"}, {"0.00", 0, "0.00"}, {"1,000.00", 1000, "1,000.00"},
	} {
		expect(t, withPoint(c.saved, c.value), c.want)
	}
}

func TestAValueMergedAcrossTheTableTitlesASection(t *testing.T) {
	across := odsRowOf(`<table-cell number-columns-spanned="2"><p>Tools</p></table-cell><covered-table-cell/>`)
	card := odsRowOf(odsText("a") + odsText("1"))
	var report source.Report
	table := openWorkbook(&source.File{Name: "c.ods"}, []byte(odsFile(t, odsContent(card+across+card))), Options{}, &report).oneTable()
	if cards := table.Cards("", nil, &report); len(cards) != 2 {
		t.Errorf("got %d cards, want 2", len(cards))
	}
}

func FuzzODS(f *testing.F) {
	for rows := range odsCases {
		f.Add(odsContent(rows))
	}
	f.Add(odsContent(odsRowOf(`<table-cell number-columns-spanned="2" number-rows-spanned="2"><p>a<span style-name="T">b</span></p></table-cell>`)))
	f.Fuzz(func(t *testing.T, content string) {
		var report source.Report
		// A changed archive would only ever fail its checksum.
		table := parse(&source.File{Name: "c.ods"}, []byte(odsFile(t, content)), Options{}, &report)
		if table == nil && !report.HasErrors() {
			t.Fatal("no table and no error")
		}
	})
}
