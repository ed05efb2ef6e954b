package words

// This file tells which name an inflected form belongs to. It knows no grammar: a form keeps the
// stem of each word, and a form that does not is stated with its name.

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/markup"
)

// FormsOf returns those of some forms that may belong to a name. Forms that state the name go before
// those that repeat its words, and those before any that are just alike, which count if alike is set.
func FormsOf(name string, forms []markup.Form, alike bool) []string {
	var stated, same, similar []string
	own := stems(name)
	for _, form := range forms {
		switch theirs := stems(form.Text); {
		case form.Text == "":
		case form.Of != "":
			if strings.EqualFold(form.Of, name) {
				stated = append(stated, form.Text)
			}
		case slices.Equal(own, theirs):
			same = append(same, form.Text)
		case alike && resembles(own, theirs):
			similar = append(similar, form.Text)
		}
	}
	for _, found := range [][]string{stated, same, similar} {
		if found != nil {
			return slices.Compact(found)
		}
	}
	return nil
}

const (
	// longestEnding is the most letters that inflection adds to a word.
	longestEnding = 6
	// longestWord, in letters, bounds the work of comparing.
	longestWord = 100
	// mostChange is the highest cost of the changes to a long word's stem.
	mostChange = 3
	// endings are the consonants that come and go with a case, and softened those that others turn into.
	endings  = "mnrsς"
	softened = "cdszзсцчжш"
	vowels   = "aeiouyıæøаеиоуыэюяіїєьъαεηιουω"
)

// articles may come and go before a name. Some have merged with a preposition.
var articles = strings.Fields(`the a an der die das den dem des ein eine einen einem einer eines am im vom zum zur beim ins
	le la les l un une du au aux el los las una al del il lo gli i uno o os as um uma do da dos ao no na de het een
	ο η το οι τα του της τον την των τους τις`)

// stems returns the words of a name in lower case and without accents, less any article.
func stems(name string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		if r == 'ł' { // it alternates with l, and has no accent to lose
			return 'l'
		}
		return r
	}, norm.NFD.String(strings.ToLower(name)))
	all := strings.FieldsFunc(bare, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	if len(all) > 1 && slices.Contains(articles, all[0]) {
		return all[1:]
	}
	return all
}

// isCased reports whether a word is in an alphabet that has capitals.
func isCased(word string) bool { return strings.ContainsFunc(word, unicode.IsLower) }

// resembles reports whether each word of a form is made from the name's word at that place.
func resembles(name, form []string) bool {
	return slices.EqualFunc(name, form, func(word, inflected string) bool {
		switch {
		case strings.ContainsFunc(word, unicode.IsDigit):
			return word == inflected
		case !isCased(word) && strings.Contains(inflected, word):
			return true
		}
		return keepsStem([]rune(word), []rune(inflected))
	})
}

// keepsStem reports whether a few changes turn a word into the start of another.
func keepsStem(word, inflected []rune) bool {
	if len(word) > longestWord || len(inflected) > len(word)+longestEnding {
		return false
	}
	// row[j] is the cost of turning the letters read so far into inflected[:j].
	row := make([]int, len(inflected)+1)
	for j, r := range inflected {
		row[j+1] = row[j] + dropCost(r)
	}
	for _, from := range word {
		diagonal := row[0]
		row[0] += dropCost(from)
		for j, to := range inflected {
			diagonal, row[j+1] = row[j+1], min(diagonal+swapCost(from, to), row[j+1]+dropCost(from), row[j]+dropCost(to))
		}
	}
	return slices.Min(row) <= min(mostChange, len(word)/2)
}

// dropCost is that of a letter which only one of two words has.
func dropCost(r rune) int {
	switch {
	case strings.ContainsRune(vowels, r):
		return 1
	case strings.ContainsRune(endings, r) || !unicode.IsLower(r):
		return 2
	}
	return mostChange + 1
}

func swapCost(from, to rune) int {
	switch {
	case from == to:
		return 0
	case strings.ContainsRune(softened, to):
		return 2
	}
	return max(dropCost(from), dropCost(to))
}
