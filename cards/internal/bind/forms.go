package bind

// This file prints a name in the form that a sentence asks for, as in $(characters/king|Królem).

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/words"
)

// An inflection is the forms that a reference offers, and where it is written.
type inflection struct {
	forms []markup.Form
	pos   source.Pos
}

// follow returns the value of a reference that starts text, and how many bytes of text it takes.
// It takes none if the reference names nothing, which it reports.
func (p *pass) follow(ref markup.Reference, text string, in value) (value, int) {
	plainRef, forms := ref.Inflected()
	if forms == nil || p.deck.HasBarInName(ref) {
		return p.followSteps(ref, text, in)
	}
	v, length := p.followSteps(plainRef, text, in)
	if length == plainRef.Steps[len(plainRef.Steps)-1].End {
		v.inflection = &inflection{forms, in.node.Pos}
	}
	return v, length
}

// inflect appends the form that belongs to a value's text. If not just one does, it reports that and
// appends the text itself, so that the form of an earlier name is never printed.
func (p *pass) inflect(pieces []source.Span, v value) []source.Span {
	asked := v.inflection
	v.inflection = nil
	named := p.expand(nil, v, true)
	name := strings.TrimSpace(source.Plain(markup.Parse(named, &source.Report{})))
	if name == "" {
		return append(pieces, named...)
	}
	found := words.FormsOf(name, asked.forms, !p.renamedSince(asked.pos, name, named[0].Pos))
	written := source.Names(asked.forms, func(form markup.Form) string { return strings.TrimPrefix(form.Of+"="+form.Text, "=") })
	switch {
	case len(found) == 1:
		form := named[0]
		form.Text, form.Pos, form.Verbatim = found[0], asked.pos, false
		p.spend(cost{bytes: len(form.Text)}, form.Pos)
		return append(pieces, form)
	case len(found) > 1:
		p.report.Warnf(asked.pos, "stale-form", "both %q and %q may be forms of %q, so the plain name is printed", found[0], found[1], name).
			WithHint("put the name before its own form, as in |%s=%s", name, found[0])
	case len(written) == 1:
		p.report.Warnf(asked.pos, "stale-form", "%q is not known as a form of %q, so the plain name is printed", written[0], name).
			WithHint("the name is at %s; write its form after the bar, as |%s=… if the two are not alike", named[0].Pos, name)
	default:
		p.report.Warnf(asked.pos, "stale-form", "none of the forms here belongs to %q, so the plain name is printed", name).
			WithHint("the name is at %s; add its form after another bar, as |%s=… if the two are not alike", named[0].Pos, name)
	}
	return append(pieces, named...)
}

// renamedSince reports whether an overlay gave a name after a form was written, so that any likeness
// between them is chance. An overlay that only repeats a name of the earlier deck has not.
func (p *pass) renamedSince(form source.Pos, name string, named source.Pos) bool {
	earlier, later := p.deck.LayerOf(form.File), p.deck.LayerOf(named.File)
	if earlier == nil || later == nil || !later.Extends(earlier) {
		return false
	}
	return !hasWord(form.File.Text, name) && !hasWord(earlier.File.Text, name)
}

// hasWord reports whether a text holds a word with no letter after it.
func hasWord(text, word string) bool {
	for {
		_, rest, found := strings.Cut(text, word)
		if next, _ := utf8.DecodeRuneInString(rest); !found || !unicode.IsLetter(next) {
			return found
		}
		text = rest
	}
}
