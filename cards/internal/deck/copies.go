package deck

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

const copiesOption = "--copies-column (in a set, copies-column:)"

// copiesColumn returns the folded name of the column that gives a set's copies, or "" for none.
func (r *reader) copiesColumn(set *Set, t *table.Table, chosen *source.Node, bare bool) string {
	named := func(names ...string) []table.Column {
		return slices.DeleteFunc(slices.Clone(t.Columns), func(c table.Column) bool { return !slices.Contains(names, fold(c.Name)) })
	}
	var found []table.Column
	switch {
	case chosen != nil:
		found = named(fold(chosen.Text))
	case len(named("copies")) > 0:
		found = named("copies")
	case len(named(table.CopiesNames...)) > 0:
		found = named(table.CopiesNames...)
	default:
		found = r.copiesInOtherWords(set, t, bare)
	}
	switch {
	case len(found) == 1:
		notice := r.report.Noticef(source.Pos{File: t.File}, "copies-used", "the column %q gives the number of copies", found[0].Name)
		if chosen == nil && !slices.Contains(table.CopiesNames, fold(found[0].Name)) {
			notice.WithHint("name another, or none, with %s", copiesOption)
		}
		return fold(found[0].Name)
	case len(found) > 1:
		r.report.Errorf(found[1].Pos, "ambiguous-copies", "either %q or %q could be the number of copies", found[0].Name, found[1].Name).
			WithHint("name the right one, or none, with %s", copiesOption)
	case chosen != nil && fold(chosen.Text) != "none":
		names := source.Names(t.Columns, func(c table.Column) string { return c.Name })
		r.report.Errorf(chosen.Pos, "unknown-column", "%s has no column %q", t.File.Name, chosen.Text).Suggest(chosen.Text, names)
	}
	return ""
}

// copiesInOtherWords returns the columns of numbers that are plainly named as the copies, and that
// the deck does not use as fields. If there is none, it reports a column that may be the copies.
func (r *reader) copiesInOtherWords(set *Set, t *table.Table, bare bool) []table.Column {
	var plain, doubtful []table.Column
	var used map[string]bool
	// Several names such as "Wood quantity" and "Stone quantity" are plainly the cards' values.
	mentions := slices.DeleteFunc(slices.Clone(t.Columns), func(c table.Column) bool { return !table.MentionsCopies(c.Name) })
	for _, column := range t.Columns {
		if !table.MayBeCopiesName(column.Name) && (len(mentions) != 1 || mentions[0] != column) {
			continue
		}
		counts, nearCounts, others := countsIn(t, column)
		if len(counts)+nearCounts < max(others, 1) {
			continue
		}
		if used == nil {
			used = r.namesRead(set, t)
		}
		switch {
		case used[fold(column.Name)]:
		case table.MayNumberCards(column.Name) && (isSerial(counts) || neverRepeats(counts)):
			doubtful = append(doubtful, column)
		case table.IsCopiesName(column.Name) && len(counts) >= nearCounts+others:
			plain = append(plain, column)
		case table.IsCopiesName(column.Name), len(counts) > 0 && slices.Max(counts) > 1 && !isSerial(counts):
			doubtful = append(doubtful, column)
		}
	}
	if bare && len(plain) == 0 && len(doubtful) == 0 {
		r.tellOfOneCopyEach(t, set.design)
	}
	if len(plain) > 0 || len(doubtful) == 0 {
		return plain
	}
	const message = "the column %q may be the number of copies, but was read as an ordinary field"
	column := doubtful[0]
	if bare {
		r.report.Warnf(column.Pos, "ambiguous-copies", message, column.Name).
			WithHint("if it is, use --copies-column %q; if not, --copies-column none", column.Name)
	} else {
		r.report.Noticef(column.Pos, "ambiguous-copies", message, column.Name).
			WithHint("if it is, write copies-column: %q in the set; if not, copies-column: none", column.Name)
	}
	return nil
}

// mostCandidates is how many columns a hint names.
const mostCandidates = 6

// tellOfOneCopyEach names the columns that hold a count for most cards. No list of names can know
// every word for the copies, so a deck that may be short is never printed without a word.
func (r *reader) tellOfOneCopyEach(t *table.Table, design *Design) {
	var candidates []string
	for _, column := range t.Columns {
		counts, _, _ := countsIn(t, column)
		if 2*len(counts) > len(t.Rows) && slices.Max(counts) > 1 && !isSerial(counts) && !design.knows(column.Name) {
			candidates = append(candidates, strconv.Quote(column.Name))
		}
	}
	if len(candidates) > mostCandidates {
		candidates = append(candidates[:mostCandidates], "…")
	}
	if len(candidates) > 0 {
		r.report.Noticef(source.Pos{File: t.File}, "one-copy-each", "no column is named as the copies, so each card is printed once").
			WithHint("if a column of numbers (%s) gives the copies, name it with --copies-column", strings.Join(candidates, ", "))
	}
}

// nearCount matches a number of copies in a form that is not read, such as "x2" or "2.0E+00".
var nearCount = lazy.Regexp(`^(?i)[x×]? ?\p{Nd}[\p{Nd}.,e+]* ?[x×枚張张]?$`)

// countsIn returns the whole numbers in a column, and how many values are nearly or not at all such.
func countsIn(t *table.Table, column table.Column) (counts []int, nearCounts, others int) {
	name := fold(column.Name)
	for _, row := range t.Rows {
		for _, entry := range row.Entries {
			if fold(entry.Key) != name {
				continue
			}
			text := t.AsCopies(entry.Value)
			switch count, ok := measure.Count(text); {
			case ok:
				counts = append(counts, count)
			case nearCount().MatchString(text):
				nearCounts++
			default:
				others++
			}
		}
	}
	return counts, nearCounts, others
}

// isSerial reports whether numbers go up one at a time, as those of numbered cards do.
func isSerial(numbers []int) bool {
	steps := 0
	for i := 1; i < len(numbers); i++ {
		if numbers[i] == numbers[i-1]+1 {
			steps++
		}
	}
	return len(numbers) > 1 && 4*steps >= 3*(len(numbers)-1) && (numbers[0] <= 1 || len(numbers) > 2)
}

// neverRepeats reports whether there are several numbers and no two are equal.
func neverRepeats(numbers []int) bool {
	return len(numbers) > 2 && len(slices.Compact(slices.Sorted(slices.Values(numbers)))) == len(numbers)
}

// namesRead returns the folded names that the deck's templates, rules, set-up and texts read, and
// those that the set declares as fields.
func (r *reader) namesRead(set *Set, t *table.Table) map[string]bool {
	rules := ""
	var ignored source.Report // their faults are reported with the rules
	for _, named := range r.deck.RulesFiles(&ignored) {
		if file := r.deck.ReadText(named.Name, &ignored); file != nil {
			rules += file.Text + "\n"
		}
	}
	m := r.deck.mentions(rules, nil)
	for _, layer := range r.deck.Layers {
		m.add(layer.root)
		for _, name := range layer.root.Get("sets").Get(set.ID).Get("fields").Keys() {
			m.read[fold(name)] = true
		}
	}
	for _, row := range t.Rows {
		m.add(row)
	}
	addKeys(m.read, r.deck.Root.Get("setup"), map[*source.Node]bool{})
	return m.read
}
