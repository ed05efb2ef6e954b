package cards_test

import (
	"strings"
	"testing"
)

const armoury = `
sets:
  arms: {copies: 9, cards: [Sword]}
players: 2-4
setup:
  arms:
    from: arms
    players:
      2: [{take: 1, name: [blade, blades]}]
      3: [{take: 2, name: [blade, blades]}]
      4: [{take: 5, name: [blade, blades]}]
rules: rules.md
-- rules.md --
{{setup}}
`

const polishBlades = `-- translations/pl.po --
msgctxt "setup/arms"
msgid "blade"
msgid_plural "blades"
msgstr[0] "miecz"
msgstr[1] "miecze"
msgstr[2] "mieczy"
`

func TestTheSetUpCountsInTheRightForm(t *testing.T) {
	expectParts(t, printedIn(t, armoury, ""), []string{"1 blade", "2 blades"}, []string{"1 blades"})
	expectParts(t, printedIn(t, armoury+polishBlades, "pl"), []string{"1 miecz", "2 miecze", "5 mieczy"}, []string{"1 miecze", "1 mieczy"})
}

func TestAFilesOwnRuleChoosesTheForm(t *testing.T) {
	header := "--\nmsgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; plural=n==1 ? 2 : n<5 ? 1 : 0;\\n\"\n\n"
	expectParts(t, printedIn(t, armoury+strings.Replace(polishBlades, "--\n", header, 1), "pl"), []string{"1 mieczy", "2 miecze"}, []string{"5 mieczy"})
}

func TestOwnWordsAgreeWithTheirCount(t *testing.T) {
	for _, c := range []struct{ keys, count, want string }{
		{"language: en", "1", "1 player"},
		{"language: en", "1–4", "1–4 players"},
		{"language: fi", "1", "1 player"},
		{"language: pl", "2–4", "2–4 osoby"},
		{"language: pl", "2–13", "2–13 osób"},
		{"language: pl", "1022", "1022 osoby"},
		{"language: th", "4", "ผู้เล่น 4 คน"},
		{"language: pl\nwords: {fact-players: [$n gracz, $n gracze, $n graczy]}", "5", "5 graczy"},
		{"language: pl\nwords: {fact-players: \"Gracze: $n\"}", "1", "Gracze: 1"},
	} {
		if got := sound(t, c.keys+"\nsets: {arms: {cards: [Sword]}}\n", "").Word("fact-players", "n", c.count); got != c.want {
			t.Errorf("%s: got %q, want %q", c.keys, got, c.want)
		}
	}
}

func TestFaultyPluralFormsAreReported(t *testing.T) {
	for archive, want := range map[string]string{
		strings.Replace(armoury, "[blade, blades]", "[a, b, c]", 1):                                    "of which en has 2",
		"words: {fact-players: []}" + armoury:                                                          "of which en has 2",
		armoury + strings.Replace(polishBlades, `"miecze"`, `""`, 1):                                   "lacks its form for 2, 3, 4, 22…",
		armoury + strings.Replace(polishBlades, `"mieczy"`, `"$x"`, 1):                                 "has $x, which the original does not",
		armoury + strings.Replace(polishBlades, `msgstr[2] "mieczy"`, "", 1):                           "is 2, and this language has 3",
		armoury + polishBlades + "\nmsgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; plural=n/0;\\n\"\n": "cannot be read",
	} {
		_, problems := allProblems(files(archive))
		var messages string
		for _, problem := range problems {
			messages += problem.Message + "\n"
		}
		expectParts(t, messages, []string{want}, nil)
	}
}

func TestAnEntryWithOneFormStillPrintsAndGainsTheOthers(t *testing.T) {
	archive := armoury + "-- translations/pl.po --\nmsgctxt \"setup/arms\"\nmsgid \"blades\"\nmsgstr \"szt.\"\n"
	expectParts(t, printedIn(t, archive, "pl"), []string{"1 szt.", "5 szt."}, nil)
	deck, _ := allProblems(files(archive))
	file, err := deck.TranslationFile("pl")
	if err != nil {
		t.Fatal(err)
	}
	expectParts(t, string(file.Content), []string{
		"Plural-Forms: nplurals=3;",
		"msgid \"blade\"\nmsgid_plural \"blades\"\nmsgstr[0] \"szt.\"\nmsgstr[1] \"szt.\"\nmsgstr[2] \"szt.\"\n",
		"msgstr[1] \"$n osoby\"",
	}, []string{"#~", "fuzzy"})
	deck, _ = allProblems(files(armoury + "-- translations/pl.po --\n" + string(file.Content)))
	again, _ := deck.TranslationFile("pl")
	expect(t, string(again.Content), string(file.Content))
}

func TestACopyInAnotherLanguageKeepsThePluralForms(t *testing.T) {
	copied := string(sound(t, armoury+polishBlades, "pl").Source()["deck.yaml"])
	expectParts(t, printedIn(t, copied+"-- rules.md --\n{{setup}}\n", ""), []string{"2 miecze", "5 mieczy"}, []string{"blade"})
}
