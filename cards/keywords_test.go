package cards_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

const someKeywords = `keywords:
  ward: {name: Ward $value, reminder: Prevent $value damage to $name., glossary: Prevent $value damage., style: term}
  first: {name: First}
  first strike: {name: First strike, reminder: "Faster than [[first]]."}
  bane: {name: Bane of $value}
  haste:
`

// saying returns a deck whose one card shows a text.
func saying(text string) string {
	return fmt.Sprintf(`theme:
  styles: {term: {bold: true, padding: 1mm}, venom: {color: purple}, tinted: {color: $tint}, b: {color: red}}
templates: {face: {text: $text}}
sets:
  units: {front: face, fields: {tint: color}, cards: {adder: {name: Adder, power: 3, tint: green, text: %q}}}
`, text)
}

// styledText spells a text with the keys of its styles in braces, and its reminders after a tilde.
func styledText(text cards.Value) string {
	var out strings.Builder
	last := ""
	for _, span := range text.Runs() {
		var keys []string
		if span.Reminder {
			keys = append(keys, "~")
		}
		if span.Style != nil {
			for _, setting := range span.Style.Settings {
				keys = append(keys, setting.Key+"="+cards.ValueOf(setting.Value).Text())
			}
		}
		if now := strings.Join(keys, " "); now != last {
			out.WriteString("{" + now + "}")
			last = now
		}
		out.WriteString(span.Text)
	}
	return out.String()
}

func said(t *testing.T, archive, language string) string {
	t.Helper()
	front, _ := sound(t, archive, language).Sets()[0].Cards()[0].Front()
	return styledText(front.Get("text"))
}

// codesAndHints spells all that is reported about a deck.
func codesAndHints(archive string) string {
	_, problems := allProblems(files(archive))
	var out strings.Builder
	for _, problem := range problems {
		fmt.Fprintf(&out, "%s %s: %s; %s\n", problem.Position, problem.Code, problem.Message, problem.Hint)
	}
	return out.String()
}

func TestKeywordsAndStyledWordsPrint(t *testing.T) {
	for text, want := range map[string]string{
		"[[ward 2]] Bite.":                   "{bold=true}Ward 2{~} (Prevent 2 damage to Adder.){} Bite.",
		"[[ WARD  $power ]]":                 "{bold=true}Ward 3{~} (Prevent 3 damage to Adder.)",
		"[[ward 1]], [[ward 1]]":             "{bold=true}Ward 1{~} (Prevent 1 damage to Adder.){}, {bold=true}Ward 1",
		"[[first strike]] [[first]]":         "First strike{~} (Faster than First.){} First",
		"[[haste]][[bane red wolves]]":       "hasteBane of red wolves",
		`\[[ward 2]] [ward] [[]]`:            "[[ward 2]] [ward] [[]]",
		"a <venom>b</venom> c":               "a {color=purple}b{} c",
		"<Venom>a<term>b</venom>c</term>":    "{color=purple}a{color=purple bold=true}b{bold=true}c",
		"<venom>a<tinted>b</tinted></venom>": "{color=purple}a{color=green}b",
		"<venom>[[bane $name]]</venom>":      "{color=purple}Bane of Adder",
		`<b>a</b> \<venom>b\</venom>`:        "a <venom>b</venom>",
	} {
		archive := someKeywords + saying(text)
		expect(t, said(t, archive, ""), want)
		expect(t, codesAndHints(archive), "")
	}
}

func TestBracketsAreTextInADeckWithNoKeywords(t *testing.T) {
	archive := saying(`[[ward 2]] \[[x]]`)
	expect(t, said(t, archive, ""), `[[ward 2]] \[[x]]`)
	expect(t, said(t, saying("[[ward]]")+"-- translations/de.po --\n"+poEntry("units/adder/text", "[[ward]]", "[[Schutz]]"), "de"), "[[Schutz]]")
	expect(t, codesAndHints(archive), "")
}

