package cards_test

import (
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

// impossible returns the message and hint of each impossible-condition in a deck that has no error.
func impossible(t *testing.T, archive string) string {
	t.Helper()
	_, problems := cards.LoadFS(files(archive), "game", cards.Options{})
	var found []string
	for _, problem := range problems {
		if problem.Code == "impossible-condition" {
			found = append(found, problem.Message+"; "+problem.Hint)
		} else if problem.Severity == cards.Error {
			t.Fatalf("%v in\n%s", problem, archive)
		}
	}
	return strings.Join(found, "\n")
}

const conditionDeck = `
sets:
  items:
    fields: {weight: number}
    cards: {axe: {name: Axe, weight: 2}, key: {name: Key, copies: 0}}
  rooms:
    front: room
    fields: {cost: number, side: "one of child, visitor", loot: list of items, code: keyword}
    cards: rooms.csv
templates:
  badge: {text: x, if: {value: 3-9}}
  room: {column: [{text: $name}, BOX]}
-- rooms.csv --
name,cost,side,loot,code,power,roll
Hall,5,child,axe,1,4,1-2
Den,,child,,2,,6
`

func TestAConditionThatCanNeverHoldIsAWarning(t *testing.T) {
	for box, want := range map[string]string{
		`{text: x, if: {cost: 3-9}}`:                          `cost can never be "3-9", since it is a number; write a range as {cost: 3..9}`,
		`{text: x, unless: {Cost: "=>3"}}`:                    `"=>3"`,
		`{text: x, if: [$name, {$cost: [1, high]}]}`:          `"high", since it is a number; write a number`,
		`{text: x, if: {side: chlid}}`:                        `did you mean "child"?`,
		`{text: x, if: {loot: sword}}`:                        `the set items has no such card; choose from: axe`,
		`{text: x, if: {power: "!= 2"}}`:                      `all its values are numbers`,
		`{text: x, if: {power: 3+}}`:                          `{power: [3, 4, 5]}`,
		`{text: x, if: {power: 3...9}}`:                       `"3...9"`,
		`{text: x, each: $loot, if: {item: sword}}`:           `"sword"`,
		`{text: x, each: items, as: i, if: {i.weight: 1-2}}`:  `weight can never`,
		`{text: x, if: {$(items/axe).weight: heavy}}`:         `weight can never`,
		`{use: badge, with: {value: $cost}}`:                  `cost can never be "3-9"`,
		`{if: {cost: 99}, row: [{text: x, if: {cost: "X"}}]}`: `"X"`,
	} {
		got := impossible(t, strings.Replace(conditionDeck, "BOX", box, 1))
		if !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%s gives %q, want one warning with %q", box, got, want)
		}
	}
}

func TestAConditionThatMayHoldIsSound(t *testing.T) {
	for _, box := range []string{
		`{text: x, if: {cost: [99, -1.5, "", $power]}}`,
		`{text: x, if: {side: Visitor}}`,
		`{text: x, if: {cost: [">3", 3..9], power: "<= 2"}}`,
		`{text: x, if: {loot: [key, AXE]}}`,
		`{text: x, if: {power: X}}`,
		`{text: x, if: {roll: 3-5}}`,
		`{text: x, if: {code: 3-9}}`,
		`{text: x, each: [3-9], as: cost, if: {cost: 3-9}}`,
		`{use: badge, with: {value: $cost}}, {use: badge, with: {value: 3-9}}`,
	} {
		if got := impossible(t, strings.Replace(conditionDeck, "BOX", box, 1)); got != "" {
			t.Errorf("%s gives %q", box, got)
		}
	}
}

func TestASharedTemplateNeedSuitOnlyOneSet(t *testing.T) {
	const deck = `
sets:
  a: {front: t, fields: {cost: number}, cards: [{name: A, cost: 1}]}
  b: {OTHER}
templates:
  t: {column: [{text: $name}, {text: x, if: {cost: X}}]}
`
	for other, warns := range map[string]bool{
		"front: t, cards: [{name: B, cost: Y}]":              false,
		"front: $look, cards: [{name: B, cost: X, look: t}]": false,
		"front: t, cards: [{name: B, cost: X, copies: 0}]":   false,
		"front: t, cards: [B]":                               true,
		"cards: [{name: B, cost: X}]":                        true,
	} {
		if got := impossible(t, strings.Replace(deck, "OTHER", other, 1)); (got != "") != warns {
			t.Errorf("%s gives %q", other, got)
		}
	}
}

func TestAnOverlayIsNotBlamedForInheritedConditions(t *testing.T) {
	const base = `
-- base.yaml --
sets:
  items: {cards: [Axe, Key]}
  rooms:
    front: t
    fields: {loot: items, side: "one of child, visitor"}
    cards: {hall: {name: Hall, loot: axe, side: child, roll: 1-2}}
templates:
  t: {column: [{text: $name}, {text: x, if: {loot: key, side: visitor, roll: 1-2}}]}
`
	for _, sets := range []string{
		"items: {cards: {key: {copies: 0}}}",
		"items: {cards: [Axe]}",
		"rooms: {fields: {side: one of child}}",
		"rooms: {cards: {hall: {roll: 1}}}",
		"rooms: {cards: [{name: Den, roll: 1}]}",
	} {
		if got := impossible(t, "extends: base.yaml\nsets: {"+sets+"}"+base); got != "" {
			t.Errorf("%s gives %q", sets, got)
		}
	}
	if impossible(t, "extends: base.yaml"+strings.Replace(base, "side: visitor", "side: guest", 1)) == "" {
		t.Error("a fault of the inherited deck itself is not reported")
	}
}

func TestTheSetupWarnsOfARangeToo(t *testing.T) {
	const deck = `
players: 2
sets:
  a: {cards: [{name: A, cost: 1}, {name: B, cost: 4}]}
setup:
  hand: {from: a, take: 1, unless: {cost: WANTED}}
`
	for wanted, warns := range map[string]bool{"3-9": true, "4": false} {
		if got := impossible(t, strings.Replace(deck, "WANTED", wanted, 1)); (got != "") != warns {
			t.Errorf("%s gives %q", wanted, got)
		}
	}
}
