package cards_test

import (
	"fmt"
	"log"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
)

func Example() {
	deck, problems := cards.LoadFS(decks.FS(), "masquerade", cards.Options{})
	if deck == nil {
		log.Fatal(problems)
	}
	edition, err := deck.Edition("vi")
	if err != nil {
		log.Fatal(err)
	}
	for _, card := range edition.Sets()[0].Cards()[:2] {
		fmt.Println(card.Ref(), card.Name())
	}
	// Output:
	// characters/judge Quan Tòa
	// characters/bishop Giám Mục
}
