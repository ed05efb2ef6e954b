package cards_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
)

func TestEditsOfFilesOfCards(t *testing.T) {
	const two = "Name,Qty,Text\nAnt,2,small\nBee,,\"a, b\"\n"
	for _, c := range []struct{ name, file, keys, before, change, after, path string }{
		{"cell", "c.csv", "", two, `set @/ant/text "say \"hi\"\nnow"`, "Name,Qty,Text\nAnt,2,\"say \"\"hi\"\"\nnow\"\nBee,,\"a, b\"\n", ""},
		{"quotes stay", "c.csv", "", two, `set @/bee/text "c"`, "Name,Qty,Text\nAnt,2,small\nBee,,\"c\"\n", ""},
		{"quotes go with a space", "c.csv", "", "name,text\nA,\"a \"\n", `set @/a/text "a b"`, "name,text\nA,a b\n", ""},
		{"count", "c.csv", "", two, `set @/bee/copies 3`, "Name,Qty,Text\nAnt,2,small\nBee,3,\"a, b\"\n", ""},
		{"rename", "c.csv", "", two, `set @/ant/name "Big Cat "`, "Name,Qty,Text\n\"Big Cat \",2,small\nBee,,\"a, b\"\n", "@/big-cat/name"},
		{"list", "c.csv", "", two, `set @/ant/text ["a","b"]`, "Name,Qty,Text\nAnt,2,\"a, b\"\nBee,,\"a, b\"\n", ""},
		{"clear", "c.csv", "", two, `remove @/ant/text`, "Name,Qty,Text\nAnt,2,\nBee,,\"a, b\"\n", ""},
		{"column", "c.csv", "", two, `set @/bee/icon "bee"`, "Name,Qty,Text,icon\nAnt,2,small,\nBee,,\"a, b\",bee\n", ""},
		{"column past a note", "c.csv", "", "name,text\nA,a,note\nB\n", `set @/b/icon "x"`, "name,text,,icon\nA,a,note\nB,,,x\n", ""},
		{"add", "c.csv", "", two, `add @ {"name":"Cow","copies":4}`, two + "Cow,4,\n", "@/cow"},
		{"add with no last line end", "c.tsv", "", "\"name\"\t\"text\"\r\nA\ta", `add @ {"name":"B"}`, "\"name\"\t\"text\"\r\nA\ta\r\n\"B\"\t", "@/b"},
		{"copy", "c.csv", "", "id;name\nx;A\ny;B\n", `copy @/x`, "id;name\nx;A\nx-2;A\ny;B\n", "@/x-2"},
		{"copy by name", "c.csv", "", two, `copy @/bee`, two + "Bee,,\"a, b\"\n", "@/bee-2"},
		{"remove", "c.csv", "", two, `remove @/ant`, "Name,Qty,Text\nBee,,\"a, b\"\n", ""},
		{"title, mark and spaces", "c.csv", "", "\uFEFFMy game\r\n\r\nname; text\r\nA; a \r\n", `set @/a/text "=1+1"`, "\uFEFFMy game\r\n\r\nname; text\r\nA; =1+1 \r\n", ""},
		{"rows of another set", "c.csv", "where: {kind: b}", "name,kind\nA,a\nB,b\nC,b\n", `set @/c/name "A"`, "name,kind\nA,a\nB,b\nA,b\n", "@/a/name"},
		{"add to a set that chooses rows", "c.csv", "where: {kind: b}", "name,Kind\nB,b\nA,a\n", `add @ {"name":"C"}`, "name,Kind\nB,b\nC,b\nA,a\n", "@/c"},
		{"add above a total", "c.csv", "", "name,qty\nA,2\nB,3\nTotal,5\n", `add @ {"name":"C"}`, "name,qty\nA,2\nB,3\nC,\nTotal,6\n", "@/c"},
		{"old encoding", "c.csv", "encoding: windows-1252", "name,text\nA,a\n", `set @/a/text "é"`, "name,text\nA,\xe9\n", ""},
		{"beyond an old encoding", "c.csv", "encoding: windows-1252", "name,text\nA,\xe9\n", `set @/a/text "貓"`, "", "refused: encoding"},
		{"UTF-16", "c.csv", "", "\xff\xfen\x00a\x00m\x00e\x00\n\x00A\x00", `add @ {"name":"é"}`, "\xff\xfen\x00a\x00m\x00e\x00\n\x00A\x00\n\x00\xe9\x00", "@/é"},
		{"last row", "c.csv", "", "name\nA\n", `remove @/a`, "", "refused: blank"},
		{"last cell", "c.csv", "", "name\nA\nB\n", `set @/a/name ""`, "", "refused: blank"},
		{"YAML list", "c.yaml", "", "# c\n- {name: A}\n- name: B\n", `set @/b/text "t"`, "# c\n- {name: A}\n- name: B\n  text: t\n", ""},
		{"YAML list with a count", "c.yaml", "", "cards:\n  - {name: A, qty: 2}\n", `set @/a/copies 3`, "cards:\n  - {name: A, qty: 3}\n", ""},
		{"YAML map", "c.yaml", "", "a: {name: A}\nb: {name: B}\n", `copy @/a`, "a: {name: A}\na-2: {name: A}\nb: {name: B}\n", "@/a-2"},
		{"JSON number", "c.json", "", `[{"name":"A","cost":1}]`, `set @/a/cost "20"`, `[{"name":"A","cost":20}]`, ""},
		{"JSON text", "c.json", "", `[{"name":"A","cost":1}]`, `set @/a/cost "01"`, `[{"name":"A","cost":"01"}]`, ""},
		{"JSON key", "c.json", "", "[\n\t{\n\t\t\"name\": \"A\"\n\t}\n]", `set @/a/text "x\n"`, "[\n\t{\n\t\t\"name\": \"A\",\n\t\t\"text\": \"x\\n\"\n\t}\n]", ""},
		{"JSON copy", "c.json", "", "[\n  {\n    \"name\": \"A\"\n  }\n]", `copy @/a`, "[\n  {\n    \"name\": \"A\"\n  },\n  {\n    \"name\": \"A\"\n  }\n]", "@/a-2"},
		{"JSON remove", "c.json", "", "[\n  {\"name\": \"A\"},\n  {\"name\": \"B\"}\n]", `remove @/b`, "[\n  {\"name\": \"A\"}\n]", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			checkEdit(t, []string{"deck.yaml", "sets:\n  s:\n    cards: " + c.file + "\n    " + c.keys + "\n", c.file, c.before}, c.change, c.after, c.path)
		})
	}
}

