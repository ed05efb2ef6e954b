package live

import (
	"strings"
	"testing"
)

func TestEveryPartOfACardIsShown(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", strings.Replace(twoCards, "Climb.", strings.Repeat("many words ", 200), 1))
	v := d.view("cards")
	further := v.card(0).Further
	if len(further) != 1 || further[0].Name != "Rope (2/2)" || further[0].Front == v.card(0).Front || v.card(1).Further != nil {
		t.Fatalf("the cards are %+v", v.Editions[0].Sets[0].Cards)
	}
	d.get("/picture/" + further[0].Front + "/48")
}
