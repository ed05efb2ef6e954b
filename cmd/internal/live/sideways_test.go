package live

import "testing"

func TestASidewaysFaceIsShownUpright(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", `
sets: {places: {front: wide, back: plain, cards: [{name: Moor}]}}
templates: {wide: {orientation: landscape, padding: safe, text: $name}}
`)
	v := d.view("cards")
	if sideways := v.Editions[0].Sets[0].Sideways; !sideways[v.card(0).Front] || len(sideways) != 1 {
		t.Fatalf("the set is %+v", v.Editions[0].Sets[0])
	}
	d.get("/picture/" + v.card(0).Front + "/48")
}