func TestFaultyKeywordsAndStylesAreReported(t *testing.T) {
	for archive, want := range map[string]string{
		someKeywords + saying("[[wrad 2]]"):                          `unknown-keyword: there is no keyword "wrad"; did you mean "ward"?`,
		someKeywords + saying("[[frist strike]]"):                    `did you mean "first strike"?`,
		someKeywords + saying("[[ ]]"):                               "unknown-keyword",
		someKeywords + saying("[[ward]]"):                            "bad-keyword: the keyword ward needs a value",
		someKeywords + saying("[[haste 2]]"):                         "bad-keyword: the keyword haste takes no value",
		someKeywords + saying("[[ward 2] Bite."):                     "bad-keyword: [[ward has no ]]",
		saying("<venon>a</venon>"):                                   `did you mean the style "venom"?`,
		"keywords: {a: {name: '[[a]]'}}\n" + saying("[[a]]"):         "cycle: the keyword a ends up inside itself",
		"keywords: {a: {style: trem}}\n" + saying("a"):               `unknown-style: the theme has no style "trem"; did you mean "term"?`,
		"keywords: {a: {remider: b}}\n" + saying("a"):                `did you mean "reminder"?`,
		"keywords: {a: Flies}\n" + saying("a"):                       "wrong-type",
		"keywords: {a: {name: A}, A: {name: B}}\n" + saying("a"):     "duplicate-id",
		"rules: r.md\n" + saying("a") + "-- r.md --\n{{glossary}}\n": "bad-directive: {{glossary}} needs keywords",
	} {
		if got := codesAndHints(archive); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q, from\n%s", got, want, archive)
		}
	}
}

func TestKeywordsAreTranslatedOnce(t *testing.T) {
	const text = "[[ward 2]] [[bane wolves]] <venom>Poison</venom>"
	archive := func(translation string) string {
		return someKeywords + saying(text) + "-- translations/de.po --\n" + poEntry("units/adder/text", text, translation) +
			poEntry("units/adder/name", "Adder", "Otter") + poEntry("keywords/ward/name", "Ward $value", "Schutz $value") +
			poEntry("keywords/ward/reminder", "Prevent $value damage to $name.", "$name: $value weniger.") +
			poEntry("title", "game", "Spiel") + poEntry("units/name", "Units", "Einheiten") +
			poEntry("keywords/bane/name", "Bane of $value", "Fluch der $value")
	}
	good := archive("[[ward 2]] [[bane Wölfe]] <venom>Gift</venom>")
	expect(t, said(t, good, "de"), "{bold=true}Schutz 2{~} (Otter: 2 weniger.){} Fluch der Wölfe {color=purple}Gift")
	expect(t, codesAndHints(good), "")
	if got := said(t, good, "pseudo"); !strings.HasPrefix(got, "{bold=true}Ŵ") || strings.Contains(got, "[[") || strings.Contains(got, "wolves") {
		t.Errorf("the pseudo-language gives %s", got)
	}
	for translation, want := range map[string]string{
		"[[ward 3]] [[bane Wölfe]] <venom>Gift</venom>":   "placeholder-mismatch",
		"[[schutz 2]] [[bane Wölfe]] <venom>Gift</venom>": "placeholder-mismatch",
		"Schutz 2 [[bane Wölfe]] <venom>Gift</venom>":     "placeholder-mismatch",
		"[[ward 2]] [[bane Wölfe]] Gift":                  "style-dropped",
	} {
		if got := codesAndHints(archive(translation)); !strings.Contains(got, want) {
			t.Errorf("%s gives %q, want %s", translation, got, want)
		}
	}
	deck, _ := allProblems(files(someKeywords + saying("[[ward 2]]")))
	file, _ := deck.TranslationFile("de")
	expectParts(t, string(file.Content), []string{`msgctxt "keywords/ward/reminder"`, "The name of the keyword [[ward]]"}, []string{"units/adder/text"})
}

func TestRulesNameKeywordsAndListThem(t *testing.T) {
	archive := "rules: r.md\n" + someKeywords + saying("a") +
		"-- r.md --\n<venom>Poison</venom> beats [[ward]] and [[ward 2]], not `[[haste]]`.\n\n{{glossary}}\n"
	expect(t, codesAndHints(archive), "")
	rules, _ := sound(t, archive, "").Rules()
	var got []string
	for _, block := range rules.Get("blocks").Items() {
		got = append(got, styledText(block.Get("text")))
	}
	expect(t, strings.Join(got, "|"), "{color=purple}Poison{} beats {bold=true}Ward X{} and {bold=true}Ward 2{}, not [[haste]].|"+
		"{bold=true}Ward X{}\nPrevent X damage.|First strike\nFaster than First.")
}

func TestOverlaysMergeKeywords(t *testing.T) {
	base := "-- base/deck.yaml --\n" + someKeywords + saying("[[ward 2]]")
	expect(t, said(t, "extends: base/deck.yaml\nkeywords: {ward: {name: Shield $value}}\n"+base, ""), "{bold=true}Shield 2{~} (Prevent 2 damage to Adder.)")
	if got := codesAndHints("extends: base/deck.yaml\nkeywords: {wrad: {reminder: No.}}\n" + base); !strings.Contains(got, `did you mean "ward"?`) {
		t.Errorf("a misspelt change gives %q", got)
	}
}

func poEntry(context, original, translation string) string {
	return fmt.Sprintf("msgctxt %q\nmsgid %q\nmsgstr %q\n\n", context, original, translation)
}
