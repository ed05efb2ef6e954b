package cards_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

// thinnedDeck has dropped s/x, on line 10.
const thinnedDeck = `rules: rules.md
players: 1
setup: {pick: {take: 1, from: s, if: $loot}}
sets:
  s:
    front: basic
    fields: {loot: list of s}
    cards:
      a: {name: A}
      x: {name: X, copies: 0, loot: [a]}
      b: {name: B, loot: [a, c]}
      c: {name: C}
-- rules.md --
`

// told spells the problems of a deck in all its languages, each once.
func told(archive string) string {
	_, problems := allProblems(files(archive))
	var all string
	for _, p := range problems {
		if line := fmt.Sprintf("%v [%s] %s\n", p, p.Code, p.Hint); !strings.Contains(all, line) {
			all += line
		}
	}
	return all
}

func expectAll(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}

func TestConditionsPrintWhatThePlainRulesWould(t *testing.T) {
	for _, c := range [][2]string{
		{"{{if: s/a}}\nYes\n{{else}}\nNo\n{{end}}\nOn", "Yes\n\nOn"},
		{"{{if: s/a, s/x}}\n$(s/x)\n{{else}}\nNo\n{{end}}", "No"},
		{"{{unless: s/a, s/x}}\n{{if: s/b}}\nB\n{{end}}\n{{unless: s/b}}\nC\n{{end}}\n{{end}}", "B"},
		{"1. a\n{{if: s/x}}\n2. $(s/x)\n   more\n{{end}}\n3. c\n4. d", "1. a\n2. c\n3. d"},
		{"Do:\n\n{{if: s/x}}\n1. a\n2. b\n{{end}}\n3. c\n4. d", "Do:\n\n1. c\n2. d"},
		{"Do:\n{{if: s/x}}\n1. a\n{{end}}\n2. c", "Do:\n\n1. c"},
		{"1. a\n{{if: s/a}}\n2. b\n{{else}}\n2. c\n{{end}}\n3. d", "1. a\n2. b\n3. d"},
		{"1. a\n2. {{if: s/x}}b{{end}}\n3. c", "1. a\n2. c"},
		{"- a\n  {{if: s/a}}\n  - b\n  {{end}}\n- c\n{{if: s/a}}\n- d\n{{end}}\nText", "- a\n  - b\n- c\n- d\n\nText"},
		{"|h|i|\n|-|-|\n{{if: s/x}}\n|a|b|\n{{end}}\n|c|d{{if: s/x}} e{{end}}|", "|h|i|\n|-|-|\n|c|d|"},
		{"> [!TIP]\n> {{if: s/x}}\n> a\n> {{else}}\n> b\n> {{end}}\n> c", "> [!TIP]\n> b\n>\n> c"},
		{"a\n\n> [!TIP]\n> {{if: s/x}}\n> a\n> {{end}}\n\n> [!NOTE]\n> {{if: s/x}}a{{end}}", "a"},
		{"Take **one {{if: s/x}}or $(s/x){{else}}only{{end}}** {{if: s/x}}now {{end}} and\n{{if: s/a,\ns/b}}go\n{{end}}.", "Take **one only** and go."},
		{"a\n{{if: s/x}}b{{end}}\nc", "a c"},
		{"`{{if: s/x}}`\n\n```\n{{end}}\n```", "\\{\\{if: s/x\\}\\}\n\n    {{end}}"},
		{"{{if: s/x}}![X](card:s/x){{end}} ![A](card:s/a)", "![A](card:s/a)"},
		{"{{list: s/a, s/x, s/b, s/c}}; {{list: s/a, s/b}}\n\n{{list: s/x, s/c}}", "A, B and C; A and B\n\nC"},
		{"![L](list:s/a,s/x,s/c)", "![L](card:s/a,s/c)"},
		{"$(setup/pick): $(setup/pick).loot $$(setup/pick)\n\n![L](card:setup/pick,setup/pick/loot)", "B: A, C $$(setup/pick)\n\n![L](card:s/b,s/a,s/c)"},
	} {
		expect(t, told(thinnedDeck+c[0]), "")
		expect(t, blocks(t, thinnedDeck+c[0], ""), blocks(t, thinnedDeck+strings.Replace(c[1], "    {{end}}", "```\n{{end}}\n```", 1), ""))
	}
}

