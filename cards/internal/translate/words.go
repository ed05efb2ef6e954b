package translate

import (
	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// wordsContext starts the context of each of pnpress's own words.
const wordsContext = "words/"

// WordPhrases returns pnpress's own words, in the order of words.English, as a PO file may
// override them.
func WordPhrases() []bind.Phrase {
	var phrases []bind.Phrase
	for _, entry := range words.English().Entries {
		phrases = append(phrases, bind.Phrase{Context: wordsContext + entry.Key, Text: entry.Value, Counted: words.IsCounted(entry.Key)})
	}
	return phrases
}
