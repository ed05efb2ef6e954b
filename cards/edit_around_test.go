package cards_test

// These tests are of what must change along with an edited value.

import (
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

func TestEditsKeepTotalsInStep(t *testing.T) {
	const (
		head     = "name,qty,text\n"
		plain    = head + "A,2,a\nB,3,b\nTotal,5,\n"
		sections = head + "A,2,a\nB,3,b\nSubtotal,5,\nC,4,c\nD,4,d\nSubtotal,8,\nTotal,13,\n"
	)
	for _, c := range []struct{ name, before, change, after, path string }{
		{"count", plain, `set @/a/copies 10`, head + "A,10,a\nB,3,b\nTotal,13,\n", ""},
		{"blank count", plain, `set @/a/copies ""`, head + "A,,a\nB,3,b\nTotal,4,\n", ""},
		{"text", plain, `set @/a/text "x"`, head + "A,2,x\nB,3,b\nTotal,5,\n", ""},
		{"copy", plain, `copy @/b`, head + "A,2,a\nB,3,b\nB,3,b\nTotal,8,\n", "@/b-2"},
		{"remove", plain, `remove @/b`, head + "A,2,a\nTotal,2,\n", ""},
		{"at the top", head + "Total,5,\nA,2,a\nB,3,b\n", `copy @/b`, head + "Total,8,\nA,2,a\nB,3,b\nB,3,b\n", "@/b-2"},
		{"no label", head + "A,12,a\nB,3,b\n,15,\n", `set @/b/copies 4`, head + "A,12,a\nB,4,b\n,16,\n", ""},
		{"blanks as 0", head + "A,2,a\nB,,b\nC,3,c\nTotal,5,\n", `set @/b/copies 4`, head + "A,2,a\nB,4,b\nC,3,c\nTotal,9,\n", ""},
		{"sections", sections, `set @/c/copies 1`, head + "A,2,a\nB,3,b\nSubtotal,5,\nC,1,c\nD,4,d\nSubtotal,5,\nTotal,10,\n", ""},
		{"too small to be told from a card", head + "A,12,a\nB,3,b\n,15,\n", `set @/a/copies 1`, "", "refused: unsafe"},
	} {
		t.Run(c.name, func(t *testing.T) {
			checkEdit(t, []string{"deck.yaml", "sets: {s: {cards: c.csv}}", "c.csv", c.before}, c.change, c.after, c.path)
		})
	}
}

func TestInheritedValuesBringTheirPictures(t *testing.T) {
	const base = "templates:\n  t: {image: art/frame.svg#x}\n  u: {image: art/of-$(id).png}\n" +
		"sets: {s: {front: t, back: u, cards: {a: {name: A, image: art/a.png}}}}\n"
	game := func(more ...string) *editedGame {
		return gameToEdit(t, append([]string{
			"mine/deck.yaml", "extends: ../base\n", "base/deck.yaml", base,
			"base/art/a.png", "A", "base/art/frame.svg", "frame", "base/art/of-a.png", "of A",
		}, more...)...)
	}
	for _, c := range []struct{ change, file, content, written string }{
		{`copy @/a`, "art/a.png", "A", "art/a.png"},
		{`add @ {"name":"B","image":"art/a.png"}`, "art/a.png", "A", "art/a.png"},
		{`set templates/t/padding "1mm"`, "art/frame.svg", "frame", "art/frame.svg#x"},
		{`set templates/u/padding "1mm"`, "art/of-a.png", "of A", "art/of-$(id).png"},
	} {
		g := game()
		if g.do(c.change); g.text(c.file) != c.content || !strings.Contains(g.text("deck.yaml"), c.written) {
			t.Errorf("%s wrote %q and\n%s", c.change, g.text(c.file), g.text("deck.yaml"))
		}
	}

	g := game("mine/art/a.png", "my own", "mine/art/of-a.png", "my own")
	g.do(`copy @/a`)
	if named := g.deck.Written("sets", "s", "cards", "a-2", "image").Value.Text(); named != "art/a-2.png" || g.text(named) != "A" || g.text("art/a.png") != "my own" {
		t.Errorf("beside another picture of its name, the copy has %q", named)
	}
	if got := g.do(`set templates/u/padding "1mm"`); got != "refused: unsafe" {
		t.Errorf("a template that would show another picture gave %s", got)
	}
}

func TestARenamedCardKeepsAnIDThatIsInUse(t *testing.T) {
	const (
		alone  = "sets:\n  s: {cards: c.csv}\n"
		listed = alone + "  r:\n    fields: {needs: list of s}\n    cards: {x: {name: X, needs: [bee]}}\n"
		before = "name,text\nAnt,a\nBee,b\n"
		kept   = "name,text,id\nAnt,a,\nWasp,b,bee\n"
		rename = `set @/bee/name "Wasp"`
	)
	for name, files := range map[string][]string{
		"field":       {"deck.yaml", listed},
		"rules":       {"deck.yaml", alone + "rules: r.md\n", "r.md", "# Play\n\nTake $(s/bee).\n"},
		"translation": {"deck.yaml", alone, "translations/fr.po", "msgctxt \"s/bee/text\"\nmsgid \"b\"\nmsgstr \"c\"\n"},
	} {
		t.Run(name, func(t *testing.T) { checkEdit(t, append(files, "c.csv", before), rename, kept, "") })
	}
	checkEdit(t, []string{"deck.yaml", listed, "c.csv", before}, `set @/ant/name "Fly"`, "name,text\nFly,a\nBee,b\n", "@/fly/name")
	checkEdit(t, []string{"deck.yaml", listed, "c.csv", before}, `set @/ant/name "Bee"`, "name,text,id\nBee,a,ant\nBee,b,\n", "")

	g := gameToEdit(t, "deck.yaml", strings.Replace(listed, "c.csv", "[Ant, Bee]", 1))
	if got := g.do(rename); got != "@/bee/name" || slices.ContainsFunc(g.problems, func(p cards.Problem) bool { return p.Severity == cards.Error }) {
		t.Errorf("in a list of names, gave %s and %v", got, g.problems)
	}
}
