package layout_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func fiftyCards(t *testing.T, seventeenth string) (*layout.Document, *layout.Manifest) {
	t.Helper()
	text := "sets:\n  s:\n    front: basic\n    back: plain\n    cards:\n"
	for i := 1; i <= 50; i++ {
		text += fmt.Sprintf("      c%d: {name: Card %[1]d, text: %s}\n", i, map[bool]string{true: seventeenth, false: "Rest"}[i == 17])
	}
	deck, problems := cards.LoadFS(fstest.MapFS{"game.yaml": {Data: []byte(text)}}, "game.yaml", cards.Options{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	edition, _ := deck.Edition("")
	document := layout.Compose(edition, layout.Options{})
	manifest, err := document.Manifest(layout.SheetOptions{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return document, manifest
}

func TestEditingOneCardOfFiftyReprintsThatCardAlone(t *testing.T) {
	var saved, pdf bytes.Buffer
	_, printed := fiftyCards(t, "Rest")
	if err := printed.WriteJSON(&saved); err != nil {
		t.Fatal(err)
	}
	earlier, err := layout.ReadManifest(&saved)
	if err != nil {
		t.Fatal(err)
	}
	document, now := fiftyCards(t, "Attack")
	changes, err := document.ChangesSince(earlier, now, nil)
	if err != nil {
		t.Fatal(err)
	}
	want := []layout.Pieces{{Card: "s/c17", Name: "Card 17", Count: 1}}
	if !slices.Equal(changes.Print, want) || !slices.Equal(changes.Discard, want) {
		t.Fatalf("print %v and discard %v", changes.Print, changes.Discard)
	}
	sheets, err := changes.Document.Sheets(layout.SheetOptions{})
	if err == nil {
		err = sheets.WritePDF(&pdf)
	}
	if err != nil {
		t.Fatal(err)
	}
	if text := pdftest.Text(t, pdf.Bytes()); strings.Count(text, "Card ") != 1 || !strings.Contains(text, "Attack") || sheets.Pages() != 2 {
		t.Errorf("%d pages hold %q", sheets.Pages(), text)
	}
}
