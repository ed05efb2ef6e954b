package cards_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
)

// An editedGame is a folder whose files are saved and loaded again after each change, as the app does.
type editedGame struct {
	t    testing.TB
	path string
	// deck is the last that could be loaded.
	deck     *cards.Deck
	problems []cards.Problem
}

// gameToEdit takes names and contents in turn. The first file is the deck.
func gameToEdit(t testing.TB, files ...string) *editedGame {
	t.Helper()
	dir := t.TempDir()
	g := &editedGame{t: t, path: filepath.Join(dir, files[0])}
	for i := 0; i < len(files); i += 2 {
		g.write(filepath.Join(dir, files[i]), []byte(files[i+1]))
	}
	if g.load(); g.deck == nil {
		t.Fatal(g.problems)
	}
	return g
}

func (g *editedGame) write(path string, data []byte) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		g.t.Fatal(err)
	}
}

func (g *editedGame) text(name string) string {
	data, err := os.ReadFile(filepath.Join(filepath.Dir(g.path), name))
	if err != nil {
		g.t.Fatal(err)
	}
	return string(data)
}

func (g *editedGame) load() {
	var deck *cards.Deck
	if deck, g.problems = cards.Load(g.path, cards.Options{Bundled: decks.FS()}); deck != nil {
		g.deck = deck
	}
}

func (g *editedGame) apply(change cards.Change) (cards.Edited, error) {
	edited, err := g.deck.Edit(change)
	for _, file := range edited.Files {
		g.write(file.Path, file.After)
	}
	g.load()
	return edited, err
}

// do makes a change that is written as "ACTION a/b/c JSON". It returns the new path, or the reason for a refusal.
func (g *editedGame) do(line string) string {
	action, rest, _ := strings.Cut(line, " ")
	path, value, _ := strings.Cut(rest, " ")
	change := cards.Change{Action: action, Path: strings.Split(strings.Replace(path, "@", "sets/s/cards", 1), "/")}
	if value != "" {
		change.Value = json.RawMessage(value)
	}
	edited, err := g.apply(change)
	if refusal, ok := errors.AsType[*cards.Refusal](err); ok {
		return "refused: " + refusal.Reason
	}
	return strings.Replace(strings.Join(edited.Path, "/"), "sets/s/cards", "@", 1)
}

const (
	editedSet     = "sets:\n  s:\n    cards:\n"
	editedOverlay = "# Mine\nextends: mansion  # the base\n"
)

