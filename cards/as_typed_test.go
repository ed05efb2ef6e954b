package cards_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

func TestABarInAFieldsNameIsNoTextToTranslate(t *testing.T) {
	archive := `title: "1"
sets: {s: {name: "2", front: face, cards: {a: {text: "$(hit|miss)", "hit|miss": 3/4}}}}
templates: {face: {column: [{text: $text}, {text: "$(hit|miss)"}]}}
-- translations/de.po --
msgid ""
msgstr "Language: de\n"
`
	expect(t, faults(archive), "")
	archive = strings.Replace(archive, `text: "$(hit|miss)"`, `text: "Roll $(hit|miss)"`, 1)
	expectParts(t, fronts(sound(t, archive, "pseudo")), []string{" 3/4"}, []string{"hit"})
}

const creditedDeck = "title: \"1\"\nrules: rules.md\nsets: {s: {name: \"2\", cards: [\"2\"]}}\n"

const typedCredit = `Anna <anna> <a@example.com> *B* $aa [x](y) &amp; {{end}} a_b_c`

func TestACreditIsTakenInAsTyped(t *testing.T) {
	deck, _ := allProblems(files(creditedDeck + "-- rules.md --\n3\n"))
	file, err := deck.Translation("de")
	if err != nil {
		t.Fatal(err)
	}
	file.Import("de.csv", []byte("key,source,translation\ntranslator-credits,translator-credits,"+typedCredit+"\n"))
	expectParts(t, string(file.Content)+fmt.Sprint(file.Problems), []string{typedCredit, "[]"}, nil)
}

func TestACopyInAnotherLanguageKeepsTheTranslatorsCredit(t *testing.T) {
	const rules = "-- rules.md --\n3\n"
	po := "-- translations/de.po --\nmsgctxt \"credits\"\nmsgid \"Thanks, Bo.\"\nmsgstr \"Danke, Bo.\"\n\n" +
		"msgctxt \"translator-credits\"\nmsgid \"translator-credits\"\nmsgstr " + strconv.Quote(typedCredit) + "\n"
	for _, written := range []string{
		"", "credits: []\n", "credits: Thanks, Bo.\n", "credits: 1, 2\n", "credits: [\"1\", \"Thanks, Bo.\"]\n",
		"credits:\n- \"1\"\n- Thanks, Bo. # a friend\n", "credits:\n  - Thanks, Bo.\nlanguage: en\n",
	} {
		edition := sound(t, creditedDeck+written+rules+po, "de")
		copied := string(edition.Source()["deck.yaml"])
		expect(t, credits(sound(t, copied+"\n"+rules, "")), credits(edition))
	}
}
