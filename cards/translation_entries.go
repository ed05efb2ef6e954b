package cards

import (
	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/translate"
)

// A TranslationEntry is one text of a translation file, as it is typed.
type TranslationEntry struct {
	// Key and Source together name the entry. Key is as in [Passage].
	Key, Source string
	// Forms holds the translation, or one for each plural form. Counts then spells the numbers that
	// take each, such as "2, 3, 4, 22…".
	Forms, Counts []string
	// Stale is set if the translation awaits a check. Previous, if known, is the source that it was written for.
	Stale    bool
	Previous string
	// Optional is set if [Completeness] does not count the entry.
	Optional bool
	// Keep lists the $fields, <icons> and tags that the translation must have too.
	Keep []string
	// Comments are those that translators left in the file.
	Comments []string
	// Card is the ref of a card that shows the text, on its back if Back is set, or "".
	Card string
	Back bool
	// Section is the heading of the rules under which the text stands, or "".
	Section string
	// Original is where the source is written, and Position where the translation is, if anywhere.
	// The problems of a translation are at its Position.
	Original, Position Position
}

// Entries lists the texts in the order of Content, with the translations that the deck inherits.
func (f *Translation) Entries() []TranslationEntry {
	if f.update == nil {
		return nil
	}
	faces := f.deck.firstFaces()
	var entries []TranslationEntry
	for _, item := range f.update.Items() {
		face := faces[translate.Identity(item.Phrase)]
		entries = append(entries, TranslationEntry{
			Key: item.Phrase.Context, Source: item.Source, Forms: item.Forms, Counts: item.Counts,
			Stale: item.Stale, Previous: item.Previous, Optional: item.Optional, Keep: item.Keep, Comments: item.Comments,
			Card: face.card, Back: face.back, Section: item.Phrase.Section,
			Original: position(item.Phrase.Text.Pos), Position: position(item.Pos),
		})
	}
	return entries
}

// Set takes the translation of one entry into Content, faults and all, and ends its being stale. Texts
// are kept in composed form (NFC), without line breaks at their ends. An empty one lets what is
// inherited show again.
func (f *Translation) Set(key, source string, forms ...string) error {
	if f.update == nil {
		return errNoContent
	}
	err := f.update.Set(key, source, forms)
	f.Content, f.Completeness = f.update.Content, Completeness(f.update.Progress)
	return err
}

// Spliced returns the file at Path as it is saved, or nil if there is none, and the same with only
// the entries that Set and Import have changed. Unlike Content, it keeps every byte of the others.
func (f *Translation) Spliced() (before, after []byte, err error) {
	if f.update == nil {
		return nil, nil, errNoContent
	}
	return f.update.Spliced()
}

type cardFace struct {
	card string
	back bool
}

// firstFaces finds a face for each phrase on the cards: its own card's, or else the first that shows it.
func (d *Deck) firstFaces() map[[2]string]cardFace {
	faces := map[[2]string]cardFace{}
	var now cardFace
	binder := d.sourceBinder(func(phrase bind.Phrase) *source.Node {
		id := translate.Identity(phrase)
		first, seen := faces[id]
		if !seen || phrase.Card != nil && phrase.Card.Ref() == now.card && first.card != now.card && phrase.Context == now.card+"/"+phrase.Field {
			faces[id] = now
		}
		return phrase.Text
	})
	for _, set := range d.model.Printed() {
		for _, card := range set.Cards {
			now = cardFace{card: card.Ref()}
			binder.Face(card, card.Front)
			now.back = true
			binder.Face(card, card.Back)
		}
	}
	return faces
}
