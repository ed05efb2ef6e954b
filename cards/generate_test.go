package cards_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

// roster spells each card of an edition as "set/id=Name", with its copies if there are several.
func roster(edition *cards.Edition) string {
	var spelt []string
	for _, set := range edition.Sets() {
		for _, card := range set.Cards() {
			spelt = append(spelt, strings.TrimSuffix(fmt.Sprintf("%s=%s×%d", card.Ref(), card.Name(), card.Copies()), "×1"))
		}
	}
	return strings.Join(spelt, ", ")
}

// faultsOf spells the errors and warnings of a deck, once each, as "line code: message; hint".
func faultsOf(archive string) string {
	_, problems := allProblems(files(archive))
	var spelt string
	for _, p := range problems {
		if line := fmt.Sprintf("%d %s: %s; %s\n", p.Line, p.Code, p.Message, p.Hint); p.Severity != cards.Notice && !strings.Contains(spelt, line) {
			spelt += line
		}
	}
	return spelt
}

func expectFault(t *testing.T, archive, want string) {
	t.Helper()
	if got := faultsOf(archive); !strings.HasPrefix(got, want) || strings.Count(got, "\n") != 1 {
		t.Errorf("%s\ngives %q, want just %q", archive, got, want)
	}
}

func TestGenerateMakesEveryCombinationWithAReadableID(t *testing.T) {
	for recipes, want := range map[string]string{
		`{for: {e: [R, G], rank: 1..2}, name: Rune $rank}`:   "a/rune-1-r=Rune 1, a/rune-2-r=Rune 2, a/rune-1-g=Rune 1, a/rune-2-g=Rune 2",
		`{for: {n: [A, 3..2, K]}, name: $n, copies: 2}`:      "a/a=A×2, a/3=3×2, a/2=2×2, a/k=K×2",
		`{for: {n: [-1, 1, +1, 1]}, name: Move $n}`:          "a/move-minus-1=Move -1, a/move-1=Move 1, a/move-plus-1=Move +1, a/move-1-2=Move 1",
		`{for: {s: [♥, ♠], n: [7]}, name: $n$s}`:             "a/71=7♥, a/72=7♠",
		`{for: {s: [x], n: 1..2}, id: $(s)-$n, name: Go $n}`: "a/x-1=Go 1, a/x-2=Go 2",
		`{for: {n: 09..10}, name: No. $n}`:                   "a/no-09=No. 09, a/no-10=No. 10",
		`{for: {n: 1..2}, name: Coin $(= n * 10)}`:           "a/coin-10=Coin 10, a/coin-20=Coin 20",
		`{for: {k: [{name: Sun, v: 1}]}, name: The $k.name}`: "a/the-sun=The Sun",
		`{for: {n: 1..2}}, {name: Wild}`:                     "a/1=1, a/2=2, a/wild=Wild",
		`{for: {s: suits}, name: Ace of $s.name}`:            "a/ace-of-cups=Ace of Cups, a/ace-of-swords=Ace of Blades",
	} {
		deck := "sets:\n  a: {generate: [" + recipes + "]}\n  suits: {print: false, cards: {cups: Cups, swords: Blades}}\n"
		expect(t, roster(sound(t, deck, "")), want)
		expect(t, faultsOf(deck), "")
	}
}

const tarot = `
-- base.yaml --
sets:
  pips:
    front: t
    generate: [{for: {suit: suits, rank: 1..2}, name: $rank of $suit}]
    cards: {1-of-cups: {name: Grail}}
  suits: {print: false, cards: {cups: Cups, swords: Swords}}
templates: {t: {text: $name}}
`

func TestAnOverlayChangesGeneratedCards(t *testing.T) {
	for sets, want := range map[string]string{
		`pips: {cards: {2-of-cups: {copies: 0}, 1-of-swords: Dirk}}`:                "pips/1-of-cups=Grail, pips/1-of-swords=Dirk, pips/2-of-swords=2 of Swords",
		`suits: {cards: {cups: {copies: 0}, swords: Blades, rods: Rods}}`:           "pips/1-of-swords=1 of Blades, pips/2-of-swords=2 of Blades, pips/1-of-rods=1 of Rods, pips/2-of-rods=2 of Rods",
		`pips: {generate: [{for: {suit: suits, rank: [1]}, name: $rank of $suit}]}`: "pips/1-of-cups=Grail, pips/1-of-swords=1 of Swords",
		`pips: {cards: [Fool]}`: "pips/fool=Fool",
	} {
		deck := "extends: base.yaml\nsets: {" + sets + "}" + tarot
		expect(t, roster(sound(t, deck, "")), want)
		expect(t, faultsOf(deck), "")
	}
	expectFault(t, "extends: base.yaml\nsets: {pips: {cards: {2-of-cup: {copies: 0}}}}"+tarot, `2 unknown-card: there is no card "2-of-cup" to drop; did you mean "2-of-cups"?`)
}

func TestGeneratedTextIsTranslatedOnce(t *testing.T) {
	deck := "extends: base.yaml" + tarot + "-- translations/de.po --\n"
	for _, e := range [][3]string{
		{"title", "game", "Spiel"}, {"pips/name", "Pips", "Zahlen"}, {"pips/*/name", "$rank of $suit", "$suit $rank"},
		{"pips/1-of-cups/name", "Grail", "Gral"}, {"suits/cups/name", "Cups", "Kelch"}, {"suits/swords/name", "Swords", "Schwert"},
	} {
		deck += fmt.Sprintf("msgctxt %q\nmsgid %q\nmsgstr %q\n\n", e[0], e[1], e[2])
	}
	expect(t, roster(sound(t, deck, "de")), "pips/1-of-cups=Gral, pips/2-of-cups=Kelch 2, pips/1-of-swords=Schwert 1, pips/2-of-swords=Schwert 2")
	expect(t, faultsOf(deck), "")
}

