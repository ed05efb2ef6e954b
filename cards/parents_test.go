package cards_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

const commonBase = `-- base.yaml --
title: Base
language: en
players: 2-4
authors: Ann
credits: [Thanks to Ann., Thanks to Bo.]
rules: rules.md
labels: {mark: M}
theme: {colors: {ink: black}, styles: {s: {size: 9pt}}}
templates: {face: {text: $name $labels.mark, style: s}}
setup: {hand: {from: items, players: {2-4: {take: 1}}}}
sets:
  items: {front: face, cards: {rope: Rope, key: Key, axe: Axe}}
  rooms:
    front: face
    fields: {holds: list of items}
    cards: {hall: {name: Hall, holds: [rope, key]}, den: {name: Den, holds: [rope]}}
-- rules.md --
Play.
`

// family returns a deck that extends a and b, which both extend the base.
func family(own, a, b string) string {
	return fmt.Sprintf("extends: [a, b]\n%s\n%s-- a/deck.yaml --\nextends: ../base.yaml\n%s\n-- b/deck.yaml --\nextends: ../base.yaml\n%s\n", own, commonBase, a, b)
}

// faults spells each different error and warning of a deck, with its hint.
func faults(archive string) string {
	_, problems := allProblems(files(archive))
	var text string
	for _, p := range problems {
		line := fmt.Sprintf("%s:%d %s: %s (%s)\n", strings.TrimPrefix(p.File, "game/"), p.Line, p.Code, p.Message, p.Hint)
		if p.Severity != cards.Notice && !strings.Contains(text, line) {
			text += line
		}
	}
	return text
}

func expectOneFault(t *testing.T, archive string, parts ...string) {
	t.Helper()
	got := faults(archive)
	for _, part := range parts {
		if !strings.Contains(got, part) || strings.Count(got, "\n") != 1 {
			t.Errorf("want one problem with %q, got:\n%s", part, got)
			return
		}
	}
}

func names(edition *cards.Edition) string {
	var all []string
	for _, set := range edition.Sets() {
		for _, card := range set.Cards() {
			all = append(all, card.Name())
		}
	}
	return strings.Join(all, " ")
}

func credits(edition *cards.Edition) string {
	rules, _ := edition.Rules()
	return spell(rules.Get("credits"))
}

func TestParentsClashOnlyWhileTheyDifferAndNothingSettlesIt(t *testing.T) {
	for _, c := range []struct{ pattern, one, other, named string }{
		{"title: %s", "A", "B", "the title"},
		{"size: %s", "poker", "tarot", "the size"},
		{"labels: {mark: %s}", "A", "B", "labels.mark"},
		{"theme: {colors: {ink: %s}}", "red", "blue", "theme.colors.ink"},
		{"theme: {styles: {s: {size: %s}}}", "8pt", "10pt", "theme.styles.s.size"},
		{"templates: {face: {text: $name $labels.mark, %s}}", "bold: true", "italic: true", "templates.face"},
		{"setup: {hand: %s}", "none", "{name: Hand}", "setup.hand"},
		{"setup: {hand: {players: {%s}}}", "2-3: {take: 2}", "3-4: {take: 3}", "setup.hand.players.3"},
		{"setup: {hand: {players: {%s}}}", "'2, 3': {take: 2}", "3 to 4: {take: 3}", "setup.hand.players.3"},
		{"sets: {items: {copies: %s}}", "2", "3", "the copies of items"},
		{"sets: {items: {cards: {axe: {copies: %s}}}}", "0", "3", "the copies of items/axe"},
		{"sets: {items: {cards: {axe: %s}}}", "Adze", "{NAME: Hatchet}", "the name of items/axe"},
		{"sets: {items: {cards: %s}}", "[Rope, Key]", "{axe: Adze}", "the cards of items"},
	} {
		t.Run(c.named, func(t *testing.T) {
			one, other := fmt.Sprintf(c.pattern, c.one), fmt.Sprintf(c.pattern, c.other)
			for _, archive := range []string{family("", one, other), family("", other, one)} {
				expectOneFault(t, archive, "deck.yaml:1 extends-clash", c.named, "a/deck.yaml:2", "b/deck.yaml:2")
			}
			for _, archive := range []string{family(one, one, other), family("", one, one), family("", one, ""), family("", "", other)} {
				expect(t, faults(archive), "")
			}
		})
	}
}

func TestParentsAgreeAcrossSpellings(t *testing.T) {
	for one, other := range map[string]string{
		"size: poker":                        "size: 2.5x3.5in",
		`theme: {colors: {ink: "#AA0000"}}`:  `theme: {colors: {ink: "#aa0000"}}`,
		"sets: {items: {cards: {axe: Saw}}}": "sets: {items: {cards: {axe: {name: Saw}}}}",
		"theme: {styles: {s: {bold: true}}}": "theme: {styles: {s: {size: 8pt}}}",
	} {
		expect(t, faults(family("", one, other)), "")
	}
}

func TestOneNameMayBeTwoFiles(t *testing.T) {
	both := family("", "rules: rules.md", "rules: rules.md") + "-- a/rules.md --\nWin.\n-- b/rules.md --\n"
	expect(t, faults(both+"Win.\n"), "")
	expectOneFault(t, both+"Lose.\n", "the rules", "different files")
}

