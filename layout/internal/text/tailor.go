package text

import (
	"strings"
	"unicode"

	ucd "github.com/go-text/typesetting/unicodedata"
)

// This file holds the places where line breaking departs from the defaults of UAX #14.

// standIn returns the character that r breaks like. East Asian text has no spaces to break at, so
// there its quotes must open and close as brackets do.
func standIn(r rune, eastAsian bool) rune {
	switch {
	case eastAsian && r == '“':
		return '「'
	case eastAsian && r == '”':
		return '」'
	}
	return r
}

// forbidBreaks takes back the breaks that a reader would not accept.
func forbidBreaks(text []rune, verdicts []verdict) {
	indent := 0
	for indent < len(text) && isBlank(text[indent]) {
		indent++
	}
	for i, v := range verdicts {
		if v != mayBreak {
			continue
		}
		previous, r := text[i-1], text[i]
		if i <= indent || isBlank(r) || splitsKorean(previous, r) ||
			isBlank(previous) && (closes(text, i) || followsOpeningQuote(text, i)) {
			verdicts[i] = noBreak
		}
	}
}

// isBlank reports whether r is a space that a line may end on without drawing it.
func isBlank(r rune) bool {
	if r < 0x2000 {
		return r == ' '
	}
	return r <= zeroWidthSpace && r != '\u2007' || r == '\u205F' || r == '\u3000'
}

// closes reports whether text[i], which follows a blank, belongs to the words before it.
func closes(text []rune, i int) bool {
	r := text[i]
	switch {
	case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z':
		return false
	case strings.ContainsRune("»›”’…", r):
		// Before a letter these open: »so«, ’tis, …and.
		return i+1 == len(text) || !unicode.In(text[i+1], unicode.L, unicode.N)
	}
	return strings.ContainsRune("।॥ๆฯ", r) || unicode.In(r, ucd.BreakCL, ucd.BreakCP, ucd.BreakEX, ucd.BreakIS, ucd.BreakNS)
}

// followsOpeningQuote finds the spaced quote of French: « mot ».
func followsOpeningQuote(text []rune, i int) bool {
	for i > 0 && isBlank(text[i-1]) {
		i--
	}
	return i > 0 && (text[i-1] == '«' || text[i-1] == '‹') && (i == 1 || isBlank(text[i-2]) || text[i-2] == '(')
}

// splitsKorean reports whether a break would fall inside a Korean word or before its particle.
func splitsKorean(previous, r rune) bool {
	if !isHangul(previous) && !isHangul(r) || isBlank(previous) || isEastAsianPunctuation(previous) {
		return false
	}
	return !unicode.In(previous, ucd.BreakBA, ucd.BreakHY, ucd.BreakB2, ucd.BreakSY)
}

func isHangul(r rune) bool {
	return 0xAC00 <= r && r <= 0xD7FF || 0x1100 <= r && r <= 0x11FF || 0x3130 <= r && r <= 0x318F
}

// partsThaiClusters reports whether a Thai run too long for a line may be cut between two grapheme
// clusters. A vowel stays with its consonant, whichever side it is written on.
func partsThaiClusters(previous, r rune) bool {
	leadingVowel := func(r rune) bool { return 'เ' <= r && r <= 'ไ' }
	const maiHanAkat = '\u0E31' // a vowel that needs a consonant after it
	return 'ก' <= previous && previous <= '\u0E4E' && !leadingVowel(previous) && previous != maiHanAkat &&
		('ก' <= r && r <= 'ฮ' || leadingVowel(r))
}
