package cards

import (
	"slices"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// checkPicturesDrawn warns of each field that names a picture which no card shows, nor the rules, in any language.
func (d *Deck) checkPicturesDrawn(report *source.Report) {
	pictures := d.model.PictureFields()
	if len(pictures) == 0 {
		return
	}
	undrawn := map[deck.CardField]bool{}
	for _, picture := range pictures {
		undrawn[picture] = true
	}
	for _, language := range d.Languages() {
		if edition, err := d.Edition(language); err == nil {
			edition.findDrawn(undrawn)
		}
		if len(undrawn) == 0 {
			return
		}
	}
	d.model.ReportUndrawn(slices.DeleteFunc(pictures, func(picture deck.CardField) bool { return !undrawn[picture] }), report)
}

// findDrawn deletes the fields that reach paper from undrawn. The edition is of no further use.
func (e *Edition) findDrawn(undrawn map[deck.CardField]bool) {
	e.binder.Shown = func(field deck.CardField) { delete(undrawn, field) }
	for _, set := range e.deck.model.Printed() {
		for _, card := range set.Cards {
			if len(undrawn) == 0 {
				return
			}
			e.binder.Face(card, card.Front)
			e.binder.Face(card, card.Back)
		}
	}
	e.BoundRules()
}
