package text

import (
	"unicode"

	"github.com/pnpress/pnpress/layout/internal/text/bidi"
)

// readsLeftToRight reports whether a paragraph of a right-to-left edition is in a left-to-right
// language, as an untranslated one is. Cards' names have no say, since they may be translated when the
// sentence is not. A few other words may be too, so a paragraph that starts with a left-to-right letter
// may have up to a fifth of the other kind.
func readsLeftToRight(spans []Span) bool {
	var forward, backward int
	for i := range spans {
		if spans[i].Name && len(spans) > 1 {
			continue
		}
		for _, r := range spanText(&spans[i]) {
			const rightToLeftMark = '\u200F'
			switch {
			case r == rightToLeftMark, unicode.IsLetter(r) && bidi.Reorders(r):
				if backward++; forward == 0 {
					return false
				}
			case unicode.IsLetter(r):
				forward++
			}
		}
	}
	return forward > 4*backward
}
