package bind

// This file reports a card that an overlay drops while an inherited text still names it.

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
)

// blameDrop reports, at the line that dropped a card, the inherited field or label that names it.
// It returns false, and reports nothing, in any other case.
func (p *pass) blameDrop(card *deck.Card, in value) bool {
	if card == nil || card.Copies > 0 {
		return false
	}
	writer, dropper := p.deck.LayerOf(in.node.Pos.File), p.deck.LayerOf(card.DroppedAt().File)
	if writer == nil || dropper == nil || writer == dropper || writer.Extends(dropper) {
		return false
	}
	if in.field != nil && in.scope != nil && in.scope.card != nil {
		owner := in.scope.card
		p.report.Errorf(card.DroppedAt(), "unknown-reference", "%s is dropped here, but %s names it in its %q", card.Ref(), owner.Ref(), in.field.Name).
			WithHint("give the card copies, drop %s too, or write a text that does without it, under sets: in your deck: %s: {cards: {%s: {%s: …}}}",
				owner.Ref(), owner.Set.ID, owner.ID, in.field.Name)
		return true
	}
	label, isLabel := strings.CutPrefix(in.context, "labels/")
	if isLabel {
		p.report.Errorf(card.DroppedAt(), "unknown-reference", "%s is dropped here, but the label %q names it", card.Ref(), label).
			WithHint("give the card copies, or write a text that does without it, under labels: in your deck: %s: …", label)
	}
	return isLabel
}
