package table

import (
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// outcome spells the first value of each card, and then the code of each warning and error.
func outcome(t *Table, report *source.Report) string {
	var words []string
	if t != nil {
		for _, row := range t.Cards("qty", nil, report) {
			words = append(words, row.Entries[0].Value.Text)
		}
	}
	for _, p := range report.Problems {
		if p.Severity != source.Notice {
			words = append(words, "!"+p.Code)
		}
	}
	return strings.Join(words, " ")
}

// expectCards reads each key as a CSV file with slashes for line ends.
func expectCards(t *testing.T, headerRow string, cases map[string]string) {
	t.Helper()
	for data, want := range cases {
		var report source.Report
		table := parse(&source.File{Name: "c.csv"}, []byte(strings.ReplaceAll(data, "/", "\n")), Options{HeaderRow: option(headerRow)}, &report)
		if got := outcome(table, &report); got != want {
			t.Errorf("%s\ngot  %q\nwant %q", data, got, want)
		}
	}
}

func TestHeaderIsTheFirstRowAsWideAsTheTable(t *testing.T) {
	expectCards(t, "", map[string]string{
		"Term,Opposite/hot,cold/up,down/question,answer":      "hot up question",
		"English,German/house,Haus/name,Name":                 "house name",
		"Spiel,,,/Stand,Mai,,/Karte,Art,Wert,Satz/A,x,1,y":    "A !table-header",
		"Game,Lantern/Date,Monday//name,text,cost/A,x,1":      "A",
		"Spiel,,,,/Karte,Art,Wert,Satz,Ort/A,,,,/B,x,,,/C,,1": "A B C",
		"Karte,Satz,,,,/A,x,,1,2,3/B,y,,4,5,6":                "A B",
		"en,de,,/house,Haus,,/name,Name,,check/dog,Hund,,":    "house name dog",
		"en,de/house,Haus/name,Name,check/dog,Hund":           "house name dog !extra-cells",
		"Card,Rule,,,/A,x,a,b,c/B,y,d,e,f":                    "B !table-header",
		"Game,v2,/name,text,cost/A,x,1":                       "A",
		"Spiel,,,/Stand,Mai,,//Karte,Art,Wert,Satz/A,x,1,y":   "A",
		"Karte,Satz,/A,x,ok/B,y,ok":                           "A B !blank-column",
		"Karte,Satz/A,x, y, z, w/B,y/C,z":                     "A B C !extra-cells",
		"Cards, second draft/Name,Text/A,x":                   "Name A !table-header",
		"Game,Lantern/Date,Monday//Name,Text/A,x":             "Date Name A !table-header",
	})
	expectCards(t, "4", map[string]string{"Game,Lantern/Date,Monday//Name,Text/A,x": "A", "a/b/c": "!table-header", "a/b/c/d": "!no-cards"})
	expectCards(t, "none", map[string]string{"1,Smith,1/2,Smith,3": "1 2", "A,B": "A"})
	expectCards(t, "top", map[string]string{"a/b": "!bad-value"})
}

func TestWorkingCellsAndShiftedRows(t *testing.T) {
	expectCards(t, "", map[string]string{
		"name,text,,/A,x,,check/,,,54":     "A",
		",name,text/0,A,x/1,B,y":           "A B",
		",name,text/Axe,A,x":               "A !blank-column",
		"name,text,/A,Run, hide/B,y,":      "A B !extra-cells",
		"name,text,/A,Pay 1,000 gold/B,y,": "A B !extra-cells",
		"name,text,/A,1,000,/B,y,":         "A B !extra-cells",
	})
}

func TestSectionRows(t *testing.T) {
	expectCards(t, "", map[string]string{
		"name,text,qty/Tools/A,x,3/Boats/B,y,2":        "A B",
		"name,text,qty/A,x,3//Boats/B,y,2":             "A Boats B !table-section",
		"name,text,qty/A,x,3//Boats/B,y,2//Nets/C,z,1": "A B C",
		"name,text,qty/,Skip,/A,x,3/,Again,/B,y,2":     "Skip A Again B !table-section",
		"name,text,qty/A,x,3/Boats/B,y,2":              "A Boats B !table-section",
		"name,text,cost/Tools/A,x,3/Boats/B,y,2":       "Tools A Boats B !table-section",
		"name,text,cost/A,x,3/Pass/B,y,2":              "A Pass B",
		"name,text,qty/A,x,/Pass/B,y,2":                "A Pass B",
		"name,text,qty/Pass,,1/A,x,3/Skip,,1/B,y,2":    "Pass A Skip B",
		"name,qty/A/B,2/C/D,3":                         "A B C D",
		"en,de/Taxi,Taxi/dog,Hund":                     "Taxi dog",
	})
}

func TestBlankCopiesAreTheSetsDefault(t *testing.T) {
	var report source.Report
	data := "name,text,qty\nMiss,,\nA,x,2\nDodge,,\nB,y,1\nAll,,11"
	rows := parse(&source.File{Name: "c.csv"}, []byte(data), Options{}, &report).Cards("qty", option("4"), &report)
	expect(t, strings.Join(source.Names(rows, func(row *source.Node) string { return row.Get("name").Text }), " "), "Miss A Dodge B")
	expect(t, outcome(nil, &report), "!table-section")
}

func TestNamesThatMayNumberTheCards(t *testing.T) {
	for name, want := range map[string]bool{"Number in set": true, "No. in deck": true, "Number of cards": false, "Quantity in deck": false} {
		if MayNumberCards(name) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}

func TestValuesMergedAcross(t *testing.T) {
	var report source.Report
	g := grid{file: &source.File{Sheet: "Cards"}, report: &report}
	for i, row := range []string{"Game,<,<", "name,text,<", "Tools,<,<", "A,x,<", "B,y", "Boats,<,<"} {
		r := record{row: int32(i + 1)}
		for column, text := range strings.Split(row, ",") {
			pos := source.Pos{File: g.file, Line: r.row, Column: int32(column + 1)}
			if r.width++; text == "<" {
				text, pos = r.cells[column-1].text, r.cells[column-1].pos
			}
			r.add(text, column, pos)
		}
		g.add(r)
	}
	expect(t, outcome(g.table(), &report), "A B")
}

func TestSumRows(t *testing.T) {
	expectCards(t, "", map[string]string{
		"name,text,qty/A,x,20/B,y,30/Whole deck,,50":                    "A B",
		"name,text,qty/A,x,1/B,y,2/,,3":                                 "A B 3 !table-total",
		"name,qty/A,1/B,2/Gesamt:,3":                                    "A B",
		"name,text,qty/A,x,20/B,y,30/Cards,,50/Sheets,,6":               "A B !table-total",
		"name,text,qty/A,x,1/B,y,2/Subtotal,,3/C,z,4/Subtotal,,4/,,7":   "A B C",
		"name,text,qty/Red/A,x,5/B,y,6/Reds,,11/Blue/C,z,1/D,z,1/Us,,2": "A B Reds C D Us !table-total !table-total",
		"name,text,qty/A,x,20/B,y,30/C,z,50":                            "A B C",
		"name,text,qty/A,x,1/B,y,1/Total War,z,2":                       "A B Total War",
		"name,text,qty/A,x,1/B,y,1/Pass,,2/C,z,1":                       "A B Pass C",
		"name,qty/A,20/B,30/All cards,50":                               "A B",
		"name,text,qty/Total,,50/A,x,20/B,y,30":                         "A B",
		"name,text,qty/A,x,20/B,y,30/Total,in all,50":                   "A B",
		"name,qty/A,20/B,30/Forest,50":                                  "A B !table-total",
		"name,qty/Wolf,2/Seer,1/Villager,3":                             "Wolf Seer Villager",
		"name,text,qty/A,x,1/B,y,1/Pass,,2":                             "A B Pass !table-total",
		"name,qty/A,20/B,30/All,50":                                     "A B",
		"name,text,qty/A,x,20/B,y,30/Alles,,50":                         "A B",
		"name,text,qty/A,x,20/B,y,/C,z,30/Cards in all,,51":             "A B C",
		"name,text,qty/A,x,20/B,y,/C,z,30/Cards in all,,50":             "A B C",
		"name,text,qty/A,x,50/All of them,,50":                          "A",
		"name,text,qty/Total cards,,50/A,x,20/B,y,30":                   "A B",
		"name,text,qty/Alles,,50/A,x,20/B,y,30":                         "Alles A B !table-total",
		"name,text,qty/A,x,1/B,y,2/Total War,,3":                        "A B Total War !table-total",
		"name,qty/Plus,2/Minus,2/Sum,4":                                 "Plus Minus Sum !table-total",
		"name,qty/Sum,4/Plus,2/Minus,2":                                 "Sum Plus Minus",
		"name,text,qty/A,x,1/B,x,1/C,x,1/D,x,1/Gold,,4/Tin,,6/Zinc,,10": "A B C D Gold Tin Zinc",
		"name,qty/A,2/B,1/Total,4":                                      "A B Total !table-total",
		"name,cost/A,2/Total,2":                                         "A Total !table-total",
	})
}

func TestNamesOfTheCopies(t *testing.T) {
	for want, names := range map[string]string{
		"plain": "card-count|cardCount|CARD_COUNT|# of cards|No. of copies|Number of copies|Quantity in deck|# in deck|Qty.|Card amount|" +
			"Anzahl|Anzahl der Karten|Quantité|Nombre de cartes|Nº de cartas|Cantidad|Количество|Кол-во|枚数|カード枚数|張數|Số lượng|수량|Ilość",
		"doubtful": "Amount|Number|#|No.|Cards|Total",
		"field":    "Card number|Card #|Set number|Player count|Number of players|Cost|Deck|Card|Gold amount|Count 2|",
	} {
		for name := range strings.SplitSeq(names, "|") {
			got := "field"
			if IsCopiesName(name) {
				got = "plain"
			} else if MayBeCopiesName(name) {
				got = "doubtful"
			}
			expect(t, name+": "+got, name+": "+want)
		}
	}
}

func TestCardsInGroups(t *testing.T) {
	expect(t, read("c.yaml", "suits: {Tide: {2: a}, Wind: {2: b}}", Options{}), "1:9 wrong-type")
	expect(t, read("c.yaml", "Tide: [a]\nWind: [b]", Options{}), "1:1 wrong-type")
	expect(t, read("c.yaml", "a: {stats: {x: 1}}\nb: {stats: {x: 2}}", Options{}), "id=a|stats= / id=b|stats=")
}
