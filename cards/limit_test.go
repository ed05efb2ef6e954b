package cards_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
)

// withFile returns a deck and one large file of it.
func withFile(deck, name, content string) fstest.MapFS {
	return fstest.MapFS{"game/deck.yaml": {Data: []byte(deck)}, "game/" + name: {Data: []byte(content)}}
}

const oneCard = "sets: {a: {cards: [A]}}\n"

func TestFilesPastTheLimitsAreRefused(t *testing.T) {
	rules := func(text string) fstest.MapFS { return withFile(oneCard+"rules: rules.md", "rules.md", text) }
	table := func(columns, rows int) string {
		return strings.Repeat("|a", columns) + "\n" + strings.Repeat("|-", columns) + "\n" + strings.Repeat("|b\n", rows)
	}
	for want, fsys := range map[string]fstest.MapFS{
		"8 MB":            rules(strings.Repeat("a", 8<<20+1)),
		"this HTML":       rules("- a\n" + strings.Repeat(" ", 50_000) + strings.Repeat("<p>a</p>", 15_000)),
		"300,000 lines":   rules(strings.Repeat("a\n\n", 150_001)),
		"table cells":     rules(table(900, 400)),
		"1,000 columns":   rules(table(1001, 1)),
		"100 kB":          rules(strings.Repeat("[a ", 40_000)),
		"900,000 entries": withFile(oneCard, "translations/de.po", strings.Repeat("msgid\n", 900_001)),
		"million lines":   withFile(oneCard, "translations/de.po", strings.Repeat("\n", 6_000_001)),
		"200,000 cards": withFile("sets: {a: {front: t, cards: ["+strings.Repeat("A,", 1000)+"]}}\nrules: rules.md\ntemplates: {t: {}}",
			"rules.md", strings.Repeat("{{cards: a}}\n", 201)),
	} {
		_, problems := allProblems(fsys)
		if !slices.ContainsFunc(problems, func(p cards.Problem) bool { return p.Code == "limit" && strings.Contains(p.Message, want) }) {
			t.Errorf("no limit of %s among %v", want, problems)
		}
	}
	if _, problems := allProblems(rules(table(1000, 3) + "\n" + strings.Repeat("a\n\n", 2000))); len(problems) > 0 {
		t.Errorf("a table's width counts after its end: %v", problems)
	}
}

func TestNoFileIsReadOnceTheDeckIsTooLarge(t *testing.T) {
	rows := "name\n" + strings.Repeat("A\n", 50_001)
	for second, want := range map[string]string{"cards: c.csv": "limit", "cards: c.csv, copies: 0": "missing-file"} {
		deck := "sets: {a: {cards: c.csv}, b: {" + second + "}, c: {cards: absent.csv}}"
		_, problems := cards.LoadFS(withFile(deck, "c.csv", rows), "game", cards.Options{})
		if len(problems) != 1 || problems[0].Code != want {
			t.Errorf("%s gives %v, want only %s", second, problems, want)
		}
	}
}

func TestSetsThatShareALargeFileAreBounded(t *testing.T) {
	// Each card has one list, and the file a million values.
	file := "- &card {name: A, notes: [" + strings.Repeat("a,", 998) + "]}\n" + strings.Repeat("- *card\n", 999)
	for sets, want := range map[int]int{4: 0, 5: 1} {
		deck := "sets:\n"
		for i := range sets {
			deck += fmt.Sprintf("  s%d: {cards: c.yaml}\n", i)
		}
		_, problems := cards.LoadFS(withFile(deck, "c.yaml", file), "game", cards.Options{})
		if len(problems) != want || want > 0 && problems[0].Code != "limit" {
			t.Errorf("%d sets give %v", sets, problems)
		}
	}
}

func TestAFloodOfProblemsKeepsItsFirstHints(t *testing.T) {
	choices := strings.Repeat("other, ", 100) + "weapon"
	deck := "sets: {a: {fields: {kind: 'one of " + choices + "'}, cards: [" + strings.Repeat("{kind: waepon},", 300) + "]}}"
	_, problems := cards.LoadFS(files(deck), "game", cards.Options{})
	if len(problems) != 300 || problems[199].Hint != `did you mean "weapon"?` || problems[200].Hint != "" {
		t.Errorf("got %d problems, or the wrong hints", len(problems))
	}
}

func TestAnEndlessSourceLineIsCut(t *testing.T) {
	_, problems := cards.LoadFS(withFile("sets: {a: {cards: c.json}}", "c.json", "["+strings.Repeat(`"é",`, 100_001)+"1]"), "game", cards.Options{})
	if line := problems[0].SourceLine(); !strings.HasPrefix(line, `["é",`) || len(line) > 100_000 {
		t.Errorf("the line has %d bytes", len(line))
	}
}

func TestRepeatedHeadingsTakeTheFirstFreeAnchor(t *testing.T) {
	rules, _ := sound(t, rulesDeck+"# A\n# A 2\n# A\n# A\n# A 1\n# A 1\n# A\n", "").Rules()
	var anchors []string
	for _, heading := range rules.Get("blocks").Items() {
		anchors = append(anchors, heading.Get("anchor").Text())
	}
	expect(t, strings.Join(anchors, " "), "a a-2 a-1 a-3 a-1-1 a-1-2 a-4")
}

func BenchmarkIdenticalHeadings(b *testing.B) {
	for _, count := range []int{2000, 20_000} {
		fsys := withFile(oneCard+"rules: rules.md", "rules.md", strings.Repeat("## Same\n\n[Up](#same)\n\n", count))
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				allProblems(fsys)
			}
		})
	}
}

func TestShorthandThatMultipliesIsRefusedBeforeAnyCardIsBound(t *testing.T) {
	for levels, want := range map[int]int{2: 0, 3: 1} {
		deck := oneCard + "theme:\n  replace:\n    L0: x\n"
		for i := range levels {
			deck += fmt.Sprintf("    L%d: %s\n", i+1, strings.Repeat(fmt.Sprintf("L%d ", i), 8))
		}
		_, problems := cards.LoadFS(files(deck), "game", cards.Options{})
		if len(problems) != want || want > 0 && (problems[0].Code != "limit" || !strings.Contains(problems[0].Message, "L3")) {
			t.Errorf("%d levels give %v", levels, problems)
		}
	}
}
