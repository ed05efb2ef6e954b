package translate

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// growthPercent is how much longer the pseudo-language is: about what German adds to English.
const growthPercent = 30

// Pseudo returns a translation that accents and lengthens every phrase, and each of pnpress's
// own words, as they are in the deck's language. own puts inherited phrases into that, and may be nil.
func Pseudo(d *deck.Deck, phrases []bind.Phrase, own *Translation, ownWords *source.Node) *Translation {
	t := &Translation{texts: map[key]*source.Node{}}
	for _, phrase := range phrases {
		if !phrase.Hidden {
			t.Progress.Translated++
		}
		text := own.Translate(phrase)
		t.texts[keyOf(phrase)] = source.NewScalar(pseudoAroundKeywords(markup.WithoutForms(text.Text, d.HasBarInName), phrase), text.Pos)
	}
	for _, phrase := range WordPhrases() {
		word := ownWords.Get(strings.TrimPrefix(phrase.Context, wordsContext))
		t.texts[keyOf(phrase)] = source.NewScalar(pseudo(word.Text), word.Pos)
	}
	return t
}

// untouched matches what a translator would keep: directives, $fields, <icons>, tags, link targets, code,
// entities, a typed \n and asterisks.
var untouched = lazy.Regexp(`\{\{[^{}]*\}\}|\$\$|` + markup.SumPattern + `|\$(\([^)\n]+\)|[A-Za-z_]\w*)(\.(\([^)\n]+\)|[A-Za-z_]\w*))*|` +
	`</?[\pL0-9][^<>\s]*( ?/| [^<>=]+=[^<>]*| +)?>|(\\r)?\\n|\]\([^)]*\)|&#?\w+;|\*+|` + "`[^`]*`")

// Each of plainLetters becomes the letter at its place in accented.
const plainLetters = "acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ"

var accented = []rune("áçđéĝĥíĵķłñöŕšţüŵýžÅÇĐÉĜĤÍĴĶŁÑÖŔŠŢÜŴÝŽ")

// pseudo doubles letters, evenly through the text, so that words grow as well as paragraphs.
func pseudo(text string) string {
	prose, letters := untouched().ReplaceAllString(text, ""), 0
	for _, r := range prose {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	extra := (utf8.RuneCountInString(prose)*growthPercent + 99) / 100
	var out strings.Builder
	done, owed := 0, 0
	for _, kept := range append(untouched().FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		for _, r := range text[done:kept[0]] {
			if i := strings.IndexRune(plainLetters, r); i >= 0 {
				r = accented[i]
			}
			if out.WriteRune(r); unicode.IsLetter(r) {
				for owed += extra; owed >= letters; owed -= letters {
					out.WriteRune(r)
				}
			}
		}
		out.WriteString(text[kept[0]:kept[1]])
		done = kept[1]
	}
	return out.String()
}

// pseudoAround is pseudo for a text in which the deck's own signs are kept.
func pseudoAround(text string, shorthand *markup.Shorthand) string {
	var out strings.Builder
	done := 0
	for _, sign := range shorthand.Signs(text) {
		out.WriteString(pseudo(text[done:sign[0]]) + text[sign[0]:sign[1]])
		done = sign[1]
	}
	return out.String() + pseudo(text[done:])
}

// pseudoAroundKeywords also keeps the ids of keywords, which have phrases of their own.
func pseudoAroundKeywords(text string, phrase bind.Phrase) string {
	var out strings.Builder
	done := 0
	for _, use := range phrase.Vocabulary.Uses(text) {
		if !use.Escaped {
			out.WriteString(pseudoAround(text[done:use.From], phrase.Shorthand) + text[use.From:use.ValueFrom])
			done = use.ValueFrom
		}
	}
	return out.String() + pseudoAround(text[done:], phrase.Shorthand)
}
