package text

import (
	"cmp"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"
)

// What a way of breaking lines costs.
const (
	// inPhraseCost is for a break between Chinese or Japanese characters, which may split a word.
	inPhraseCost = 1
	// inKatakanaCost is for a break that is sure to split one. A line may lose two fifths to avoid it.
	inKatakanaCost = 1.4
	inNameCost     = 8
	// hyphenCost lets a line lose a seventh of its width to do without a hyphen.
	hyphenCost = 0.05
	// lastResortCost keeps a Thai word from being cut for the sake of a name.
	lastResortCost = 16
	// shrinkCost is multiplied by the square of the share of its width that a line loses. So a line
	// may lose almost two thirds to end at punctuation.
	shrinkCost = 2.5
	// moveCost leaves a break where it is unless something is gained.
	moveCost = 1e-4
)

// mostPhrased is the most lines that break at punctuation. Longer text is prose, which keeps its even edge.
const mostPhrased = 6

// Rebreak moves the breaks of a paragraph's lines, in place, out of names and, if byPhrase is set, to the
// punctuation of short Chinese or Japanese text. The lines stay as many, and none comes to exceed the width.
func (p *Paragraph) Rebreak(lines []Line, width float64, byPhrase bool) {
	first := 0
	for len(lines) > 0 {
		count := 1 + slices.IndexFunc(lines, p.EndsAt)
		if count == 0 {
			return
		}
		if count > 1 {
			p.rebreak(lines[:count], first, width+tolerance, byPhrase && count <= mostPhrased)
		}
		first, lines = int(lines[count-1].last)+1, lines[count:]
	}
}

// breakCost is the cost of ending a line with a piece.
func (p *Paragraph) breakCost(i int, byPhrase bool) float64 {
	piece := &p.pieces[i]
	switch {
	case piece.end == lastResort:
		return lastResortCost
	case piece.end == hyphenBreak:
		return hyphenCost
	case piece.end == mustBreak || piece.inkEnd == 0 || int(piece.runEnd) == len(p.runs):
		return 0
	}
	around := p.runs[piece.inkEnd-1 : piece.runEnd+1]
	if !slices.ContainsFunc(around, func(r run) bool { return !p.styles[r.span].name }) {
		return inNameCost
	}
	if !byPhrase {
		return 0
	}
	before, after := around[0].lastRune(), around[len(around)-1].firstRune()
	switch {
	case !inPhrase(before, after, len(around) > 2):
		return 0
	case isKatakana(before) && isKatakana(after):
		return inKatakanaCost
	}
	return inPhraseCost
}

// inPhrase reports whether a break between two characters, which a space may part, lies within a
// Chinese or Japanese phrase. The spaces around a number or a Latin word do not end one.
func inPhrase(before, after rune, spaced bool) bool {
	if isUnspaced(before) == isUnspaced(after) {
		return isUnspaced(before) && !spaced
	}
	other := before
	if isUnspaced(before) {
		other = after
	}
	return !unicode.IsPunct(other) && other != zeroWidthSpace && !isHangul(other)
}

// isUnspaced reports whether r is a Han character, kana or bopomofo, whose words no spaces part.
func isUnspaced(r rune) bool {
	return 0x3400 <= r && r <= 0x9FFF || 0x3041 <= r && r <= 0x312F && r != '・' ||
		0xF900 <= r && r <= 0xFAFF || 0x20000 <= r && r <= 0x3FFFF || r == '々'
}

// isKatakana includes the mark of a long vowel, but not the dot that parts words.
func isKatakana(r rune) bool { return 'ァ' <= r && r <= 'ヾ' && r != '・' }

func (r run) firstRune() rune { return cmp.Or(r.word.first, utf8.RuneError) }

func (r run) lastRune() rune { return cmp.Or(r.word.last, utf8.RuneError) }

// An ending is the cheapest way found for some lines to end with a piece.
type ending struct {
	piece int
	// x is where the next line starts along the unbroken text.
	x, cost float64
	// previous indexes the ending of the line before.
	previous int
}

// rebreak finds the cheapest breaks for the lines between two forced breaks. They start at the piece first.
func (p *Paragraph) rebreak(lines []Line, first int, limit float64, byPhrase bool) {
	if !slices.ContainsFunc(lines, func(line Line) bool {
		return !p.Cuts(line) && (byPhrase || !p.Hyphenates(line)) && p.breakCost(int(line.last), byPhrase) > 0
	}) {
		return
	}
	var startSpace [128]float64
	starts := append(startSpace[:0], 0) // of each piece from first on, along the unbroken text
	for i := first; i <= int(lines[len(lines)-1].last); i++ {
		starts = append(starts, starts[i-first]+p.pieces[i].advance)
	}
	right := func(i int) float64 { return starts[i-first] + p.pieces[i].width }

	// A line ends no earlier than leaves room for the rest. No break moves further than its
	// neighbours' places, which keeps the work in proportion to the text.
	var earliestSpace [16]int
	earliest := append(earliestSpace[:0], make([]int, len(lines))...)
	earliest[len(lines)-1] = int(lines[len(lines)-1].last)
	for n := len(lines) - 2; n >= 0; n-- {
		i, floor := int(lines[n].last), first
		if n > 0 {
			floor = int(lines[n-1].last)
		}
		for i > floor && right(earliest[n+1])-starts[i-first] <= limit {
			i--
		}
		earliest[n] = i
	}

	var endingSpace [96]ending
	endings := append(endingSpace[:0], ending{piece: first - 1})
	from, oldStart := 0, first // endings[from:] are those of the line before
	for n, line := range lines {
		to := len(endings)
		for i := earliest[n]; i <= int(lines[min(n+1, len(lines)-1)].last); i++ {
			best := ending{piece: i, x: starts[i-first+1], cost: math.Inf(1)}
			for k := to - 1; k >= from; k-- {
				before := &endings[k]
				width := right(i) - before.x
				// A line that was too wide already may stay as it is.
				if before.piece >= i || width > limit && (i != int(line.last) || before.piece+1 != oldStart) {
					continue
				}
				cost := before.cost
				if width < line.Width-tolerance {
					lost := 1 - width/line.Width
					cost += shrinkCost * lost * lost
				}
				if cost < best.cost {
					best.cost, best.previous = cost, k
				}
			}
			if !math.IsInf(best.cost, 1) {
				if best.cost += p.breakCost(i, byPhrase); i != int(line.last) {
					best.cost += moveCost
				}
				endings = append(endings, best)
			} else if i > int(line.last) {
				break
			}
		}
		from, oldStart = to, int(line.last)+1
	}
	for n, at := len(lines)-1, endings[len(endings)-1]; n >= 0; n-- {
		before := endings[at.previous]
		lines[n], at = p.line(before.piece+1, at.piece, p.widthOf(before.piece+1, at.piece)), before
	}
}
