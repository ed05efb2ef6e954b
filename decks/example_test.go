package decks_test

import (
	"fmt"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
)

func Example() {
	for _, name := range decks.Names() {
		deck, _ := cards.Load(name, cards.Options{Bundled: decks.FS()})
		fmt.Println(deck.Title(), deck.Languages())
	}
	// Output:
	// Murder at the Mansion [en vi zh-Hant]
	// The Masked Court [en vi zh-Hant]
}
