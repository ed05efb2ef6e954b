package layout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

const paleOnes = `sets: {s: {front: t, cards: {a: {name: Ant, ink: white}, b: {name: Bee, ink: black}, c: {name: Cat, ink: white}, d: {name: Dog, ink: white}}}}
templates: {t: {padding: safe, text: $name, color: $ink}}`

func TestOneFaultOfADesignIsToldOnce(t *testing.T) {
	problems := layout.Compose(editionOf(t, paleOnes), layout.Options{}).Problems()
	wantProblems(t, problems, "warning text-invisible s/a")
	if p := problems[0]; !strings.HasSuffix(p.Message, "(also on 2 more cards)") || !strings.HasSuffix(p.Hint, "s/c, s/d") {
		t.Errorf("got %q and %q", p.Message, p.Hint)
	}
}

func TestOnlyReportsOnWhatItPrints(t *testing.T) {
	wantProblems(t, composeOnly(t, paleOnes, "s/b", "s/d").Problems(), "warning text-invisible s/d")
	document := composeOnly(t, paleOnes, "s/b")
	wantProblems(t, document.Problems())
	if pieces := sheetsOf(t, document, layout.SheetOptions{}).Pieces(); pieces != 1 {
		t.Errorf("%d pieces are printed, though only one was reported on", pieces)
	}
}

func TestTheCoverOfTheRulesIsJudged(t *testing.T) {
	for color, want := range map[string][]string{"black": nil, "ivory": {"warning text-invisible"}} {
		deck, _ := cards.LoadFS(fstest.MapFS{
			"game.yaml": {Data: []byte("rules: r.md\nsets: {s: {cards: [A]}}\ntemplates: {cover: {padding: safe, text: Rules, color: " + color + "}}")},
			"r.md":      {Data: []byte("# Play\n\nDraw a card.\n")},
		}, "game.yaml", cards.Options{})
		edition, _ := deck.Edition("")
		wantProblems(t, layout.Compose(edition, layout.Options{}).Rules(layout.RulesOptions{}).Problems(), want...)
	}
}

func tiledDeck(count int) string {
	var deck strings.Builder
	deck.WriteString("templates: {t: {padding: safe, tile: {icon: key, width: 1mm, height: 1mm, color: silver}, text: $name}}\nsets: {s: {front: t, cards: [")
	for i := range count {
		fmt.Fprintf(&deck, "Card %d, ", i)
	}
	return deck.String() + "]}}"
}

func TestCardsShareAPattern(t *testing.T) {
	size := func(count int) int {
		return len(pdfOf(t, sheetsOf(t, compose(t, tiledDeck(count)), layout.SheetOptions{})))
	}
	for _, count := range []int{20, 200} { // the second is placed in rows
		if one, many := size(1), size(count); many > one+500*count {
			t.Errorf("1 card takes %d bytes, and %d take %d", one, count, many)
		}
	}
}

func BenchmarkThousandTiledCards(b *testing.B) {
	for b.Loop() {
		pdfOf(b, sheetsOf(b, compose(b, tiledDeck(1000)), layout.SheetOptions{}))
	}
}

func TestAScriptThatNoFontHasIsOneError(t *testing.T) {
	deck, _ := cards.LoadFS(fstest.MapFS{
		"game.yaml": {Data: []byte("title: ᚠ\nrules: r.md\nsets: {s: {cards: [ᚠᚢ, ᚢᚦ]}}")}, "r.md": {Data: []byte("ᚨ\n\nᚱ\n")},
	}, "game.yaml", cards.Options{})
	edition, _ := deck.Edition("")
	document := layout.Compose(edition, layout.Options{})
	box, _ := document.Box(layout.BoxOptions{})
	problems := slices.Concat(document.Problems(), document.Rules(layout.RulesOptions{}).Problems(), box.Problems())
	if len(problems) != 1 || strings.Count(problems[0].Message, "U+") != 3 {
		t.Errorf("got %v, want one error with the cards' three letters", problems)
	}
}

func TestATagOnManyCardsIsToldOnce(t *testing.T) {
	edition := editionOf(t, "sets:\n  s:\n    cards:\n      a: <li>A</li>\n      b: <li>B</li>")
	wantProblems(t, layout.Compose(edition, layout.Options{}).Problems(), "warning unknown-tag s/a")
}

func composeOnly(t *testing.T, deck string, only ...string) *layout.Document {
	t.Helper()
	document, err := layout.ComposeContext(t.Context(), editionOf(t, deck), layout.ComposeOptions{Only: only})
	if err != nil {
		t.Fatal(err)
	}
	return document
}
