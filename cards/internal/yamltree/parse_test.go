package yamltree

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards/internal/source"
)

func parse(name, text string) (*source.Node, []*source.Problem) {
	var report source.Report
	return Parse(&source.File{Name: name, Text: text}, &report), report.Problems
}

// spell writes a tree on one line, with _ for Null.
func spell(n *source.Node) string {
	var parts []string
	switch n.Kind {
	case source.Scalar:
		return "<" + n.Text + ">"
	case source.List:
		for _, item := range n.Items {
			parts = append(parts, spell(item))
		}
		return "[" + strings.Join(parts, " ") + "]"
	case source.Map:
		for _, entry := range n.Entries {
			parts = append(parts, entry.Key+"="+spell(entry.Value))
		}
		return "{" + strings.Join(parts, " ") + "}"
	}
	return "_"
}

func place(pos source.Pos) string { return fmt.Sprintf("%d:%d", pos.Line, pos.Column) }

var soundYAML = [][2]string{
	{"", "_"},
	{"# only a comment\n", "_"},
	{"---\na: 1\n---\n", "{a=<1>}"},
	{"[007, no, on, 1.10, +1, null, ~, Null, '']", "[<007> <no> <on> <1.10> <+1> <null> <~> <Null> <>]"},
	{"a:\nb: {c: , d: 1}\nnull: x", "{a=_ b={c=_ d=<1>} null=<x>}"},
	{"e\u0301: e\u0301", "{é=<é>}"},
	{"a: x\u2028y\nb: z", "{a=<x\u2028y> b=<z>}"},
	{"color: #aa3311", "{color=<#aa3311>}"},
	{"色: #FFF # white\nb: #aa331180\n", "{色=<#FFF> b=<#aa331180>}"},
	{"a:\n  - #aa3311\n  - #fff\nb:\n- #000\n- c: #111\n", "{a=[<#aa3311> <#fff>] b=[<#000> {c=<#111>}]}"},
	{"a: &gold #aa3311\nb: *gold", "{a=<#aa3311> b=<#aa3311>}"},
	{"a: Draw # a real comment\nb: # later\nc: C#7 ## too\nd: 'x' #y\n#e: 1\nf: #note\n  g: 1", "{a=<Draw> b=_ c=<C#7> d=<x> f={g=<1>}}"},
	{"a: |\n  Draw #2\n  !x: y\nb: one\n  two", "{a=<Draw #2\n!x: y\n> b=<one two>}"},
	{"a: !!str 5\nb: Run! & hide", "{a=<5> b=<Run! & hide>}"},
	{"a: 規則：抽牌\nb:\n  規則：抽牌", "{a=<規則：抽牌> b=<規則：抽牌>}"},
	{`{"a":1, 'it''s' : 2}`, "{a=<1> it's=<2>}"},
	{"a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nc: {w: 0, <<: [*a, *b], x: 5}", "{a={x=<1> y=<2>} b={y=<3> z=<4>} c={w=<0> y=<2> z=<4> x=<5>}}"},
	{"a: &unused\n  '<<': 1", "{a={<<=<1>}}"},
}

func TestValuesAreReadAsTyped(t *testing.T) {
	for _, c := range soundYAML {
		root, problems := parse("deck.yaml", c[0])
		if len(problems) > 0 {
			t.Errorf("%q: %+v", c[0], *problems[0])
		} else if got := spell(root); got != c[1] {
			t.Errorf("%q gives %s, want %s", c[0], got, c[1])
		}
	}
}

// A mistake gives one error of a code at a place, whose message or hint has some words.
type mistake struct{ text, code, at, words string }

const above = "sets:\n  rooms:\n    name: Rooms\n"

