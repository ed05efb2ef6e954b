package cards_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
)

// tableSet is a deck whose one set reads the file that follows, with further keys for the set.
func tableSet(keys, name, content string) string {
	return fmt.Sprintf("sets: {s: {front: a, cards: %s, %s}}\ntemplates: {a: {text: $name}, b: {text: B $name}}\n-- %[1]s --\n%[3]s\n", name, keys, content)
}

// tally spells the first set's cards as id×copies, or else the first error or warning.
func tally(deck *cards.Deck, problems []cards.Problem) string {
	for _, p := range problems {
		if p.Severity != cards.Notice {
			return fmt.Sprintf("%s %s", p.Position, p.Code)
		}
	}
	edition, _ := deck.Edition("")
	var spelt []string
	for _, card := range edition.Sets()[0].Cards() {
		spelt = append(spelt, fmt.Sprintf("%s×%d", card.ID(), card.Copies()))
	}
	return strings.Join(spelt, " ")
}

func TestIDsAndCopiesOfATable(t *testing.T) {
	for _, c := range [][3]string{
		{"copies: 3", "QTY,Name\n,A\n0,B\n2.0,A\n1,A", "a×3 a-2×2 a-3×1"},
		{"", "Name, ID ,Count\nA,x,2", "x×2"},
		{"", "name,count,Copies\nA,5,2", "a×2"},
		{"copies-column: anzahl", "name,Anzahl,copies\nA,5,2", "a×5"},
		{"copies-column: none", "name,copies\nA,many", "a×1"},
		{"copies-column: amount", "name,qty\nA,2", "game/deck.yaml:1:51 unknown-column"},
		{"", "name,No. in deck\nA,1\nB,2\nC,3", "a×1 b×1 c×1"},
		{"", "name,No. in deck\nA,7\nB,2\nC,31", "a×1 b×1 c×1"},
		{"", "name,No. in deck\nA,2\nB,2\nC,3", "a×2 b×2 c×3"},
		{"", "name,qty,count\nA,2,3", "game/c.csv:1:10 ambiguous-copies"},
		{"", "name,qty\nA,+", "game/c.csv:2:3 bad-copies"},
		{"", "name,qty\nA,-1", "game/c.csv:2:3 bad-copies"},
		{"", "name,qty\nA,2.5", "game/c.csv:2:3 bad-copies"},
		{"", "name,qty\nA,1.000", "game/c.csv:2:3 bad-copies"},
		{"", "id,name\nx,A\nx,B", "game/c.csv:3:1 duplicate-id"},
		{"", "name,front\nA,b\nB,bb", "game/c.csv:3:3 unknown-template"},
		{"", "name,cost\n,1", "1×1"},
		{"", "deck,name,cost\nx,A,1\ndeck,name,gain\ny,B,2", "game/c.csv:3:1 table-header"},
		{"", "deck,name,cost\nx,A,1\ndeck,B,2", "a×1 b×1"},
	} {
		expect(t, tally(allProblems(files(tableSet(c[0], "c.csv", c[1])))), c[2])
	}
	expect(t, tally(allProblems(files(tableSet("", "c.json", `[{"ID": "x", "name": "A", "Qty": 2}]`)))), "x×2")
	expect(t, tally(allProblems(files(tableSet("", "c.yaml", "x: {name: A, copies: 2}\ny: B")))), "x×2 y×1")
	expect(t, tally(allProblems(files(tableSet("", "../c.csv", "name\nA")))), "game/deck.yaml:1:29 outside-folder")
	expect(t, tally(allProblems(files("sets: {s: {sheet: 2, cards: [A]}}"))), "game/deck.yaml:1:12 table-option")
}

func TestCopiesInOtherWordsUnlessTheDeckReadsThem(t *testing.T) {
	const rows = "-- c.csv --\nname,Anzahl\nA,2\nB,3\n"
	for deck, want := range map[string]string{
		"sets: {s: {cards: c.csv}}\n":                                                       "a×2 b×3",
		"sets: {s: {cards: c.csv, front: a}}\ntemplates: {a: {text: $name}}\n":              "a×2 b×3",
		"sets: {s: {cards: c.csv, front: a}}\ntemplates: {a: {text: $name $anzahl}}\n":      "a×1 b×1",
		"sets: {s: {cards: c.csv, front: a}}\ntemplates: {a: {text: $name, if: $anzahl}}\n": "a×1 b×1",
		"sets: {s: {cards: c.csv, fields: {anzahl: number}}}\n":                             "a×1 b×1",
		"rules: r.md\nsets: {s: {cards: c.csv}}\n-- r.md --\nTake $(s/a).anzahl.\n":         "a×1 b×1",
	} {
		expect(t, tally(allProblems(files(deck+rows))), want)
	}
	expect(t, tally(allProblems(files(tableSet("", "c.csv", "name,Cantidad\nA,a cup\nB,two")))), "a×1 b×1")
}

func TestCellsPrintAsTyped(t *testing.T) {
	for _, text := range []string{"001", "+1", "n/a", "TRUE", "$5", "[Action]", "{{x}}", "a < b & c", "2*3*4", "*/*", "*+1/*+1", "(a+1)*(b)*(2)", "#1: go", "=1+1"} {
		expect(t, fronts(sound(t, tableSet("", "c.csv", "name\n"+text), "")), "{text="+text+"}")
	}
	expect(t, fronts(sound(t, tableSet("", "c.csv", "name\n\"a\nb<br>c\""), "")), "{text=a\nb\nc}")
}

func TestFrontAndBackColumns(t *testing.T) {
	expect(t, fronts(sound(t, tableSet("", "c.csv", "name,Front,BACK\nX,b,none\nY,,a"), "")), "{text=B X}\n{text=Y}")
	const flashCards = `sets: {s: {front: a, cards: c.csv}}
templates: {a: {text: $front = $back}}
-- c.csv --
front,back
table,mesa
dog,perro
cat,gato
`
	expect(t, fronts(sound(t, flashCards, "")), "{text=table = mesa}\n{text=dog = perro}\n{text=cat = gato}")
}

func TestOverlayChangesATablesCards(t *testing.T) {
	const overlay = "extends: base.yaml\nsets: {s: {cards: {a: {name: Z, qty: 4}, b: {copies: 0}}}}\n-- base.yaml --\n"
	archive := overlay + tableSet("", "c.csv", "Name,Qty\nA,1\nB,1\nC,2")
	expect(t, tally(allProblems(files(archive))), "a×4 c×2")
	expect(t, fronts(sound(t, archive, "")), "{text=Z}\n{text=C}")
}

func BenchmarkLoadTenThousandRows(b *testing.B) {
	data := []byte("title,color,icon,body,qty\n")
	for i := range 10_000 {
		data = fmt.Appendf(data, "Card %d,#aa3311,torch,\"Draw two cards, then discard one of them unless you hold the iron key.\",1\n", i)
	}
	fsys := fstest.MapFS{"cards.csv": {Data: data}}
	for b.Loop() {
		if deck, problems := cards.LoadFS(fsys, "cards.csv", cards.Options{}); deck == nil {
			b.Fatal(problems)
		}
	}
}
