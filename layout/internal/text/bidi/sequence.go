package bidi

import (
	"slices"

	"github.com/go-text/typesetting/unicodedata"
	ucd "golang.org/x/text/unicode/bidi"
)

// A sequence is the characters of one level that are resolved together.
type sequence struct {
	// indexes are places in the paragraph, and classes their classes as resolved so far.
	indexes []int
	classes []ucd.Class
	level   uint8
	// before and after are the directions beyond its ends.
	before, after ucd.Class
}

// resolveWeak settles marks, numbers and their separators (W1-W7).
func (s *sequence) resolveWeak() {
	classes := s.classes
	previous, letter := s.before, s.before
	for i, c := range classes {
		if c == ucd.NSM {
			if c = previous; opensIsolate(c) || c == ucd.PDI {
				c = ucd.ON
			}
		}
		previous = c
		if c == ucd.L || c == ucd.R || c == ucd.AL {
			letter = c
		}
		if c == ucd.EN && letter == ucd.AL {
			c = ucd.AN
		} else if c == ucd.AL {
			c = ucd.R
		}
		classes[i] = c
	}
	for i := 1; i+1 < len(classes); i++ {
		c, side := classes[i], classes[i-1]
		if side == classes[i+1] && (side == ucd.EN && (c == ucd.ES || c == ucd.CS) || side == ucd.AN && c == ucd.CS) {
			classes[i] = side
		}
	}
	s.eachRun(func(c ucd.Class) bool { return c == ucd.ET }, func(before, after ucd.Class) ucd.Class {
		if before == ucd.EN || after == ucd.EN {
			return ucd.EN
		}
		return ucd.ON
	})
	letter = s.before
	for i, c := range classes {
		if c == ucd.L || c == ucd.R {
			letter = c
		} else if c == ucd.EN && letter == ucd.L {
			classes[i] = ucd.L
		}
	}
}

// eachRun gives every run of matching characters the class that its two neighbours decide.
func (s *sequence) eachRun(matches func(ucd.Class) bool, decide func(before, after ucd.Class) ucd.Class) {
	for from := 0; from < len(s.classes); from++ {
		to := from
		for to < len(s.classes) && matches(s.classes[to]) {
			to++
		}
		if to == from {
			continue
		}
		before, after := s.before, s.after
		if from > 0 {
			before = s.classes[from-1]
		}
		if to < len(s.classes) {
			after = s.classes[to]
		}
		for c := decide(before, after); from < to; from++ {
			s.classes[from] = c
		}
	}
}

// strong returns the way that a class pulls neutrals: L, R, or ON for neither.
func strong(c ucd.Class) ucd.Class {
	switch c {
	case ucd.L:
		return ucd.L
	case ucd.R, ucd.EN, ucd.AN:
		return ucd.R
	}
	return ucd.ON
}

// maxBracketDepth is fixed by BD16.
const maxBracketDepth = 63

// bracketPairs returns the places in the sequence of matching brackets, by their first (BD16).
func (s *sequence) bracketPairs(text []rune) [][2]int {
	type opener struct {
		at     int
		closer rune
	}
	var open []opener
	var pairs [][2]int
	for i, c := range s.classes {
		if c != ucd.ON {
			continue
		}
		r := text[s.indexes[i]]
		if r == '\u2329' || r == '\u232A' {
			r += '\u3008' - '\u2329' // the same angle brackets, encoded twice
		}
		if properties, _ := ucd.LookupRune(r); properties.IsOpeningBracket() {
			if len(open) == maxBracketDepth {
				return nil
			}
			closer, _ := unicodedata.LookupMirrorChar(r)
			open = append(open, opener{i, closer})
			continue
		}
		for depth, o := range slices.Backward(open) {
			if o.closer == r {
				pairs, open = append(pairs, [2]int{o.at, i}), open[:depth]
				break
			}
		}
	}
	slices.SortFunc(pairs, func(a, b [2]int) int { return a[0] - b[0] })
	return pairs
}

// resolveBrackets gives both brackets of a pair one direction (N0).
func (s *sequence) resolveBrackets(text []rune) {
	own := direction(s.level)
	for _, pair := range s.bracketPairs(text) {
		inside := ucd.ON
		for _, c := range s.classes[pair[0]+1 : pair[1]] {
			if strong(c) != ucd.ON && inside != own {
				inside = strong(c)
			}
		}
		if inside == ucd.ON {
			continue
		}
		if inside != own {
			inside = s.strongBefore(pair[0])
		}
		for _, i := range pair {
			s.classes[i] = inside
			for i++; i < len(s.classes) && classOf(text[s.indexes[i]]) == ucd.NSM; i++ {
				s.classes[i] = inside
			}
		}
	}
}

func (s *sequence) strongBefore(i int) ucd.Class {
	for _, c := range slices.Backward(s.classes[:i]) {
		if strong(c) != ucd.ON {
			return strong(c)
		}
	}
	return s.before
}

// resolveNeutral lets spaces and punctuation follow their neighbours, if those agree (N1, N2).
func (s *sequence) resolveNeutral() {
	s.eachRun(func(c ucd.Class) bool { return strong(c) == ucd.ON }, func(before, after ucd.Class) ucd.Class {
		if strong(before) == strong(after) {
			return strong(before)
		}
		return direction(s.level)
	})
}

// raise writes the final levels (I1, I2).
func (s *sequence) raise(levels []uint8) {
	own := direction(s.level)
	for i, c := range s.classes {
		switch {
		case c == own:
		case own == ucd.R || c == ucd.R:
			levels[s.indexes[i]]++
		default:
			levels[s.indexes[i]] += 2
		}
	}
}
