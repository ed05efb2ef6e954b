package cards_test

import (
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
)

func TestTheRulesCreditTheVersionAsItIsSpelt(t *testing.T) {
	for written, want := range map[string]string{"1.10": "Forge v1.10", "v2": "Forge v2", `"*June* $draft"`: "Forge *June* $draft"} {
		deck, problems := cards.LoadFS(fstest.MapFS{
			"deck.yaml": {Data: []byte("title: Forge\nrules: rules.md\nsets: {items: {cards: [{name: Key}]}}\nversion: " + written)},
			"rules.md":  {Data: []byte("# Play\n\nDraw a card.\n")},
		}, "deck.yaml", cards.Options{})
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		edition, _ := deck.Edition("")
		if rules, _ := edition.BoundRules(); len(rules.Credits) != 1 || cards.ValueOf(rules.Credits[0]).Text() != want {
			t.Errorf("the credits do not say %s", want)
		}
		if rules, _ := edition.Compared().BoundRules(); len(rules.Credits) != 0 {
			t.Errorf("%s is compared", want)
		}
	}
}
