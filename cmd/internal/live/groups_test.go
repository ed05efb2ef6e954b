package live

import (
	"slices"
	"testing"
)

func TestSheetsThatArePrintedInDifferentWaysAreAllShown(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", `title: Ways
sets:
  glued: {sides: fold, front: face, back: face, cards: [a]}
  turned: {sides: manual, copies: 10, front: face, back: face, cards: [b]}
templates:
  face: {padding: 8mm, text: $name}
`)
	var labels []string
	for _, page := range d.view("sheets").Editions[0].Pages {
		labels = append(labels, page.Label)
	}
	if want := []string{"Sheet 1", "Sheet 2, front", "Sheet 3, front", "Sheet 2, back", "Sheet 3, back"}; !slices.Equal(labels, want) {
		t.Errorf("got %q, want %q", labels, want)
	}
	for _, file := range []string{"fold-cards", "manual-fronts", "manual-backs"} {
		d.get("/file/en/game-en-a4-" + file + ".pdf")
	}
}