func TestASharedAncestorCountsOnce(t *testing.T) {
	archive := family("", "authors: [Ann, Cy]\ncredits: A.\nsets: {items: {cards: {axe: Adze, saw: Saw}}}",
		"authors: [Ann, Di]\ncredits: B.\nsets: {items: {cards: {pin: Pin}}}")
	edition := sound(t, archive, "")
	expect(t, names(edition), "Rope Key Adze Saw Pin Hall Den")
	expect(t, credits(edition), "(Thanks to Ann. Thanks to Bo. A. B.)")
	expect(t, strings.Join(edition.Authors(), " "), "Ann Cy Di")
	expect(t, names(sound(t, strings.Replace(archive, "[a, b]", "[b, a, base.yaml, a]", 1), "")), "Rope Key Adze Pin Saw Hall Den")
}

func TestOneParentDropsACardThatTheOtherChangesOrLists(t *testing.T) {
	drop, change := "sets: {items: {cards: {axe: {copies: 0}}}}", "sets: {items: {cards: {axe: Adze}}}"
	expectOneFault(t, family("", drop, change), "items/axe is dropped at game/a/deck.yaml:2", "changed at game/b/deck.yaml:2")
	expectOneFault(t, family("", change, drop), "items/axe is dropped at game/b/deck.yaml:2")
	expect(t, names(sound(t, family(drop, drop, change), "")), "Rope Key Hall Den")
	expect(t, names(sound(t, family(strings.Replace(drop, "0", "1", 1), drop, change), "")), "Rope Key Adze Hall Den")
	expectOneFault(t, family("", drop, "sets: {rooms: {cards: {shed: {name: Shed, holds: [axe, key]}}}}"),
		"a/deck.yaml:2 unknown-reference", "rooms/shed (at game/b/deck.yaml:2", "in game/deck.yaml: rooms: {cards: {shed: {holds: [key]}}}")
}

func TestDroppingAListedCardIsOneErrorWhoseHintMendsIt(t *testing.T) {
	deck := "extends: base.yaml\nsets:\n  items: {cards: {rope: {copies: 0}}}\n"
	expectOneFault(t, deck+commonBase, "deck.yaml:3 unknown-reference: items/rope is dropped, but rooms/hall and rooms/den still list it")
	_, problems := allProblems(files(deck + commonBase))
	_, mend, _ := strings.Cut(problems[0].Hint, "this deck: ")
	expect(t, faults(deck+"  "+mend+"\n"+commonBase), "")

	lists := "sets: {rooms: {cards: {den: {holds: [axe]}}}}"
	expectOneFault(t, family(lists, "sets: {items: {cards: {axe: {copies: 0}}}}", ""), "deck.yaml:2 unknown-reference", "dropped at game/a/deck.yaml:2")
}

func TestACircleOfParentsNamesEachLink(t *testing.T) {
	expectOneFault(t, strings.Replace(family("", "", ""), "-- b/deck.yaml --\nextends: ../base.yaml", "-- b/deck.yaml --\n\nextends: [../a, ..]", 1),
		"b/deck.yaml:2 extends-cycle", "here and at game/deck.yaml:1")
}

func TestParentsWithNoCommonAncestor(t *testing.T) {
	expect(t, names(sound(t, "extends: [a.yaml, b.yaml]\n-- a.yaml --\nsets: {item: {cards: [A]}}\n-- b.yaml --\nsets: {items: {cards: [B]}}\n", "")), "A B")
	game := "title: X\nlabels: {a: X, b: X, c: X, d: X, e: X, f: X, g: X, h: X}\nsets: {X: {cards: [X]}}\n"
	expectOneFault(t, "extends: [a.yaml, b.yaml]\n-- a.yaml --\n"+game+"-- b.yaml --\n"+strings.ReplaceAll(game, "X", "Y"), "a and b are separate games that set 9 things")
}

func TestAParentsCreditsAlwaysPrintOnce(t *testing.T) {
	for own, want := range map[string]string{
		"credits: []":                      "",
		"credits: Mine.":                   "(Thanks to Ann. Thanks to Bo. Mine.)",
		"credits: [Thanks  to Bo., Mine.]": "(Thanks to Ann. Thanks to Bo. Mine.)",
		"credits: [Mine., Thanks to Ann., Thanks to Bo.]": "(Mine. Thanks to Ann. Thanks to Bo.)",
		"authors: [Cy, Ann]":                              "",
		"authors: Cy":                                     "(Base · Ann Thanks to Ann. Thanks to Bo.)",
	} {
		expect(t, credits(sound(t, family(own, "", ""), "")), cmp.Or(want, "(Thanks to Ann. Thanks to Bo.)"))
	}
}

func TestANewCardWithAPictureNeedsNoIcon(t *testing.T) {
	base := "-- base.yaml --\nsets: {s: {fields: {icon: icon, image: image}, cards: {a: {name: A, icon: bed}}}}\n"
	expect(t, faults("extends: base.yaml\nsets: {s: {cards: {chef: {name: Chef, image: chef.svg}}}}\n"+base), "")
	expectOneFault(t, "extends: base.yaml\nsets: {s: {cards: {chef: {name: Chef}}}}\n"+base, "incomplete-card")
}

func TestANewCardMayLackAFieldThatItsFrontProvidesFor(t *testing.T) {
	overlay := "extends: base.yaml\nsets: {s: {cards: {chef: {name: Chef}}}}\n-- base.yaml --\n" +
		"sets: {s: {front: t, cards: {a: {name: A, motto: Hi}}}}\ntemplates: {t: {column: [{text: $name}, {if: $motto, text: $motto}"
	expect(t, faults(overlay+", {unless: $motto, text: Hush}]}}\n"), "")
	expectOneFault(t, overlay+"]}}\n", "incomplete-card")
}
