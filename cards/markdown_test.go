package cards_test

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
)

// readsAs checks that each Markdown gives the same blocks as a plainer spelling of it.
func readsAs(t *testing.T, spellings map[string]string) {
	t.Helper()
	for typed, plain := range spellings {
		t.Run(typed, func(t *testing.T) { expect(t, blocks(t, rulesDeck+typed, ""), blocks(t, rulesDeck+plain, "")) })
	}
}

func TestCommentsAndFrontMatterNeverPrint(t *testing.T) {
	readsAs(t, map[string]string{
		"a <!-- x --> b<!-- y -->c <!-- z -->\nd":                    "a bc d",
		"a\n\n<!-- x\n\n# y\n```\n$z\n-->\n\nb":                      "a\n\nb",
		"a <!-- x\ny --> b <!-- z --> c":                             "a b c",
		"<!-- x --><!-- y --> # a <!-- z -->":                        "# a",
		"1. a\n   <!-- x --> <!-- y -->\n2. b":                       "1. a\n2. b",
		"|a|\n|-|\n<!-- |x| -->\n|b <!-- | -->|":                     "|a|\n|-|\n|b|",
		"> a\n> <!-- x\n> y -->\n> b":                                "> a\n>\n> b",
		"it`s\n<!-- x -->\nit`s":                                     "it`s it`s",
		"[//]: # (x (y))\n[comment]: <> (z)\na":                      "a",
		"[//]: # (x (y)\nz)\n\n> [//]: #(x y)\n\n[z]: # \"x\ny\"\na": "a",
		"[//]: # (x) a <!-- y -->\n[//]: # (x :()\nb (c)":            "a b (c)",
		"- a\n  ```\n  b\n\nc <!-- x -->\n```\n<!-- d -->\n```":      "- a\n  ```\n  b\n\nc\n~~~\n<!-- d -->\n~~~",
		"> ```\n> a\n\nb <!-- x -->\n\n##c":                          "> ```\n> a\n\nb\n\n## c",
		"~~~a~~~\nb <!-- x -->":                                      "~~~\nb",
		"---\n\n---\na":                                              "a",
		"---\ntitle: x\ntags:\n  - y\n---\na":                        "a",
		"---\n\nPlayers: two, or\nthree of you\n\n---\na":            "***\nPlayers: two, or three of you\n***\na",
	})
	expect(t, blocks(t, rulesDeck+"`<!-- a -->` \\<!-- b -->\n```\n<!-- c -->\n##d\n```\n<!-- e -->", ""),
		"({paragraph text=<!-- a --> <!-- b -->} {code text=<!-- c -->\n##d})")
}

func TestTranslationsNeedNoCommentsBoxesOrSigns(t *testing.T) {
	edition := sound(t, rulesDeck+`<!-- secret -->
Draw <!-- secret --> one.

+ 2 gold

* [x] Deal
-- translations/de.po --
msgctxt "rules"
msgid "Draw one."
msgstr "Zieh eine."

msgctxt "rules"
msgid "2 gold"
msgstr "2 Gold"

msgctxt "rules"
msgid "[x] Deal"
msgstr "[x] Gib"
`, "de")
	rules, _ := edition.Rules()
	expect(t, strings.ReplaceAll(spell(rules.Get("blocks")), "kind=", ""),
		"({paragraph text=Zieh eine.} {paragraph text=+\u00a02 Gold} {list ordered=false items=({marker=☑ blocks=({paragraph text=Gib})})})")
	for _, problem := range edition.Problems() {
		if strings.Contains(problem.Message, "secret") || strings.Contains(problem.Message, "rules") {
			t.Errorf("the rules are translated in full, but: %s", problem.Message)
		}
	}
}

