package rules

// This file finds a section by its heading, as someone copies it from the printed rules.

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A speller returns a section's heading as it is printed in the language of the file that amends it.
type speller func(*section) string

// headings lists sections by each spelling of their headings: as written, and as printed.
type headings struct {
	spellings []string
	byKey     map[string][]*section
}

func index(sections []*section, spell speller) *headings {
	h := &headings{byKey: map[string][]*section{}}
	for _, s := range sections {
		for _, spelling := range []string{spell(s), s.title().Text} {
			key := headingKey(spelling)
			if same := h.byKey[key]; len(same) == 0 {
				h.spellings = append(h.spellings, spelling)
			} else if same[len(same)-1] == s {
				continue
			}
			h.byKey[key] = append(h.byKey[key], s)
		}
	}
	return h
}

func (h *headings) named(title string) []*section { return h.byKey[headingKey(title)] }

var (
	iconOrTag = lazy.Regexp(`<[^<>]*>`)
	// ordinal matches the number, and article any word, that people leave off the start of a heading.
	ordinal = lazy.Regexp(`^(\d+ ?)+`)
	article = lazy.Regexp(`^(the|an?) `)
	digits  = lazy.Regexp(`\d+`)
)

// headingKey returns the words of a heading without capitals, icons, emphasis or punctuation. A
// heading that has no words is its own key.
func headingKey(title string) string {
	plain := strings.ToLower(norm.NFKC.String(iconOrTag().ReplaceAllString(linkTarget().ReplaceAllString(title, ""), "")))
	words := strings.FieldsFunc(plain, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
	if len(words) == 0 {
		return title
	}
	return strings.Join(words, " ")
}

// nearest returns the section whose heading a title is a slip for, and that heading, or nil.
func (h *headings) nearest(title string) (*section, string) {
	typed := headingKey(title)
	for _, spelling := range h.spellings {
		if key := headingKey(spelling); isSlipFor(typed, key) {
			return h.byKey[key][0], spelling
		}
	}
	return nil, ""
}

// isSlipFor reports whether two keys differ only in a leading number or article, in spaces, or by a
// slip of the finger. "Round 2" beside "Round 1", or "The fight" beside "The night", is another heading.
func isSlipFor(typed, meant string) bool {
	const shortest, long, longest = 4, 14, 200 // letters
	core := func(key string) string {
		return strings.ReplaceAll(article().ReplaceAllString(ordinal().ReplaceAllString(key, ""), ""), " ", "")
	}
	a, b := core(typed), core(meant)
	switch one, other := ordinal().FindString(typed), ordinal().FindString(meant); {
	case a == "" || b == "" || !slices.Equal(digits().FindAllString(a, -1), digits().FindAllString(b, -1)):
		return false
	case one != "" && other != "" && one != other:
		return false // "5 players" beside "4 players"
	case a == b:
		return true
	}
	x, y := []rune(a), []rune(b)
	if len(y) < shortest || len(x) > longest || len(y) > longest || unspaced(y[0]) && len(x) == len(y) {
		return false
	}
	// A slip in the article hides where the first word starts.
	if source.Distance(typed, meant) == 1 && x[0] != y[0] {
		return len(y) >= long || article().MatchString(ordinal().ReplaceAllString(typed, "")) != article().MatchString(ordinal().ReplaceAllString(meant, ""))
	}
	distance := source.Distance(a, b)
	last := func(key string) string { return key[strings.LastIndexByte(key, ' ')+1:] }
	// "Variant B" beside "Variant A", and "Act II" beside "Act I"
	counted := len(last(typed)) == 1 && len(last(meant)) == 1 || strings.Trim(last(typed)+last(meant), "ivx") == ""
	return !counted && x[0] == y[0] && (distance == 1 || distance == 2 && len(y) >= long)
}
