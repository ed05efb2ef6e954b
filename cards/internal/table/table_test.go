package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pnpress/pnpress/cards/internal/source"
)

func option(text string) *source.Node {
	if text == "" {
		return nil
	}
	return source.NewScalar(text, source.Pos{})
}

// read spells a file's rows, or else its first error as "line:column code".
func read(name, data string, options Options) string {
	var report source.Report
	t := parse(&source.File{Name: name}, []byte(data), options, &report)
	for _, p := range report.Problems {
		if p.Severity == source.Error {
			return fmt.Sprintf("%d:%d %s", p.Pos.Line, p.Pos.Column, p.Code)
		}
	}
	var rows []string
	for _, row := range t.Rows {
		var cells []string
		for _, entry := range row.Entries {
			cells = append(cells, entry.Key+"="+entry.Value.Text)
		}
		rows = append(rows, strings.Join(cells, "|"))
	}
	return strings.Join(rows, " / ")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

const clean = "Name,Text\nCafé,\"Run, hide\"\nKey,1;2\n"

var untidy = map[string]string{
	"mark":              "\uFEFF" + clean,
	"CRLF":              strings.ReplaceAll(clean, "\n", "\r\n"),
	"CR":                strings.ReplaceAll(clean, "\n", "\r"),
	"no last newline":   strings.TrimSpace(clean),
	"Ctrl-Z":            clean + "\x1a",
	"decomposed":        strings.ReplaceAll(clean, "é", "e\u0301"),
	"semicolons":        "Name;Text\nCafé;Run, hide\nKey;\"1;2\"\n",
	"tabs":              "Name\tText\nCafé\tRun, hide\nKey\t1;2\n",
	"bars":              "Name|Text\nCafé|Run, hide\nKey|1;2\n",
	"sep line":          "sep=;\nName;Text\nCafé;Run, hide\nKey;\"1;2\"\n",
	"title":             "My cards,\n,\n" + clean,
	"fenced":            "```csv\n" + clean + "```\n",
	"comments":          "# made on Monday\n# by hand\n" + clean,
	"empty rows":        "\nName,Text\n\nCafé,\"Run, hide\"\n,\nKey,1;2\n , \n",
	"empty columns":     ",Name,,Text,,\n,Café,,\"Run, hide\",,\n,Key,,1;2,,,,\n",
	"spaces":            " Name , Text\nCafé\u00a0, \"Run, hide\" \nKey , 1;2\n",
	"header once again": "Name,Text\nCafé,\"Run, hide\"\nName,Text\nKey,1;2\n",
}

func TestUntidyFilesReadAsTheCleanOne(t *testing.T) {
	const want = "Name=Café|Text=Run, hide / Name=Key|Text=1;2"
	for name, data := range untidy {
		t.Run(name, func(t *testing.T) { expect(t, read("c.csv", data, Options{}), want) })
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(untidy["tabs"])
	expect(t, read("c.txt", wide, Options{}), want)
}

func TestCellsAndFaults(t *testing.T) {
	for data, want := range map[string]string{
		"name,text\nA,\"one\r\n\"\"two\"\"\"\n":  "name=A|text=one\n\"two\"",
		"name,text\n5\" tall,\"Run!\" she said":  `name=5" tall|text="Run!" she said`,
		"name,text\n001,+1\nn/a":                 "name=001|text=+1 / name=n/a",
		"Karten\nTitel;Wert\nA;1,5\nB;2,5":       "Titel=A|Wert=1,5 / Titel=B|Wert=2,5",
		"Wort\napple\nname\npear":                "Wort=apple / Wort=name / Wort=pear",
		"name,text\nA,\"x\ny\"\né,Run, hide":     "4:7 extra-cells",
		"word\nRun, hide\nStop, drop":            "2:5 extra-cells",
		"Frage\nRun, hide\nStop":                 "2:5 extra-cells",
		"name,,text\nA,x,y":                      "2:3 blank-column",
		"name,text, NAME\nA,x,y":                 "1:11 duplicate-column",
		"name,text\nA,\"open\nB,x":               "2:3 syntax",
		"name,text\nA,\"open\nB,\"x\"":           "2:3 syntax",
		"name,text\nA,\"say \\\"hi\\\" twice\"":  "2:3 syntax",
		"name,text\n":                            "0:0 no-cards",
		"":                                       "0:0 no-cards",
		"PK\x03\x04":                             "0:0 table-format",
		"name\nCaf\xe9":                          "2:4 encoding",
		"name\nCaf\uFFFD":                        "2:4 encoding",
		"name\n" + strings.Repeat("a\n", 100100): "0:0 limit",
		strings.Repeat("a,", 1001):               "0:0 limit",
	} {
		expect(t, read("c.csv", data, Options{}), want)
	}
}

func TestDoubtfulRowsAreRemarkedOn(t *testing.T) {
	for data, code := range map[string]string{
		"name,qty\nA,2\nTotal,2": "table-total",
		"name,cost\nA,#REF!":     "formula",
		"Torch,2\nKey,1":         "table-header",
		"Torch,light\nKey,door":  "table-header",
		"Mine\nname,cost\nA,1":   "table-title",
	} {
		var report source.Report
		parse(&source.File{Name: "c.csv"}, []byte(data), Options{}, &report).Cards("qty", nil, &report)
		if !slices.ContainsFunc(report.Problems, func(p *source.Problem) bool { return p.Code == code }) {
			t.Errorf("%q gave no %s", data, code)
		}
	}
}

func TestOldEncodings(t *testing.T) {
	for _, c := range [][3]string{
		{"Windows-1252", "Caf\xe9 \x80", "name=Café €"},
		{"big5", "\xb3\x5c\xa5\x5c", "name=許功"},
		{"cp932", "\x83\x5c\x95\x5c", "name=ソ表"},
		{"windows-1252", "Café", "name=Café"},
		{"shift-jis", "Caf\xe9", "2:4 encoding"},
		{"klingon", "a", "0:0 encoding"},
	} {
		expect(t, read("c.csv", "name\n"+c[1], Options{Encoding: option(c[0])}), c[2])
	}
}

func TestListsAndMaps(t *testing.T) {
	expect(t, read("c.yaml", "- {name: A, cost: 010}\n- {name: no}", Options{}), "name=A|cost=010 / name=no")
	expect(t, read("c.yaml", "a: {cost: 1.10}\nb: Bell", Options{}), "id=a|cost=1.10 / id=b|name=Bell")
	expect(t, read("c.json", `{"cards": [{"name": "A"}]}`, Options{}), "name=A")
	expect(t, read("c.yaml", "a: {ID: b}", Options{}), "1:9 bad-id")
	expect(t, read("c.json", "[]", Options{}), "0:0 no-cards")
	expect(t, read("c.yaml", "- A", Options{Sheet: option("1")}), "0:0 table-option")
}

func TestLanguage(t *testing.T) {
	for text, want := range map[string]string{
		"請兇手睜開眼睛": "zh-Hant", "请凶手睁开眼睛": "zh-Hans", "山札から一枚引く": "ja", "카드를 뽑는다": "ko",
		"اسحب بطاقة": "ar", "שלוף קלף": "he", "Draw the card marked 龍": "", "Возьми карту": "", "12": "",
	} {
		expect(t, parse(&source.File{Name: "c.csv"}, []byte("id,text\nsome-long-latin-id,"+text), Options{}, &source.Report{}).Language(), want)
	}
}

func FuzzParse(f *testing.F) {
	for _, data := range untidy {
		f.Add(uint8(0), []byte(data))
	}
	f.Add(uint8(1), []byte("name\n\xb3\x5c"))
	f.Add(uint8(2), []byte("a: {name: A}"))
	f.Add(uint8(3), []byte(`[{"name": "A"}]`))
	f.Add(uint8(4), []byte(sheetOf(`<row><c><f>1+1</f><v>2</v></c><c t="b"><v>1</v></c></row>`, `<mergeCell ref="A1:A2"/>`)))
	empty := emptyParts(f)
	f.Fuzz(func(t *testing.T, kind uint8, data []byte) {
		file, options := &source.File{Name: []string{"c.csv", "c.tsv", "c.yaml", "c.json", "c.xlsx"}[kind%5]}, Options{}
		switch file.Name {
		case "c.tsv":
			options.Encoding = option("big5")
		case "c.xlsx": // a changed archive would only ever fail its checksum
			data = []byte(pack(t, empty, firstSheet, string(data)))
		}
		var report source.Report
		table := parse(file, data, options, &report)
		if table == nil {
			if !report.HasErrors() {
				t.Fatal("no table and no error")
			}
			return
		}
		table.Language()
		table.Cards("copies", nil, &report)
		for _, row := range table.Rows {
			for _, entry := range row.Entries {
				if !slices.ContainsFunc(table.Columns, func(c Column) bool { return fold(c.Name) == fold(entry.Key) }) {
					t.Fatalf("%q is in no column", entry.Key)
				}
			}
		}
	})
}
