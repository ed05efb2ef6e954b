package app

import "testing"

func TestUndoAndRedoTakeTypingAsOneStep(t *testing.T) {
	const first = "format: 1\nextends: mansion\n"
	a := startApp(t, map[string]string{"ours/deck.yaml": first})
	for _, title := range []string{"O", "Ou", "Our"} {
		typed := change{"deck.yaml", []byte(a.readFile("ours/deck.yaml")), []byte(first + "title: " + title + "\n")}
		if err := a.games.find("ours").store.save("title", typed); err != nil {
			t.Fatal(err)
		}
	}
	var state gameState
	a.must("POST", "games/ours/undo", nil, &state)
	if got := a.readFile("ours/deck.yaml"); got != first || state.CanUndo || !state.CanRedo {
		t.Errorf("after undo: %q, %+v", got, state)
	}
	if a.must("POST", "games/ours/redo", nil, &state); state.Title != "Our" || !state.CanUndo || state.CanRedo {
		t.Errorf("after redo: %+v", state)
	}
	a.writeFile("ours/deck.yaml", first+"title: Theirs\n")
	a.mustFail(kindConflict, "POST", "games/ours/undo", nil)
	if got := a.readFile("ours/deck.yaml"); got != first+"title: Theirs\n" {
		t.Errorf("undo overwrote another program's change: %q", got)
	}
}
