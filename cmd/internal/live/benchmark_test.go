package live

import (
	"bufio"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/decks"
)

func BenchmarkSaveToPicture(b *testing.B) {
	mansion := []string{}
	for _, name := range []string{"deck.yaml", "rules.md", "translations/vi.po", "translations/zh-Hant.po"} {
		content, err := fs.ReadFile(decks.FS(), "mansion/"+name)
		if err != nil {
			b.Fatal(err)
		}
		mansion = append(mansion, "game/"+name, string(content))
	}
	thousand := []string{"game/deck.yaml", spells(1000)}
	b.Run("mansion", func(b *testing.B) { saveToPicture(b, mansion, "Master Bedroom", "%s %d", "") })
	b.Run("mansion in two languages", func(b *testing.B) { saveToPicture(b, mansion, "Master Bedroom", "%s %d", "?lang=en&lang=zh-Hant") })
	b.Run("1000 cards", func(b *testing.B) { saveToPicture(b, thousand, "Spell 0", "%s %d", "") })
	b.Run("1000 cards with an error", func(b *testing.B) { saveToPicture(b, thousand, "Spell 0", "%s %d "+strings.Repeat("W", 60), "") })
}

// saveToPicture times what a page does, from the writing of the deck's file to having the first
// card's new picture at the usual zoom. The card's name gets a new number each time.
func saveToPicture(b *testing.B, files []string, name, format, languages string) {
	d := newDesk(b, files...)
	rest()
	response, err := http.Get(d.address + "/events")
	d.check(err)
	defer func() { d.check(response.Body.Close()) }()
	events := bufio.NewScanner(response.Body)
	awaitName := func(name string) view {
		for events.Scan() {
			if strings.HasPrefix(events.Text(), "data:") {
				if v := d.view("cards" + languages); named(name)(v) {
					return v
				}
			}
		}
		b.Fatal("the events ended")
		return view{}
	}
	awaitName(name)
	for i := 0; b.Loop(); i++ {
		edited := fmt.Sprintf(format, name, i)
		d.save(files[0], strings.Replace(files[1], "name: "+name, "name: "+edited, 1))
		for _, shown := range awaitName(edited).Editions {
			d.get("/picture/" + shown.Sets[0].Cards[0].Front + "/144")
		}
	}
}
