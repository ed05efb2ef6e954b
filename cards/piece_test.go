package cards_test

import (
	"fmt"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

func TestAnOverlayChangesSomeKeysOfAPiece(t *testing.T) {
	set := sound(t, `-- deck.yaml --
extends: base.yaml
sets: {tiles: {safe: 1mm, fold: none, sides: Fold}}
-- base.yaml --
size: 2in hex
sets: {tiles: {radius: 2mm, safe: 2mm, fold: top, cards: [Moor]}}
`, "").Sets()[0]
	p := set.Piece()
	expect(t, fmt.Sprintln(set.Size(), p.Cut.Text(), *p.Radius, p.Gap, p.Safe, p.Sides, p.Standee), "50.8x58.66mm hexagon 2 <nil> 1 fold false\n")
}

func TestFaultyKeysOfAPiece(t *testing.T) {
	for keys, want := range map[string]string{
		"size: 25mm round, cut: star": "bad-outline", "size: 50mm hex, cut: star": "bad-outline", "size: 2 hex": "bad-size",
		"radius: 40mm": "bad-value", "safe: -1": "bad-value", "gap: wide": "bad-value", "sides: both": "bad-value",
		"fold: left": "bad-value", "fold: top, poster: true": "bad-value",
	} {
		_, problems := cards.LoadFS(files("-- deck.yaml --\nsets: {tiles: {"+keys+", cards: [Moor]}}\n"), "game", cards.Options{})
		if len(problems) != 1 || problems[0].Code != want {
			t.Errorf("%s gives %v, want %s", keys, problems, want)
		}
	}
}