func TestHTMLAndTightHeadings(t *testing.T) {
	readsAs(t, map[string]string{
		"##Scoring\n#Set-up\n###2 players":                                                  "## Scoring\n# Set-up\n### 2 players",
		"<h2 align=\"center\">\n    A <i>b</i>\n</h2>\nc":                                   "## A *b*\nc",
		"<p align=\"center\">\n    a<br>b\n</p><p>c</p><hr>":                                "a\\\nb\n\nc\n\n***",
		"<details>\n<summary>More</summary>\n\n- a\n- b\n\n</details>":                      "**More**\n\n- a\n- b",
		"<div>\n# a\nb\n</div>":                                                             "# a\nb",
		"<ol start=3>\n<li>a<ul><li>b</li></ul></li>\n\n<li>c</li></ol>":                    "3. a\n   - b\n4. c",
		"- a\n  <p>b</p>\n- c":                                                              "- a\n\n  b\n- c",
		"<blockquote>a</blockquote>b<pre>\n c &lt;\n</pre>":                                 "> a\n\nb\n```\n c <\n```",
		"<div style=\"page-break-after: always\"></div>":                                    "{{page-break}}",
		"<a href=\"https://a.example/_b_?c&amp;d\" target=_blank>e</a> f":                   "[e](https://a.example/_b_?c&d) f",
		"<div>\n\n    <p>a<br clear=all>b<br>\n  c</p>\n</div>":                             "a\\\nb\\\nc",
		"<p><img src=a.png width=200>\n<img src=b.png width=100><br>\nc</p>":                "![](a.png \"26.0mm\") ![](b.png \"13.0mm\")\nc",
		"<ul><li>\na\n\nb\n</li></ul>":                                                      "- a\n\n  b",
		"Press <kbd>A</kbd>":                                                                "Press A",
		"|a|\n|-|\n|<ul><li>b</li><li>c</li></ul>|":                                         "|a|\n|-|\n|•\u00a0b<br>•\u00a0c|",
		"<p>\n<a href=\"#\"><img src=a.png alt=A></a>\n<img src='b.png'></p>":               "![](a.png) ![](b.png)",
		"<img src=\"a.png\" width=\"200\">":                                                 `![](a.png "26.0mm")`,
		"<table>\n<tr><th>a</th><th>b</th></tr>\n\n<tr><td colspan=2>c|d</td></tr></table>": "|a|b|\n|-|-|\n|c\\|d||",
	})
	expect(t, blocks(t, rulesDeck+"<table> #1 and a <table>", ""), "({paragraph text=[icon:<table>] #1 and a [icon:<table>]})")
}

func TestTextThatLooksLikeMarkupIsKept(t *testing.T) {
	for _, c := range []struct{ typed, plain, told string }{
		{"[Cost]: #coins\n\n[Move]: Draw.Play", "\\[Cost]: #coins\n\n\\[Move]: Draw.Play", "no link uses"},
		{"---\n\nPlayers: 2\n\nGoal: gold\n\n---\na", "***\nPlayers: 2\n\nGoal: gold\n***\na", ""},
		{"---\nPlayers: 2\n\n---\na", "***\nPlayers: 2\n***\na", "settings or text"},
		{"<table><tr><td>a</td></tr>\n\n## b\n- c\n\n<table><tr><td>d</table>", "||\n|-|\n|a|\n\n## b\n- c\n\n||\n|-|\n|d|", "has no end"},
		{"Count the\n#Dice you hold", "Count the \\#Dice you hold", "not read as a heading"},
		{"#of players\n\n#Players: 4", "\\#of players\n\n\\#Players: 4", "not read as a heading"},
		{"#Dice you hold\nare lost.", "\\#Dice you hold are lost.", "not read as a heading"},
		{"+ 52 cards\n+ 2 dice", "* 52 cards\n* 2 dice", "printed as a bullet"},
		{"# a\n- 52 cards", "# a\n* 52 cards", "printed as a bullet"},
		{"Lose:\n\n- 1 life", "Lose:\n\n\\-\u00a01 life", "printed as a sign"},
		{"1. Take:\n   - 3 cards", "1. Take:\n   * 3 cards", ""},
		{"Score your gold\n- 3 a curse.", "Score your gold \\-\u00a03 a curse.", ""},
		{"~~~a~~~\nb", "~~~\nb", "three tildes"},
		{"It`s <!-- x --> it`s", "It`s it`s", ""},
		{"<ol><li>a<li>b</ol>", "1. a\n2. b", ""},
		{"<p hidden>a</p>", "a", "would hide"},
		{"<div style='display: none'>a</div>", "a", "would hide"},
		{"<p title='a hidden role'>a</p>", "a", ""},
		{"", "<!-- a -->", "nothing to print"},
	} {
		t.Run(c.typed, func(t *testing.T) {
			expect(t, blocks(t, rulesDeck+c.typed, ""), blocks(t, rulesDeck+c.plain, ""))
			_, problems := allProblems(withFile(oneCard+"rules: rules.md", "rules.md", c.typed))
			if (len(problems) == 0) != (c.told == "") || c.told != "" && !strings.Contains(problems[0].Message, c.told) {
				t.Errorf("want %q, got %v", c.told, problems)
			}
		})
	}
	for typed, want := range map[string]string{
		"Pay <a> or <code>, <source>":     "Pay [icon:<a>] or [icon:<code>], [icon:<source>]",
		"<p> is a point":                  "[icon:<p>] is a point",
		"<a>":                             "[icon:<a>]",
		"<div>\nGain <p> or <dd>\n</div>": "Gain [icon:<p>] or [icon:<dd>]",
		"Pay <code> or <code>a</code>":    "Pay [icon:<code>] or a",
	} {
		expect(t, blocks(t, rulesDeck+typed, ""), "({paragraph text="+want+"})")
	}
}

