package translate

import (
	"cmp"
	"strconv"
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

// asTyped spells a text for the credits, which are Markdown, so that it prints as it is.
var asTyped = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "~", `\~`, "[", `\[`, "<", `\<`, "&", `\&`, "{", `\{`, "$", "$$")

// AddCredit ends the deck's credits with the translator's line. It is the last change to be made.
func (r *Rewrite) AddCredit() {
	credit, file := r.translation.Credit(), r.deck.Own().File
	if credit == nil || r.root == nil {
		return
	}
	line, edits := strconv.Quote(asTyped.Replace(credit.Text)), r.edits[file]
	switch own := r.root.Get("credits"); {
	case len(own.AsList()) == 0:
		r.setKey(r.root, "credits", line)
	case own.Kind == source.Scalar:
		r.replace(own, "["+cmp.Or(edits[offset(own.Pos)].text, strconv.Quote(own.Text))+", "+line+"]")
	default:
		if _, to, ok := file.Extent(own.Items[len(own.Items)-1]); ok {
			join, end := ", ", offset(to)
			if file.Text[offset(own.Pos)] != '[' {
				join = "\n" + strings.Repeat(" ", int(own.Pos.Column)-1) + "- "
			}
			edits[end] = edit{end, join + line + edits[end].text}
		}
	}
}
