package layout_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/layout"
)

func Example() {
	deck, problems := cards.LoadFS(decks.FS(), "mansion", cards.Options{})
	if deck == nil {
		log.Fatal(problems)
	}
	edition, err := deck.Edition("zh-TW")
	if err != nil {
		log.Fatal(err)
	}
	document := layout.Compose(edition, layout.Options{})
	sheets, err := document.Sheets(layout.SheetOptions{Sides: layout.ShortEdge})
	if err != nil {
		log.Fatal(err)
	}
	for _, problem := range append(document.Problems(), sheets.Problems()...) {
		fmt.Println(problem)
	}
	var pdf bytes.Buffer
	if err := sheets.WritePDF(&pdf); err != nil {
		log.Fatal(err)
	}
	fmt.Println(sheets.Pieces(), "pieces on", sheets.Count(), "sheets")
	// Output: 63 pieces on 7 sheets
}
