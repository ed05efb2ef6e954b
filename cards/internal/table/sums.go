package table

import (
	"slices"
	"strings"
	"unicode"
)

// totalWords mean a total and little else.
var totalWords = wordSet(`total totals subtotal gesamt insgesamt zwischensumme totaal totale totalt razem celkem
	toplam итого всего разом 合計 合计 小計 小计 总计 總計 總數 总数 計 합계 소계 tổng รวม المجموع`)

// wholeWords may label a total, and may as well name a card.
var wholeWords = wordSet(`sum summe somme suma soma summa сумма grand all them whole size
	cards deck pieces karten cartes cartas карт`)

// A sum of fewer than somePieces is often chance, and one of manyPieces or more seldom is.
const somePieces, manyPieces = 10, 20

// fewRows is the most rows of notes under a total.
const fewRows = 3

// A tally sums a run of cards.
type tally struct {
	// written leaves out the cards whose copies are blank, as a spreadsheet's sum does.
	rows, pieces, written int
	// first is the index of its first card.
	first int
	// filled counts the cells of each column.
	filled map[int]int
}

func (t *tally) add(l line) {
	if t.filled == nil {
		t.filled, t.first = map[int]int{}, l.index
	}
	t.rows, t.pieces = t.rows+1, t.pieces+l.count
	if l.copies != nil {
		t.written += l.count
	}
	for _, c := range l.cells {
		t.filled[c.column]++
	}
}

// isSummedBy reports whether the copies that l gives equal those of the run.
func (t *tally) isSummedBy(l line) bool {
	return l.copies != nil && l.count > 0 && (l.count == t.pieces || l.count == t.written)
}

// A reach is the rows that a total sums, from first up to but without end.
type reach struct {
	first, end int
	// skipsBlanks is set if a card whose copies are blank counts as 0.
	skipsBlanks bool
}

// reachOf returns what l sums, if the run ends before an index.
func (t *tally) reachOf(l line, end int) reach { return reach{t.first, end, l.count != t.pieces} }

// hasGap reports whether l leaves a column empty that nearly all the cards fill.
func (t *tally) hasGap(l line) bool {
	for column, filled := range t.filled {
		has := slices.ContainsFunc(l.values(), func(c cell) bool { return c.column == column })
		if !has && 5*filled >= 4*t.rows {
			return true
		}
	}
	return false
}

// A verdict says how surely a row is a total.
type verdict uint8

const (
	noSum verdict = iota
	// possibleSum is printed and likelySum is left out, each with a warning.
	possibleSum
	likelySum
	plainSum
)

// markSums gives each row its verdict: whether it sums the copies of all the cards, or of its section.
func markSums(lines []line) {
	var below tally
	for _, other := range lines[1:] {
		below.add(other)
	}
	lines[0].sum = lines[0].sumOfRest(&below)
	if lines[0].sum != noSum {
		lines[0].sums = below.reachOf(lines[0], len(lines))
		lines = lines[1:]
	}
	var all, section, block tally
	sumsSeen := false
	for i := range lines {
		l, rest := &lines[i], lines[i+1:]
		if l.isTitle {
			section, block = tally{}, tally{}
			continue
		}
		last := len(rest) == 0
		ends := last || rest[0].apart || rest[0].isTitle || all.isSummedBy(rest[0])
		hasFooter := all.isSummedBy(*l) && all.isFooter(rest)
		for _, run := range []*tally{&all, &section, &block} {
			if !run.isSummedBy(*l) {
				continue
			}
			if found := l.sumOf(run, ends, sumsSeen || hasFooter && l.count >= somePieces); found > l.sum {
				l.sum, l.sums = found, run.reachOf(*l, l.index)
			}
		}
		switch {
		case l.sum == plainSum && hasFooter && !slices.ContainsFunc(rest, all.isSummedBy):
			for i := range rest {
				rest[i].sum = likelySum
			}
			return
		case l.sum == plainSum:
			sumsSeen, section, block = true, tally{}, tally{}
			continue
		case last && all.isSummedBy(*l) && all.rows > 1 && l.count >= manyPieces && len(l.labels()) < 2:
			l.sum, l.sums = likelySum, all.reachOf(*l, l.index)
		case len(l.cells) > 1 && (last || all.hasGap(*l)) && l.onlySaysTotal():
			l.sum = possibleSum
		}
		if l.apart {
			block = tally{}
		}
		all.add(*l)
		section.add(*l)
		block.add(*l)
	}
}

// isFooter reports whether the rows under the total of all cards are few, and none is filled in as
// a card is.
func (t *tally) isFooter(rest []line) bool {
	return len(rest) <= fewRows && !slices.ContainsFunc(rest, func(l line) bool { return l.isTitle || !t.hasGap(l) })
}

// sumOfRest judges the first row, which may sum those below it.
func (l line) sumOfRest(below *tally) verdict {
	switch {
	case !below.isSummedBy(l):
		return noSum
	case l.isLabelledAsSum():
		return plainSum
	case below.rows > 1 && l.count >= manyPieces && below.hasGap(l):
		return possibleSum
	}
	return noSum
}

// sumOf judges a row whose copies equal those of the run above it. ends says that it closes the run,
// and suspect that the rows around it are like those around a total.
func (l line) sumOf(run *tally, ends, suspect bool) verdict {
	labels, sparse := l.labels(), run.hasGap(l)
	saysTotal, maySay := l.label()
	switch {
	case l.isLabelledAsSum(), ends && sparse && run.rows > 1 && l.count >= manyPieces:
		return plainSum
	case len(labels) == 0 && sparse && (suspect || run.rows > 1 && l.count >= somePieces):
		return plainSum
	case saysTotal, maySay && ends:
		return possibleSum
	case !ends && !suspect:
		return noSum
	case len(labels) == 1 && slices.ContainsFunc(wordsOf(labels[0]), totalWords):
		return possibleSum
	case sparse && (run.rows > 1 || suspect), sparse && l.count >= manyPieces:
		return possibleSum
	case run.rows > 1 && l.count >= somePieces && len(labels) < 2, run.rows > fewRows && l.count >= somePieces:
		return possibleSum
	}
	return noSum
}

// isLabelledAsSum reports whether the words of a row that adds up leave no doubt.
func (l line) isLabelledAsSum() bool {
	_, maySay := l.label()
	return l.onlySaysTotal() || maySay && l.count >= somePieces
}

// onlySaysTotal reports whether a row has a label that says "total", and no other text.
func (l line) onlySaysTotal() bool {
	if len(l.labels()) != 1 {
		return false
	}
	saysTotal, _ := l.label()
	return saysTotal
}

// labels returns the values of a row that are words.
func (l line) labels() []string {
	var labels []string
	for _, c := range l.values() {
		if strings.ContainsFunc(c.text, unicode.IsLetter) {
			labels = append(labels, c.text)
		}
	}
	return labels
}

// longestLabel, in bytes, is more than any label of a total takes.
const longestLabel = 48

// label reports whether a row's first text says "total" and no more, as "Total cards" does, and
// whether it at least may, as "All" does. "Total War" does neither.
func (l line) label() (saysTotal, maySay bool) {
	labels := l.labels()
	if len(labels) == 0 || len(labels[0]) > longestLabel {
		return false, false
	}
	for _, word := range wordsOf(labels[0]) {
		switch {
		case totalWords(word):
			saysTotal, maySay = true, true
		case wholeWords(word):
			maySay = true
		case !linkWords(word) && !copiesWords(word) && !numberWords(word) && !cardWords(word):
			return false, false
		}
	}
	return saysTotal, maySay
}
