package cards

import (
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/translate"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// Word returns one of the words that pnpress itself prints, such as "contents", in the edition's
// language. pairs holds names and values, in turn, for the word's $names.
func (e *Edition) Word(key string, pairs ...string) string {
	return e.binder.Word(key, pairs...)
}

// chooseWords lays the edition's own words, from the deck or its PO file, over the built-in ones.
func (e *Edition) chooseWords() *source.Node {
	own := e.deck.model.Root.Get("words")
	if e.translation != nil {
		own = &source.Node{Kind: source.Map}
		for i, phrase := range translate.WordPhrases() {
			if text := e.translation.Translate(phrase); text != phrase.Text {
				own.Put(source.Entry{Key: words.English().Entries[i].Key, Value: text})
			}
		}
		own = source.Merge(own, e.deck.model.Words(e.language))
	}
	builtIn := words.In(e.language)
	chosen := source.Merge(builtIn, words.AllInLanguage(own, e.deck.model.LanguageOf))
	// Whoever words only fact-age in their own way means it for "10+" too.
	reworded := func(key string) bool { return !words.Same(chosen.Get(key), builtIn.Get(key)) }
	if age := chosen.Get("fact-age"); reworded("fact-age") && !reworded("fact-age-from") {
		from := source.NewScalar(words.Fill(age.Text, []string{"n", "$n+"}), age.Pos)
		chosen = source.Merge(chosen, &source.Node{Kind: source.Map, Entries: []source.Entry{{Key: "fact-age-from", Value: from}}})
	}
	return chosen
}

func checkWords(d *deck.Deck, report *source.Report) {
	for _, entry := range d.Root.Get("words").Pairs() {
		if words.English().Get(entry.Key) == nil {
			report.Errorf(entry.KeyPos, "unknown-key", "pnpress prints no word called %q", entry.Key).
				Suggest(entry.Key, words.English().Keys())
		} else if words.IsCounted(entry.Key) {
			words.CheckForms(entry.Value, d.LanguageOf(entry.Value), report)
		}
	}
}
