package app

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
)

// An editRequest is a cards.Change, with what the user saw.
type editRequest struct {
	Action string          `json:"action"`
	Path   []string        `json:"path"`
	Value  json.RawMessage `json:"value"`
	// Was is what stood at Path, and is null or "" for nothing. Left out, it is not checked.
	Was   json.RawMessage `json:"was"`
	Group string          `json:"group"`
}

// edit makes one change. It answers with the game's state and the path that now leads to the value.
func edit(c *call) (any, error) {
	var request editRequest
	if err := c.read(&request); err != nil {
		return nil, err
	}
	path, err := c.game.edit(request)
	if err != nil {
		return nil, err
	}
	return struct {
		gameState
		Path []string `json:"path"`
	}{c.game.state(), path}, nil
}

// edit saves a change, and returns the path that now leads to the value.
func (g *game) edit(request editRequest) ([]string, error) {
	if g.bundled() {
		return nil, errReadOnly
	}
	g.editing.Lock()
	defer g.editing.Unlock()
	deck := cmp.Or(g.deck(), g.lastEdited)
	if g.lastEdited = deck; deck == nil {
		return nil, refused("the game's file cannot be read as it stands").because("syntax")
	}
	wanted := cards.Change{Action: request.Action, Path: request.Path}
	if request.Value != nil {
		wanted.Value = request.Value
	}
	edited, err := deck.Edit(wanted)
	if refusal, ok := errors.AsType[*cards.Refusal](err); ok {
		return nil, refused("%s", refusal.Message).because(refusal.Reason)
	} else if err != nil {
		return nil, err
	}
	var changes []change
	for _, file := range edited.Files {
		changes = append(changes, change{file.Path, file.Before, file.After})
	}
	// This comes after Edit has read the files, so that the store notices any change that it misses.
	if request.Was != nil && len(changes) > 0 {
		var was any
		decoder := json.NewDecoder(bytes.NewReader(request.Was))
		decoder.UseNumber()
		_ = decoder.Decode(&was) // it was read as part of the request
		if theirs := plainValue(deck.Written(request.Path...).Value); !alike(was, theirs) {
			return nil, conflict(filepath.Base(changes[len(changes)-1].path), theirs)
		}
	}
	if err := g.store.save(request.Group, changes...); err != nil {
		return nil, err
	}
	return edited.Path, nil
}

// plainValue returns a text, []any or map[string]any. Nothing is "".
func plainValue(value cards.Value) any {
	entries := map[string]any{}
	for key, entry := range value.Entries() {
		entries[key] = plainValue(entry)
	}
	if len(entries) > 0 {
		return entries
	}
	var items []any
	for _, item := range value.Items() {
		if item == value {
			return value.Text()
		}
		items = append(items, plainValue(item))
	}
	if items == nil {
		return value.Text()
	}
	return items
}

// alike reports whether two values from JSON say the same in a deck, where a number is its text
// and a table's cell holds a list with commas.
func alike(a, b any) bool {
	_, aList := a.([]any)
	_, bList := b.([]any)
	if aList != bList {
		items := func(v any) []string {
			if list, ok := v.([]any); ok {
				v = strings.Trim(fmt.Sprint(list), "[]")
			}
			return strings.Fields(strings.NewReplacer(",", " ", ";", " ").Replace(fmt.Sprint(asTexts(v))))
		}
		return slices.Equal(items(a), items(b))
	}
	return reflect.DeepEqual(asTexts(a), asTexts(b))
}

func asTexts(value any) any {
	switch value := value.(type) {
	case nil:
		return ""
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = asTexts(item)
		}
		return items
	case map[string]any:
		if len(value) == 0 {
			return ""
		}
		entries := map[string]any{}
		for key, entry := range value {
			entries[key] = asTexts(entry)
		}
		return entries
	}
	return fmt.Sprint(value)
}
