package app

import (
	"net/url"
	"slices"
	"strings"
	"testing"
)

func (a *testApp) source(game, id string) (view sourceView) {
	a.t.Helper()
	a.must("GET", "games/"+game+"/source?file="+url.QueryEscape(id), nil, &view)
	return view
}

func retyped(view sourceView, old, with string) map[string]string {
	return map[string]string{"file": view.ID, "text": strings.Replace(view.Text, old, with, 1), "was": view.Digest}
}

func TestABrokenDeckIsMendedInItsSource(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": "\uFEFF# caf\xe9\r\ntitle: [Ours\r\nextends: mansion\n"})
	view := a.source("ours", "")
	a.must("POST", "games/ours/source", retyped(view, "[Ours", "Ours"), nil)
	a.wantFile("ours/deck.yaml", "\uFEFF# caf\xe9\r\ntitle: Ours\r\nextends: mansion\n")
	a.mustFail(kindConflict, "POST", "games/ours/source", retyped(view, "[Ours", "Late"))

	view = a.source("ours", "deck.yaml")
	if notes := view.Problems.Notes; len(notes) != 1 || notes[0].File != view.File || notes[0].Line != 1 {
		t.Fatalf("the problems of %s are %+v", view.File, notes)
	}
	a.must("POST", "games/ours/source", retyped(view, "\uFFFD", "é"), nil)
	if view = a.source("ours", "from:mansion/rules.md"); view.Problems.Errors > 0 || view.Locked != "inherited" || !strings.HasPrefix(view.Text, "## The story") {
		t.Errorf("the inherited rules are %q, with %+v", view.Locked, view.Problems)
	}
	a.mustFail(kindRefused, "POST", "games/ours/source", retyped(view, "story", "tale"))
}

func TestANewGameOpensOnItsDeckAndNotItsSchema(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": "title: Ours\n", "ours/deck.schema.json": "{}"})
	if view := a.source("ours", ""); view.ID != "deck.yaml" || len(view.Files) != 1 {
		t.Errorf("the game opens on %s, of %+v", view.ID, view.Files)
	}
}

func TestATableKeepsItsEncodingOrIsLocked(t *testing.T) {
	a := startApp(t, map[string]string{
		"ours/deck.yaml": "sets: {notes: {cards: notes.csv, encoding: windows-1252}}\n",
		"ours/notes.csv": "name\r\nCaf\xe9\r\n", "ours/other.csv": "name\r\nCaf\xe9\r\n", "ours/book.xlsx": "PK", "secret.md": "not the game's",
	})
	a.must("POST", "games/ours/source", retyped(a.source("ours", "notes.csv"), "Café", "Crème\nThé"), nil)
	a.mustFail(kindRefused, "POST", "games/ours/source", retyped(a.source("ours", "notes.csv"), "Thé", "茶"))
	a.wantFile("ours/notes.csv", "name\r\nCr\xe8me\r\nTh\xe9\r\n")
	for id, want := range map[string]string{"other.csv": "encoding", "book.xlsx": "workbook"} {
		view := a.source("ours", id)
		if a.mustFail(kindRefused, "POST", "games/ours/source", retyped(view, "", "x")); view.Locked != want {
			t.Errorf("%s is locked as %q", id, view.Locked)
		}
	}
	if view := a.source("ours", "../secret.md"); view.ID != "deck.yaml" || slices.ContainsFunc(view.Files, func(f sourceFile) bool { return strings.Contains(f.ID, "secret") }) {
		t.Errorf("a file outside the game is shown: %+v", view)
	}
}

func TestDeletingAllOfAFilesTextLeavesTheFile(t *testing.T) {
	const deck = "title: Ours\n"
	a := startApp(t, map[string]string{"ours/deck.yaml": deck})
	was := digest([]byte(deck))
	for _, text := range []string{"", "t"} {
		var saved struct{ Digest string }
		a.must("POST", "games/ours/source", map[string]string{"file": "deck.yaml", "text": text, "was": was}, &saved)
		if was = saved.Digest; a.readFile("ours/deck.yaml") != text {
			t.Errorf("%q was saved as %q", text, a.readFile("ours/deck.yaml"))
		}
	}
}
