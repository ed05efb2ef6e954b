// Package bidi orders text of mixed direction by the Unicode Bidirectional Algorithm (UAX #9),
// whose rules the comments cite.
//
// Only the character data comes from golang.org/x/text: its own algorithm gives directions but
// not levels, which lines need, and does not pair brackets.
package bidi

import (
	"slices"

	ucd "golang.org/x/text/unicode/bidi"
)

// maxDepth is the deepest level that an embedding may have.
const maxDepth = 125

func classOf(r rune) ucd.Class {
	properties, _ := ucd.LookupRune(r)
	return properties.Class()
}

// Reorders reports whether r can change the order of text that otherwise runs from left to right.
func Reorders(r rune) bool {
	if r < 0x590 {
		return false
	}
	c := classOf(r)
	return c == ucd.R || c == ucd.AL || c == ucd.AN || c > ucd.Control
}

// A paragraph holds the state of each character.
type paragraph struct {
	text    []rune
	base    uint8
	classes []ucd.Class
	levels  []uint8
	// closers maps an isolate's first character to its PDI.
	closers map[int]int
}

// Levels returns the level of each character of one paragraph. Odd levels run from right to left.
// Spaces at the end of a line are the caller's to leave out (L1).
func Levels(text []rune, rightToLeft bool) []uint8 {
	p := paragraph{text: text, classes: make([]ucd.Class, len(text)), levels: make([]uint8, len(text)), closers: map[int]int{}}
	if rightToLeft {
		p.base = 1
	}
	for i, r := range text {
		p.classes[i] = classOf(r)
	}
	p.matchIsolates()
	p.embed()
	for _, s := range p.sequences() {
		s.resolveWeak()
		s.resolveBrackets(text)
		s.resolveNeutral()
		s.raise(p.levels)
	}
	// A character that X9 removes stays with the one before it.
	previous := p.base
	for i, c := range p.classes {
		if c == ucd.BN {
			p.levels[i] = previous
		}
		previous = p.levels[i]
	}
	return p.levels
}

func opensIsolate(c ucd.Class) bool { return c == ucd.LRI || c == ucd.RLI || c == ucd.FSI }

// matchIsolates pairs isolates (BD9) and gives each FSI the direction of its first letter (X5c).
func (p *paragraph) matchIsolates() {
	var open []int
	for i, c := range p.classes {
		top := len(open) - 1
		switch {
		case opensIsolate(c):
			open = append(open, i)
		case top < 0:
		case c == ucd.PDI:
			p.closers[open[top]], open = i, open[:top]
		case p.classes[open[top]] != ucd.FSI:
		case c == ucd.L:
			p.classes[open[top]] = ucd.LRI
		case c == ucd.R || c == ucd.AL:
			p.classes[open[top]] = ucd.RLI
		}
	}
}

// embed sets the explicit levels (X1-X8), and turns what X9 removes into BN.
func (p *paragraph) embed() {
	type embedding struct {
		level             uint8
		override, isolate bool
	}
	stack := []embedding{{level: p.base}}
	var isolates, extraIsolates, extraEmbeddings int
	for i, c := range p.classes {
		if c == ucd.PDI && extraIsolates > 0 {
			extraIsolates--
		} else if c == ucd.PDI && isolates > 0 {
			for !stack[len(stack)-1].isolate {
				stack = stack[:len(stack)-1]
			}
			stack, isolates, extraEmbeddings = stack[:len(stack)-1], isolates-1, 0
		}
		top := stack[len(stack)-1]
		p.levels[i] = top.level
		if top.override && c != ucd.BN {
			p.classes[i] = direction(top.level)
		}
		switch c {
		case ucd.LRE, ucd.RLE, ucd.LRO, ucd.RLO, ucd.LRI, ucd.RLI, ucd.FSI:
			next := embedding{(top.level + 2) &^ 1, c == ucd.LRO || c == ucd.RLO, opensIsolate(c)}
			if c == ucd.RLE || c == ucd.RLO || c == ucd.RLI {
				next.level = (top.level + 1) | 1
			}
			switch {
			case next.level <= maxDepth && extraIsolates == 0 && extraEmbeddings == 0:
				stack = append(stack, next)
				if next.isolate {
					isolates++
				}
			case next.isolate:
				extraIsolates++
			case extraIsolates == 0:
				extraEmbeddings++
			}
			if !next.isolate {
				p.classes[i] = ucd.BN
			}
		case ucd.PDF:
			p.classes[i] = ucd.BN
			switch {
			case extraIsolates > 0:
			case extraEmbeddings > 0:
				extraEmbeddings--
			case !top.isolate && len(stack) > 1:
				stack = stack[:len(stack)-1]
			}
		}
	}
}

func direction(level uint8) ucd.Class {
	if level&1 == 1 {
		return ucd.R
	}
	return ucd.L
}

// sequences returns the isolating run sequences (X10).
func (p *paragraph) sequences() []*sequence {
	var all []*sequence
	var current *sequence
	waiting := map[int]*sequence{} // by the PDI that continues it
	previousLevel := p.base
	finish := func(nextLevel uint8) {
		last := current.indexes[len(current.indexes)-1]
		if opensIsolate(classOf(p.text[last])) {
			nextLevel = p.base
			if closer, ok := p.closers[last]; ok {
				waiting[closer] = current
			}
		}
		current.after = direction(max(current.level, nextLevel))
	}
	for i, c := range p.classes {
		if c == ucd.BN {
			continue
		}
		if level := p.levels[i]; current == nil || level != current.level {
			if current != nil {
				finish(level)
			}
			if current = waiting[i]; current == nil {
				current = &sequence{level: level, before: direction(max(level, previousLevel))}
				all = append(all, current)
			}
			previousLevel = level
		}
		current.indexes, current.classes = append(current.indexes, i), append(current.classes, c)
	}
	if current != nil {
		finish(p.base)
	}
	return all
}

// VisualOrder returns the indexes of a line's n items from left to right (L2).
func VisualOrder(n int, level func(i int) uint8) []int {
	order := make([]int, n)
	var highest uint8
	for i := range order {
		order[i], highest = i, max(highest, level(i))
	}
	for ; highest > 0; highest-- {
		for from := 0; from < n; from++ {
			to := from
			for to < n && level(order[to]) >= highest {
				to++
			}
			slices.Reverse(order[from:to])
			from = to
		}
	}
	return order
}
