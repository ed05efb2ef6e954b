package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// A form is what a value looks like, whatever its language.
type form uint8

const (
	formWords form = iota
	formNumber
	formFile
	formSentence
)

var (
	numberForm = lazy.Regexp(`^[-+]?\d+([.,]\d+)?%?$`)
	fileForm   = lazy.Regexp(`^(?i).+\.(png|jpe?g|svg|gif|webp|bmp|tiff?)$`)
)

// sentenceWords is the fewest words of a sentence that has no full stop.
const sentenceWords = 5

func formOf(text string) form {
	last, _ := utf8.DecodeLastRuneInString(text)
	words := len(strings.Fields(text))
	switch {
	case numberForm().MatchString(text):
		return formNumber
	case fileForm().MatchString(text):
		return formFile
	case words >= sentenceWords, words > 2 && strings.ContainsRune(".!?", last), strings.ContainsRune("。！？", last):
		return formSentence
	}
	return formWords
}

// A likeness counts the cells of a row that are like the values below them, and those that are not.
// A cell of a few words over other such words shows nothing.
type likeness struct {
	// texts are sentences, names of files, and words that recur. numbers are weaker signs, since
	// columns may be named after years or numbers of players.
	texts, numbers int
	unlike         int
	// named is set if a cell is the usual name of a column, and not a value of it.
	named bool
}

func (l likeness) isCard() bool { return !l.named && l.texts+l.numbers > l.unlike }

func likenessOf(row record, below []record) likeness {
	columns := map[int][]string{}
	for _, r := range below[:min(len(below), 4*sampleRecords)] {
		if !r.readsAs(row) {
			for _, c := range r.values() {
				columns[c.column] = append(columns[c.column], c.text)
			}
		}
	}
	var l likeness
	for _, c := range row.values() {
		values, own := columns[c.column], formOf(c.text)
		forms, uses := map[form]int{}, map[string]int{}
		for _, value := range values {
			forms[formOf(value)]++
			uses[value]++
		}
		// The column sorts the cards into a few kinds, and this is one of the common ones.
		recurs := 2*len(uses) <= len(values)+1 && 3*uses[c.text]*len(uses) > len(values)
		switch {
		case own == formNumber && 2*forms[own] > len(values):
			l.numbers++
		case recurs, own != formWords && own != formNumber && 3*forms[own] > len(values):
			l.texts++
		case slices.Contains(familiar, fold(c.text)) || IsCopiesName(c.text):
			l.named = true
		case 5*forms[own] < len(values):
			l.unlike++
		}
	}
	return l
}

// lacksHeader reports whether a bare table starts with a card: the row that would name its columns
// is like the rows below. A set's table is never judged so, since its templates read the names.
func (g *grid) lacksHeader() bool {
	if !g.options.Bare || g.options.HeaderRow != nil {
		return false
	}
	at := findHeader(g.records)
	return likenessOf(g.records[at], g.records[at+1:]).isCard()
}

func (g *grid) tellOfNoHeader() {
	at := findHeader(g.records)
	row, tell := g.records[at], g.report.Noticef
	if likenessOf(row, g.records[at+1:]).texts == 0 {
		tell = g.report.Warnf
	}
	tell(row.cells[0].pos, "no-header", "row %d is like the rows below it, so it was read as a card, and the columns have no names", row.row).
		WithHint("if it is a card, --header-row none says so; if it names the columns, use --header-row %d", row.row)
}
