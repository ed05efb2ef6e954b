package app

import (
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/decks"
)

// Package cards shows that an edit changes only its value. This shows that each is saved, reads back as
// typed, and is undone and redone to the byte.
func TestAwkwardEditsAreUndoneExactly(t *testing.T) {
	texts := []string{"no", "1e3", "null", "~", "# x", "a: b", "=1+1", `"`, "'", " ", "\n", "👩‍👩‍👧", "مرحبا", "e\u0301", ";"}
	type game struct {
		deck, table string
		paths       []string
	}
	games := map[string]game{"untidy CSV": {
		tableGame, "\uFEFFBirds;;\r\n\r\nID; Name ;\"Text\"\r\nwren; Wren ;\"a\r\nb\"\r\n;;\r\nowl;Owl\njay;Jay;5\" tall",
		[]string{"sets/birds/cards/wren/name", "sets/birds/cards/owl/text", "sets/birds/cards/jay/song"},
	}}
	for name, card := range map[string]string{"mansion": "sets/rooms/cards/study", "masquerade": "sets/court/cards/court"} {
		text, _ := fs.ReadFile(decks.FS(), name+"/deck.yaml")
		paths := []string{"title", "labels/tagline", card + "/name"}
		games[name+" copy"] = game{deck: string(text), paths: paths}
		games[name+" overlay"] = game{deck: "# Mine\r\nextends: " + name, paths: paths}
	}
	for name, g := range games {
		t.Run(name, func(t *testing.T) {
			a := startApp(t, map[string]string{"ours/deck.yaml": g.deck, "ours/birds.csv": g.table})
			files := func() string { return a.readFile("ours/deck.yaml") + a.readFile("ours/birds.csv") }
			random, history, last := rand.New(rand.NewPCG(18, uint64(len(name)))), []string{files()}, map[string]string{}
			for i := range 6 {
				path, text := g.paths[i%len(g.paths)], texts[random.IntN(len(texts))]+texts[random.IntN(len(texts))]
				request := map[string]any{"path": strings.Split(path, "/"), "value": text}
				if was, typedBefore := last[path]; typedBefore {
					request["was"] = was // a conflict, unless it reads back the same
				}
				a.must("POST", "games/ours/edit", request, nil)
				last[path], history = text, append(history, files())
			}
			for _, want := range slices.Backward(history[:len(history)-1]) {
				if a.must("POST", "games/ours/undo", nil, nil); files() != want {
					t.Fatalf("undo gave %q, want %q", files(), want)
				}
			}
			if a.must("POST", "games/ours/redo", nil, nil); files() != history[1] {
				t.Errorf("redo gave %q, want %q", files(), history[1])
			}
		})
	}
}
