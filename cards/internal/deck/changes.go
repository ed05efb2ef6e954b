package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Change is one key that a user's file lays over the decks before it.
type Change struct {
	// Keys leads from the top of the file to the key.
	Keys []string
	Pos  source.Pos
	// Layer is the index of the deck that has the key.
	Layer int
}

// A Place is a position that holds for every reading of a file.
type Place struct {
	file         string
	bundled      bool
	line, column int32
}

// PlaceOf returns the place of a position.
func PlaceOf(pos source.Pos) Place {
	if pos.File == nil {
		return Place{}
	}
	return Place{pos.File.Name, pos.File.Bundled, pos.Line, pos.Column}
}

// identityKeys say what a deck is, so that it cannot be read without them.
var identityKeys = []string{"format", "extends", "language"}

// Changes lists the keys of the user's overlays in the order written, each before those within it. A
// template replaces another whole, so it is one change.
func (d *Deck) Changes() []Change {
	var changes []Change
	var add func(layer int, node *source.Node, keys []string)
	add = func(layer int, node *source.Node, keys []string) {
		for _, entry := range node.Pairs() {
			if len(keys) == 0 && slices.Contains(identityKeys, entry.Key) {
				continue
			}
			inner := append(slices.Clip(keys), entry.Key)
			changes = append(changes, Change{inner, entry.KeyPos, layer})
			if !slices.Equal(keys, []string{"templates"}) {
				add(layer, entry.Value, inner)
			}
		}
	}
	for i, layer := range d.Layers {
		if i > 0 && layer.File != nil && !layer.File.Bundled {
			add(i, layer.root, nil)
		}
	}
	return changes
}

// Inherits returns the index of the ancestor that a file belongs to, if it belongs to one.
func (d *Deck) Inherits(file *source.File) (layer int, ok bool) {
	layer = slices.Index(d.Layers, d.LayerOf(file))
	return layer, layer >= 0 && d.Layers[layer] != d.Own()
}

// Start is where the deck's own file names its parents, or else where it begins.
func (d *Deck) Start() source.Pos {
	if extends := d.Own().root.Get("extends"); extends != nil {
		return extends.Pos
	}
	return d.Own().root.Pos
}

// CardOf returns the card that is called "set/id", or nil.
func (d *Deck) CardOf(ref string) *Card {
	set, id, _ := strings.Cut(ref, "/")
	if d.Set(set) == nil {
		return nil
	}
	return d.Set(set).Card(id)
}

// withoutKeys returns a tree less the keys at some places.
func withoutKeys(node *source.Node, places map[Place]bool) *source.Node {
	if len(places) == 0 || len(node.Pairs()) == 0 {
		return node
	}
	rest := &source.Node{Kind: source.Map, Pos: node.Pos}
	for _, entry := range node.Entries {
		if !places[PlaceOf(entry.KeyPos)] {
			entry.Value = withoutKeys(entry.Value, places)
			rest.Entries = append(rest.Entries, entry)
		}
	}
	return rest
}
