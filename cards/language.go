package cards

import (
	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/table"
)

// checkLanguageIsNamed warns of a deck that names no language, and is plainly in one whose letter
// forms or direction depend on being known.
func checkLanguageIsNamed(model *deck.Deck, rules string, report *source.Report) {
	if model.Root.Get("language") != nil {
		return
	}
	texts := []*source.Node{source.NewScalar(rules, source.Pos{}), model.Title()}
	for _, set := range model.Sets {
		for _, field := range set.Fields {
			if !field.Translated() {
				continue
			}
			for _, card := range set.Cards[:min(len(set.Cards), sampleCards)] {
				if value := card.Fields.Get(field.Name); value != nil {
					texts = append(texts, value)
				}
			}
		}
	}
	language := (&table.Table{Rows: texts}).Language()
	if language == "" {
		return
	}
	fault := "its characters and punctuation may take another language's forms"
	if language == "ar" || language == "he" {
		fault = "it is laid out from left to right"
	}
	pos := source.Pos{File: model.Layers[len(model.Layers)-1].File, Line: 1, Column: 1}
	report.Warnf(pos, "unnamed-language", "the deck names no language, so %s", fault).
		WithHint("add the line \"language: %s\", or the tag of the language that it is in", language)
}

// sampleCards is how many cards of a set are enough to tell its language.
const sampleCards = 200
