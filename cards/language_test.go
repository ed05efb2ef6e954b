package cards_test

import (
	"fmt"
	"strings"
	"testing"
)

// entry spells the translation of a card's name in the set s.
func entry(id, original, translation string) string {
	return fmt.Sprintf("msgctxt \"s/%s/name\"\nmsgid %q\nmsgstr %q\n\n", id, original, translation)
}

var translatedBase = `-- base/deck.yaml --
title: "1"
language: en
words: {contents: Index}
theme:
  styles: {s: {size: 9pt}}
  languages: {de: {styles: {s: {size: 8pt, italic: true}}}}
templates: {face: {text: $name, style: s}}
sets: {s: {front: face, name: "2", cards: {rope: Rope}}}
-- base/translations/de.po --
` + entry("rope", "Rope", "Seil") + "-- base/translations/fr.po --\n" + entry("rope", "Rope", "Corde")

const german = "extends: base\nlanguage: de\nsets: {s: {cards: {axe: Axt}}}\n"

func TestAnOverlayInItsParentsLanguageNeedsNoTranslation(t *testing.T) {
	for _, tag := range []string{"de", "de-AT"} {
		edition := sound(t, strings.Replace(german, "de", tag, 1)+translatedBase, "")
		expect(t, fmt.Sprint(edition.Language(), " ", names(edition), edition.Problems(), edition.Word("contents")), tag+" Seil Axt[]Inhalt")
	}
	unnamed := strings.Replace(translatedBase, "language: en\n", "", 1)
	expect(t, names(sound(t, german+unnamed, "")), "Seil Axt")
	expect(t, names(sound(t, german+translatedBase, "pseudo")), "Šééíłł Åxţţ")
}

func TestOtherEditionsOfSuchAnOverlayLackJustItsOwnText(t *testing.T) {
	deck, _ := allProblems(files(german + translatedBase))
	expect(t, fmt.Sprint(deck.Languages(), deck.OwnLanguages()), "[de en fr] [de]")
	for language, want := range map[string]string{"en": "Rope Axt {0 0 1}", "fr": "Corde Axt {1 0 1}"} {
		edition, _ := deck.Edition(language)
		expect(t, fmt.Sprint(names(edition), " ", edition.Completeness()), want)
	}
	file, _ := deck.TranslationFile("en")
	if text := string(file.Content); !strings.Contains(text, `msgid "Axt"`) || strings.Contains(text, `msgid "Rope"`) {
		t.Errorf("en.po should hold just the overlay's text:\n%s", text)
	}
	file, _ = deck.TranslationFile("fr")
	if text := string(file.Content); !strings.Contains(text, `msgid "Axt"`) || !strings.Contains(text, entry("rope", "Rope", "Corde")) {
		t.Errorf("fr.po should hold the overlay's text and the inherited entry:\n%s", text)
	}
	english := sound(t, german+translatedBase+"-- translations/en.po --\n"+entry("axe", "Axt", "Axe"), "en")
	expect(t, fmt.Sprint(names(english), english.Problems(), english.Word("contents")), "Rope Axe[]Index")
}

func TestAnOverlayOfSuchAnOverlay(t *testing.T) {
	parents := "-- mid.yaml --\n" + german + translatedBase
	expect(t, names(sound(t, "extends: mid.yaml\nsets: {s: {cards: {saw: Säge}}}\n"+parents, "")), "Seil Axt Säge")
	back := sound(t, "extends: mid.yaml\nlanguage: en\nsets: {s: {cards: {saw: Saw}}}\n"+parents, "")
	expect(t, fmt.Sprint(names(back), len(back.Problems()), back.Problems()[0].Card), "Rope Axt Saw1s/axe")
}

