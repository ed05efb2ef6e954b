package cards_test

import (
	"fmt"
	"strings"
	"testing"
)

func sumDeck(box string) string {
	return `sets:
  a:
    front: t
    fields: {side: sides, worth: number, hit points: number}
    cards: [{name: A, power: 4, none: 0, blank: "", hit points: 7, 力: 3, side: red, worth: $(= power * side.bonus), loop: $(= loop), tags: [1, 2]}]
  sides: {print: false, cards: {red: {bonus: 10}}}
templates: {t: ` + box + "}\nlabels: {base: 100}"
}

func TestSums(t *testing.T) {
	for sum, want := range map[string]string{
		"power * 2": "8", "1 + power * 2 - 3": "6", "(1 + $power) × -2": "-10", "10 - 3 - 2": "5", "10 / 3": "3.333",
		"0.1 + 0.2": "0.3", "-1 % power": "3", "0 * -1": "0", "floor(4.35 * 100)": "435", "ceil(power / 3) + round(2.5)": "5",
		"max(1, power, 2) + MIN(9, abs(-5))": "9", "blank + 1": "1", "$(hit points) + 力": "10", "worth + side.bonus": "50",
		"labels.base + card.number": "101", "$(sides/red).bonus * 100000000000": "1000000000000",
	} {
		expect(t, fronts(sound(t, sumDeck(`{text: "*$(= `+sum+`)*."}`), "")), "{text=[i:"+want+"].}")
	}
	for box, want := range map[string]string{
		`{text: x, width: $(= power * 2.5)mm}`:                         "{text=x width=10mm}",
		`{row: [{each: 1..$(= power / 2), text: $(= index * 10)}]}`:    "{row=({text=10} {text=20})}",
		`{row: [{if: $(= (power + 1) % 2), repeat: $(= 2), text: x}]}`: "{row=({text=x} {text=x})}",
		`{text: x, if: {$(= power + 1): ">4"}}`:                        "{text=x}",
		`{text: $$(= power)}`:                                          "{text=$(= power)}",
	} {
		expect(t, fronts(sound(t, sumDeck(box), "")), want)
	}
}

func TestAFaultySumIsOneErrorAtItsCause(t *testing.T) {
	for sum, want := range map[string]string{
		"1 / 0)":                 "7 bad-sum: $(= 1 / 0) divides by zero",
		"power % none)":          "5 bad-sum: $(= power % none) divides by zero",
		"name * 2)":              `5 bad-sum: $(= name * 2) needs a number, but name is "A"`,
		"tags * 2)":              "5 bad-sum: $(= tags * 2) needs a number, but tags is several values",
		"powr)":                  `7 bad-sum: $(= powr) reads "powr", which is not a field; did you mean "power"?`,
		"hit points)":            `7 bad-sum: $(= hit points) reads "hit", which is not a field; write $(hit points) inside`,
		"side.bonsu)":            `7 bad-sum: $(= side.bonsu) reads "bonsu"`,
		"power ^ 2)":             `7 bad-sum: $(= power ^ 2) cannot be read at "^"`,
		"1,5)":                   `7 bad-sum: $(= 1,5) cannot be read at ","`,
		"flor(2))":               `7 bad-sum: $(= flor(2)) has no function "flor"; did you mean "floor"?`,
		"power *)":               "7 bad-sum: $(= power *) ends too soon",
		"power * 2":              "7 bad-sum",
		"999999999 * 999999999)": "7 bad-sum",
		"loop)":                  "5 cycle",
	} {
		expectFault(t, sumDeck(`{text: "$(= `+sum+`"}`), want)
	}
}

func TestCopiesAndTypedFieldsAreWorkedOut(t *testing.T) {
	const deck = "sets:\n  a:\n    copies: $(= 3 - n)\n    fields: {v: number}\n    generate: [{for: {n: 1..3}, name: N$v, v: VALUE}, {name: Z, n: 5, copies: $n}]"
	expect(t, roster(sound(t, strings.Replace(deck, "VALUE", "$(= n * n * 10)", 1), "")), "a/nv-1=N10×2, a/nv-2=N40, a/z=Z×5")
	expectFault(t, strings.Replace(deck, "VALUE", "$(= 1 / (n - 2))", 1), "5 bad-sum: $(= 1 / (n - 2)) divides by zero")
	expectFault(t, strings.Replace(deck, "VALUE", "$(= v + 1)", 1), "5 bad-sum: $(= v + 1) depends on its own result")
}

func TestAListIsNeverWorkedOutAsABlank(t *testing.T) {
	const deck = "sets: {a: {fields: {v: number}, cards: [{name: A, tags: [2, 3], FIELDS}]}}"
	for fields, want := range map[string]string{
		"v: $tags":              "1 bad-value",
		"copies: $tags":         "1 bad-",
		"w: $tags, v: $(= w+1)": "1 bad-sum: $(= w+1) needs a number, but tags is several values",
	} {
		expectFault(t, strings.Replace(deck, "FIELDS", fields, 1), want)
	}
}

func TestSymbolsAreWorkedOut(t *testing.T) {
	const deck = "theme: {icons: {R: flame}}\nsets: {a: {fields: {cost: symbols}, generate: [{for: {n: [2]}, name: A, cost: $(= n + 1)RR}]}}"
	symbols, _ := sound(t, deck, "").Sets()[0].Cards()[0].Values("cost")
	expect(t, strings.Join(symbols, " "), "3 R R")
}

func TestSumsThatDoubleOneAnotherEndQuickly(t *testing.T) {
	card := "f0: $(= card.number - 1)"
	for i := 1; i < 38; i++ {
		card += fmt.Sprintf(", f%d: $(= f%d + f%[2]d)", i, i-1)
	}
	expectFault(t, "sets: {a: {front: t, cards: [{"+card+"}]}}\ntemplates: {t: {text: $f37}}", "1 limit")
}

func TestSumsInTheRulesAndInTranslation(t *testing.T) {
	const deck = "rules: r.md\nsets: {a: {front: t, cards: [{n: 2, copies: 3}]}}\ntemplates: {t: {text: Pay $(= (n+1)*2*n) coins}}\n" +
		"-- r.md --\nTake $(= (a.pieces+1)*2*5) coins.\n"
	for _, language := range []string{"", "pseudo"} {
		edition := sound(t, deck, language)
		rules, problems := edition.Rules()
		if face := fronts(edition); !strings.Contains(face, " 12 ") || !strings.Contains(spell(rules), " 40 ") || len(problems) > 0 {
			t.Errorf("in %q the face is %s and the rules are %s (%v)", language, face, spell(rules), problems)
		}
	}
}
