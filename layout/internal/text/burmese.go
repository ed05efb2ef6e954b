package text

import (
	"strings"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
)

// go-text v0.3.0 does not count three Burmese letters as consonants, and counts the dot below as one.
// So in ရှေ့ it would leave the vowel ေ after the letter that it must precede. Those letters are therefore
// shaped under the code points of three squares, which it does take as the base of a syllable.
var (
	overlooked = [...]rune{'င', 'ရ', 'ၚ'}
	// kinzi follows one of them where it is a sign above the next letter, and no base.
	kinzi = "\u103A\u1039"
)

const firstAlias, lastAlias = '\u25FB', '\u25FD'

func isAlias(r rune) bool { return firstAlias <= r && r <= lastAlias }

// aliasOf returns the code point under which to shape the first character of a text, which is r.
func aliasOf(r rune, text string) rune {
	for i, letter := range overlooked {
		if r == letter && !strings.HasPrefix(text[len(string(r)):], kinzi) {
			return firstAlias + rune(i)
		}
	}
	return r
}

// aliasedMap gives each alias the glyph of its letter.
type aliasedMap struct{ gotext.Cmap }

func (m aliasedMap) Lookup(r rune) (gotext.GID, bool) {
	if isAlias(r) {
		r = overlooked[r-firstAlias]
	}
	return m.Cmap.Lookup(r)
}

// A shapingKey names a font as HarfBuzz sees it.
type shapingKey struct {
	font    *font
	aliased bool
}

func (k shapingKey) open() *harfbuzz.Font {
	tables := k.font.layout()
	if k.aliased {
		changed := *tables
		changed.Cmap = aliasedMap{tables.Cmap}
		tables = &changed
	}
	return harfbuzz.NewFont(gotext.NewFace(tables))
}
