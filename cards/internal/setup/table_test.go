package setup

import (
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// phrasing prints a deck's own texts among the built-in words of a language.
type phrasing struct {
	language string
	contexts map[string]string
}

func (p phrasing) Word(key string, pairs ...string) string {
	var swaps []string
	for i := 0; i < len(pairs); i += 2 {
		swaps = append(swaps, "$"+pairs[i], pairs[i+1])
	}
	text := words.In(p.language).Get(key).String()
	// $n starts $name and $note, so it goes last.
	if len(swaps) > 2 && swaps[0] == "$n" {
		swaps = append(swaps[2:], swaps[:2]...)
	}
	return strings.NewReplacer(swaps...).Replace(text)
}

func (phrasing) CardName(card *deck.Card) string { return card.Fields.Get("name").String() }
func (phrasing) SetName(set *deck.Set) string    { return set.Name.Text }

func (p phrasing) Text(text *source.Node, context string) string {
	p.contexts[text.Text] = context
	return text.Text
}

func (p phrasing) Counted(text *source.Node, context, _ string) string { return p.Text(text, context) }

func TestTables(t *testing.T) {
	const plain = "sets: {cards: {copies: 9, cards: [Ace, Two]}}\n"
	for _, test := range []struct{ deck, language, want string }{
		{mansion, "en", `
Players | Crime scene | Other rooms | Items | Identities
Always |  |  |  | Secret Lover, Illegitimate Child
4 | 1 | 3 | 3 each | + 2 children
5 | 1 | 4 | 3 each | + 3 children
6 | 1 | 5 | 3 each | + 3 children, any 1 more
7 | 1 | 5 + 1 × Guest Room | 3 each | + 3 children, any 2 more
8 | 1 | 5 + 2 × Guest Room | 3 each | + 3 children, any 3 more
9 | 1 | 5 + 3 × Guest Room | 3 each | + 3 children, any 4 more`},
		{masquerade + "players: 2-9", "en", `
Players | Characters | Cards each | In the centre | Coins
Always | Judge, Bishop, King, Queen |  |  |
2 | + Fool, Witch | 3 | – | 6 each
3 | + Fool, Witch | 2 | – | 6 each
4 | + Thief, Cheat | 1 | 2 | 6 each
5 | + Witch, Cheat | 1 | 1 | 6 each
6 | + Witch, Cheat | 1 | – | 6 each
7 | + Fool, Thief, Witch | 1 | – | 6 each
8 | + Fool, Witch, 2 × Peasant | 1 | – | 6 each
9 | + Fool, Witch, 2 × Peasant, Cheat | 1 | – | 6 each`},
		{masquerade + "players: 8", "zh-Hant", `
人數 | Characters | Coins
8 | Judge、Bishop、King、Queen、Fool、Witch、Peasant × 2 | 每人 6`},
		{plain + "players: 1-4, 6\nsetup: {s: {from: cards, take: 2 each, players: {1-2: {take: 5 each, note: open}, 3-9: []}}}", "en", `
Players | Cards
1–2 | 5 each (open)
3–4, 6 | 2 each`},
		{plain + "players: 2-3\nsetup: {s: {from: cards, cards: ace, players: {2: [], 3: two}}}", "vi", `
Số người | Cards
Luôn có | Ace
2 | –
3 | + Two`},
		{small + "  s: {take: 1, from: a}\n  t: {name: Listed, cards: $s.to}", "en", `
Players | A | Listed
2–3 | 1 | 0–1`},
	} {
		s, problems := read(t, test.deck)
		if problems != "" {
			t.Fatal(problems)
		}
		got := ""
		for _, cells := range s.Table(phrasing{test.language, map[string]string{}}) {
			got += "\n" + strings.TrimSpace(strings.Join(cells, " | "))
		}
		if got != test.want {
			t.Errorf("got%s\nwant%s", got, test.want)
		}
	}
}

func TestTextsAreTranslatedUnderTheirStep(t *testing.T) {
	s, _ := read(t, mansion)
	p := phrasing{"en", map[string]string{}}
	s.Table(p)
	if len(p.contexts) != 3 || p.contexts["Crime scene"] != "setup/scene" || p.contexts["children"] != "setup/identities" {
		t.Errorf("asked to translate %v", p.contexts)
	}
}
