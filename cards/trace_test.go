package cards_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
)

func TestAPlaceInABundledFileIsMarked(t *testing.T) {
	bundled := fstest.MapFS{"base/deck.yaml": {Data: []byte("titel: Base\nsets: {s: {cards: [A]}}")}}
	_, problems := cards.LoadFS(fstest.MapFS{}, "base", cards.Options{Bundled: bundled})
	if len(problems) != 1 || problems[0].File != "base/deck.yaml" || problems[0].Position.String() != "bundled base/deck.yaml:1:1" {
		t.Errorf("the bundled deck gives %v", problems)
	}
	// No key of the overlay causes it, so it stands where the overlay names its parent.
	_, problems = cards.LoadFS(files("title: Ours\nextends: base"), "game", cards.Options{Bundled: bundled})
	if len(problems) != 1 || !strings.HasPrefix(problems[0].String(), "game/deck.yaml:2:10: error: at bundled base/deck.yaml:1:1: ") {
		t.Errorf("the overlay gives %v", problems)
	}
}
