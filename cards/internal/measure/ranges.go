package measure

import (
	"fmt"
	"math"
	"strings"
)

// A Series is the whole numbers from First to Last, which count down if Last is the smaller.
type Series struct {
	First, Last int
	// digits is the least that each number has: 2 for 01..20.
	digits int
}

// ParseSeries reads "1..20".
func ParseSeries(text string) (Series, bool) {
	first, last, ok := ends(text)
	if !ok || first != math.Trunc(first) || last != math.Trunc(last) || max(math.Abs(first), math.Abs(last)) > 1e9 {
		return Series{}, false
	}
	series := Series{First: int(first), Last: int(last)}
	for end := range strings.SplitSeq(text, "..") {
		if end = strings.TrimSpace(end); strings.HasPrefix(end, "0") && !strings.Contains(end, ".") {
			series.digits = max(series.digits, min(len(end), 10))
		}
	}
	return series, true
}

// Len counts the numbers.
func (s Series) Len() int { return max(s.Last-s.First, s.First-s.Last) + 1 }

// At spells the number at a place, from 0.
func (s Series) At(i int) string {
	if s.Last < s.First {
		i = -i
	}
	return fmt.Sprintf("%0*d", s.digits, s.First+i)
}

// ends reads the two numbers of "3..9". A third dot could be read in two ways, so it is refused.
func ends(text string) (first, last float64, ok bool) {
	before, after, found := strings.Cut(text, "..")
	if !found || strings.HasPrefix(after, ".") {
		return 0, 0, false
	}
	first, isFirst := Number(before)
	last, isLast := Number(after)
	return first, last, isFirst && isLast
}

// comparisons has each sign before any shorter one that it starts with.
var comparisons = []struct {
	sign  string
	holds func(have, limit float64) bool
}{
	{">=", atLeast}, {"≥", atLeast}, {"<=", atMost}, {"≤", atMost},
	{">", func(have, limit float64) bool { return have > limit }},
	{"<", func(have, limit float64) bool { return have < limit }},
}

func atLeast(have, limit float64) bool { return have >= limit }
func atMost(have, limit float64) bool  { return have <= limit }

// ParseRange reads "3..9", which includes both ends, or a comparison such as ">3". It returns the test
// of a number, or nil for any other text.
func ParseRange(text string) func(float64) bool {
	if first, last, ok := ends(text); ok {
		return func(have float64) bool { return min(first, last) <= have && have <= max(first, last) }
	}
	for _, comparison := range comparisons {
		if rest, found := strings.CutPrefix(strings.TrimSpace(text), comparison.sign); found {
			if limit, ok := Number(rest); ok {
				return func(have float64) bool { return comparison.holds(have, limit) }
			}
			break
		}
	}
	return nil
}
