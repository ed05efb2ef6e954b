package edit

// This file is for cards that are rows: their cells, and the ids that they take from their names.

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

// cellText returns a value as one cell holds it.
func cellText(value *source.Node) (string, *source.Refusal) {
	if value.Kind == source.Map || slices.ContainsFunc(value.Items, func(item *source.Node) bool { return item.Kind != source.Scalar || strings.Contains(item.Text, ",") }) {
		return "", source.Refuse("unsafe", "a cell holds a text, or a list of texts with commas between them")
	}
	return strings.Join(source.Names(value.AsList(), (*source.Node).String), ", "), nil
}

// column returns the header of a field.
func (c *cardList) column(key string) string {
	return c.spelling(key, source.Names(c.file.sheet.Columns, func(column table.Column) string { return column.Name }))
}

func (c *cardList) changeCell(row int, action string, path []string, value *source.Node) ([]string, *source.Refusal) {
	if len(path) > 1 || action == add || action == duplicate {
		return nil, source.Refuse("missing", "a cell is one text, and is set whole")
	}
	text, refusal := cellText(value)
	if action != set {
		text = ""
	} else if refusal != nil {
		return nil, refusal
	}
	return path, c.file.keepSheet(c.file.sheet.Set(row, c.column(path[0]), text))
}

func (c *cardList) addRow(index int, card *source.Node) *source.Refusal {
	var cells []source.Entry
	for _, entry := range card.Entries {
		text, refusal := cellText(entry.Value)
		if refusal != nil {
			return refusal
		}
		cells = append(cells, source.Entry{Key: c.column(entry.Key), Value: source.NewScalar(text, source.Pos{})})
	}
	return c.file.keepSheet(c.file.sheet.Add(index, cells))
}

// idAfter returns the id of a card whose row has been changed. While there is no deck but the last
// that could be read, the card keeps the id that it has there.
func (c *cardList) idAfter(id string, row int) string {
	if row < 0 || c.stale {
		return id
	}
	return c.idOfRow(row, 0)
}

// idOfNew returns the id of the card of a row that has been put in.
func (c *cardList) idOfNew(row int) string { return c.idOfRow(row, 1) }

// idOfRow works out the ids of the set's rows as they are now. added is how many were put in at row.
func (c *cardList) idOfRow(row, added int) string {
	now := c.written().AsList()
	if c.file.sheet != nil {
		now = c.file.sheet.Rows
	}
	if len(now) != len(c.rows)+added { // the change was refused
		return ""
	}
	taken := []int{row} // where may leave rows to other sets
	for _, card := range c.set.All() {
		if i := c.rowOf(card); i >= row {
			taken = append(taken, i+added)
		} else if i >= 0 {
			taken = append(taken, i)
		}
	}
	slices.Sort(taken)
	taken = slices.Compact(taken)
	rows := make([]*source.Node, len(taken))
	for i, index := range taken {
		rows[i] = now[index]
	}
	return source.Composed(c.set.RowIDs(rows)[slices.Index(taken, row)])
}