func TestEditsOfOtherKindsOfDeck(t *testing.T) {
	book := excelize.NewFile()
	for row, cells := range [][]any{{"name", "text"}, {"A", "a"}} {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("A", row+1), &cells); err != nil {
			t.Fatal(err)
		}
	}
	workbook, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	const generated = "sets:\n  s:\n    generate: [{for: {n: 1..2}, name: Rune $n}]\n"
	checkEdit(t, []string{"deck.yaml", generated}, `set @/rune-1/name "B"`, "", "refused: generated")
	checkEdit(t, []string{"deck.yaml", generated}, `add @ {"name":"B"}`, generated+"    cards:\n      b:\n        name: B\n", "@/b")
	checkEdit(t, []string{"deck.yaml", "sets: {s: {cards: c.xlsx}}", "c.xlsx", workbook.String()}, `set @/a/text "b"`, "", "refused: workbook")
	checkEdit(t, []string{"c.xlsx", workbook.String()}, `set sets/cards/cards/a/text "b"`, "", "refused: workbook")
	checkEdit(t, []string{"c.csv", "name,text\nA,a\n"}, `set sets/cards/cards/a/text "b"`, "name,text\nA,b\n", "")
	checkEdit(t, []string{"c.yaml", "- name: A\n"}, `set sets/cards/cards/a/text "b"`, "- name: A\n  text: b\n", "")
	checkEdit(t, []string{"c.csv", "name,text\nA,a\n"}, `set title "T"`, "", "refused: bare")
	checkEdit(t, []string{"deck.json", `{"sets": {"s": {"cards": {"a": "A"}}}}`}, `set theme/colors/ink "#000"`,
		`{"sets": {"s": {"cards": {"a": "A"}}}, "theme": {"colors": {"ink": "#000"}}}`, "")

	// An overlay changes the cards of an inherited table by id, even those of a workbook.
	g := gameToEdit(t, "mine.yaml", "extends: base.yaml\n", "base.yaml", "sets: {s: {cards: c.xlsx}}", "c.xlsx", workbook.String())
	g.do(`set @/a/text "b"`)
	if got, want := g.text("mine.yaml"), "extends: base.yaml\n"+editedSet+"      a:\n        text: b\n"; got != want {
		t.Errorf("wrote %q, want %q", got, want)
	}

	bundled, _ := cards.Load("mansion", cards.Options{Bundled: decks.FS()})
	_, err = bundled.Edit(cards.Change{Path: []string{"title"}, Value: "T"})
	if written := bundled.Written("title"); err == nil || written.Refusal.Reason != "bundled" || written.Value.Text() != "Murder at the Mansion" {
		t.Errorf("a bundled deck gave %v and %+v", err, written)
	}
}

func TestWrittenTellsOwnFromInherited(t *testing.T) {
	g := gameToEdit(t, "deck.yaml", editedOverlay+"labels: {victim: the **cook**, mine: x}\nsets: {rooms: {cards: {study: {Name: Lab}}}}\n")
	for path, want := range map[string]string{
		"labels/victim":                    "the **cook** false true",
		"labels/mine":                      "x false false",
		"labels/clue":                      "Scene item true false",
		"labels/none":                      " false false",
		"sets/rooms/cards/study/name":      "Lab false true",
		"sets/rooms/cards/study/clues/1":   "will true false",
		"templates/room/layers/0/use":      "plate true false",
		"sets/rooms/cards/kitchen/copies":  " false false",
		"sets/rooms/copies":                "2 true false",
		"sets/rooms/cards/kitchen/clues/9": " false false",
	} {
		w := g.deck.Written(strings.Split(path, "/")...)
		if got := fmt.Sprint(w.Value.Text(), " ", w.Inherited, " ", w.Overrides); got != want || w.Refusal != nil {
			t.Errorf("%s is %q, %v; want %q", path, got, w.Refusal, want)
		}
	}
	study := g.deck.Written("sets", "rooms", "cards").Value.Get("study")
	if at := study.Get("name").Position(); study.Get("icon").Text() != "bookshelf" || at.Line != 4 || filepath.Base(at.File) != "deck.yaml" {
		t.Errorf("the study has the icon %q, and its name is at %v", study.Get("icon").Text(), at)
	}
}

