package table

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// Unwrap returns the list in a map that holds nothing else, as in {"cards": […]}, or else root.
func Unwrap(root *source.Node) *source.Node {
	if pairs := root.Pairs(); len(pairs) == 1 && pairs[0].Value.Kind == source.List {
		return pairs[0].Value
	}
	return root
}

// FromTree makes a table of a YAML or JSON list of cards, or of a map of them by id.
func FromTree(file *source.File, root *source.Node, report *source.Report) *Table {
	if root == nil {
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
				t.Columns = append(t.Columns, Column{entry.Key, entry.KeyPos})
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
