package cards_test

import (
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
)

func TestAnAgeWithNoUpperLimitHasItsOwnWording(t *testing.T) {
	for keys, want := range map[string]string{
		"age: 10+":                    "Age 10+",
		"age: 10":                     "Age 10+",
		"age: 6-10":                   "Age 6–10",
		"age: 10+\nlanguage: vi":      "Từ 10 tuổi",
		"age: 6-10\nlanguage: vi":     "6–10 tuổi",
		"age: 12+\nlanguage: zh-Hant": "12 歲以上",
		"age: 10+\nlanguage: de":      "Alter: 10+",

		"age: 10\nwords: {fact-age: Ages $n}":                           "Ages 10+",
		"age: 10\nwords: {fact-age: Ages $n, fact-age-from: $n and up}": "10 and up",
	} {
		files := fstest.MapFS{"deck.yaml": {Data: []byte(keys + "\nsets: {items: {cards: [Key]}}\n")}}
		deck, problems := cards.LoadFS(files, "deck.yaml", cards.Options{})
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		edition, err := deck.Edition("")
		if err != nil {
			t.Fatal(err)
		}
		if facts := edition.Facts(); len(facts) != 1 || facts[0].Text != want {
			t.Errorf("%q gives %v, want %q", keys, facts, want)
		}
	}
}
