package booklet

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/template"
	"github.com/pnpress/pnpress/layout/internal/text"
)

var (
	library = sync.OnceValue(text.NewLibrary)
	a5      = frame.Vec{X: 148.5, Y: 210}
)

const game = `title: Game
rules: rules.md
sets:
  animals:
    front: face
    cards:
      cat: {name: Cat, power: Purrs.}
      dog: {name: Dog, power: Barks.}
templates:
  face: {padding: 5mm, column: [{text: $name}, {text: $power}]}
`

// A failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func sourceOf(t failer, yaml, markdown string) Source {
	t.Helper()
	var tall bytes.Buffer
	if err := png.Encode(&tall, image.NewGray(image.Rect(0, 0, 400, 1600))); err != nil {
		t.Fatalf("%v", err)
	}
	files := fstest.MapFS{"game.yaml": {Data: []byte(yaml)}, "rules.md": {Data: []byte(markdown)}, "tall.png": {Data: tall.Bytes()}}
	deck, problems := cards.LoadFS(files, "game.yaml", cards.Options{})
	if deck == nil {
		t.Fatalf("%v", problems)
	}
	edition, err := deck.Edition("")
	if err != nil {
		t.Fatalf("%v", err)
	}
	rules, problems := edition.BoundRules()
	if len(problems) > 0 || rules == nil {
		t.Fatalf("the rules were not read: %v %v", problems, edition.Problems())
	}
	engine, _ := template.New(edition, library(), template.Options{})
	return Source{Edition: edition, Rules: rules, Composer: engine.NewComposer(), Page: a5}
}

// pagesOf typesets rules that have no problems.
func pagesOf(t failer, yaml, markdown string) []frame.Page {
	t.Helper()
	pages, problems := Typeset(sourceOf(t, yaml, markdown))
	if len(problems) > 0 {
		t.Fatalf("%v", problems)
	}
	return pages
}

// A run is a piece of drawn text, and the left end of its baseline on the page.
type run struct {
	chars string
	at    frame.Vec
}

func runsOf(page frame.Page) []run {
	var runs []run
	var walk func(item frame.Item, toPage frame.Matrix)
	walk = func(item frame.Item, toPage frame.Matrix) {
		switch item := item.(type) {
		case *frame.Group:
			for _, inner := range item.Items {
				walk(inner, item.Transform.Then(toPage))
			}
		case *frame.Text:
			runs = append(runs, run{item.Chars, toPage.Apply(item.Origin)})
		}
	}
	walk(page.Content, frame.Matrix{})
	return runs
}

// textOf returns a page's words in the order drawn, with one space between them.
func textOf(page frame.Page) string {
	var words []string
	for _, r := range runsOf(page) {
		words = append(words, strings.Fields(r.chars)...)
	}
	return strings.Join(words, " ")
}

// find returns the last run of a page that starts with some text, after any mirrored full stop.
func find(t failer, page frame.Page, chars string) (at frame.Vec) {
	t.Helper()
	for _, r := range runsOf(page) {
		if strings.HasPrefix(strings.TrimPrefix(strings.TrimPrefix(r.chars, "\u200e"), "."), chars) {
			at = r.at
		}
	}
	if at == (frame.Vec{}) {
		t.Fatalf("%q is not in %q", chars, textOf(page))
	}
	return at
}
