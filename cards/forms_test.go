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
