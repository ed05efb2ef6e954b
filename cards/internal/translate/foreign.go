package translate

import (
	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/deck"
)

// Split parts a deck's phrases into those that an edition must translate, and those that are
// written in its language already.
func Split(d *deck.Deck, phrases []bind.Phrase, language string) (foreign, native []bind.Phrase) {
	isNative := map[*deck.Layer]bool{nil: language == d.Language} // nil is for built-in text
	for _, layer := range d.Layers {
		isNative[layer] = d.WrittenIn(layer, language)
	}
	for _, phrase := range phrases {
		if isNative[d.LayerOf(phrase.Text.Pos.File)] {
			native = append(native, phrase)
		} else {
			foreign = append(foreign, phrase)
		}
	}
	return foreign, native
}
