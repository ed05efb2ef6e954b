package bind

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/measure"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// numbers returns what an each such as 1..20 or 1..$level runs through. Only a range that is spelt out
// counts down, so that 1..$level is empty at level 0.
func (p *pass) numbers(each *source.Node, s *scope) []value {
	problems := len(p.report.Problems)
	text := p.scalar(each, s).String()
	series, ok := measure.ParseSeries(text)
	isFilled := text != each.Text
	switch {
	case len(p.report.Problems) > problems:
		return nil
	case isFilled && (ok && series.Last < series.First || !ok && strings.HasSuffix(text, "..")):
		return nil
	case !ok:
		p.report.Errorf(each.Pos, "bad-value", "each cannot count through %q", text).WithHint("a range has two whole numbers, as in 1..20")
		return nil
	case series.Len() > p.limit.boxes:
		p.spend(cost{boxes: series.Len()}, each.Pos)
		return nil
	}
	items := make([]value, series.Len())
	for i := range items {
		items[i] = plain(series.At(i), each.Pos)
	}
	return items
}

// index returns $index: the place in the innermost each. A deck's own field or set of that name hides it.
func (p *pass) index(name string, s *scope) (value, bool) {
	if name != "index" || p.deck.Set(name) != nil || slices.ContainsFunc(p.readers[s.template], func(set *deck.Set) bool { return set.Field(name) != nil }) {
		return value{}, false
	}
	for v := s.variables; v != nil; v = v.outer {
		if v.index > 0 {
			p.outermost = min(p.outermost, v.depth)
			return plain(strconv.Itoa(v.index), p.deck.Root.Pos), true
		}
	}
	return value{}, false
}
