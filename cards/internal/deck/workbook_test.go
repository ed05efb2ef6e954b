package deck

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// workbookOf makes a workbook of sheets, each a name and then rows. Commas part the cells, and the
// text between two bars is bold.
func workbookOf(t *testing.T, sheets ...[]string) *fstest.MapFile {
	f := excelize.NewFile()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, sheet := range sheets {
		_, err := f.NewSheet(sheet[0])
		check(err)
		for row, line := range sheet[1:] {
			for column, text := range strings.Split(line, ",") {
				var runs []excelize.RichTextRun
				for i, piece := range strings.Split(text, "|") {
					runs = append(runs, excelize.RichTextRun{Text: piece, Font: &excelize.Font{Bold: i%2 == 1}})
				}
				check(f.SetCellRichText(sheet[0], fmt.Sprint(source.ColumnLetters(column+1), row+1), runs))
			}
		}
	}
	data, err := f.WriteToBuffer()
	check(err)
	return &fstest.MapFile{Data: data.Bytes()}
}

// spellCards spells each card's reference, copies and values, or else the first error's code.
func spellCards(files fstest.MapFS, path string, options TableOptions) string {
	var report source.Report
	d := Read(files, path, Options{Table: options}, &report)
	for _, p := range report.Problems {
		if p.Severity == source.Error {
			return p.Code
		}
	}
	var cards []string
	for _, set := range d.Sets {
		for _, card := range set.Cards {
			line := fmt.Sprint(card.Ref(), " ×", card.Copies)
			for _, entry := range card.Fields.Entries {
				line += "," + entry.Value.Text
			}
			cards = append(cards, line)
		}
	}
	return strings.Join(cards, " / ")
}

func TestEverySheetOfCardsGivesASet(t *testing.T) {
	tools, boats := []string{"Old tools", "name,stock", "Axe,2"}, []string{"Old-tools", "name,text", "Oar,Row."}
	files := fstest.MapFS{
		"c.xlsx":    workbookOf(t, []string{"Notes", "Read me", "Not finished"}, tools, boats),
		"all.xlsx":  workbookOf(t, tools, []string{"All", "name", "Key"}),
		"deck.yaml": {Data: []byte("sets: {a: {cards: c.xlsx, sheet: all}}")},
	}
	for _, c := range []struct{ path, copies, want string }{
		{"c.xlsx", "stock", "old-tools/axe ×2,Axe / old-tools-2/oar ×1,Oar,Row."},
		{"c.xlsx", "stok", "unknown-column"},
		{"all.xlsx", "", "cards/key ×1,Key"},
	} {
		if got := spellCards(files, c.path, TableOptions{Sheet: "all", CopiesColumn: c.copies}); got != c.want {
			t.Errorf("%s gives %q, want %q", c.path, got, c.want)
		}
	}
	if got := spellCards(files, "deck.yaml", TableOptions{}); got != "unknown-sheet" {
		t.Errorf("a set of all sheets gives %q", got)
	}
}

func TestStylesInACellReachOnlyProse(t *testing.T) {
	files := fstest.MapFS{
		"c.xlsx": workbookOf(t, []string{
			"Cards", "na|me,id,copies,text,sign,tint,cost,kind,next",
			"Big |axe,,1|0,Chop |twice|.,bat|tle-axe,dark|red,1|2,ra|re,o|ar",
			"Oar,o|ar,1,|Row.|",
		}),
		"deck.yaml": {Data: []byte(`
templates:
  badge: {icon: $shown}
  face:
    column:
      - {text: $name, color: $tint}
      - {text: $text, if: {kind: rare}, unless: {text: ""}}
      - {use: badge, with: {shown: $sign}}
sets:
  a: {cards: c.xlsx, front: face, fields: {cost: number, next: a}}
`)},
	}
	const want = "a/big-axe ×10,Big <b>axe</b>,Chop <b>twice</b>.,battle-axe,darkred,12,rare,oar / a/oar ×1,Oar,Row."
	if got := spellCards(files, "deck.yaml", TableOptions{}); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTagsDoNotPartOtherMarkup(t *testing.T) {
	for text, want := range map[string]string{
		"Pay |2 |gold":      "Pay <b>2</b> gold",
		"Pay <co|in> now":   "Pay <coin> <b>now</b>",
		"Pay |$co|st now":   "Pay <b>$cost</b> now",
		"|$(Card |text)":    "<b>$(Card text)</b>",
		"Do:|\n- one\n- a|": "Do:\n- <b>one</b>\n- <b>a</b>",
		`a |b\`:             `a <b>b</b>\`,
		`a\|b c`:            `a\b <b>c</b>`,
		"e|\u0301 x":        "é <b>x</b>",
	} {
		var spans []source.Span
		for i, piece := range strings.Split(text, "|") {
			spans = append(spans, source.Span{Text: piece, Bold: i%2 == 1})
		}
		if got := tagged(spans); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
