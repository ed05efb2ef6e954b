package deck

// This file tells an editor how the deck was written.

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Root returns the layer's keys. Those of a bare table are what it implies.
func (l *Layer) Root() *source.Node { return l.root }

// IsBare reports whether the layer is a file of cards alone.
func (l *Layer) IsBare() bool { return l.root.Pos.Line == 0 }

// All lists the set's cards, dropped ones included.
func (s *Set) All() []*Card { return s.all }

// Written returns the row or entry that made the card, and then each that changed it.
func (c *Card) Written() []*source.Node { return c.written }

// IsGenerated reports whether the card comes from generate.
func (c *Card) IsGenerated() bool { return c.generated }

// KeyOf returns one spelling for all the keys and headers that give a card the same value: id, copies,
// front, back or the name of a field.
func (s *Set) KeyOf(written string) string {
	if key, ok := s.columnKeys[fold(written)]; ok {
		written = key
	}
	if format.Card.Has(written) {
		return written
	}
	if field := s.Field(written); field != nil {
		return field.Name
	}
	return strings.TrimSpace(written)
}

// RowIDs returns the ids that rows would have as the set's cards.
func (s *Set) RowIDs(rows []*source.Node) []string {
	r := &reader{report: &source.Report{}}
	rows = slices.Clone(rows)
	for i, row := range rows {
		rows[i] = r.rekey(s, row)
	}
	return r.rowIDs(s, rows)
}

// BuiltinTemplate returns a built-in template or one of a design as it is written, or nil.
func BuiltinTemplate(name string) *source.Node {
	box := builtinTemplates().Get(name)
	if design := designOf(name); box == nil && design != nil {
		box = design.load(&source.Report{}).Get(name)
	}
	if box == nil {
		return nil
	}
	return box.Node
}
