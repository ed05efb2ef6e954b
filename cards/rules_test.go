package cards_test

import (
	"strings"
	"testing"
)

const rulesDeck = `
rules: rules.md
sets:
  items:
    front: basic
    back: plain
    copies: 2
    cards:
      key: {name: Iron_Key_, text: Opens **doors**., note: unprinted}
      axe: {name: Axe}
  rooms:
    fields: {loot: list of items}
    cards: {hall: {name: Hall, loot: [axe, key]}}
-- rules.md --
`

func blocks(t *testing.T, archive, language string) string {
	t.Helper()
	rules, _ := sound(t, archive, language).Rules()
	return strings.ReplaceAll(spell(rules.Get("blocks")), "kind=", "")
}

func TestInlineMarkdown(t *testing.T) {
	for typed, want := range map[string]string{
		"a\nb  \nc\\\nd":                                                     "a b\nc\nd",
		"請**「兇手」**\n睜眼":                                                      "請[b:「兇手」]睜眼",
		"_a_ __b__ *c* snake_case_name":                                      "[i:a] [b:b] [i:c] snake_case_name",
		"`*$x* <key> {{y}}` \\$x &amp; &lt;key>":                             "*$x* <key> {{y}} $x & <key>",
		"[site](https://example.com) [x](javascript:y)":                      "[https://example.com:site] x",
		"<div>raw <script>x</script></div>":                                  "raw",
		"[note]: kept":                                                       "[note]: kept",
		"**$(items/key)** <key>":                                             "[b:Iron_Key_] [icon:<key>]",
		"$(rooms/hall).loot; $items.pieces $items.name, $(items/axe).copies": "Axe, Iron_Key_; 4 Items, 2",
	} {
		expect(t, blocks(t, rulesDeck+typed, ""), "({paragraph text="+want+"})")
	}
}

func TestBlocks(t *testing.T) {
	for typed, want := range map[string]string{
		"## A b\n## A b": "{heading level=2 text=A b anchor=a-b} {heading level=2 text=A b anchor=a-b-1}",
		"3. a\n   - b": "{list ordered=true items=({marker=3. blocks=({paragraph text=a} " +
			"{list ordered=false items=({marker=• blocks=({paragraph text=b})})})})}",
		"> [!TIP]\n> a":              "{callout style=tip title=Tip blocks=({paragraph text=a})}",
		"|a|b|\n|-|-:|\n|c \\| d|e|": "{table align=(start end) rows=((a b) (c | d e))}",
		"    $x *y*":                 "{code text=$x *y*}",
		"See ![A](my art.png \"40mm\") here": "{paragraph text=See} " +
			"{figure rows=(({label=A width=40mm pictures=({image=my art.png})}))} {paragraph text=here}",
		"![A](card:rooms/hall/loot) ![$items.name](back:items)\n![B](card:rooms/hall)": "{figure rows=(" +
			"({label=A pictures=({card=items/axe} {card=items/key})} {label=Items pictures=({card=items/key})}) " +
			"({label=B pictures=({card=rooms/hall})}))}",
		"{{cards: items}}": "{gallery entries=({pictures=({card=items/key}) title=Iron_Key_ text=Opens [b:doors].} " +
			"{pictures=({card=items/axe}) title=Axe text=})}",
		"{{cards: rooms | Holds $loot}}":          "{gallery entries=({pictures=({card=rooms/hall}) title=Hall text=Holds Axe, Iron_Key_})}",
		"a\n{{page-break}}\nb\n{{back-cover}}\nc": "{paragraph text=a} {page-break} {paragraph text=b}",
	} {
		expect(t, blocks(t, rulesDeck+typed, ""), "("+want+")")
	}
}

func TestRenamingACardOrChangingCopiesChangesTheRules(t *testing.T) {
	const rules = "{{components}}\n\nTake the $(items/axe)."
	before := blocks(t, rulesDeck+rules, "")
	after := blocks(t, strings.Replace(rulesDeck, "{name: Axe}", "{name: Hatchet, copies: 5}", 1)+rules, "")
	for got, wants := range map[string][]string{
		before: {"Items × 4", "Iron_Key_, Axe (2 of each)", "Take the Axe."},
		after:  {"Items × 7", "Hatchet\u00a0×5", "Take the Hatchet."},
	} {
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%q is not in %s", want, got)
			}
		}
	}
}

func TestRulesAreTranslatedBlockByBlockWhereverTheBlockStands(t *testing.T) {
	expect(t, blocks(t, rulesDeck+`New.

Take the
**$(items/axe)**.
-- translations/de.po --
msgctxt "rules"
msgid "Take the **$(items/axe)**."
msgstr "Nimm die _$(items/axe)_."

msgctxt "items/axe/name"
msgid "Axe"
msgstr "Axt"
`, "de"), "({paragraph text=New.} {paragraph text=Nimm die [i:Axt].})")
}

func TestNoBreakSpacesAfterMarks(t *testing.T) {
	read := func(markdown string) string {
		rules, _ := sound(t, "rules: r.md\nsets: {s: {cards: [A]}}\n-- r.md --\n"+markdown, "").Rules()
		return spell(rules)
	}
	expect(t, read("#\u00a0Play\n\n1.\u00a0Draw\n\u00a0\u00a0\u00a0-\u00a0two\u00a0cards\n"), read("# Play\n\n1. Draw\n   - two\u00a0cards\n"))
}
