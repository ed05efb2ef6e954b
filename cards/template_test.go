package cards_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

func TestCardTextPrintsAsTypedApartFromItsMarkup(t *testing.T) {
	for typed, want := range map[string]string{
		"Take **no** damage. *Yet.*":   "Take [b:no] damage. [i:Yet.]",
		"***both*** and **a *b* c**":   "[bi:both] and [b:a ][bi:b][b: c]",
		"請**「兇手」**睜眼":                  "請[b:「兇手」]睜眼",
		"失去$cost點":                     "失去007點",
		"Lose $cost <hearts>.":         "Lose 007 [icon:<hearts>].",
		"$(Card ID) of $id, $$cost":    "X-1 of a, $cost",
		"$(items/a) and $items.pieces": "Key and 1",
		"one<br>two":                   "one\ntwo",
		"Do:\n- this\n2. that":         "Do:\n[mark:•]this\n[mark:2.]that",
		`\*not\* this`:                 "*not* this",
		"$nosuch":                      "", "- 1 life": "", "- 1 life\n+ 2 gold": "", "2*3*4": "", "a * b * c": "", "x*y*z": "", "**open": "", "$5": "", "a < b & c > d": "",
		"[Action]": "", "{{x}}": "", "AT&T": "", `C:\new`: "", "1 <3": "", "_x_": "", "# 1": "", "100$": "", "$()": "",
	} {
		if want == "" {
			want = typed
		}
		edition := sound(t, fmt.Sprintf(`
sets: {items: {front: t, cards: {a: {name: Key, cost: 007, Card ID: X-1, text: %s}}}}
templates: {t: {text: $text}}`, strconv.Quote(typed)), "")
		expect(t, fronts(edition), "{text="+want+"}")
	}
}

func TestConditions(t *testing.T) {
	for field, shown := range map[string]bool{
		"": false, `""`: false, `" "`: false, "[]": false, "0": false, "0.0": false, "no": false, "False": false,
		"1": true, "yes": true, "10": true, "none": true,
	} {
		edition := sound(t, "sets: {s: {front: t, cards: [{x: "+field+" }]}}\n"+
			"templates: {t: {row: [{if: $x, text: if}, {unless: $x, text: unless}]}}", "")
		expect(t, fronts(edition), map[bool]string{true: "{row=({text=if})}", false: "{row=({text=unless})}"}[shown])
	}
}

func TestTemplatesAreCarriedOut(t *testing.T) {
	edition := sound(t, `
theme: {styles: {loud: {bold: true, color: red}}}
labels: {holds: $name holds}
sets:
  rooms:
    front: room
    fields: {loot: list of items}
    cards:
      crypt: {Name: Crypt, danger: 2, loot: [key, axe], tint: blue}
      stairs: {name: Stairs}
  items:
    cards:
      key: {name: Key, kind: clue, text: Opens $name doors}
      axe: {name: Axe, kind: weapon}
templates:
  room:
    column:
      - {text: "$labels.holds: $loot", style: loud, color: $tint}
      - {icon: skull, repeat: $danger}
      - {each: $loot, if: {item.kind: [clue, trap]}, text: $item.text}
      - {each: items, as: it, unless: {it.kind: clue}, use: tag, with: {word: "$it.name!"}, width: 5mm}
      - {image: art/$id.png}
  tag: {text: $word, width: 1mm}
`, "")
	expect(t, fronts(edition), "{column=({bold=true color=blue text=Crypt holds: Key, Axe} {icon=skull} {icon=skull} "+
		"{text=Opens Key doors} {text=Axe! width=5mm} {image=art/crypt.png})}\n"+
		"{column=({bold=true color=red text=Stairs holds:} {text=Axe! width=5mm} {image=art/stairs.png})}")
}

func TestFacesAreSharedOnlyWhenTheyReadNothingFromTheCard(t *testing.T) {
	edition := sound(t, `
labels: {own: $name, common: Back}
sets: {s: {front: front, back: back, cards: [A, B]}}
templates:
  front: {use: part, with: {word: $labels.own}}
  back: {use: part, with: {word: $labels.common}}
  part: {text: $word}
`, "")
	expect(t, fronts(edition), "{text=A}\n{text=B}")
	both := edition.Sets()[0].Cards()
	first, _ := both[0].Back()
	second, _ := both[1].Back()
	if first != second || spell(first) != "{text=Back}" {
		t.Errorf("the backs are %s and %s, and should be one value", spell(first), spell(second))
	}
}

func TestDefaultTemplateShowsEveryField(t *testing.T) {
	got := fronts(sound(t, `sets: {s: {cards: [{Title: Orc, set: Core, card: "12", Attack: +1, Empty: ""}]}}`, ""))
	for _, want := range []string{"Orc", "set", "Core", "card", "12", "Attack", "+1"} {
		if !strings.Contains(got, "text="+want) {
			t.Errorf("%s is not in %s", want, got)
		}
	}
	if strings.Contains(got, "Empty") {
		t.Errorf("an empty field is shown in %s", got)
	}
}
