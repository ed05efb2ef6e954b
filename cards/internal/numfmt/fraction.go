package numfmt

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// mostPlaces bounds a denominator, and so the search for the nearest fraction.
const mostPlaces = 3

// fraction spells a value as 1 1/2, or as 3/2 where the section has no place for a whole number.
func (s *section) fraction(value float64) (text string, isZero, ok bool) {
	bar := s.index(slash)
	start, end := bar, bar+1
	for start > 0 && s.tokens[start-1].kind == digit {
		start--
	}
	below := ""
	for end < len(s.tokens) && len(s.tokens[end].text) == 1 && strings.Contains("0123456789#?", s.tokens[end].text) {
		below += s.tokens[end].text
		end++
	}
	before, above, after := s.tokens[:start], s.tokens[start:bar], s.tokens[end:]
	d, ok := readDecimal(before)
	isOdd := func(t token) bool { return t.kind != literal }
	if !ok || d.shift != 0 || s.has(point) || len(above) == 0 || below == "" || len(below) > mostPlaces ||
		value >= 1e9 || slices.ContainsFunc(after, isOdd) {
		return "", false, false
	}
	denominator, _ := strconv.Atoi(below) // 0 for placeholders
	if denominator == 0 {
		denominator = bestDenominator(value-math.Floor(value), int(math.Pow10(len(below)))-1)
	}
	numerator := int(math.Round(value * float64(denominator)))
	isZero = numerator == 0
	whole := ""
	if countDigits(before) > 0 {
		whole, numerator = strconv.Itoa(numerator/denominator), numerator%denominator
	}
	if whole != "" && numerator == 0 {
		return fill(d.whole, whole, d.grouped) + fill(after, "", false), isZero, above[len(above)-1].text != "0"
	}
	text = fill(d.whole, strings.TrimPrefix(whole, "0"), d.grouped) + fill(above, strconv.Itoa(numerator), false)
	return text + "/" + strconv.Itoa(denominator) + fill(after, "", false), isZero, !strings.HasPrefix(below, "00")
}

// bestDenominator returns the smallest of those up to most that come nearest to a value.
func bestDenominator(value float64, most int) int {
	best, least := 1, 1.0
	for denominator := 1; denominator <= most && least > 0; denominator++ {
		parts := value * float64(denominator)
		miss := math.Abs(parts-math.Round(parts)) / float64(denominator)
		if miss < least-1e-12 {
			best, least = denominator, miss
		}
	}
	return best
}