var mistakes = []mistake{
	{"text: Draw card #2", "needs-quotes", "1:17", `"Draw card #2"`},
	{"text: 抽牌 #2\n", "needs-quotes", "1:10", `"抽牌 #2"`},
	{"text: Draw\n  card #2\n", "needs-quotes", "2:8", "quotes"},
	{"text: #1 fan\n", "needs-quotes", "1:7", `"#1 fan"`},
	{"text: #1 fan\n  of all\n", "needs-quotes", "1:7", "quotes"},
	{"- #aa331\n", "needs-quotes", "1:3", `"#aa331"`},
	{"a: #fff #000\n", "needs-quotes", "1:4", `"#fff #000"`},
	{"a: [\n  #fff,\n  #000\n]", "needs-quotes", "2:3", `"#fff"`},
	{"a: {b: #fff\n  }", "needs-quotes", "1:8", "quotes"},
	{"text: !important thing", "needs-quotes", "1:7", `"!important thing"`},
	{"text: ! look out", "needs-quotes", "1:7", `"! look out"`},
	{"text: !!Boom", "needs-quotes", "1:7", `"!!Boom"`},
	{"text: &more words", "needs-quotes", "1:7", `"&more words"`},
	{"```yaml\na: 1\n```", "syntax", "1:1", "Markdown"},
	{"a:\u00a01\nb: 2", "syntax", "1:2", "U+00A0"},
	{"- name:\u00a0A", "syntax", "1:7", "U+00A0"},
	{"text:\u00a0Trap: lose 1", "syntax", "1:5", "U+00A0"},
	{"text: {name}", "needs-quotes", "1:7", "$"},
	{"a: {text: Run, hide}", "needs-quotes", "1:16", `"Run, hide"`},
	{"a: {b:1}", "syntax", "1:5", "b: 1"},
	{"text: {{x}}", "bad-key", "1:8", "quotes"},
	{"a: 1\nb: 2\na: 3", "duplicate-key", "3:1", "deck.yaml:1"},
	{"é: 1\ne\u0301: 2", "duplicate-key", "2:1", "deck.yaml:1"},
	{"a: 1\n---\nb: 2", "second-document", "2:1", "deck.yaml:1"},
	{"a: {<<: text}", "bad-merge", "1:5", "*name"},
	{"a: &a [*a]", "alias-cycle", "1:8", "*a"},
	{"a:\n  name：Study\n", "syntax", "2:7", "U+FF1A"},
	{above + "    text: Trap: lose 1\n    b: 1\n", "syntax", "4:15", `"Trap: lose 1"`},
	{above + "    text: Choose one:\n    b: 1\n", "syntax", "4:21", `"Choose one:"`},
	{above + "    text: *Bold*\n    b: 1\n", "syntax", "4:11", `"*Bold*"`},
	{above + "    text: **Bold** move\n", "syntax", "4:11", `"**Bold** move"`},
	{above + "    text: *Bold move*\n\n    b: 1\n", "syntax", "4:11", `"*Bold move*"`},
	{above + "    text: @home\n", "syntax", "4:11", `"@home"`},
	{above + "    text: `x`\n", "syntax", "4:11", "\"`x`\""},
	{above + "    text: %5 off\n", "syntax", "4:11", `"%5 off"`},
	{above + "    text: >5 cards\n", "syntax", "4:11", `">5 cards"`},
	{above + "    text: - 1 life\n", "syntax", "4:11", `"- 1 life"`},
	{above + "    text: [Action] Draw\n    b: 1\n", "syntax", "4:11", `"[Action] Draw"`},
	{above + "    text: \"Run\" he said\n", "syntax", "4:15", `'"Run" he said'`},
	{above + "    text: 'It's late'\n", "syntax", "4:14", "quotes"},
	{above + "    text: \"Run\n    b: 1\n    c: 2\n", "syntax", "4:11", "not closed"},
	{above + "    text: \"Run\n    b: 1\n    c: \"x\"\n    d: 1\n", "syntax", "4:11", "not closed"},
	{above + "    image: \"art\\cat.png\"\n", "syntax", "4:16", "backslash"},
	{above + "    a: [x, y\n    b: 1\n    c: 2\n", "syntax", "4:8", "not closed"},
	{above + "    a: [#fff, #000]\n    b: 1\n", "syntax", "4:9", "colour"},
	{above + "    a: {color: #fff, b: 1}\n    b: 1\n", "syntax", "4:16", "colour"},
	{above + "\ttext: x\n    b: 1\n", "syntax", "4:1", "tab"},
	{above + "    text：x\n\n    b: 1\n", "syntax", "4:9", "U+FF1A"},
	{"a:\n  名稱：x\n  text: y\n", "syntax", "2:5", "U+FF1A"},
	{above + "    text:x\n    b: 1\n", "syntax", "4:9", "space"},
	{above + "    just words\n    b: 1\n", "syntax", "4:5", "colon"},
	{above + "   b: 1\n    c: 1\n", "syntax", "4:4", "line up"},
	{above + "      b: 1\n", "syntax", "4:7", "line up"},
	{above + "    b: x\x0b\n", "syntax", "4:9", "U+000B"},
}

func checkMistakes(t *testing.T, name string, cases []mistake) {
	t.Helper()
	for _, c := range cases {
		_, problems := parse(name, c.text)
		if len(problems) != 1 {
			t.Errorf("%q gives %d problems, want 1", c.text, len(problems))
			continue
		}
		p := problems[0]
		if p.Severity != source.Error || p.Code != c.code || place(p.Pos) != c.at || p.Hint == "" ||
			!strings.Contains(p.Message+" "+p.Hint, c.words) {
			t.Errorf("%q gives %s at %s: %s (%s); want %s at %s with %s", c.text, p.Code, place(p.Pos), p.Message, p.Hint, c.code, c.at, c.words)
		}
	}
}

func TestMistakesAreFoundWhereTheyAre(t *testing.T) { checkMistakes(t, "deck.yaml", mistakes) }

