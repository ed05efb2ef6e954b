package text

import (
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
	ucd "github.com/go-text/typesetting/unicodedata"

	"github.com/pnpress/pnpress/layout/internal/text/bidi"
)

// A breaker finds the boundaries of lines (UAX #14) and grapheme clusters (UAX #29).
//
// go-text's segmenter decides both, but slowly. Most text is made of plain characters: each is a
// cluster, and a break between two depends only on their classes and on whether spaces part them.
// For such text the breaker asks the segmenter once per pair of classes and keeps the answer.
type breaker struct {
	segmenter segmenter.Segmenter
	// kinds holds the kind of each character of the basic plane, or 0 until it is first seen.
	kinds [1 << 16]kind
	// pairs is indexed by two kinds and by whether there are spaces between.
	pairs [kindCount][kindCount][2]verdict
	// thorough turns the short cuts off, for tests to compare with.
	thorough bool

	runes []rune
	ends  []int
}

// A kind sorts the plain characters by line-break class and East Asian width.
type kind uint8

const (
	notPlain kind = iota + 1
	spaceKind
	firstClassKind
	kindCount = firstClassKind + 2*kind(len(plainClasses))
)

var plainClasses = [...]*unicode.RangeTable{
	ucd.BreakNU, ucd.BreakIS, ucd.BreakAL, ucd.BreakID, ucd.BreakCL, ucd.BreakCP, ucd.BreakOP, ucd.BreakEX,
	ucd.BreakQU, ucd.BreakNS, ucd.BreakCJ, ucd.BreakAI, ucd.BreakHY, ucd.BreakBA, ucd.BreakB2, ucd.BreakIN,
	ucd.BreakGL, ucd.BreakH2, ucd.BreakH3,
}

func (k kind) class() *unicode.RangeTable { return plainClasses[(k-firstClassKind)/2] }

// A verdict says whether a line may break before a character.
type verdict uint8

const (
	undecided verdict = iota
	noBreak
	mayBreak
	// hyphenBreak allows a break with a hyphen that nobody typed.
	hyphenBreak
	// lastResort allows a break only if the line has no other.
	lastResort
	mustBreak
)

func (b *breaker) kindOf(r rune) kind {
	if int(r) >= len(b.kinds) {
		return notPlain
	}
	if b.kinds[r] == 0 {
		b.kinds[r] = classify(r)
	}
	return b.kinds[r]
}

func classify(r rune) kind {
	if r == ' ' {
		return spaceKind
	}
	if !unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S, unicode.Zs) || bidi.Reorders(r) {
		return notPlain
	}
	if g := ucd.LookupGraphemeBreakClass(r); g != nil && g != ucd.GraphemeBreakLV && g != ucd.GraphemeBreakLVT {
		return notPlain
	}
	for i, class := range plainClasses {
		if unicode.Is(class, r) {
			k := firstClassKind + 2*kind(i)
			if unicode.Is(ucd.LargeEastAsian, r) {
				k++
			}
			return k
		}
	}
	return notPlain
}

// plainBreaks sets the verdict before each character, or returns false if the text is not plain.
// Plain text has nothing that runs from right to left.
func (b *breaker) plainBreaks(text []rune, verdicts []verdict) bool {
	if b.thorough {
		return false
	}
	var previous kind
	var previousRune rune
	spaces := 0
	for i, r := range text {
		k := b.kindOf(r)
		verdicts[i] = noBreak
		switch {
		case k == notPlain, k == spaceKind && i == 0:
			return false
		case k == spaceKind:
			spaces = 1
			continue
		case k.class() == ucd.BreakNU && i > 0 && previous.class() == ucd.BreakIS && spaces == 0:
			return false // "1,5" holds together but "a,5" does not
		case i > 0:
			known := &b.pairs[previous][k][spaces]
			if *known == undecided {
				*known = b.askPair(previousRune, r, spaces == 1)
			}
			verdicts[i] = *known
		}
		previous, previousRune, spaces = k, r, 0
	}
	return true
}

func (b *breaker) askPair(first, second rune, spaced bool) verdict {
	text := []rune{first, second}
	if spaced {
		text = []rune{first, ' ', second}
	}
	var verdicts [3]verdict
	b.fullBreaks(text, verdicts[:len(text)])
	return verdicts[len(text)-1]
}

// fullBreaks sets the verdict before each character of any text.
func (b *breaker) fullBreaks(text []rune, verdicts []verdict) {
	for i := range verdicts {
		verdicts[i] = noBreak
	}
	b.segmenter.Init(text)
	lines := b.segmenter.LineIterator()
	lineStart := 0
	for clusters := b.segmenter.GraphemeIterator(); clusters.Next(); {
		i := clusters.Grapheme().Offset
		for lineStart < i && lines.Next() {
			line := lines.Line()
			lineStart = line.Offset + len(line.Text)
		}
		if i > 0 && i == lineStart && !endsNumber(text[i-1], text[i]) {
			verdicts[i] = mayBreak
		} else if i > 0 && partsThaiClusters(text[i-1], text[i]) {
			verdicts[i] = lastResort
		}
	}
}

// endsNumber mends LB25 in the segmenter, which overlooks a number that directly follows the
// bracket after another, and would break "1)2)" before its last character.
func endsNumber(previous, r rune) bool {
	return unicode.Is(ucd.BreakNU, previous) && unicode.In(r, ucd.BreakCL, ucd.BreakCP, ucd.BreakPO, ucd.BreakPR)
}

// clusterEnds returns the byte offset after each grapheme cluster, in a slice that the next call
// overwrites.
func (b *breaker) clusterEnds(text string) []int {
	b.runes, b.ends = b.runes[:0], b.ends[:0]
	plain := !b.thorough
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		at += size
		plain = plain && b.kindOf(r) != notPlain
		b.runes, b.ends = append(b.runes, r), append(b.ends, at)
	}
	if plain || len(b.runes) == 1 {
		return b.ends
	}
	b.segmenter.Init(b.runes)
	ends := b.ends[:0]
	for clusters := b.segmenter.GraphemeIterator(); clusters.Next(); {
		cluster := clusters.Grapheme()
		ends = append(ends, b.ends[cluster.Offset+len(cluster.Text)-1])
	}
	return ends
}
