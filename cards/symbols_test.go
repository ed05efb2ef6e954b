package cards_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

// symbolDeck has one card, whose fields are on line 8, and a front of one box.
func symbolDeck(replace, fields, box string) string {
	return fmt.Sprintf(`theme:
  icons: {R: flame, B: drop, wood: log, W/U: {text: W}, 火: flame}
  replace: {%s}
sets:
  units:
    front: unit
    fields: {cost: symbols}
    cards: {a: {name: Whelp, %s}}
templates:
  unit: %s
`, replace, fields, box)
}

// textsOf spells the texts and the icons of the first front.
func textsOf(edition *cards.Edition) string {
	front, _ := edition.Sets()[0].Cards()[0].Front()
	texts := []string{marked(front.Get("text"))}
	for _, box := range front.Get("row").Items() {
		texts = append(texts, marked(box.Get("text"))+box.Get("icon").Text())
	}
	return strings.NewReplacer("[icon:<", "(", ">]", ")").Replace(strings.TrimSpace(strings.Join(texts, " ")))
}

func errorsOf(archive string) string {
	_, problems := allProblems(files(archive))
	var found []string
	for _, p := range problems {
		if p.Severity == cards.Error {
			found = append(found, fmt.Sprintf("%d %s: %s; %s", p.Line, p.Code, p.Message, p.Hint))
		}
	}
	return strings.Join(found, "\n")
}

func TestSymbolsAreAListAndAText(t *testing.T) {
	for written, want := range map[string]string{
		`2RR`: "2 R R", `"{2}{R}{R}"`: "2 R R", `"<12> <B>"`: "12 B", `10woodR`: "10 wood R", `"1, wood"`: "1 wood",
		`[2, RB]`: "2 R B", `0`: "0", `"{W/U}火"`: "W/U 火", `""`: "",
	} {
		expect(t, textsOf(sound(t, symbolDeck("", "cost: "+written, "{row: [{each: $cost, icon: $item}]}"), "")), want)
		if want != "" {
			want = "(" + strings.ReplaceAll(want, " ", ")(") + ")"
		}
		expect(t, textsOf(sound(t, symbolDeck("", "cost: "+written, "{text: $cost}"), "")), want)
	}
	expect(t, sound(t, symbolDeck("", "cost: 2RR", "{text: $cost}"), "").Sets()[0].Cards()[0].Text("cost"), "2RR")
	box := "{row: [{if: {cost: R}, text: red}, {if: {cost: B}, text: black}]}"
	expect(t, textsOf(sound(t, symbolDeck("", "cost: 2RR", box), "")), "red")
}

func TestAnUnknownSymbolGivesTheNearName(t *testing.T) {
	for written, want := range map[string]string{`2r`: `did you mean "R"?`, `"{wod}"`: `did you mean "wood"?`, `2Z`: "Z: {text: Z}", `-1`: `"-1"`} {
		if got := errorsOf(symbolDeck("", "cost: "+written, "{text: $cost}")); !strings.HasPrefix(got, "8 unknown-symbol") || !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", written, got, want)
		}
	}
}

func TestASetMayStillBeCalledSymbols(t *testing.T) {
	expect(t, textsOf(sound(t, `sets:
  units: {front: unit, fields: {sign: symbols}, cards: {a: {sign: sun}}}
  symbols: {cards: {sun: {name: The Sun}}}
templates: {unit: {text: $sign}}`, "")), "The Sun")
}

const someShorthand = `"{R}": <R>, "{RR}": "{R}{R}", "~": $name, ETB: When ~ enters, R: <R>, name: title, "{2}": <2>`

func TestShorthand(t *testing.T) {
	for written, want := range map[string]string{
		`Pay {2}{RR}.`:       "Pay (2)(R)(R).",
		`ETB, ~s fly. ~.x`:   "When Whelp enters, Whelps fly. Whelp.x",
		`R Run ETBs 用R`:      "(R) Run ETBs 用(R)",
		`\~ \{R} $name name`: "~ {R} Whelp title",
		`**~ {R}**`:          "[b:Whelp][b: ][bicon:<R)",
		`<b>a <B></b>`:       "[b:a ][bicon:<B)",
		`<W/U><火> \<B>`:      "(W/U)(火) <B>",
	} {
		expect(t, textsOf(sound(t, symbolDeck(someShorthand, "text: '"+written+"'", "{text: $text}"), "")), want)
	}
}

func TestNumbersInBracketsStayTextInOtherDecks(t *testing.T) {
	expect(t, textsOf(sound(t, "sets: {units: {front: unit, cards: [{text: a <2> b}]}}\ntemplates: {unit: {text: $text}}", "")), "a <2> b")
}

func TestFaultyShorthandStopsAtItsLine(t *testing.T) {
	doubling := `"{0}": x`
	for i := range 35 {
		doubling += fmt.Sprintf(`, "{%d}": "{%d}{%d}"`, i+1, i, i)
	}
	for replace, want := range map[string]string{
		`"{a}": "{b}", "{b}": "x {a}"`: "3 cycle: the shorthand {b} ends up inside itself: {b} → {a} → {b}",
		`a: a`:                         "3 cycle",
		`"{35}": $text`:                "8 cycle",
		`"": x`:                        "3 bad-value",
		`a: [b]`:                       "3 bad-value",
		doubling:                       "3 limit",
	} {
		if got := errorsOf(symbolDeck(replace, `text: "{35}"`, "{text: $text}")); !strings.HasPrefix(got, want) {
			t.Errorf("%.40s: got %q, want %q", replace, got, want)
		}
	}
}

func TestShorthandTranslates(t *testing.T) {
	german := func(text string) string {
		return symbolDeck(someShorthand, `text: "ETB, ~ pays {R}."`, "{text: $text}") + fmt.Sprintf(`-- translations/de.po --
msgctxt "units/a/name"
msgid "Whelp"
msgstr "Welpe"

msgctxt "replace/ETB"
msgid "When ~ enters"
msgstr "Wenn ~ kommt"

msgctxt "units/a/text"
msgid "ETB, ~ pays {R}."
msgstr "%s"
`, text)
	}
	expect(t, textsOf(sound(t, german("ETB, zahlt ~ {R}."), "de")), "Wenn Welpe kommt, zahlt Welpe (R).")
	expect(t, textsOf(sound(t, german("ETB, zahlt $name <R>."), "de")), "Wenn Welpe kommt, zahlt Welpe (R).")
	for text, want := range map[string]string{"ETB, zahlt ~.": "nowhere", "ETB {R}": "~ nowhere", "~ {R}": "ETB nowhere", "ETB ~ {R}{2}": "has {2}, which"} {
		if got := errorsOf(german(text)); !strings.Contains(got, "placeholder-mismatch") || !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestUnknownShorthandInBracesIsAWarning(t *testing.T) {
	for text, want := range map[string]string{"{r}": `did you mean "{R}"?`, "{3}": `"{3}": <3>`, `\{Q} {a b}`: ""} {
		_, problems := allProblems(files(symbolDeck(someShorthand, "text: '"+text+"'", "{text: $text}")))
		got := ""
		for _, p := range problems {
			if p.Code == "unknown-symbol" && p.Severity == cards.Warning {
				got = p.Hint
			}
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAConditionOnAWholeCostIsAWarning(t *testing.T) {
	_, problems := cards.LoadFS(files(symbolDeck("", "cost: 2RR", "{row: [{text: $name}, {if: {cost: 2RR}, text: x}]}")), "game", cards.Options{})
	if len(problems) != 1 || problems[0].Code != "impossible-condition" {
		t.Errorf("got %v", problems)
	}
}
