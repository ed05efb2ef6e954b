package markup

// This file reads the markup whose names a deck gives: [[keywords]], and the tags of its styles.

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// A Vocabulary holds the ids of a deck's keywords and the names of its styles. Nil has none.
type Vocabulary struct{ Keywords, Styles []string }

// keywordUse matches [[ward 2]], and the backslash that keeps it as typed.
var keywordUse = lazy.Regexp(`\\?\[\[[^\[\]\n]+\]\]`)

// A Use is a keyword in a text, such as [[ward 2]].
type Use struct {
	// From and To are the offsets of the whole, and ValueFrom and ValueTo those of what follows the id.
	From, To, ValueFrom, ValueTo int
	// ID is "" if the deck has no such keyword.
	ID string
	// Escaped is set if From is a backslash.
	Escaped bool
}

// Uses finds the keywords of a text. In a deck that has none, brackets are just text.
func (v *Vocabulary) Uses(text string) []Use {
	if v == nil || len(v.Keywords) == 0 || !strings.Contains(text, "[[") {
		return nil
	}
	var uses []Use
	for _, at := range keywordUse().FindAllStringIndex(text, -1) {
		use := Use{From: at[0], To: at[1], Escaped: text[at[0]] == '\\'}
		inside := strings.TrimRightFunc(text[at[0]+len("[["):at[1]-len("]]")], unicode.IsSpace)
		use.ValueTo = at[0] + len("[[") + len(inside)
		inside = strings.TrimLeftFunc(inside, unicode.IsSpace)
		value := inside
		for _, id := range v.Keywords { // the longest wins, so that "first strike" is not "first"
			if len(id) <= len(use.ID) || len(id) > len(inside) || !strings.EqualFold(inside[:len(id)], id) {
				continue
			}
			if rest := strings.TrimLeftFunc(inside[len(id):], unicode.IsSpace); rest == "" || len(rest) < len(inside)-len(id) {
				use.ID, value = id, rest
			}
		}
		use.ValueFrom = use.ValueTo - len(value)
		uses = append(uses, use)
	}
	return uses
}

// CutKeywords lists a text's keywords, as a translation must keep them, and returns the rest. A value
// that has words is left to the translator, and is spelt "…".
func (v *Vocabulary) CutKeywords(text string) (placeholders []string, others string) {
	var rest strings.Builder
	done := 0
	for _, use := range v.Uses(text) {
		if use.Escaped {
			continue
		}
		value := text[use.ValueFrom:use.ValueTo]
		rest.WriteString(text[done:use.From] + " ")
		if _, words := Placeholders(value); use.ID != "" && strings.ContainsFunc(words, unicode.IsLetter) {
			rest.WriteString(value + " ")
			value = "…"
		}
		placeholders, done = append(placeholders, "[["+strings.TrimSpace(use.ID+" "+value)+"]]"), use.To
	}
	return placeholders, rest.String() + text[done:]
}

// style returns the style that a tag names, or "". The tags of emphasis keep their own meanings.
func (v *Vocabulary) style(tag string) string {
	if v == nil || tagStyles[strings.ToLower(tag)] != 0 {
		return ""
	}
	if slices.Contains(v.Styles, tag) {
		return tag
	}
	if i := slices.IndexFunc(v.Styles, func(name string) bool { return strings.EqualFold(name, tag) }); i >= 0 {
		return v.Styles[i]
	}
	return ""
}

// StylesIn lists the styles that a text's tags name, each once.
func (v *Vocabulary) StylesIn(text string) []string {
	var names []string
	for _, t := range pairedTags(strings.ReplaceAll(text, `\<`, "##")) {
		if name := v.style(t.name); name != "" && t.bare && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
