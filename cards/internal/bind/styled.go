package bind

// This file gives parts of a text the keys of the theme's styles.

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/markup"
	"github.com/pnpress/pnpress/cards/internal/source"
)

var (
	// wordKeys are the keys of a style that part of a text can take.
	wordKeys = []string{"font", "size", "bold", "italic", "uppercase", "color", "letter-spacing", "figures"}
	// missedKeys are those of the rest that an author may well expect to see on words.
	missedKeys = []string{"background", "border", "outline", "shadow", "opacity"}
)

// marked carries out the keywords and the markup of a text whose $fields are filled in.
func (p *pass) marked(pieces []source.Span, s *scope) []source.Span {
	if s == nil {
		s = &scope{}
	}
	return p.styled(p.withKeywords(pieces, s, p.reminds), s)
}

// styled reads the markup of pieces, and binds the styles that they name.
func (p *pass) styled(pieces []source.Span, s *scope) []source.Span {
	spans := markup.ParseWith(pieces, p.vocabulary, &p.report)
	var made map[string]*bound.Box
	for i, span := range spans {
		if span.Styles == nil {
			continue
		}
		key := strings.Join(span.Styles, "\n")
		if made == nil {
			made = map[string]*bound.Box{}
		}
		if made[key] == nil {
			made[key] = p.wordStyle(span.Styles, s)
		}
		spans[i].Style = made[key]
	}
	return spans
}

// wordStyle lays styles one over another.
func (p *pass) wordStyle(names []string, s *scope) *bound.Box {
	box := &bound.Box{}
	for _, name := range names {
		style := p.styles.Get(name)
		if style == nil { // a theme need not style its reminders, and the reader reports a keyword's unknown style
			continue
		}
		for i, value := range style.Values {
			if slices.Contains(missedKeys, value.Key.Name) {
				p.report.Noticef(value.Node.Pos, "style-ignored", "part of a text cannot have %s, so words in the style %s go without it", value.Key.Name, name).
					WithHint("give those words a box of their own, with \"style: %s\"", name)
			}
			if !slices.Contains(wordKeys, value.Key.Name) {
				continue
			}
			p.bindValues(box, style.Values[i:i+1], s)
		}
	}
	p.report.Problems = append(p.report.Problems, Faults(box)...)
	return box
}

// Unfilled reads a text's markup, and leaves its $fields and keywords as they are written.
func (b *Binder) Unfilled(text *source.Node) []source.Span {
	return b.newPass(nil).styled([]source.Span{{Text: text.Text, Pos: text.Pos}}, &scope{})
}