func TestATranslationCanReorderAGeneratedName(t *testing.T) {
	deck := "sets: {a: {front: t, generate: [{for: {tint: [Red], n: [7]}, name: $tint $n, odds: $n/$n}]}}\n" +
		"templates: {t: {column: [{text: $name}, {text: $odds}]}}\n-- translations/fr.po --\n"
	for _, e := range [][3]string{{"title", "game", "Jeu"}, {"a/name", "A", "Un"}, {"a/*/tint", "Red", "rouge"}, {"a/*/name", "$tint $n", "$n $tint"}} {
		deck += fmt.Sprintf("msgctxt %q\nmsgid %q\nmsgstr %q\n\n", e[0], e[1], e[2])
	}
	expect(t, roster(sound(t, deck, "fr")), "a/red-7=7 rouge")
	expect(t, faultsOf(deck), "")
}

func TestAFaultyGenerateIsOneErrorAtItsLine(t *testing.T) {
	for recipe, want := range map[string]string{
		`{for: {x: 1..1000, y: 1..1000}}`: "4 limit: with these values of y,",
		`{for: {x: 1..999999999}}`:        "4 limit",
		`{for: {x: 1-13}}`:                "4 bad-value: in for, x takes a list",
		`{for: {x: [A, 1..2.5]}}`:         "4 bad-value: for cannot count",
		`{for: {x: []}}`:                  "4 bad-value",
		`{for: {x: suit}}`:                `4 bad-value: in for, x takes a list, a range of whole numbers or the id of a set; did you mean "suits"?`,
		`{for: {x: a}}`:                   "4 cycle",
		`{for: 1..3}`:                     "4 wrong-type",
		`{for: {copies: 1..3}}`:           "4 bad-value: copies is not a field",
		`{for: {x: 1..3}, x: 2}`:          "4 duplicate-key",
		`{for: {x: 1..3}, id: same}`:      "4 duplicate-id",
		`Rune`:                            "4 wrong-type",
	} {
		expectFault(t, "sets:\n  a:\n    generate:\n      - "+recipe+"\n  suits: {print: false, cards: [Cups]}\n", want)
	}
}

func TestEachCountsAndConditionsCompare(t *testing.T) {
	for box, want := range map[string]string{
		`{each: 3..1, text: $index-$item}`:                                       "{text=1-3} {text=2-2} {text=3-1}",
		`{each: 4..$cost, text: $item}`:                                          "{text=4} {text=5}",
		`{each: 6..$cost, text: $item}, {text: z}`:                               "{text=z}",
		`{each: [a, b], if: {index: ">1"}, text: $item}`:                         "{text=b}",
		`{each: 1..9, if: {item: [2..3, "≥ 9"]}, text: $item}`:                   "{text=2} {text=3} {text=9}",
		`{each: 1..9, if: {item: ">$cost"}, unless: {item: "<=8"}, text: $item}`: "{text=9}",
		`{if: {blank: "<3"}, text: a}, {if: {name: "<3"}, text: b}, {text: z}`:   "{text=z}",
		`{if: {roll: ">3"}, text: a}, {if: {roll: ">4"}, text: b}`:               "{text=b}",
	} {
		deck := "sets: {a: {front: t, cards: [{name: A, cost: 5, roll: 6, blank: ''}, {name: B, roll: '>3', copies: 0}]}}\ntemplates: {t: {row: [" + box + "]}}"
		expect(t, fronts(sound(t, deck, "")), "{row=("+want+")}")
	}
	expectFault(t, "sets: {a: {front: t, cards: [{n: 7}]}}\ntemplates:\n  t:\n    text: x\n    unless:\n      n: >3\n", `6 needs-quotes: YAML reads >3 as the start`)
	const own = "sets: {a: {front: t, cards: [{index: 7}]}}\ntemplates: {t: {row: [BOX]}}"
	expect(t, fronts(sound(t, strings.Replace(own, "BOX", "{each: 1..2, text: $index}", 1), "")), "{row=({text=7} {text=7})}")
	expectFault(t, strings.Replace(own, "BOX", "{each: 1..999999999, text: $index}", 1), "2 limit")
	expectFault(t, strings.Replace(own, "BOX", "{each: 1..2.5, text: $index}", 1), "2 bad-value: each cannot count")
}

// The manual's two decks are read from it, so that its claims hold.
func TestWellKnownDecksTakeUnderFifteenLines(t *testing.T) {
	page, err := os.ReadFile("../docs/generating.md")
	if err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]struct {
		pieces int
		copies map[string]int
	}{
		"poker.yaml":   {52, map[string]int{"a-of-hearts": 1, "10-of-clubs": 1, "k-of-spades": 1}},
		"colours.yaml": {108, map[string]int{"red-0": 1, "blue-9": 2, "green-skip": 2, "wild": 4, "wild-draw-four": 4}},
	} {
		_, deck, _ := strings.Cut(string(page), "```yaml "+file+"\n")
		deck, _, _ = strings.Cut(deck, "```")
		expect(t, faultsOf(deck), "")
		pieces, copies := 0, map[string]int{}
		for _, set := range sound(t, deck, "").Sets() {
			for _, card := range set.Cards() {
				pieces, copies[card.ID()] = pieces+card.Copies(), card.Copies()
			}
		}
		if lines := strings.Count(deck, "\n"); pieces != want.pieces || lines >= 15 {
			t.Errorf("%s has %d pieces in %d lines", file, pieces, lines)
		}
		for id, count := range want.copies {
			if copies[id] != count {
				t.Errorf("%s has %d of %s, want %d", file, copies[id], id, count)
			}
		}
	}
}
