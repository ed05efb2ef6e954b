package cards_test

import (
	"regexp"
	"strings"
	"testing"
)

const dealtBase = `
-- base/deck.yaml --
players: 2-4
sets:
  roles: {front: basic, cards: {king: {name: King}, fool: {name: Fool}, spy: {name: Spy}, monk: {name: Monk}, spare: {name: Spare}}}
  items: {front: basic, copies: 2, cards: {axe: {name: Axe}, bow: {name: Bow}}}
setup:
  roles:
    from: roles
    cards: [king]
    deal: 1 each
    players:
      2: {cards: [fool, spy], center: 1}
      3-4: [fool, spy, {take: players - 3, if: {id: monk}}]
  hands: {take: 1 each, from: items}
`

var hintedSetup = regexp.MustCompile(`setup: \{.*`)

func overlayOf(sets string) string { return "extends: base/deck.yaml\nsets: " + sets + "\n" }

func TestAnAddedCardThatNoRowUses(t *testing.T) {
	overlay := overlayOf("{roles: {cards: {jester: {name: Jester}}}, items: {cards: {club: {name: Club}}}}")
	got := told(overlay + dealtBase)
	if expectAll(t, got, "game/deck.yaml:2:", "notice", "roles/jester", "setup-unused"); strings.Count(got, "\n") != 1 {
		t.Errorf("only the jester is unused:\n%s", got)
	}
	expect(t, told(overlay+hintedSetup.FindString(got)+dealtBase), "")
}

func TestTheHintForADroppedCardMendsTheSetup(t *testing.T) {
	for _, card := range []string{"king", "fool"} {
		overlay := overlayOf("{roles: {cards: {" + card + ": {copies: 0}}}}")
		got := told(overlay + dealtBase)
		expectAll(t, got, "game/deck.yaml:2:", "setup-short", "roles/"+card, "base/deck.yaml:")
		expect(t, told(overlay+strings.ReplaceAll(hintedSetup.FindString(got), "OTHER", "spare")+dealtBase), "")
	}
}

func TestAShortageStandsWhereTheCardWasDropped(t *testing.T) {
	overlay := overlayOf("{items: {cards: {bow: {copies: 0}}}}")
	expectAll(t, told(overlay+dealtBase), "game/deck.yaml:2:", "items/bow (Bow) is dropped here", "4 players need 4 items", `"players: 2"`, "add another of the items")
	expect(t, told(overlay+"players: 2"+dealtBase), "")
	expect(t, told(overlayOf("{items: {cards: {bow: {copies: 0}, club: {name: Club}}}}")+dealtBase), "")
	expectAll(t, told(overlayOf("{roles: {cards: [King, Fool, Monk]}}")+dealtBase), "game/deck.yaml:2:", "needs roles/spy")
}

func TestOnlyWhatIsInheritedFallsBack(t *testing.T) {
	const base = `
-- base/deck.yaml --
players: 2-3
sets: {roles: {front: basic, cards: {king: King, fool: Fool, spy: Spy}}}
setup:
  plain: {from: roles, cards: [king], otherwise: {note: few}}
  rows: {from: roles, players: {2-3: [fool]}, otherwise: {note: few}}
`
	const drop = "sets: {roles: {cards: {king: {copies: 0}, fool: {copies: 0}}}}\n"
	for overlay, fails := range map[string]bool{
		drop + "setup: {plain: {name: Plain}, rows: {name: Rows}}": false,
		"setup: {plain: {cards: [king, king]}}":                    true,
		"setup: {rows: {cards: [spy, spy]}}":                       true,
		"setup: {rows: {take: 9}}":                                 true,
		"setup: {rows: {players: {3: [spy, spy]}}}":                true,
	} {
		got := told("extends: base/deck.yaml\n" + overlay + base)
		if strings.Contains(got, "error") != fails || !strings.Contains(got, "setup-short") {
			t.Errorf("%s: fails is %v, got %q", overlay, fails, got)
		}
	}
}
