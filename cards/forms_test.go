package cards_test

import (
	"fmt"
	"strings"
	"testing"
)

const court = `
labels: {victim: the tycoon}
templates:
  face: {text: $text}
sets:
  roles:
    front: face
    fields: {foe: roles}
    cards:
      king: {name: King, foe: spy, text: Fear $foe.}
      spy: {name: Spy, foe: king, text: "Talk to $(roles/king) about $labels.victim."}
rules: rules.md
-- rules.md --
Play with {{list: roles/king, roles/spy}}.
-- translations/pl.po --
msgctxt "roles/king/name"
msgid "King"
msgstr "Król"

msgctxt "roles/spy/name"
msgid "Spy"
msgstr "Szpieg"

msgctxt "labels/victim"
msgid "the tycoon"
msgstr "potentat"

msgctxt "roles/king/text"
msgid "Fear $foe."
msgstr "Bój się $(foe|Króla|Szpiega)."

msgctxt "roles/spy/text"
msgid "Talk to $(roles/king) about $labels.victim."
msgstr "Mów z $(roles/king|Królem) o $(labels.victim|potentacie)."

msgctxt "rules"
msgid "Play with {{list: roles/king, roles/spy}}."
msgstr "Graj {{list: roles/king, roles/spy | Królem | Szpiegiem}}."
`

// printedIn spells the fronts and rules of an edition, and then the deck's problems with forms.
func printedIn(t *testing.T, archive, language string) string {
	t.Helper()
	edition := sound(t, archive, language)
	rules, _ := edition.Rules()
	printed := fronts(edition) + spell(rules)
	_, problems := allProblems(files(archive))
	for _, problem := range problems {
		if problem.Code == "stale-form" {
			printed += fmt.Sprintf("\n%s: %s", problem.Code, problem.Message)
		}
	}
	return printed
}

func expectParts(t *testing.T, printed string, present, absent []string) {
	t.Helper()
	for _, part := range present {
		if !strings.Contains(printed, part) {
			t.Errorf("%q is not in\n%s", part, printed)
		}
	}
	for _, part := range absent {
		if strings.Contains(printed, part) {
			t.Errorf("%q is in\n%s", part, printed)
		}
	}
}

func TestATranslationInflectsNamesHoweverTheyArrive(t *testing.T) {
	expectParts(t, printedIn(t, court, "pl"),
		[]string{"Bój się Szpiega.", "Mów z Królem o potentacie.", "Graj Królem ", " Szpiegiem."}, []string{"stale-form"})
}

func TestTheFormOfAnEarlierTranslationIsNotPrinted(t *testing.T) {
	expectParts(t, printedIn(t, strings.Replace(court, `"Król"`, `"Cesarz"`, 1), "pl"),
		[]string{"Mów z Cesarz o", "Graj Cesarz ", `"Królem" is not known as a form of "Cesarz"`}, []string{"z Królem", "Graj Królem"})
}

const polishCourt = `
language: pl
sets:
  roles:
    cards:
      king: {name: Król, text: Weź monetę.}
      spy: {name: Szpieg, text: "Mów z $(roles/king|Królem)."}
rules: rules.md
-- rules.md --
| Kto | Co |
|---|---|
| Ty | Graj **$(roles/king\|Królem)** lub {{list: roles/spy \| Szpiegiem}} |
`

func TestADeckInflectsNamesInItsOwnCardsAndTables(t *testing.T) {
	expectParts(t, printedIn(t, polishCourt, ""), []string{"Mów z Królem.", "Graj [b:Królem] lub Szpiegiem"}, []string{"stale-form"})
	expectParts(t, printedIn(t, polishCourt, "pseudo"), nil, []string{"Królem", "|"})
}

func TestAnOverlaysRenameRetiresEvenAFormThatLooksAlike(t *testing.T) {
	overlay := func(name string) string {
		return "extends: base\nsets: {roles: {cards: {king: {name: " + name + "}}}}\n-- base/deck.yaml --\n" +
			strings.Replace(polishCourt, "-- rules.md", "-- base/rules.md", 1)
	}
	expectParts(t, printedIn(t, overlay("Królewna"), ""), []string{"Mów z Królewna.", "[b:Królewna]", "stale-form"}, []string{"z Królem"})
	expectParts(t, printedIn(t, overlay("Króle"), ""), []string{"Mów z Króle.", "stale-form"}, []string{"z Królem"})
	expectParts(t, printedIn(t, overlay("Król"), ""), []string{"Mów z Królem."}, []string{"stale-form"})
}

func TestAFieldMayStillHaveABarInItsName(t *testing.T) {
	deck := "templates: {face: {text: \"Has $(hit|miss).\"}}\nsets: {roles: {front: face, cards: [{name: King, hit|miss: 3/4}]}}\n"
	expectParts(t, fronts(sound(t, deck, "")), []string{"Has 3/4."}, nil)
}