func TestEditCopiesATemplateInWhole(t *testing.T) {
	g := gameToEdit(t, "deck.yaml", editedOverlay)
	g.do(`set templates/room/padding "4mm"`)
	base, _ := os.ReadFile("../decks/mansion/deck.yaml")
	_, room, _ := strings.Cut(string(base), "\n  room:\n")
	room, _, _ = strings.Cut(room, "\n\n")
	if got, want := g.text("deck.yaml"), editedOverlay+"templates:\n  room:\n"+strings.Replace(room, "3.5mm", "4mm", 1)+"\n"; got != want {
		t.Errorf("wrote\n%s\nwant\n%s", got, want)
	}
	if g.do(`reset templates/room/padding`); g.deck.Written("templates", "room", "padding").Value.Text() != "3.5mm" {
		t.Error("the key was not reset")
	}
	if g.do(`reset templates/room`); g.text("deck.yaml") != editedOverlay {
		t.Errorf("reset left %q", g.text("deck.yaml"))
	}
}

func TestEveryDesignCanBeTakenOver(t *testing.T) {
	for _, design := range cards.Designs() {
		g := gameToEdit(t, "deck.yaml", "sets:\n  s:\n    design: "+design.Name+"\n    cards: [{name: A, text: T, question: Q, answer: R, rank: 2, suit: hearts}]\n")
		before := len(g.problems)
		for _, name := range []string{design.Name, design.Name + "-back", "table"} {
			if got := g.do("set templates/" + name + "/opacity 0.9"); strings.HasPrefix(got, "refused") {
				t.Errorf("%s: %s", name, got)
			}
		}
		if g.deck.Written("templates", design.Name).Inherited || len(g.problems) > before {
			t.Errorf("%s gave %v", design.Name, g.problems)
		}
	}
}

func TestEditGoesOnWhileTheDeckCannotBeLoaded(t *testing.T) {
	g := gameToEdit(t, "deck.yaml", "format: 1\nsets: {s: {cards: c.csv}}\n", "c.csv", "name,text\nA,a\nB,b\n")
	first := g.deck
	for _, change := range []string{`set format "x"`, `set @/b/text "bb"`, `set @/b/text "bbb"`, `set format "xy"`} {
		if got := g.do(change); strings.HasPrefix(got, "refused") || g.deck != first {
			t.Fatalf("%s: %s", change, got)
		}
	}
	if got := g.deck.Written("format").Value.Text() + g.deck.Written("sets", "s", "cards", "b", "text").Value.Text(); got != "xybbb" {
		t.Errorf("read %q", got)
	}
	if got := g.do(`set @/b/name "C"`) + g.do(`set @/b/name "Cd"`); got != "@/b/name@/b/name" || g.text("c.csv") != "name,text\nA,a\nCd,bbb\n" {
		t.Errorf("renaming gave %s", got)
	}
	g.write(g.path, []byte("sets: {"))
	if got := g.do(`set title "T"`); got != "refused: syntax" {
		t.Errorf("a broken file gave %s", got)
	}
}

func TestEditFollowsRowsThatMovedElsewhere(t *testing.T) {
	g := gameToEdit(t, "c.csv", "name,text\nA,a\nB,b\n")
	g.write(g.path, []byte("name,text\nB,b\nA,a\n"))
	if g.do(`set sets/cards/cards/a/text "x"`); g.text("c.csv") != "name,text\nB,b\nA,x\n" {
		t.Errorf("wrote %q", g.text("c.csv"))
	}
}

// BenchmarkEdit is one keystroke on a deck of 1,000 cards that has just been loaded: Written, and then Edit.
func BenchmarkEdit(b *testing.B) {
	yaml, csv := editedSet, "name,cost,text\n"
	for i := range 1000 {
		yaml += fmt.Sprintf("      card-%d:\n        name: Card %[1]d\n        cost: 3\n        text: Draw two cards, then discard one of them.\n", i)
		csv += fmt.Sprintf("Card %d,3,\"Draw two cards, then discard one of them.\"\n", i)
	}
	for name, files := range map[string][]string{"YAML": {"deck.yaml", yaml}, "CSV": {"deck.yaml", "sets: {s: {cards: c.csv}}", "c.csv", csv}} {
		b.Run(name, func(b *testing.B) {
			g, path := gameToEdit(b, files...), []string{"sets", "s", "cards", "card-900", "name"}
			for b.Loop() {
				b.StopTimer()
				g.load()
				b.StartTimer()
				if _, err := g.deck.Edit(cards.Change{Path: path, Value: g.deck.Written(path...).Value.Text() + "x"}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
