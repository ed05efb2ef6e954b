package cards

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/translate"
)

// A Passage is one text of a deck beside its translation.
type Passage struct {
	// Key is the context of the text's entry in a PO file, such as "rooms/study/name" or "rules".
	Key string
	// Card is the ref of the card whose own text it is, or "".
	Card string
	// Heading is set for a heading of the rules.
	Heading bool
	// Original and Translation have [Value.Spans]. Translation is blank if there is none, and its
	// position is that of the entry, if there is one.
	Original, Translation Value
	// Stale is set if Translation is not printed, since it is marked fuzzy or was written for other wording.
	Stale bool
}

// Original returns the edition that this one is translated from. That is the deck's own, unless this is
// the deck's own and what it inherits is translated; then it is that of the oldest deck that it extends.
func (e *Edition) Original() *Edition {
	language := e.deck.Language()
	if e.language == language && e.translation != nil {
		language = e.deck.model.Layers[0].Language
	}
	original, err := e.deck.Edition(language)
	if err != nil {
		return e
	}
	return original
}

// Passages lists each text that the edition translates, once, in the order of its PO file, and then the
// translator's credit. Texts of cards and rules are filled in as they print.
func (e *Edition) Passages() []Passage {
	if e.translation == nil {
		return nil
	}
	d, files := e.deck, e.language
	if files == d.Language() {
		files = d.model.InheritedEdition
	}
	printed, _ := d.printed()
	foreign, _ := translate.Split(d.model, printed, e.language)
	draftOf := translate.Read(d.model, d.translations, files, &source.Report{}).Drafts(printed) // the edition has its problems
	original, translated := e.Original().filler(), e.filler()
	var passages []Passage
	for _, phrase := range slices.DeleteFunc(foreign, func(p bind.Phrase) bool { return p.Hidden }) {
		p := Passage{Key: phrase.Context, Heading: phrase.Kind == "heading", Original: original(phrase)}
		if phrase.Card != nil {
			p.Card = phrase.Card.Ref()
		}
		if e.translation.Translate(phrase) != phrase.Text {
			p.Translation = translated(phrase)
		} else if draft := draftOf(phrase); draft != nil {
			p.Translation, p.Stale = printedValue(draft, e.binder.Unfilled(draft)), draft.Text != ""
		}
		passages = append(passages, p)
	}
	if credit := e.translation.Credit(); credit != nil {
		passages = append(passages, Passage{Key: translate.CreditContext, Translation: Value{credit}})
	}
	return passages
}

// filler returns a function that gives a phrase as the edition prints it. One that prints differently
// from card to card, such as a label, keeps its $fields.
func (e *Edition) filler() func(bind.Phrase) Value {
	inRules := map[[2]string][]source.Span{}
	binder := bind.New(e.deck.model, e.theme, e.chooseWords(), e.translation.Translate)
	binder.Filled = func(phrase bind.Phrase, spans []source.Span) {
		inRules[translate.Identity(phrase)] = slices.Clone(spans)
	}
	if e.deck.rules != nil {
		e.deck.rules.Bind(binder, &source.Report{}) // BoundRules has its problems
	}
	return func(phrase bind.Phrase) Value {
		text, spans := e.translation.Translate(phrase), inRules[translate.Identity(phrase)]
		if phrase.Card != nil {
			// A list is a phrase for each item, and a text may read names that only its template gives.
			if field := phrase.Card.Set.Field(phrase.Field); field != nil && phrase.Card.Fields.Get(phrase.Field) == phrase.Text {
				if filled, problems := binder.Field(phrase.Card, field); len(problems) == 0 {
					spans = filled
				}
			}
		}
		if len(spans) == 0 {
			spans = binder.Unfilled(text)
		}
		return printedValue(text, spans)
	}
}

func printedValue(text *source.Node, spans []source.Span) Value {
	return Value{&source.Node{Kind: source.Scalar, Text: text.Text, Pos: text.Pos, Spans: spans}}
}
