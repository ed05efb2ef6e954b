package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// totalWords are one sign of a sum among others; a sum needs none of them.
var totalWords = wordSet(`total totals subtotal sum summe gesamt insgesamt zwischensumme totaal totale totalt somme suma soma summa razem celkem
	toplam итого всего сумма разом 合計 合计 小計 小计 总计 總計 總數 总数 計 합계 소계 tổng รวม المجموع`)

// wholeWords name all the cards together.
var wholeWords = wordSet("cards deck pieces karten cartes cartas карт")

// A card seldom has as many copies as those above it once they are this many rows, or pieces.
const manyRows, manyPieces = 4, 10

// A tally sums a run of cards.
type tally struct {
	rows, pieces int
	// filled counts the cells of each column.
	filled map[int]int
}

func (t *tally) add(l line) {
	if t.filled == nil {
		t.filled = map[int]int{}
	}
	t.rows, t.pieces = t.rows+1, t.pieces+l.count
	for _, c := range l.cells {
		t.filled[c.column]++
	}
}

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

// markSums marks the rows that plainly sum the copies of all the cards above them, or of their
// section, and reports those that may.
func markSums(lines []line, report *source.Report) {
	var all, section, block tally
	sumsSeen := false
	if lines[0].saysTotal() && lines[0].count > 0 {
		below := 0
		for _, l := range lines[1:] {
			below += l.count
		}
		if below == lines[0].count {
			lines[0].isSum, lines = true, lines[1:]
		}
	}
	for i := range lines {
		l := &lines[i]
		if l.isTitle {
			section, block = tally{}, tally{}
			continue
		}
		last := i == len(lines)-1
		rest := lines[i+1:]
		endsTable := l.count == all.pieces && all.isFooter(rest)
		endsBlock := last || rest[0].apart || rest[0].isTitle
		placed := endsTable || endsBlock || sumsSeen || rest[0].count == all.pieces
		signs := 0
		for _, run := range []*tally{&all, &section, &block} {
			if l.count > 0 && l.count == run.pieces {
				signs = max(signs, l.signsOfSum(run, placed, sumsSeen))
			}
		}
		switch {
		case signs >= 2 && endsTable:
			for ; i < len(lines); i++ {
				lines[i].isSum = true
			}
			return
		case signs >= 2:
			l.isSum, sumsSeen, section, block = true, true, tally{}, tally{}
			continue
		case signs == 1 && endsBlock, (last || all.hasGap(*l)) && l.saysTotal():
			report.Warnf(l.cells[0].pos, "table-total", "row %d looks like a total, but is printed as a card", l.row).
				WithHint("if it is a total, delete the row; if it is a card, move it to the top")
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
	return len(rest) < manyRows && !slices.ContainsFunc(rest, func(l line) bool { return l.isTitle || !t.hasGap(l) })
}

// signsOfSum counts the signs that a row whose copies equal those of a run is their sum, and no
// card. Two are enough. placed says that it stands where a sum would.
func (l line) signsOfSum(run *tally, placed, sumsSeen bool) int {
	labels, sparse := l.labels(), run.hasGap(l)
	switch {
	case len(labels) > 1 && !sparse:
		// It is filled in as a card is, so it is never left out.
		if isTotalWord(labels[0]) || run.rows >= manyRows && run.pieces >= manyPieces {
			return 1
		}
		return 0
	case l.saysTotal(), len(labels) == 0 && sparse && (run.rows > 1 || sumsSeen):
		return 2
	}
	words := wordsOf(strings.Join(labels, " "))
	hasWord := slices.ContainsFunc(words, totalWords) || placed && slices.ContainsFunc(words, wholeWords)
	if !hasWord && (!placed || run.rows < 2) {
		return 0
	}
	signs := 0
	for _, sign := range []bool{sparse, hasWord, sumsSeen && sparse, run.rows >= manyRows || run.pieces >= manyPieces} {
		if sign {
			signs++
		}
	}
	return signs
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

// longestTotal, in bytes, is more than any word for a total takes.
const longestTotal = 24

// saysTotal reports whether a row starts with just a word for a total, and has only numbers after it.
func (l line) saysTotal() bool {
	return len(l.cells) > 1 && isTotalWord(l.cells[0].text) && len(l.labels()) == 1
}

func isTotalWord(text string) bool {
	if len(text) > longestTotal {
		return false
	}
	words := wordsOf(strings.TrimPrefix(fold(text), "grand "))
	return len(words) == 1 && totalWords(words[0])
}