func TestFaultyConditions(t *testing.T) {
	for typed, wants := range map[string][]string{
		"{{if: s/a}}\na\n\nb":                          {"rules.md:1:1", "rules.md:4", "unpaired-if"},
		"{{if: s/a}}\na\n{{end}}\n{{end}}":             {"rules.md:4:1", "rules.md:1", "rules.md:3", "unpaired-if"},
		"{{if: s/a}}\n{{else}}\n{{else}}\n{{end}}":     {"rules.md:3:1", "rules.md:2", "unpaired-if"},
		"a {{if: s/a}}b\n\nc{{end}}":                   {"rules.md:1:", "rules.md:3:", "unpaired-if"},
		"{{if: s/x}}\n{{if: s/bb}}b{{end}}\n{{end}}":   {"rules.md:2:1", `did you mean "b"`},
		"{{if: a}}b{{end}}":                            {"write s/a"},
		"{{if: s/a}}- b{{end}}":                        {"a line of its own"},
		"$(setup/pik)":                                 {`did you mean "pick"`},
		"1. a\n{{if: s/x}}\n2. b\n{{end}}\n3. c\n5. d": {"this 5 prints as 3"},
		"## Play\n\n$(s/x).loot":                       {"deck.yaml:10:", `s/x is dropped here, but the rules name it under "Play", at game/rules.md:3`, "give it copies"},
		"![X](card:s/x)":                               {"deck.yaml:10:", "rules.md:1"},
		"{{list: s/x}}":                                {"deck.yaml:10:", "rules.md:1"},
	} {
		expectAll(t, told(thinnedDeck+typed), wants...)
	}
}

func TestConditionsAndTranslation(t *testing.T) {
	const rules = "{{if: s/a}}\nOne.\n{{else}}\nHidden.\n{{if: s/b}}\nDeep.\n{{else}}\nDeeper.\n{{end}}\n{{end}}\n\n{{if: s/a}}Two.{{end}}\n\n" +
		"{{if: s/x}}Unseen.{{end}}\n\nGo{{if: s/x}} far{{end}}: {{list: s/a, s/b}}.\n-- translations/de.po --\n"
	entry := func(context, id, text string) string {
		return fmt.Sprintf("msgctxt %q\nmsgid %q\nmsgstr %q\n\n", context, id, text)
	}
	archive := thinnedDeck + rules + entry("rules", "One.", "Eins.") + entry("rules", "Two.", "Zwei.") + entry("rules", "Hidden.", "Versteckt.") +
		entry("title", "game", "Spiel") + entry("s/name", "S", "S") + entry("s/a/name", "A", "Ä") + entry("s/b/name", "B", "B") + entry("s/c/name", "C", "C")
	const sentence = "Go{{if: s/x}} far{{end}}: {{list: s/a, s/b}}."
	whole := archive + entry("rules", sentence, "{{if: s/x}}Weit {{end}}gehen: {{list: s/a,s/b}}.")
	expect(t, told(whole), "")
	expect(t, blocks(t, whole, "de"), "({paragraph text=Eins.} {paragraph text=Zwei.} {paragraph text=gehen: Ä und B.})")
	expectAll(t, blocks(t, whole, "pseudo"), "ÅÅ")
	expectAll(t, told(archive+entry("rules", sentence, "Geh {{list: s/a, s/b}}.")), "placeholder-mismatch", "{{if: s/x}}")
	expectAll(t, told(archive+entry("rules", sentence, "{{end}}Geh{{if: s/x}} {{list: s/a, s/b}}.")), "de.po:", "unpaired-if")

	deck, _ := cards.LoadFS(files(whole), "game", cards.Options{})
	file, _ := deck.TranslationFile("de")
	expectAll(t, string(file.Content), "\nmsgid \"Hidden.\"\nmsgstr \"Versteckt.\"", `msgid "Deep."`, `msgid "Deeper."`, `msgid "Unseen."`)
	if file.Completeness.Missing > 0 {
		t.Errorf("hidden text is missed: %+v", file.Completeness)
	}
}

func TestTheSpaceBeforeAHiddenClause(t *testing.T) {
	for after, want := range map[string]string{".": "Go.", "!": "Go!", "; stop": "Go; stop", " ?": "Go ?", " .5 m": "Go .5 m", " on": "Go on"} {
		expect(t, blocks(t, "rules: r.md\n"+baseCards+"-- r.md --\nGo {{unless: s/a}}now{{end}}"+after, ""), "({paragraph text="+want+"})")
	}
}
