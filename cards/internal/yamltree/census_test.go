package yamltree

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// entriesOf counts as the census should, from what the parser built.
func entriesOf(n *yaml.Node) (values, largest int) {
	switch n.Kind {
	case yaml.SequenceNode:
		values = len(n.Content)
	case yaml.MappingNode:
		values = len(n.Content) / 2
	}
	largest = values
	for _, inner := range n.Content {
		more, size := entriesOf(inner)
		values, largest = values+more, max(largest, size)
	}
	return values, largest
}

func checkCensus(t *testing.T, text string) {
	t.Helper()
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(text), &root); err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	values, largest := entriesOf(&root)
	if c := count(text); c.values != values || c.largest != largest {
		t.Fatalf("counted %d values and at most %d together, want %d and %d in\n%s", c.values, c.largest, values, largest, text)
	}
}

var awkwardTexts = []string{
	"a", "", "it's", `5" tall`, "a, b, [c", "- x\n- y\n", "k: v\nl: w", "# no", "a#b", "http://x", "-1", "{", "]", "'", `\`,
	"  deep\nshallow", "&a", "!", "|", "--- x", "? q", "é：日本", strings.Repeat("long, key - ", 14),
}

func randomNode(random *rand.Rand, depth int) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode}
	if random.IntN(8) == 0 {
		n.Anchor = "name"
	}
	if depth == 0 || random.IntN(4) == 0 {
		styles := []yaml.Style{0, 0, yaml.SingleQuotedStyle, yaml.DoubleQuotedStyle, yaml.LiteralStyle, yaml.FoldedStyle}
		n.Tag, n.Value, n.Style = "!!str", awkwardTexts[random.IntN(len(awkwardTexts))], styles[random.IntN(len(styles))]
		return n
	}
	n.Kind = []yaml.Kind{yaml.SequenceNode, yaml.MappingNode}[random.IntN(2)]
	n.Style = []yaml.Style{0, 0, yaml.FlowStyle}[random.IntN(3)]
	for range random.IntN(5) {
		if n.Kind == yaml.MappingNode {
			n.Content = append(n.Content, randomNode(random, 0))
		}
		n.Content = append(n.Content, randomNode(random, depth-1))
	}
	return n
}

func TestCensusAgreesWithTheParser(t *testing.T) {
	for _, text := range []string{
		"a:\n- 1\n- 2\nb:\n- - x\n  - y\n- k: v\n  l: w\n",
		"%YAML 1.1\n---\n# c: [\na: 1 # it's, [\n\n  # - x\nb: [1, # ], 2\n  3, ]\n",
		"a: one\n  - two, [\n  'three\nb: \"x\n  - y: [\"\nc:\n  text\n  - more\n",
		"a: &x\n  b: !!str 1\nc: *x\nd: {<<: *x, e: [*x, it's, \"]\"]}",
		"--- [a,b,{\"c\":[1,2]}]",
	} {
		checkCensus(t, text)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var text strings.Builder
		encoder := yaml.NewEncoder(&text)
		encoder.SetIndent(2)
		if err := encoder.Encode(randomNode(random, 4)); err != nil {
			t.Fatal(err)
		}
		checkCensus(t, text.String())
		var value any
		if yaml.Unmarshal([]byte(text.String()), &value) == nil { // its keys may repeat
			compact, _ := json.Marshal(value)
			checkCensus(t, string(compact))
		}
	}
}

func repeated(count int, format string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.ReplaceAll(format, "N", fmt.Sprint(i)))
	}
	return text.String()
}

func TestOneCardTooManyIsRefusedBeforeParsing(t *testing.T) {
	for name, write := range map[string]func(cards int) string{
		"block list": func(n int) string { return repeated(n, "- name: cN\n  tags: [a, b]\n") },
		"block map":  func(n int) string { return "sets:\n  a:\n    cards:\n" + repeated(n, "      cN: {name: x}\n") },
		"one line":   func(n int) string { return "sets: {a: {cards: [" + repeated(n, "cN, ") + "]}}" },
		"JSON":       func(n int) string { return `{"cards":[` + repeated(n-1, `{"name":"cN"},`) + `{}]}` },
		"many sets": func(n int) string {
			return "sets:\n" + repeated(n/10, "  sN:\n    cards: ["+repeated(10, "{cards: [a]},")+"]\n") + repeated(n%10, "  tN: {cards: [a]}\n")
		},
	} {
		var report source.Report
		text := write(maxEntries)
		if !checkSize(&source.File{Text: text}, text, &report) {
			t.Errorf("%s: the largest deck is refused: %s", name, report.Problems[0].Message)
		}
		// The parser would have stopped at the first line.
		root, problems := parse("deck.yaml", "# \x01\n"+write(maxEntries+1))
		if root != nil || len(problems) != 1 || problems[0].Code != "limit" {
			t.Errorf("%s: one card more gives %v", name, problems)
		}
	}
}

func TestValuesAreBounded(t *testing.T) {
	for fields, want := range map[int]bool{29: true, 30: false} {
		text := strings.Repeat("- {"+repeated(fields, "N: 1,")+"}\n", maxEntries)
		if got := checkSize(&source.File{Text: text}, text, &source.Report{}); got != want {
			t.Errorf("100,000 cards of %d fields: accepted is %v", fields, got)
		}
	}
}

func FuzzCensus(f *testing.F) {
	f.Add("a:\n- &x [b, {c: 'd'}]\n- |\n  e\n? f\n: g")
	f.Fuzz(func(t *testing.T, text string) {
		if c := count(text); c.values > len(text) {
			t.Errorf("%d values in %d bytes", c.values, len(text))
		}
	})
}

func BenchmarkRefuseAMillionCards(b *testing.B) {
	text := repeated(1_000_000, "- name: Card N\n  cost: 1\n")
	for b.Loop() {
		parse("cards.yaml", text)
	}
}
