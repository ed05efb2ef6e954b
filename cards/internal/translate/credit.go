package translate

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// CreditContext is the context and the source text of the entry in which translators name themselves.
const CreditContext = "translator-credits"

const creditNote = `Optional: a line of your own for the credits of the rules, such as "Translated by" and your name. It prints as typed.`

var creditPhrase = bind.Phrase{Context: CreditContext, Text: source.NewScalar(CreditContext, source.Pos{})}

// credit has no markup, since it may hold an address in angle brackets. An entry that only repeats its
// source, as tools that fill in blanks leave it, names nobody.
func (c *Catalog) credit() *source.Node {
	e := c.entries[keyOf(creditPhrase)]
	if !e.usable() || strings.TrimSpace(e.Text) == CreditContext {
		return nil
	}
	line := source.NewScalar(strings.TrimSpace(e.Text), e.pos())
	line.Spans = []source.Span{{Text: line.Text, Verbatim: true, Pos: line.Pos}}
	return line
}

// Credit returns the translator's line for the credits, ready to print, or nil.
func (t *Translation) Credit() *source.Node {
	if t == nil {
		return nil
	}
	return t.credit
}
