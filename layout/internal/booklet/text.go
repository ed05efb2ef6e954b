package booklet

import (
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// The share of a line's spare width that goes before it.
const (
	atStart  = 0.0
	centered = 0.5
	atEnd    = 1.0
)

// A passage is shaped text that has not yet been given a width.
type passage struct {
	block     *typeset.Block
	font      font
	origin    cards.Position
	justified bool
	// texts holds where it is written, if it is a text of the deck.
	texts []frame.Place
}

// shape takes the place to blame for text that has none of its own.
func (b *book) shape(spans []cards.Run, f font, origin cards.Position) passage {
	f.Size = f.size
	block, problems := b.Composer.Setter.Set(spans, f.Style)
	f.leading *= block.Tallest()
	if len(spans) > 0 && spans[0].Position.File != "" && spans[0].Field == "" {
		origin = spans[0].Position
	}
	for _, problem := range problems {
		if problem.File == "" {
			problem.Position = origin
		}
		b.add(problem)
	}
	return passage{block: block, font: f, origin: origin}
}

func (b *book) passage(text bound.Written, f font) passage {
	at := position(text)
	p := b.shape(cards.ValueOf(text).Runs(), f, at)
	p.texts = []frame.Place{{File: at.File, Line: at.Line, Column: at.Column}}
	return p
}

// prose shapes running text, which is justified if it is Chinese or Japanese.
func (b *book) prose(written bound.Written, f font) passage {
	p := b.passage(written, f)
	p.justified = b.justifies && strings.ContainsFunc(plainText(written), func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
	})
	return p
}

// phrase shapes words that have no markup and no place in the deck.
func (b *book) phrase(words string, f font) passage {
	return b.shape(plain(words), f, cards.Position{})
}

func (p passage) minWidth() float64 { return p.block.MinWidth() * p.font.size }

func (p passage) maxWidth() float64 { return p.block.MaxWidth() * p.font.size }

func (p passage) wrap(width float64) []typeset.Line {
	return p.block.WrapTidily((width + slack) / p.font.size)
}

// spread is what a tall script adds between the lines of a passage.
func (p passage) spread() float64 { return max(0, p.block.LineHeight()*p.font.size-p.font.leading) }

func (p passage) height(width float64) float64 {
	lines := float64(len(p.wrap(width)))
	return lines*p.font.leading + max(0, lines-1)*p.spread()
}

// shrunk returns the passage at the largest size, down to a share of its own, that fits a box.
func (p passage) shrunk(width, height, least float64) passage {
	for smallest := p.font.size * least; p.font.size > smallest && (p.minWidth() > width || p.height(width) > height); {
		p.font = p.font.scaled(0.96)
	}
	return p
}

// lines sets a passage in a column, and reports a word that is too wide for it.
func (b *book) lines(p passage, c column, align float64) []*strip {
	ems := (c.width + slack) / p.font.size
	if notice, ok := p.block.Unmarked(ems); ok {
		notice.Position = p.origin
		b.add(notice)
	}
	p.block = p.block.Parted(ems)
	if excess := p.minWidth() - c.width; excess > slack && p.minWidth() > 0 {
		b.fault(p.origin, "text-overflow", "shorten the word or put a space in it, or nest lists and call-outs less deeply",
			"%q is %s too wide for its place on the page", shortened(p.block.WidestWord()), millimetres(excess))
	}
	return b.uncheckedLines(p, c, align)
}

func (b *book) uncheckedLines(p passage, c column, align float64) []*strip {
	var strips []*strip
	slot := b.box(c, 0, p.font.leading)
	lines := p.wrap(c.width)
	p.block.Refine(lines, (c.width+slack)/p.font.size, p.justified)
	for i, line := range lines {
		s := &strip{height: slot.H, origin: p.origin, texts: p.texts, links: p.block.Links(line, slot, p.font.size, align)}
		if i < len(lines)-1 {
			s.height += p.spread()
		}
		s.items, _ = p.block.Draw(nil, line, slot, p.font.size, align)
		strips = append(strips, s)
	}
	joinEnds(strips, firm)
	return strips
}

func shortened(word string) string {
	if letters := []rune(word); len(letters) > 30 {
		return string(letters[:30]) + "…"
	}
	return word
}