func TestAnImageKeepsToTheHeightItAsksFor(t *testing.T) {
	expect(t, blocks(t, rulesDeck+`<img src="a.png" height="250px">`, ""), "({figure rows=(({label= max-height=32.5mm pictures=({image=a.png})}))})")
}

func TestLinksFindTheirTargets(t *testing.T) {
	readsAs(t, map[string]string{
		"[a][X] [x][] [x] [y]\n\n[x]: https://a.example 'T'": "[a](https://a.example) [x](https://a.example) [x](https://a.example) \\[y]",
		"![A][p]\n\n[p]: a.png":                              "![A](a.png)",
		"[![A](a.png)](https://a.example)":                   "![A](a.png)",
		"# Q & A\n[a](#q--a) [b](rules.md#Q--A)":             "# Q & A\n[a](#q-a) [b](#q-a)",
		"# 1.2 Über\n# 1.2 Über\n[a](#12-%C3%BCber-1)":       "# 1.2 Über\n# 1.2 Über\n[a](#1-2-über-1)",
		"# 🎲 **Dice**\n[a](#-dice) [b](#top)":                "# 🎲 **Dice**\n[a](#dice) b",
		"# A\n<a name=\"x\"></a>\n# B\n[a](#x)":              "# A\n# B\n[a](#b)",
	})
	expect(t, blocks(t, rulesDeck+`[a](https://a.example/\(b\)?c=1&amp;d=2&copy=3)`, ""), "({paragraph text=[https://a.example/(b)?c=1&d=2&copy=3:a]})")
}

func TestSignsStayAndBulletsToo(t *testing.T) {
	for typed, want := range map[string]string{
		"Bonus:\n\n+ 2 gold":            "{paragraph text=Bonus:} {paragraph text=+_2 gold}",
		"- 1 life":                      "{paragraph text=-_1 life}",
		"- 1 life\n- 2 cards\n+ 2 gold": "{paragraph text=-_1 life\n-_2 cards\n+_2 gold}",
		"Score your gold\n- 3 a curse.": "{paragraph text=Score your gold -_3 a curse.}",
		"* - 1 life":                    "{list ordered=false items=({marker=• blocks=({paragraph text=-_1 life})})}",
		"1. [ ] a\n2. [y] b":            "{list ordered=true items=({marker=1. ☐ blocks=({paragraph text=a})} {marker=2. blocks=({paragraph text=[y] b})})}",
		"> [!WARNING]\n> a":             "{callout style=note title=Warning blocks=({paragraph text=a})}",
	} {
		expect(t, strings.ReplaceAll(blocks(t, rulesDeck+typed, ""), "\u00a0", "_"), "("+want+")")
	}
	readsAs(t, map[string]string{
		"- 52 cards\n- 2 dice":    "* 52 cards\n* 2 dice",
		"+ Deal\n\na\n\n+ 2 dice": "* Deal\n\na\n\n* 2 dice",
		"- Deck\n  - 52 cards":    "* Deck\n  * 52 cards",
	})
}

