package table

import (
	"strconv"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// WithTotals brings up to date the totals of a sheet that differs from before by one row changed, added or removed.
// A total is known by its sum, so one that was left behind would be printed. The other arguments are those of Cards.
func (s *Document) WithTotals(before *Document, copies string, byDefault *source.Node) (*Document, *source.Refusal) {
	if s == before || len(s.records) == 0 || len(before.records) == 0 {
		return s, nil
	}
	judged := func(sheet *Document) []line { return sheet.judged(copies, byDefault, &source.Report{}) }
	was, now := judged(before), judged(s)
	changed, added := 0, len(now)-len(was)
	for changed < min(len(was), len(now)) && source.Equal(was[changed].node, now[changed].node) {
		changed++
	}
	if added == 0 && changed == len(was) {
		return s, nil
	}
	moved := func(total line) int {
		if total.index < changed {
			return total.index
		}
		return total.index + added
	}
	var totals []line
	for _, total := range was {
		if total.sum < likelySum {
			continue
		}
		totals = append(totals, total)
		count, member := total.count, changed-max(added, 0) // a new row belongs with the one above it
		if member < total.sums.first || member >= total.sums.end {
			continue
		}
		if added <= 0 {
			count -= total.sums.share(was[changed])
		}
		if added >= 0 {
			count += total.sums.share(now[changed])
		}
		if count != total.count {
			var refusal *source.Refusal
			if s, refusal = s.Set(moved(total), s.names[total.copies.column].Name, strconv.Itoa(count)); refusal != nil {
				return nil, refusal
			}
		}
	}
	if len(totals) > 0 {
		now = judged(s)
	}
	for _, total := range totals {
		if now[moved(total)].sum < likelySum {
			return nil, source.Refuse("unsafe", "with this change, row %d of %s would be printed as a card: if it is a total or a note, delete it in the file", total.row, s.File.Name)
		}
	}
	return s, nil
}

// share is how much a row adds to the total.
func (r reach) share(l line) int {
	if l.isTitle || r.skipsBlanks && l.copies == nil {
		return 0
	}
	return l.count
}
