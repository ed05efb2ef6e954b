package deck

// This file matches a table's columns with a design's fields. A matched column keeps its own name, in
// messages and translations, and the set also knows it by the design's.

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

//go:embed columns.yaml
var columnsText string

var columnWords = sync.OnceValue(func() *source.Node {
	return yamltree.Parse(&source.File{Name: builtinPrefix + " columns)", Text: columnsText}, &source.Report{})
})

// usualNames lists what a column for one of the design's fields may be called, the likeliest first.
func (d *Design) usualNames(field string) []string {
	names := []string{field}
	for _, meaning := range append([]string{field}, d.borrowed[field]...) {
		for _, name := range columnWords().Get(meaning).AsList() {
			names = append(names, columnKey(name.Text))
		}
	}
	return names
}

// knows reports whether a column has a usual name of one of the design's fields. The design may be nil.
func (d *Design) knows(column string) bool {
	return d != nil && slices.ContainsFunc(d.fields, func(field string) bool { return slices.Contains(d.usualNames(field), columnKey(column)) })
}

// columnKey is the form in which two names of a column are equal: "Card Name (EN)" is "name".
func columnKey(name string) string {
	if i := strings.IndexAny(name, "(（["); i > 0 {
		name = name[:i]
	}
	return strings.ReplaceAll(strings.TrimPrefix(Slug(name), "card-"), "-", "")
}

// matchColumns gives each field of the set's design its column, and says which. It returns the
// folded names of those columns.
func (r *reader) matchColumns(set *Set, t *table.Table, copies string) map[string]bool {
	design, matched := set.design, map[string]bool{}
	if design == nil {
		return matched
	}
	chosen := map[string]table.Column{}
	take := func(field string, suits func(table.Column) bool) {
		i := slices.IndexFunc(t.Columns, func(c table.Column) bool {
			name := fold(c.Name)
			return !matched[name] && name != copies && name != "id" && suits(c)
		})
		if _, done := chosen[field]; !done && i >= 0 {
			chosen[field], matched[fold(t.Columns[i].Name)] = t.Columns[i], true
		}
	}
	for _, field := range design.fields {
		take(field, func(c table.Column) bool { return fold(c.Name) == field })
	}
	for _, field := range design.fields {
		for _, name := range design.usualNames(field) {
			take(field, func(c table.Column) bool { return !c.Lettered && columnKey(c.Name) == name })
		}
	}
	if slices.Contains(design.fields, "color") { // such as a column of factions
		colors := r.deck.Root.Get("theme").Get("colors")
		take("color", func(c table.Column) bool {
			return allCells(t, c, func(text string) bool { return colors.Get(text) != nil })
		})
	}
	for _, field := range design.leading {
		take(field, func(c table.Column) bool {
			name := fold(c.Name)
			return name != "front" && name != "back" && !slices.Contains(noteFields, name) && !numbersRows(t, c)
		})
	}
	var told []string
	for _, name := range design.fields {
		if column, ok := chosen[name]; ok {
			r.alias(set, column, name)
			told = append(told, fmt.Sprintf("%s from %q", name, column.Name))
		}
	}
	if len(told) > 0 {
		r.report.Noticef(source.Pos{File: t.File}, "columns-matched", "the design %s takes %s", design.Name, strings.Join(told, ", "))
	}
	return matched
}

// alias makes a column and a design's field one field of the set.
func (r *reader) alias(set *Set, column table.Column, name string) {
	field := set.Field(name) // from an ancestor's table
	if field == nil {
		field = r.field(set, column.Name, column.Pos)
	}
	if field != nil {
		field.role = name
		set.fields[name], set.fields[fold(column.Name)] = field, field
	}
}

// allCells reports whether a column has filled cells, and all of them pass a test.
func allCells(t *table.Table, column table.Column, passes func(string) bool) bool {
	filled := false
	for _, row := range t.Rows {
		if cell := row.Get(column.Name); cell.String() != "" {
			if filled = true; !passes(strings.TrimSpace(cell.Text)) {
				return false
			}
		}
	}
	return filled
}

// numbersRows reports whether a column only counts the rows.
func numbersRows(t *table.Table, column table.Column) bool {
	counts, nearCounts, others := countsIn(t, column)
	return nearCounts+others == 0 && isSerial(counts)
}