func TestStrikesFootnotesAndPicturesInALine(t *testing.T) {
	for typed, want := range map[string]string{
		"Draw ~~three~~ two":                    "Draw {-three} two",
		"請~~「三」~~兩 ~~a **b**~~":                 "請{-「三」}兩 {-a }{-b}",
		"2~4, 30~60, ~~ a ~~, ~~b":              "2~4, 30~60, ~~ a ~~, ~~b",
		"a[^1]\n\n[^1]: b\n[^2]: c":             "a{^1}|{^1} b|{^2} c",
		"Pay ![coin](big.png) now":              "Pay {big.png} now",
		"Pay <img src=\"big.png\" height=16>":   "Pay {big.png}",
		"![](small.png) Cost: ![](small.png)":   "{small.png} Cost: {small.png}",
		"# ![](big.png) Coins":                  "{big.png} Coins",
		"Like these: ![](big.png) ![](big.png)": "Like these:|figure",
		"Like this: ![](big.png)":               "Like this:|figure",
		"a\n![](small.png)\nb":                  "a|figure|b",
		"a <img src=\"small.png\" width=400> b": "a|figure|b",
	} {
		fsys := withFile(oneCard+"language: en\nrules: rules.md", "rules.md", typed)
		for name, side := range map[string]int{"small.png": 32, "big.png": 400} {
			var data bytes.Buffer
			if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, side, side))); err != nil {
				t.Fatal(err)
			}
			fsys["game/"+name] = &fstest.MapFile{Data: data.Bytes()}
		}
		deck, problems := cards.LoadFS(fsys, "game", cards.Options{})
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		edition, _ := deck.Edition("")
		rules, _ := edition.Rules()
		var got []string
		for _, block := range rules.Get("blocks").Items() {
			got = append(got, cmp.Or(decorated(block.Get("text")), block.Get("kind").Text()))
		}
		expect(t, strings.Join(got, "|"), want)
	}
}

func decorated(text cards.Value) string {
	var out strings.Builder
	for _, span := range text.Runs() {
		switch {
		case !span.Image.IsZero():
			out.WriteString("{" + span.Image.Text() + "}")
		case span.Strike:
			out.WriteString("{-" + span.Text + "}")
		case span.Superscript:
			out.WriteString("{^" + span.Text + "}")
		default:
			out.WriteString(span.Text)
		}
	}
	return out.String()
}

func TestADeckIsAskedForALanguageThatMatters(t *testing.T) {
	for text, want := range map[string]string{
		"山札をよく混ぜます。": "ja", "请洗牌并发给每个玩家": "zh-Hans", "카드를 섞습니다": "ko", "اخلط الأوراق": "ar", "ערבבו את הקלפים": "he",
		"Shuffle the cards marked 春 and deal them.": "", "Deal. <!-- 山札をよく混ぜます。 -->": "",
	} {
		for _, head := range []string{"", "language: en\n"} {
			_, problems := allProblems(withFile(head+oneCard+"rules: rules.md", "rules.md", text))
			asked := slices.ContainsFunc(problems, func(p cards.Problem) bool {
				return p.Code == "unnamed-language" && strings.Contains(p.Hint, "language: "+want)
			})
			if asked != (want != "" && head == "") {
				t.Errorf("%s%s: got %v", head, text, problems)
			}
		}
	}
	_, problems := allProblems(withFile("sets: {a: {cards: [灯台をともす, 船を出す]}}", "notes.txt", ""))
	if len(problems) == 0 || problems[0].Code != "unnamed-language" {
		t.Errorf("cards alone: got %v", problems)
	}
}
