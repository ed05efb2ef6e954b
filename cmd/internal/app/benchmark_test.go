package app

import (
	"fmt"
	"strings"
	"testing"
)

func BenchmarkKeystrokeToPicture(b *testing.B) {
	thousand := []byte("title: Spells\nsets:\n  spells:\n    front: basic\n    back: plain\n    cards:\n")
	for i := range 1000 {
		thousand = fmt.Appendf(thousand, "      s%d: {name: Spell %d, icon: fire, text: Deal **%d** damage to each foe in the room and then draw a card.}\n", i, i, i)
	}
	const overlay, bedroom = "extends: mansion\n", "rooms/master-bedroom"
	tooLong := strings.Repeat("W", 60)
	b.Run("mansion", func(b *testing.B) { keystrokeToPicture(b, overlay, bedroom, "Room") })
	b.Run("mansion with an error", func(b *testing.B) { keystrokeToPicture(b, overlay, bedroom, tooLong) })
	b.Run("1000 cards", func(b *testing.B) { keystrokeToPicture(b, string(thousand), "spells/s0", "Hex") })
	b.Run("1000 cards with an error", func(b *testing.B) { keystrokeToPicture(b, string(thousand), "spells/s0", tooLong) })
}

// keystrokeToPicture times what the page does when a letter is typed in the name of the first card:
// it saves the name, asks what the cards now look like, and fetches that card's picture for a
// sharp screen. The name ends in a new number each time, so no picture has been drawn before.
func keystrokeToPicture(b *testing.B, deck, ref, name string) {
	a := startApp(b, map[string]string{"ours/deck.yaml": deck})
	set, id, _ := strings.Cut(ref, "/")
	request := map[string]any{"path": []string{"sets", set, "cards", id, "name"}, "group": "typing"}
	typeName := func(typed string) {
		request["value"] = typed
		a.must("POST", "games/ours/edit", request, nil)
		request["was"] = typed
		var view struct {
			Editions []struct {
				Sets []struct {
					Cards []struct{ Name, Front string }
				}
			}
		}
		a.must("GET", "games/ours/view/cards", nil, &view)
		card := view.Editions[0].Sets[0].Cards[0]
		if card.Name != typed {
			b.Fatalf("typed %q, and the card is called %q", typed, card.Name)
		}
		a.must("GET", "games/ours/picture/"+card.Front+"/192", nil, nil)
	}
	typeName(name) // the fonts are read before anyone types
	for i := 0; b.Loop(); i++ {
		typeName(fmt.Sprintf("%s %d", name, i))
	}
}
