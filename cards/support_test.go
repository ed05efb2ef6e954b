package cards_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
)

// fileMark starts a file. The txtar package is not used, as it panics on what fuzzing feeds it.
var fileMark = regexp.MustCompile(`(?m)^-- ((?:\.\./)?[\w-]+(?:[./][\w-]+)*) --\n`)

// files reads a txtar archive whose leading part is game/deck.yaml.
func files(archive string) fstest.MapFS {
	parts := fileMark.Split(archive, -1)
	fsys := fstest.MapFS{"game/deck.yaml": {Data: []byte(parts[0])}}
	for i, mark := range fileMark.FindAllStringSubmatch(archive, -1) {
		fsys["game/"+mark[1]] = &fstest.MapFile{Data: []byte(parts[i+1])}
	}
	return fsys
}

// allProblems loads a deck, and binds every face and the rules in every language.
func allProblems(fsys fstest.MapFS) (*cards.Deck, []cards.Problem) {
	deck, problems := cards.LoadFS(fsys, "game", cards.Options{})
	if deck == nil {
		return nil, problems
	}
	for _, language := range deck.Languages() {
		edition, _ := deck.Edition(language)
		problems = append(problems, edition.Problems()...)
		for _, set := range edition.Sets() {
			for _, card := range set.Cards() {
				_, front := card.Front()
				_, back := card.Back()
				problems = append(append(problems, front...), back...)
			}
		}
		_, rules := edition.Rules()
		problems = append(problems, rules...)
	}
	return deck, problems
}

// sound returns an edition of a deck that must have no error.
func sound(t *testing.T, archive, language string) *cards.Edition {
	t.Helper()
	deck, problems := allProblems(files(archive))
	for _, problem := range problems {
		if problem.Severity == cards.Error {
			t.Fatalf("%v\n%s", problem, problem.Hint)
		}
	}
	edition, err := deck.Edition(language)
	if err != nil {
		t.Fatal(err)
	}
	return edition
}

// marked spells a text with its styles: [b:…], [i:…], [icon:…], [mark:…] and [link:…].
func marked(text cards.Value) string {
	var out strings.Builder
	for _, span := range text.Runs() {
		var tags string
		for _, tag := range []struct {
			name string
			set  bool
		}{{"b", span.Bold}, {"i", span.Italic}, {"icon", span.Icon != ""}, {"mark", span.Marker}, {span.Link, span.Link != ""}} {
			if tag.set {
				tags += tag.name
			}
		}
		if tags == "" {
			out.WriteString(span.Text)
		} else {
			fmt.Fprintf(&out, "[%s:%s]", tags, span.Text)
		}
	}
	return out.String()
}

// spell writes a tree on one line. A face inside the rules is left out.
func spell(v cards.Value) string {
	var parts []string
	for key, member := range v.Entries() {
		if key != "face" && key != "size" {
			parts = append(parts, key+"="+spell(member))
		}
	}
	if parts != nil {
		return "{" + strings.Join(parts, " ") + "}"
	}
	if len(v.Runs()) > 0 {
		return marked(v)
	}
	items := v.Items()
	if len(items) == 0 || items[0] == v {
		return v.Text()
	}
	for _, item := range items {
		parts = append(parts, spell(item))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

// fronts spells the front of every card of an edition's first set.
func fronts(edition *cards.Edition) string {
	var spelt []string
	for _, card := range edition.Sets()[0].Cards() {
		front, _ := card.Front()
		spelt = append(spelt, spell(front))
	}
	return strings.Join(spelt, "\n")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
