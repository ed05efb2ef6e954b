// Package edit turns a change of a deck into changed files. It decides which file a value belongs in;
// packages yamltree and table change the bytes.
package edit

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"sync"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// An Editor answers for one loaded deck. It is safe for concurrent use.
type Editor struct {
	deck *deck.Deck
	// reload reads the deck again, and gives nil if it cannot.
	reload func() *deck.Deck
	// opened holds an *openFile for each *source.File, as last read.
	opened sync.Map
	// inherited merges the keys of the deck's ancestors.
	inherited func() *source.Node
}

// New returns the editor of a deck.
func New(d *deck.Deck, reload func() *deck.Deck) *Editor {
	e := &Editor{deck: d, reload: reload}
	e.inherited = sync.OnceValue(e.mergeAncestors)
	return e
}

// Found is what is written at a path; see cards.Written.
type Found struct {
	Node                 *source.Node
	Inherited, Overrides bool
	Refusal              *source.Refusal
}

// A File is the bytes of a file, before and after a change.
type File struct {
	Path          string
	Before, After []byte
}

// A Result is the files that a change gives, and the path of the value afterwards.
type Result struct {
	Files []File
	Path  []string
}

// The actions of a change.
const (
	set       = "set"
	add       = "add"
	duplicate = "copy"
	remove    = "remove"
	reset     = "reset"
)

// Read returns what is written at a path.
func (e *Editor) Read(path []string) Found {
	v := e.look(path)
	if cards := v.cardsAt(path); cards != nil {
		return cards.read(path[3:])
	}
	return v.top().read(path)
}

// Apply works out a change; see cards.Change.
func (e *Editor) Apply(action string, path []string, value any) (Result, *source.Refusal) {
	if action == "" {
		action = set
	}
	node, ok := nodeOf(value)
	if !ok || len(path) == 0 || !slices.Contains([]string{set, add, duplicate, remove, reset}, action) {
		return Result{}, source.Refuse("missing", "a change needs a path, and one of the actions set, add, copy, remove and reset")
	}
	path = source.Names(path, source.Composed)
	v := e.look(path)
	if cards := v.cardsAt(path); cards != nil && (len(path) > 3 || action == add) {
		before := cards.file.sheet
		inner, refusal := cards.apply(action, path[3:], cards.file.carry(node, e.deck))
		if refusal == nil && before != nil {
			refusal = cards.file.keepSheet(cards.file.sheet.WithTotals(before, cards.set.CopiesColumn, cards.set.BlankCopies))
		}
		return cards.file.result(slices.Concat(path[:3], inner), refusal)
	}
	path, refusal := v.top().apply(action, path, v.own.carry(node, e.deck))
	return v.own.result(path, refusal)
}

// nodeOf returns a value as encoding/json would write it. No value is a blank text.
func nodeOf(value any) (*source.Node, bool) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, false
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return nextNode(decoder), true
}

// nextNode reads a value of a text that is valid JSON.
func nextNode(decoder *json.Decoder) *source.Node {
	node := &source.Node{Kind: source.Scalar}
	token, _ := decoder.Token()
	switch token := token.(type) {
	case string:
		node.Text = token
	case json.Number:
		node.Text = token.String()
	case bool:
		node.Text = strconv.FormatBool(token)
	case json.Delim:
		if node.Kind = source.List; token == '{' {
			node.Kind = source.Map
		}
		for decoder.More() {
			if next := nextNode(decoder); node.Kind == source.List {
				node.Items = append(node.Items, next)
			} else {
				node.Put(source.Entry{Key: source.Composed(next.Text), Value: nextNode(decoder)})
			}
		}
		_, _ = decoder.Token() // the closing bracket
	}
	return node
}
