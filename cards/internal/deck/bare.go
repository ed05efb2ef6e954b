package deck

import (
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

// bareSet is the id of a bare table's only set.
const bareSet = "cards"

// TableOptions stand in for the set keys of a bare table: a file of cards that is read as a deck.
// "" leaves the default.
type TableOptions struct{ Size, Encoding, Sheet, CopiesColumn, HeaderRow string }

// keys returns the options that are given, as the keys of a set.
func (o TableOptions) keys() *source.Node {
	keys := &source.Node{Kind: source.Map}
	for _, option := range [][2]string{{"size", o.Size}, {"encoding", o.Encoding}, {"sheet", o.Sheet}, {"copies-column", o.CopiesColumn}, {"header-row", o.HeaderRow}} {
		if option[1] != "" {
			keys.Put(source.Entry{Key: option[0], Value: source.NewScalar(option[1], source.Pos{})})
		}
	}
	return keys
}

// isCardList reports whether a YAML or JSON file holds a list of cards and no deck.
func isCardList(root *source.Node) bool {
	return root != nil && table.Unwrap(root).Kind == source.List && (root.Kind == source.List || !format.Deck.Has(root.Entries[0].Key))
}

// readBare makes a layer of a bare table, as if it were a deck with one set that names the table.
// keys are that set's.
func (r *reader) readBare(layer *Layer, t *table.Table, keys *source.Node) *Layer {
	if t == nil {
		return nil
	}
	pos := source.Pos{File: t.File}
	mapOf := func(key string, value *source.Node) *source.Node {
		return &source.Node{Kind: source.Map, Pos: pos, Entries: []source.Entry{{Key: key, KeyPos: pos, Value: value}}}
	}
	name := source.NewScalar(t.File.Name, pos)
	r.bare[name] = t
	layer.File, layer.root = t.File, mapOf("sets", mapOf(bareSet, source.Merge(keys, mapOf("cards", name))))
	if language := t.Language(); language != "" {
		layer.root.Put(source.Entry{Key: "language", KeyPos: pos, Value: source.NewScalar(language, pos)})
	}
	return layer
}

// refuseTableOptions reports options that were given for a deck that has sets of its own.
func (r *reader) refuseTableOptions(file *source.File, keys *source.Node) {
	for _, key := range keys.Keys() {
		r.report.Errorf(source.Pos{}, "table-option", "--%s is only for a bare table, and %s is a whole deck", key, file.Name).
			WithHint("write \"%s: %s\" in the set that needs it", key, keys.Get(key).Text)
	}
}
