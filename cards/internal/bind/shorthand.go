package bind

import (
	"cmp"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// signsIn returns the parts of a value's text, or nil if it has no shorthand and none of the deck's icons.
// The wording of a built-in template is not the deck's to change.
func (p *pass) signsIn(v value, piece source.Span) []markup.Part {
	if p.deck.Shorthand == nil || piece.Verbatim || v.scope == nil || p.deck.IsBuiltin(v.scope.template) {
		return nil
	}
	return p.deck.Shorthand.Split(piece.Text)
}

// expandSigns expands each part by itself, so that "~s" reads $name and not $names.
func (p *pass) expandSigns(pieces []source.Span, piece source.Span, parts []markup.Part, v value) []source.Span {
	for _, part := range parts {
		if p.stopped {
			break
		}
		piece := piece
		piece.Text = part.Text
		switch {
		case part.Icon != "":
			pieces = append(pieces, iconPiece(piece, part.Icon))
		case part.Escaped:
			piece.Text, piece.Verbatim = part.Text[1:], true
			pieces = append(pieces, piece)
		case part.Unknown:
			p.unknownShorthand(piece)
			pieces = append(pieces, piece)
		case part.Replacement == nil:
			pieces = p.expandReferences(pieces, piece, v, true)
		case v.scope.card == nil && p.needsCard(part.Replacement.Text, v.scope):
			pieces = append(pieces, piece) // in the rules, "~30 minutes" is about no card
		default:
			done := len(pieces)
			pieces = p.expand(pieces, value{node: part.Replacement, scope: v.scope, context: "replace/" + part.Text}, true)
			for i := done; i < len(pieces); i++ {
				pieces[i].Field = cmp.Or(pieces[i].Field, piece.Field)
			}
		}
	}
	return pieces
}

func (p *pass) unknownShorthand(piece source.Span) {
	name := strings.Trim(piece.Text, "{}")
	problem := p.report.Warnf(piece.Pos, "unknown-symbol", "there is no shorthand %s, so it prints as typed", piece.Text).
		WithHint(`add it under theme: replace:, as in "%s": <%s>; \%[1]s keeps it as it is`, piece.Text, name)
	names := source.Names(p.deck.Shorthand.Braced, func(key string) string { return strings.Trim(key, "{}") })
	if near := source.Nearest(name, names); near != "" && !deck.IsNumberSymbol(name) {
		problem.WithHint(`did you mean "{%s}"?`, near)
	}
}

// needsCard reports whether a text reads a field of a card, where a scope has none.
func (p *pass) needsCard(text string, s *scope) bool {
	for {
		_, ref, rest := markup.Cut(text)
		if rest == "" {
			return false
		}
		plain, _ := ref.Inflected()
		name := plain.Steps[0].Name
		if _, known := p.lookup(name, s); !known {
			for _, set := range p.deck.Sets {
				if set.Field(name) != nil || name == "card" || name == "set" || name == "id" || name == "copies" {
					return true
				}
			}
		}
		text = rest[ref.Steps[len(ref.Steps)-1].End:]
	}
}

// withShorthand tells a translator of the deck's signs, which are no words.
func withShorthand(translate Translator, shorthand *markup.Shorthand) Translator {
	if translate == nil || shorthand == nil {
		return translate
	}
	return func(phrase Phrase) *source.Node {
		phrase.Shorthand = shorthand
		return translate(phrase)
	}
}