func TestAnOverlaysThemeOverrulesTheEditionThatItIsWrittenIn(t *testing.T) {
	const theme = "theme: {styles: {s: {size: 12pt}}}\n"
	style := func(archive string) string {
		s := sound(t, archive, "de").Theme().Get("styles").Get("s")
		return s.Get("size").Text() + " " + s.Get("italic").Text()
	}
	expect(t, style(german+translatedBase), "8pt true")
	expect(t, style(german+theme+translatedBase), "12pt true")
	expect(t, style("extends: base\n"+theme+translatedBase), "8pt true")
}

func TestALanguageThatNoParentHasCanBeTranslatedInto(t *testing.T) {
	italian := "extends: base\nlanguage: it\n" + translatedBase
	expectOneFault(t, italian, "deck.yaml:2 mixed-language: base has no edition in it", "(en, de, fr)")
	deck, _ := allProblems(files(italian))
	file, err := deck.TranslationFile("it")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, fmt.Sprint(file.Completeness), "{0 0 1}")
	italian += "-- translations/it.po --\n" + entry("rope", "Rope", "Corda")
	expect(t, faults(italian)+names(sound(t, italian, "")), "Corda")
}

func TestParentsInDifferentLanguagesNeedAChoice(t *testing.T) {
	parents := "-- a.yaml --\nextends: base\nlanguage: de\n-- b.yaml --\nextends: base\n" + translatedBase
	expectOneFault(t, "extends: [a.yaml, b.yaml]\n"+parents, "different languages: de at game/a.yaml:2", "en at game/base/deck.yaml:2")
	expect(t, names(sound(t, "extends: [a.yaml, b.yaml]\nlanguage: de\n"+parents, "")), "Seil")
	expect(t, names(sound(t, "extends: [a.yaml, b.yaml]\nlanguage: en\n"+parents, "")), "Rope")
}

func TestParentsThatTranslateOneTextDifferently(t *testing.T) {
	archive := func(a, b string) string {
		return "extends: [a, b]\n-- a/deck.yaml --\nextends: ../base\n-- b/deck.yaml --\nextends: ../base\n" + translatedBase +
			"-- a/translations/de.po --\n" + entry("rope", "Rope", a) + "-- b/translations/de.po --\n" + entry("rope", "Rope", b)
	}
	for _, agreeing := range []string{archive("Tau", "Tau"), archive("Tau", "Seil"), archive("Seil", "Tau")} {
		expect(t, names(sound(t, agreeing, "de")), "Tau")
	}
	clashing := archive("Tau", "Strick")
	expectOneFault(t, clashing, "b/translations/de.po:3 extends-clash", "a/translations/de.po:3")
	deck, _ := allProblems(files(clashing))
	file, _ := deck.TranslationFile("de")
	undecided := clashing + "-- translations/de.po --\n" + string(file.Content)
	expectOneFault(t, undecided, "extends-clash")
	expect(t, names(sound(t, strings.Replace(undecided, "#, fuzzy\n", "", 1), "de")), "Strick")
}

func TestInheritedCreditsLeaveAnOverlaysTranslationComplete(t *testing.T) {
	base := "-- base.yaml --\ntitle: \"1\"\ncredits: Thanks.\nrules: rules.md\nsets: {s: {cards: [\"2\"]}}\n-- rules.md --\n3\n" +
		"-- translations/de.po --\nmsgctxt \"s/name\"\nmsgid \"S\"\nmsgstr \"S\"\n\nmsgctxt \"credits\"\nmsgid \"Mine.\"\nmsgstr \"Meins.\"\n"
	own := "extends: base.yaml\ncredits: Mine.\n" + base
	expect(t, faults(own)+credits(sound(t, own, "de")), "(Thanks. Meins.)")
	expect(t, credits(sound(t, own+"\nmsgctxt \"credits\"\nmsgid \"Thanks.\"\nmsgstr \"Danke.\"\n", "de")), "(Danke. Meins.)")
	expect(t, fmt.Sprint(sound(t, "extends: base.yaml\n"+base, "de").Completeness()), "{1 0 1}")
}
