package cards_test

import (
	"strings"
	"testing"
)

const cellsDeck = `
sets: {items: {front: t, cards: items.csv}}
templates: {t: {text: $text, color: $tint}}
-- items.csv --
name,text,tint
<b>Rope</b> &amp; hook,Climb <b>one</b> wall.\nC:\\new,<b>red</b>&amp;\n
`

func TestACellsMarkupIsReadOnlyInProse(t *testing.T) {
	card := sound(t, cellsDeck, "").Sets()[0].Cards()[0]
	front, _ := card.Front()
	expect(t, marked(front.Get("text")), "Climb [b:one] wall.\nC:\\new")
	expect(t, front.Get("color").Text(), `<b>red</b>&amp;\n`)
	expect(t, card.Name(), "Rope & hook")
}

func TestATranslationKeepsACellsBreaksAndChoosesItsOwnTags(t *testing.T) {
	id := sound(t, cellsDeck, "").Sets()[0].Cards()[0].Ref()
	for translation, want := range map[string]string{
		`<i>Eine</i> Wand.\\nLos`: "[i:Eine] Wand.\nLos",
		`Eine Wand.`:              "Eine Wand.",
	} {
		po := strings.Join([]string{
			"-- translations/de.po --", `msgctxt "` + id + `/text"`, `msgid "Climb <b>one</b> wall.\\nC:\\\\new"`, `msgstr "` + translation + `"`, "",
		}, "\n")
		front, _ := sound(t, cellsDeck+po, "de").Sets()[0].Cards()[0].Front()
		expect(t, marked(front.Get("text")), want)
	}
}
