package deck

import (
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

// bareSet is the id of a bare table's only set.
const bareSet = "cards"

// TableOptions stand in for the set keys of a bare table: a file of cards that is read as a deck.
// "" leaves the default.
type TableOptions struct{ Size, Encoding, Sheet, CopiesColumn, HeaderRow, Design string }

// keys returns the options that are given, as the keys of a set.
func (o TableOptions) keys() *source.Node {
	keys := &source.Node{Kind: source.Map}
	for _, option := range [][2]string{{"size", o.Size}, {"encoding", o.Encoding}, {"sheet", o.Sheet}, {"copies-column", o.CopiesColumn}, {"header-row", o.HeaderRow}, {"design", o.Design}} {
		if option[1] != "" {
			keys.Put(source.Entry{Key: option[0], Value: source.NewScalar(option[1], source.Pos{})})
		}
	}
	return keys
}

// isCardList reports whether a YAML or JSON file holds cards and no deck.
func isCardList(root *source.Node) bool {
	return root != nil && table.Unwrap(root).Kind == source.List && (root.Kind == source.List || !format.Deck.Has(root.Entries[0].Key)) ||
		isCardMap(root)
}

// isCardMap reports whether a file is several maps, none under a key of a deck or with sets in it.
func isCardMap(root *source.Node) bool {
	hasCards := func(e source.Entry) bool { return e.Value.Get("cards") != nil }
	return len(root.Pairs()) > 1 && !slices.ContainsFunc(root.Entries, func(e source.Entry) bool {
		return e.Value.Kind != source.Map || format.Deck.Has(e.Key) || slices.ContainsFunc(e.Value.Entries, hasCards)
	})
}

// asGroups turns a map of groups of cards by id into one of lists, which the reader of tables explains.
// Taken as it is, each group would be one card.
func asGroups(root *source.Node) *source.Node {
	holdsField := func(e source.Entry) bool { return e.Value.Kind != source.Map }
	if !isCardMap(root) || slices.ContainsFunc(root.Entries, func(e source.Entry) bool { return slices.ContainsFunc(e.Value.Entries, holdsField) }) {
		return root
	}
	groups := &source.Node{Kind: source.Map, Pos: root.Pos}
	for _, group := range root.Entries {
		group.Value = &source.Node{Kind: source.List, Pos: group.Value.Pos}
		groups.Entries = append(groups.Entries, group)
	}
	return groups
}

// readBare makes a layer of a bare file, as if it were a deck with a set that names each table. keys
// are every set's. With bySheet the sets are named after their sheets.
func (r *reader) readBare(layer *Layer, tables []*table.Table, bySheet bool, keys *source.Node) *Layer {
	if len(tables) == 0 {
		return nil
	}
	layer.File = tables[0].File
	top := source.Pos{File: layer.File}
	sets, all := &source.Node{Kind: source.Map, Pos: top}, &table.Table{}
	copies := keys.Get("copies-column").String()
	hasCopies := func(t *table.Table) bool {
		return slices.ContainsFunc(t.Columns, func(c table.Column) bool { return fold(c.Name) == fold(copies) })
	}
	someHaveCopies := slices.ContainsFunc(tables, hasCopies)
	for _, t := range tables {
		pos := source.Pos{File: t.File}
		name := source.NewScalar(t.File.Name, pos)
		r.bare[name] = t
		id, own := bareSet, &source.Node{Kind: source.Map, Pos: pos, Entries: []source.Entry{{Key: "cards", KeyPos: pos, Value: name}}}
		if bySheet {
			id = freeID(sets, Slug(t.File.Sheet))
			own.Put(source.Entry{Key: "name", KeyPos: pos, Value: source.NewScalar(t.File.Sheet, pos)})
		}
		if someHaveCopies && !hasCopies(t) {
			own.Put(source.Entry{Key: "copies-column", KeyPos: pos, Value: source.NewScalar("none", pos)})
		}
		sets.Put(source.Entry{Key: id, KeyPos: pos, Value: source.Merge(keys, own)})
		all.Rows = append(all.Rows, t.Rows...)
	}
	layer.root = &source.Node{Kind: source.Map, Pos: top, Entries: []source.Entry{{Key: "sets", KeyPos: top, Value: sets}}}
	if design := designNamed(keys.Get("design").String()); design != nil {
		design.dress(layer.root)
	}
	if language := all.Language(); language != "" {
		layer.root.Put(source.Entry{Key: "language", KeyPos: top, Value: source.NewScalar(language, top)})
	}
	return layer
}

// freeID returns stem, with a number after it if sets already has that id.
func freeID(sets *source.Node, stem string) string {
	id := stem
	for n := 2; sets.Get(id) != nil; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}

// refuseTableOptions reports options that were given for a deck that has sets of its own.
func (r *reader) refuseTableOptions(file *source.File, keys *source.Node) {
	for _, key := range keys.Keys() {
		r.report.Errorf(source.Pos{}, "table-option", "--%s is only for a bare table, and %s is a whole deck", key, file.Name).
			WithHint("write \"%s: %s\" in the set that needs it", key, keys.Get(key).Text)
	}
}
