package cards_test

import (
	"strings"
	"testing"
)

const oneTable = `
-- all.csv --
Name,Type,Cost,Qty
Imp,Unit,1,2
Ogre,unit,6,1
Zap,spell,2,1
Old,idea,1,0
`

func TestOneTableFeedsSeveralSets(t *testing.T) {
	const deck = `sets:
  small: {cards: all.csv, where: {type: unit, cost: "<3"}}
  big: {cards: all.csv, where: {type: unit, cost: 3..9}}
  spells: {cards: all.csv, where: {type: [spell, trap]}}` + oneTable
	expect(t, roster(sound(t, deck, "")), "small/imp=Imp×2, big/ogre=Ogre, spells/zap=Zap")
	expect(t, faultsOf(deck), "")
	expectFault(t, deck+"Fog,spel,1,1\nIce,spel,1,1\n", `6 unused-row: no set takes the row "Fog", whose type is "spel", nor 1 more like it; did you mean "spell"?`)
	expectFault(t, deck+"Fog,,1,1\n", `6 unused-row: no set takes the row "Fog", whose type is ""`)

	overlay := "extends: base.yaml\nsets: {spells: {cards: {fog: {name: Fog, type: '', cost: 1}}}, big: {cards: [{name: Troll, type: unit, cost: 5}]}}\n-- base.yaml --\n" + deck
	expect(t, roster(sound(t, overlay, "")), "small/imp=Imp×2, big/troll=Troll, spells/zap=Zap, spells/fog=Fog")
	expect(t, faultsOf(overlay), "")
}

func TestAFaultyWhereIsReported(t *testing.T) {
	for keys, want := range map[string]string{
		`cards: all.csv, where: {typ: unit}`:   `2 unknown-column: where reads the column "typ", which these cards do not have; did you mean "Type"?`,
		`cards: all.csv, where: type = unit`:   "2 bad-value",
		`cards: all.csv, where: {type: units}`: "2 no-cards: no row matches",
		`cards: {x: X}, where: {name: X}`:      "2 table-option",
	} {
		expectFault(t, "sets:\n  a: {"+keys+"}\n  every: {cards: all.csv}"+oneTable, want)
	}
}

func TestALookUpSetIsNoComponent(t *testing.T) {
	const deck = "rules: r.md\nplayers: 2\nsets:\n  kinds: {print: false, cards: {x: {name: Kind, art: none.png}}}\n  a: {cards: [A, B]}\nSETUP\n-- r.md --\n{{components}}\n"
	plain := strings.Replace(deck, "SETUP", "", 1)
	expect(t, faultsOf(plain), "")
	expect(t, spell(sound(t, plain, "").Design().Get("look-ups")), "{kinds=(x)}")
	if rules, _ := sound(t, plain, "").Rules(); strings.Contains(spell(rules), "Kind") || !strings.Contains(spell(rules), "A × 2") {
		t.Errorf("the components are %s", spell(rules))
	}
	expectFault(t, strings.Replace(deck, "SETUP", "setup: {hand: {from: kinds, take: 1}}", 1), "6 bad-value: the set kinds is never printed")
	expectFault(t, "sets: {kinds: {print: false, cards: [A]}}", "1 no-cards")
}
