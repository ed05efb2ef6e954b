package layout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

const regionsDeck = `
sets:
  rooms:
    size: 60x90mm
    front: room
    back: wide
    cards: {study: {name: Study, icon: key, tint: red, tags: [a, b]}}
templates:
  room:
    padding: 5mm
    column:
      - {background: $tint, text: $name, height: 10mm}
      - {use: badge, with: {shown: $icon}}
      - {height: 10mm, row: [{each: $tags, text: $item, width: 10mm}]}
  badge: {icon: $shown, width: 20mm, height: 20mm}
  wide: {orientation: landscape, tile: {icon: key, width: 9mm, height: 9mm}}
`

func TestRegionsLeadToTheirBoxesAndFields(t *testing.T) {
	for language, wantTags := range map[string][2]string{"en": {"5", "15"}, "ar": {"45", "35"}} {
		deck, _ := cards.LoadFS(fstest.MapFS{"game.yaml": {Data: []byte("language: " + language + regionsDeck)}}, "game.yaml", cards.Options{})
		edition, err := deck.Edition("")
		if err != nil {
			t.Fatal(err)
		}
		document, card := layout.Compose(edition, layout.Options{}), edition.Sets()[0].Cards()[0]
		var got []string
		for _, r := range append(document.Regions(card, false), document.Regions(card, true)...) {
			got = append(got, fmt.Sprintf("%d %g,%g %gx%g %s %v", r.Depth, r.X, r.Y, r.Width, r.Height, strings.Join(r.Path, "/"), r.Fields))
		}
		want := []string{
			"0 0,0 60x90 templates/room []",
			"1 5,5 50x10 templates/room/column/0 [name tint]",
			"1 " + map[string]string{"en": "5", "ar": "35"}[language] + ",15 20x20 templates/badge [icon]",
			"1 5,35 50x10 templates/room/column/2 []",
			"2 " + wantTags[0] + ",35 10x10 templates/room/column/2/row/0 [tags]",
			"2 " + wantTags[1] + ",35 10x10 templates/room/column/2/row/0 [tags]",
			"0 0,0 90x60 templates/wide []",
		}
		if !slices.Equal(got, want) {
			t.Errorf("in %s:\n%s\nwant:\n%s", language, strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	}
}
