package table

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Unwrap returns the list in a map that holds nothing else, as in {"cards": […]}, or else root.
// Cards in groups give a list of the groups, so that they are not taken for a deck.
func Unwrap(root *source.Node) *source.Node {
	if pairs := root.Pairs(); len(pairs) == 1 && pairs[0].Value.Kind == source.List {
		return pairs[0].Value
	}
	if groups := groupsOf(root); groups != nil {
		list := &source.Node{Kind: source.List, Pos: root.Pos}
		for _, group := range groups {
			list.Items = append(list.Items, group.Value)
		}
		return list
	}
	return root
}

// groupsOf returns the groups of a file that sorts its cards under headings, such as suits, or nil.
func groupsOf(root *source.Node) []source.Entry {
	groups := root.Pairs()
	if slices.ContainsFunc(groups, func(e source.Entry) bool { return format.Deck.Has(e.Key) }) {
		return nil
	}
	wrapped := len(groups) == 1
	if wrapped {
		groups = groups[0].Value.Pairs()
	}
	for _, group := range groups {
		isCardMap := wrapped && group.Value.Kind == source.Map && group.Value.Get("cards") == nil
		if group.Value.Kind != source.List && !isCardMap {
			return nil
		}
	}
	if len(groups) < 2 {
		return nil
	}
	return groups
}

// FromTree makes a table of a YAML or JSON list of cards, or of a map of them by id.
func FromTree(file *source.File, root *source.Node, report *source.Report) *Table {
	if root == nil {
		return nil
	}
	if groups := groupsOf(root); groups != nil {
		report.Errorf(groups[0].KeyPos, "wrong-type", "the cards must be one list, but here they are grouped under %q and %q", groups[0].Key, groups[1].Key).
			WithHint("write each card on a line of its own, with any group as a field: - {name: …, group: %s, text: …}", groups[0].Key)
		return nil
	}
	root = Unwrap(root)
	t := &Table{File: file, Rows: root.Items}
	if root.Kind == source.Scalar {
		report.Errorf(root.Pos, "wrong-type", "this file holds neither a list nor a map of cards").
			WithHint("start each card with \"- name: \"")
		return nil
	}
	for _, entry := range root.Entries {
		t.Rows = append(t.Rows, keyedRow(entry, report))
	}
	seen := map[string]bool{}
	for _, row := range t.Rows {
		for _, entry := range row.Entries {
			if name := fold(entry.Key); !seen[name] {
				seen[name] = true
				t.Columns = append(t.Columns, Column{Name: entry.Key, Pos: entry.KeyPos})
			}
		}
	}
	if len(t.Rows) == 0 {
		reportEmpty(file, report)
		return nil
	}
	return t
}

// keyedRow returns a card of a map with its key as its id.
func keyedRow(card source.Entry, report *source.Report) *source.Node {
	row := &source.Node{Kind: source.Map, Pos: card.KeyPos}
	row.Entries = []source.Entry{{Key: "id", KeyPos: card.KeyPos, Value: source.NewScalar(card.Key, card.KeyPos)}}
	switch card.Value.Kind {
	case source.List:
		report.Errorf(card.Value.Pos, "wrong-type", "a card is made of \"field: value\" lines, not a list").
			WithHint("this file must hold one list of cards, or one map of cards by id")
	case source.Scalar:
		row.Entries = append(row.Entries, source.Entry{Key: "name", KeyPos: card.Value.Pos, Value: card.Value})
	default:
		row.Entries = append(row.Entries, slices.DeleteFunc(slices.Clone(card.Value.Entries), func(field source.Entry) bool {
			isID := fold(field.Key) == "id"
			if isID && !field.Value.Absent() && field.Value.Text != card.Key {
				report.Errorf(field.Value.Pos, "bad-id", "this card has two ids, %q and %q", card.Key, field.Value.Text).
					WithHint("remove this line: the card's key is its id")
			}
			return isID
		})...)
	}
	return row
}
