package deck

// This file finds the cards that a design cannot draw, or would draw wrongly.

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// cell returns a card's value for a field, which may be nil, and the field's name as its set spells it.
func (c *Card) cell(field string) (*source.Node, string) {
	if known := c.Set.Field(field); known != nil {
		field = known.Name
	}
	return c.Fields.Get(field), field
}

// filled reports whether a card has a value for any of the fields.
func (c *Card) filled(fields ...string) bool {
	for _, field := range fields {
		if value, _ := c.cell(field); value != nil && (strings.TrimSpace(value.Text) != "" || len(value.Items) > 0) {
			return true
		}
	}
	return false
}

// checkBlanks warns of a blank field without which the design would print a card wrongly.
func (r *reader) checkBlanks(design *Design, card *Card) {
	if card.Front.String() != design.Name {
		return
	}
	warn := func(field, result, hint string) {
		r.report.Warnf(card.Pos, "incomplete-card", "this card has no %s, so %s", field, result).On(card.Ref()).WithHint("%s", hint)
	}
	switch design.Name {
	case "flash":
		const hint = "fill it in; for a card to write on, put ____ there"
		if !card.filled("question", "image", "icon") {
			warn("question", "its front asks nothing", hint)
		}
		if !card.filled("answer") && card.Back.String() == "flash-back" {
			warn("answer", "its back tells nothing", hint)
		}
	case "party":
		// Many tables mark only their prompts, so a blank kind alone is no fault.
		text, _ := card.cell("text")
		if !card.filled("kind") && (card.filled("pick") || asks().MatchString(text.String())) {
			warn("kind", "it prints as an answer, though it reads like a prompt", "give it the kind prompt or answer, in a column or field called kind")
		}
	}
}

// asks matches a text with a gap to fill, or one that ends in a question mark.
var asks = lazy.Regexp(`\pL.*[_＿]{2}|[_＿]{2}.*\pL|[?？؟]\s*$`)

// refusalName matches the name of a template that a design uses to refuse a value.
var refusalName = lazy.Regexp(`(?s)^(\w+) ‘(.*)’: (.+)$`)

// ReportRefusal reports whether a missing template's name is a design's way to refuse one of the card's
// values, as in "suit ‘cups’: write spades". If so, it tells of that value. card may be nil.
func ReportRefusal(name string, card *Card, report *source.Report) bool {
	parts := refusalName().FindStringSubmatch(name)
	if parts == nil || card == nil {
		return false
	}
	if value, field := card.cell(parts[1]); card.filled(parts[1]) {
		report.Errorf(value.Pos, "bad-value", "%s cannot be %q", field, parts[2]).WithHint("%s", parts[3])
	} else {
		report.Errorf(card.Pos, "bad-value", "this card has no %s", field).WithHint("%s", parts[3])
	}
	return true
}
