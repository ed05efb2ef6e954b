package deck

// This file picks a set's rows from a table that feeds several sets, and finds the rows that none takes.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// A rowPlace is the same for each reading of a table.
type rowPlace struct {
	Place
	sheet string
}

func placeOfRow(row *source.Node) rowPlace { return rowPlace{PlaceOf(row.Pos), row.Pos.File.Sheet} }

// A refusal is a row that a where has passed over, and the first test that it failed.
type refusal struct {
	row  *source.Node
	test template.Test
}

// cell returns a row's value in a column, whatever the case of its name.
func cell(row *source.Node, column string) *source.Node {
	if i := slices.IndexFunc(row.Entries, func(e source.Entry) bool { return fold(e.Key) == fold(column) }); i >= 0 {
		return row.Entries[i].Value
	}
	return nil
}

func columnOf(test template.Test) string {
	name, isReference := strings.CutPrefix(test.Name, "$")
	if isReference && strings.HasPrefix(name, "(") {
		return strings.TrimSuffix(name[1:], ")")
	}
	return name
}

// takeRows returns the rows that the set's where matches. columns names those of a table, and copies
// the one that gives the copies.
func (r *reader) takeRows(set *Set, rows []*source.Node, columns []string, copies string) []*source.Node {
	where := set.keys.Get("where")
	if where == nil {
		r.taken = append(r.taken, rows)
		return rows
	}
	tests, fields := template.ParseCondition(where), map[string]*Field{}
	for _, test := range tests {
		if !r.soundWhere(test, rows, columns) {
			r.unread = true
			return nil
		}
		field := &Field{List: strings.HasPrefix(set.typeOf(columnOf(test)), "list of ")}
		for _, row := range rows {
			field.noteValue(cell(row, columnOf(test)))
		}
		fields[test.Name] = field
	}
	var taken []*source.Node
	for _, row := range rows {
		failed := slices.IndexFunc(tests, func(test template.Test) bool { return !fields[test.Name].Matches(cell(row, columnOf(test)), test) })
		if count, ok := measure.Count(cell(row, copies).String()); failed < 0 {
			taken = append(taken, row)
		} else if !row.Absent() && (!ok || count > 0) {
			r.refusals = append(r.refusals, refusal{row, tests[failed]})
		}
	}
	if len(taken) == 0 && len(rows) > 0 {
		r.report.Warnf(where.Pos, "no-cards", "no row matches this where, so the set %s has no cards", set.ID).
			WithHint("spell the value as the table does")
	}
	r.taken = append(r.taken, taken)
	return taken
}

func (r *reader) soundWhere(test template.Test, rows []*source.Node, columns []string) bool {
	name := columnOf(test)
	isNested := slices.ContainsFunc(test.Wanted.AsList(), func(item *source.Node) bool { return item.Kind != source.Scalar })
	if isNested || test.Wanted == nil && name == test.Name {
		r.report.Errorf(test.Subject.Pos, "bad-value", "where takes columns, each with the values to match").
			WithHint("write it like \"where: {type: [spell, trap], cost: 1..3}\"")
		return false
	}
	if slices.ContainsFunc(columns, func(column string) bool { return fold(column) == fold(name) }) ||
		slices.ContainsFunc(rows, func(row *source.Node) bool { return cell(row, name) != nil }) {
		return true
	}
	if columns == nil && len(rows) > 0 {
		columns = rows[0].Keys()
	}
	r.report.Errorf(test.Subject.Pos, "unknown-column", "where reads the column %q, which these cards do not have", name).Suggest(name, columns)
	return false
}

// Matches applies a test, whose values are spelt out, to a value of the field.
func (f *Field) Matches(value *source.Node, test template.Test) bool {
	have := template.Operand{Whole: f.List || value != nil && value.Kind != source.Scalar, Spelt: f.Spelt}
	for _, item := range f.IDs(value) {
		have.Texts = append(have.Texts, item.Text)
	}
	return test.Holds(have, source.Names(test.Wanted.AsList(), func(item *source.Node) string { return strings.TrimSpace(item.Text) }))
}

// checkRowsTaken warns of the rows that every set has passed over, once for each value that kept them out.
func (r *reader) checkRowsTaken() {
	if len(r.refusals) == 0 {
		return
	}
	settled := map[rowPlace]bool{}
	for _, row := range slices.Concat(r.taken...) {
		settled[placeOfRow(row)] = true
	}
	type cause struct{ file, column, value string }
	var causes []cause
	left, wanted := map[cause][]refusal{}, map[string][]string{}
	for _, refused := range r.refusals {
		column := fold(columnOf(refused.test))
		for _, value := range refused.test.Wanted.AsList() {
			if !slices.Contains(wanted[column], value.Text) {
				wanted[column] = append(wanted[column], value.Text)
			}
		}
		if place := placeOfRow(refused.row); !settled[place] {
			settled[place] = true
			c := cause{place.file + place.sheet, column, cell(refused.row, column).String()}
			if left[c] == nil {
				causes = append(causes, c)
			}
			left[c] = append(left[c], refused)
		}
	}
	for _, c := range causes {
		first, rest := left[c][0], ""
		if others := len(left[c]) - 1; others > 0 {
			rest = fmt.Sprintf(", nor %d more like it", others)
		}
		problem := r.report.Warnf(first.row.Pos, "unused-row", "no set takes the row %q, whose %s is %q%s", nameOf(first.row), columnOf(first.test), c.value, rest).
			WithHint("change the row or a where; if it is meant to stay out, give it 0 copies, or a set with \"print: false\"")
		if near := source.Nearest(c.value, wanted[c.column]); near != "" && len(near) > 2 && fold(near) != fold(c.value) {
			problem.WithHint("did you mean %q?", near)
		}
	}
}