func TestEditsOfYAML(t *testing.T) {
	const one = editedSet + "      a: {name: A}\n"
	for _, c := range []struct{ name, before, change, after, path string }{
		{"plain", "title: Old  # c\n" + one, `set title "New"`, "title: New  # c\n" + one, ""},
		{"needs quotes", "title: Old\n" + one, `set title "a: b "`, "title: \"a: b \"\n" + one, ""},
		{"needed quotes", "title: \"a \"\n" + one, `set title "a b"`, "title: a b\n" + one, ""},
		{"chosen quotes", "title: \"a\"\n" + one, `set title "a b"`, "title: \"a b\"\n" + one, ""},
		{"single quotes", "title: 'Old'\n" + one, `set title "It's"`, "title: 'It''s'\n" + one, ""},
		{"empty", "title:   # c\n" + one, `set title "T"`, "title: T   # c\n" + one, ""},
		{"bare colour", one + "theme:\n  colors:\n    ink: #112233\n", `set theme/colors/ink "#000"`, one + "theme:\n  colors:\n    ink: \"#000\"\n", ""},
		{"paragraph", "title: |- # c\n    a\n    b\n" + one, `set title "a\n\nc"`, "title: |- # c\n    a\n\n    c\n" + one, ""},
		{"paragraph that needs quotes", "title: > # c\n  a\n" + one, `set title " a"`, "title: \" a\" # c\n" + one, ""},
		{"flow", one, `set @/a/name "x, y"`, editedSet + "      a: {name: \"x, y\"}\n", ""},
		{"flow key", one, `set @/a/tags ["x","y"]`, editedSet + "      a: {name: A, tags: [x, y]}\n", ""},
		{"field in another case", one, `set @/a/NAME "B"`, editedSet + "      a: {name: B}\n", ""},
		{"count", editedSet + "      a:\n        name: A # c\n      # b\n      b: B\n", `set @/a/copies 3`, editedSet + "      a:\n        name: A # c\n        copies: 3\n      # b\n      b: B\n", ""},
		{"card that is a name", editedSet + "      a: A # c\n", `set @/a/name "B"`, editedSet + "      a: B # c\n", ""},
		{"card that was a name", editedSet + "      a: A # c\n", `set @/a/text "T"`, editedSet + "      a: # c\n        name: A\n        text: T\n", ""},
		{"no last line end", strings.TrimSpace(one), `set labels/x "y"`, one + "labels:\n  x: y", ""},
		{"CRLF and mark", "\uFEFFtitle: T\r\nsets: {s: {cards: {a: A}}}\r\n", `set labels/x "y"`, "\uFEFFtitle: T\r\nsets: {s: {cards: {a: A}}}\r\nlabels:\r\n  x: y\r\n", ""},
		{"only comments", "# nothing yet", `set title "T"`, "# nothing yet\ntitle: T\n", ""},
		{"add a card", one, `add @ {"name":"Big Cat","text":"t"}`, one + "      big-cat: {name: Big Cat, text: t}\n", "@/big-cat"},
		{"add a first card", "sets:\n  s:\n    cards: {} # c\n", `add @ {"name":"A"}`, "sets:\n  s:\n    cards: # c\n      a:\n        name: A\n", "@/a"},
		{"copy a card", editedSet + "      a:\n        name: 'A' # c\n      b: B\n", `copy @/a`, editedSet + "      a:\n        name: 'A' # c\n      a-2:\n        name: 'A' # c\n      b: B\n", "@/a-2"},
		{"remove a card", one + "      # b\n      b:\n        name: B\n      c: C\n", `remove @/b`, one + "      # b\n      c: C\n", ""},
		{"remove the only card", one, `remove @/a`, "sets:\n  s:\n    cards: {}\n", ""},
		{"rename a listed card", editedSet + "    - name: A\n    - name: B\n", `set @/b/name "A"`, editedSet + "    - name: A\n    - name: A\n", "@/a-2/name"},
		{"copy a listed card", editedSet + "    - id: x\n      name: A\n", `copy @/x`, editedSet + "    - id: x\n      name: A\n    - id: x-2\n      name: A\n", "@/x-2"},
		{"first key after a dash", editedSet + "    - text: T\n      name: A\n", `remove @/a/text`, editedSet + "    - name: A\n", ""},
		{"list gains one", one + "credits:\n  - a # 1\n  - c # 3\n", `set credits ["a","b","c"]`, one + "credits:\n  - a # 1\n  - b\n  - c # 3\n", ""},
		{"list loses one", one + "credits: [a, 'b', c]\n", `set credits ["b","c"]`, one + "credits: ['b', c]\n", ""},
		{"list over lines", one + "credits: [\n  a # 1\n]\n", `add credits "b"`, one + "credits: [\n  a, # 1\n  b\n]\n", "credits/1"},
		{"before an item", one + "credits:\n- a\n", `add credits/0 "b"`, one + "credits:\n- b\n- a\n", ""},
		{"text becomes a list", one + "credits: a\n", `add credits "b"`, one + "credits: [a, b]\n", "credits/1"},
		{"inherited", editedOverlay, `set sets/rooms/cards/study/name "Lab"`, editedOverlay + "sets:\n  rooms:\n    cards:\n      study:\n        name: Lab\n", ""},
		{"as inherited", editedOverlay, `set sets/rooms/cards/study/name "Study"`, editedOverlay, ""},
		{"inherited list", editedOverlay, `set sets/rooms/cards/study/clues/1 "ring"`, editedOverlay + "sets:\n  rooms:\n    cards:\n      study:\n        clues: [pen, ring]\n", ""},
		{"drop", editedOverlay, `remove sets/items/cards/pen`, editedOverlay + "sets:\n  items:\n    cards:\n      pen:\n        copies: 0\n", ""},
		{"blank", editedOverlay, `remove labels/tagline`, editedOverlay + "labels:\n  tagline: \"\"\n", ""},
		{"reset", editedOverlay + "sets:\n  items:\n    cards:\n      pen: {copies: 0}\n", `reset sets/items/cards/pen/copies`, editedOverlay, ""},
		{"copy an inherited card", editedOverlay, `copy sets/items/cards/pen`, editedOverlay + "sets:\n  items:\n    cards:\n      pen-2:\n        name: Pen\n        icon: fountain-pen\n        kind: clue\n", "sets/items/cards/pen-2"},
		{"inherited set", editedOverlay, `remove sets/items`, editedOverlay, "refused: inherited"},
		{"anchored", editedSet + "      a: &x {name: A}\n      b: *x\n", `set @/a/name "B"`, "", "refused: alias"},
		{"through an alias", editedSet + "      a: &x {name: A}\n      b: *x\n", `set @/b/name "B"`, "", "refused: alias"},
		{"over a merge", editedSet + "      a: &x {name: A}\n      b: {<<: *x}\n", `set @/b/name "B"`, editedSet + "      a: &x {name: A}\n      b: {<<: *x, name: B}\n", ""},
		{"no such card", one, `set @/b/name "B"`, "", "refused: missing"},
		{"no such item", one + "credits: [a]\n", `set credits/4 "B"`, "", "refused: missing"},
		{"inside a text", "title: T\n" + one, `set title/x "B"`, "", "refused: missing"},
		{"no such action", one, `move title`, "", "refused: missing"},
	} {
		t.Run(c.name, func(t *testing.T) { checkEdit(t, []string{"deck.yaml", c.before}, c.change, c.after, c.path) })
	}
}

// checkEdit compares the last of some files after a change. A blank after means no change, and a blank path that of the change.
func checkEdit(t *testing.T, files []string, change, after, path string) {
	t.Helper()
	g := gameToEdit(t, files...)
	if got, want := g.do(change), cmp.Or(path, strings.Fields(change)[1]); got != want {
		t.Errorf("gave %s, want %s", got, want)
	}
	if got, want := g.text(files[len(files)-2]), cmp.Or(after, files[len(files)-1]); got != want {
		t.Errorf("wrote\n%q, want\n%q", got, want)
	}
}
