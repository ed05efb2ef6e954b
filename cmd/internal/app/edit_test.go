package app

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

const tableGame = "format: 1\ntitle: Ours # so far\nsets:\n  birds: {cards: birds.csv, front: table}\n"

func typed(path, was, value string) map[string]any {
	return map[string]any{"path": strings.Split(path, "/"), "was": was, "value": value, "group": path}
}

func TestAnEditIsSavedShownAndUndone(t *testing.T) {
	const birds = "id,name\r\nwren,Wren\r\n"
	a := startApp(t, map[string]string{"ours/deck.yaml": tableGame, "ours/birds.csv": birds})
	var state gameState
	a.must("POST", "games/ours/edit", typed("title", "Ours", "Birds"), &state)
	a.must("POST", "games/ours/edit", typed("sets/birds/cards/wren/name", "Wren", "Wren,"), nil)
	a.must("POST", "games/ours/edit", typed("sets/birds/cards/wren/name", "Wren,", "Wren, small"), nil)
	if got := a.readFile("ours/birds.csv"); state.Title != "Birds" || got != "id,name\r\nwren,\"Wren, small\"\r\n" {
		t.Errorf("the title is %q, and the table %q", state.Title, got)
	}
	if view := a.must("GET", "games/ours/view/cards", nil, nil); !strings.Contains(string(view), "Wren, small") {
		t.Error("the page is not told of the change at once")
	}
	a.must("POST", "games/ours/undo", nil, nil)
	a.must("POST", "games/ours/undo", nil, nil)
	if a.readFile("ours/birds.csv") != birds || a.readFile("ours/deck.yaml") != tableGame {
		t.Error("two undos did not bring both files back")
	}
}

func TestAnEditOfWhatHasChangedElsewhereAsks(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": tableGame, "ours/birds.csv": "id,name,call\nwren,Wren,tick\n"})
	a.must("GET", "games/ours/about", nil, nil)
	a.writeFile("ours/birds.csv", "id,name,call\nwren,Jenny,tick\n")
	f := a.mustFail(kindConflict, "POST", "games/ours/edit", typed("sets/birds/cards/wren/name", "Wren", "Mine"))
	if f.Theirs != "Jenny" || f.File != "birds.csv" {
		t.Errorf("the conflict is %+v", f)
	}
	a.must("POST", "games/ours/edit", typed("sets/birds/cards/wren/call", "tick", "trill"), nil)
	if got := a.readFile("ours/birds.csv"); got != "id,name,call\nwren,Jenny,trill\n" {
		t.Errorf("an edit of another cell gave %q", got)
	}
	a.must("POST", "games/ours/edit", typed("sets/birds/cards/wren/name", "Jenny", "Mine"), nil)
}

// Each keystroke says what the last one saved, so a text that reads back otherwise would be a false conflict.
func TestTypingNeverConflictsWithItself(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": tableGame, "ours/birds.csv": "id,name\nwren,Wren\n", "over/deck.yaml": plainOverlay})
	for _, field := range []struct{ game, path, was string }{
		{"ours", "title", "Ours"}, {"ours", "sets/birds/cards/wren/name", "Wren"}, {"ours", "sets/birds/cards/wren/call", ""}, {"over", "title", "Murder at the Mansion"},
	} {
		for _, text := range []string{"a", "a ", "a \n", "", " ", "null", "~", "007", "e\u0301", "a\u00a0", "'\"", "[a]", `a\n`, "=1", "b"} {
			a.must("POST", "games/"+field.game+"/edit", typed(field.path, field.was, text), nil)
			field.was = text
		}
	}
}

func TestEditsThatCannotBeMade(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": plainOverlay})
	a.mustFail(kindReadOnly, "POST", "games/mansion/edit", typed("title", "", "Mine"))
	a.mustFail(kindRefused, "POST", "games/ours/edit", []byte("{"))
	if f := a.mustFail(kindRefused, "POST", "games/ours/edit", editRequest{Action: "burn"}); f.Reason != "missing" || a.readFile("ours/deck.yaml") != plainOverlay {
		t.Errorf("the refusal is %+v", f)
	}
}

func TestAlike(t *testing.T) {
	got := map[string]bool{}
	want := map[string]bool{
		`[null, ""]`: true, `[2, "2"]`: true, `[[], ""]`: true, `[["a", "b"], "a, b"]`: true, `[{"a": [1]}, {"a": ["1"]}]`: true,
		`["a", "b"]`: false, `[["a"], "a, b"]`: false, `[{"a": 1}, {"a": 2}]`: false, `["a b", "a, b"]`: false,
	}
	for text := range want {
		var pair [2]any
		if err := json.Unmarshal([]byte(text), &pair); err != nil {
			t.Fatal(err)
		}
		got[text] = alike(pair[0], pair[1])
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}
