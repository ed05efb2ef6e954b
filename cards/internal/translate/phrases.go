// Package translate matches what a deck prints with the entries of its PO files.
package translate

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A key is what gettext knows an entry by. Since it includes the source text, a translation of
// an earlier wording can never be mistaken for the present one's.
type key struct{ context, text string }

func keyOf(phrase bind.Phrase) key {
	text := phrase.Text.Text
	if phrase.Text.Spans != nil {
		// These tags stand for styles in a workbook's cell, which a translation outlives.
		text = markup.Untagged(text)
	}
	return key{phrase.Context, strings.Trim(text, "\n")}
}

// A Recorder collects the phrases that a binder prints. It is not safe for concurrent use.
type Recorder struct {
	// Phrases holds each phrase that has words to translate, once, in order of first printing.
	Phrases []bind.Phrase
	// Hidden marks the phrases that are noted from now on as hidden.
	Hidden bool
	// IsName, if set, tells the references whose bars are part of a name, so that no words follow them.
	IsName func(markup.Reference) bool
	seen   map[key]bool
}

// Translate is a bind.Translator that notes the phrase and leaves it as it is.
func (r *Recorder) Translate(phrase bind.Phrase) *source.Node {
	if k := keyOf(phrase); !r.seen[k] && r.hasWords(k.text, phrase) {
		if r.seen == nil {
			r.seen = map[key]bool{}
		}
		r.seen[k], phrase.Hidden = true, r.Hidden
		r.Phrases = append(r.Phrases, phrase)
	} else if phrase.Counted { // a step's heading may be the same word
		if i := slices.IndexFunc(r.Phrases, func(seen bind.Phrase) bool { return keyOf(seen) == k }); i >= 0 {
			r.Phrases[i].Counted, r.Phrases[i].Text = true, phrase.Text
		}
	}
	return phrase.Text
}

// hasWords reports whether text has more than numbers, signs, $fields, <icons>, keywords and tags. In the
// text of generated cards, $fields with a space between them are words too, since languages differ in their order.
func (r *Recorder) hasWords(text string, phrase bind.Phrase) bool {
	if r.IsName != nil && strings.Contains(text, "|") {
		text = markup.DropForms(text, r.IsName)
	}
	kept, prose, _ := placeholders(phrase, text)
	fields := slices.DeleteFunc(kept, func(placeholder string) bool { return !strings.HasPrefix(placeholder, "$") })
	return strings.ContainsFunc(prose, unicode.IsLetter) ||
		strings.Contains(phrase.Context, deck.AllGenerated) && len(fields) > 1 && strings.Contains(prose, " ")
}

// placeholders is [markup.Shorthand.Placeholders], with keywords too, for a phrase's text or its translation.
func placeholders(phrase bind.Phrase, text string) (kept []string, prose string, spelt map[string]string) {
	keywords, rest := phrase.Vocabulary.CutKeywords(text)
	kept, prose, spelt = phrase.Shorthand.Placeholders(rest)
	return append(keywords, kept...), prose, spelt
}