func TestPositionsCountCharacters(t *testing.T) {
	for name, text := range map[string]string{"a.yaml": "\n{'名': [1, 22]}", "a.json": "\n{\"名\": [1, 22]}"} {
		root, _ := parse(name, text)
		if key, item := place(root.Entries[0].KeyPos), place(root.Get("名").Items[1].Pos); key != "2:2" || item != "2:11" {
			t.Errorf("%s: key at %s and item at %s", name, key, item)
		}
	}
}

func TestAliasesShareNodes(t *testing.T) {
	if root, _ := parse("a.yaml", "a: &x [1]\nb: *x"); root.Get("a") != root.Get("b") {
		t.Error("the alias is a copy")
	}
}

func TestRunawayFilesAreRefused(t *testing.T) {
	chain := func(links, width int) string {
		text := "a0: &a0 [x]\n"
		for i := range links {
			text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), width))
		}
		return text
	}
	nest := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	for i, c := range [][3]string{
		{"a.yaml", chain(30, 9), "alias-expansion"}, {"a.yaml", chain(300, 1), "too-deep"},
		{"a.yaml", nest(300), "too-deep"}, {"a.yaml", nest(20000), "too-deep"},
		{"a.json", nest(300), "too-deep"}, {"a.json", nest(20000), "too-deep"},
	} {
		if root, problems := parse(c[0], c[1]); root != nil || len(problems) != 1 || problems[0].Code != c[2] {
			t.Errorf("case %d gives %d problems, want nil and one %s", i, len(problems), c[2])
		}
	}
}

func TestDuplicateInALargeMap(t *testing.T) {
	checkMistakes(t, "deck.yaml", []mistake{{manyCards(40, "c%d: x\n") + "c30: y", "duplicate-key", "41:1", "deck.yaml:31"}})
}

func TestJSON(t *testing.T) {
	root, problems := parse("Cards.JSON", "[\n\t{\"a\":\t\"x\\/y \\ud83d\\ude00 e\\u0301 #2\", \"b\": null, \"c\": [1.10, true, \"null\"], \"d\": {}}\n]")
	if want := "[{a=<x/y 😀 é #2> b=_ c=[<1.10> <true> <null>] d={}}]"; len(problems) > 0 || spell(root) != want {
		t.Errorf("got %s with %d problems, want %s", spell(root), len(problems), want)
	}
	checkMistakes(t, "a.json", []mistake{
		{"{\"a\": 1,\n\"a\": 2}", "duplicate-key", "2:1", "a.json:1"},
		{"[1,\n 2,\n]", "syntax", "2:3", "comma"},
		{"[\n“a”]", "syntax", "2:1", "double quotes"},
		{"[\"a\n]", "syntax", "1:4", "not closed"},
		{`["\ud83d"]`, "syntax", "1:2", "half"},
		{"// cards\n[1]", "syntax", "1:1", "comments"},
		{"[1", "syntax", "1:2", "ends"},
	})
}

func FuzzParse(f *testing.F) {
	for _, c := range soundYAML {
		f.Add(c[0], false)
	}
	for _, c := range mistakes {
		f.Add(c.text, false)
	}
	f.Add(`[{"a": "\u00e9", "b": [null, 1e3]}]`, true)
	f.Fuzz(func(t *testing.T, text string, json bool) {
		root, problems := parse(map[bool]string{false: "a.yaml", true: "a.json"}[json], text)
		if root == nil && len(problems) == 0 {
			t.Error("no tree and no problem")
		}
		for _, entry := range root.Pairs() {
			if _, _, ok := Extent(entry.Value); !ok && len(problems) == 0 && !strings.HasPrefix(text, "\ufeff") {
				t.Errorf("the value of %q has no extent", entry.Key)
			}
		}
		for _, p := range problems {
			if p.Pos.Line < 1 || p.Pos.Column < 1 || int(p.Pos.Line) > strings.Count(text, "\n")+2 || p.Hint == "" {
				t.Errorf("a problem lacks a place or a hint: %+v", *p)
			}
		}
	})
}

func manyCards(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func BenchmarkParse(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		block := manyCards(count, "c%d:\n  name: Thẻ bài # note\n  text: Draw a card\n  color: #aa3311\n")
		oneLine := "[" + manyCards(count, `{"name": "Thẻ %d", "text": "Draw a card"}, `) + "{}]"
		for _, c := range [][2]string{
			{"block.yaml", block}, {"broken.yaml", block + "a: b: c\n"}, {"line.yaml", oneLine}, {"line.json", oneLine},
		} {
			b.Run(fmt.Sprintf("%s/%d", c[0], count), func(b *testing.B) {
				for b.Loop() {
					if root, _ := parse(c[0], c[1]); (root == nil) != (c[0] == "broken.yaml") {
						b.Fatal("wrong result")
					}
				}
			})
		}
	}
}
