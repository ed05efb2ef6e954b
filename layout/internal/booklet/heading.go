package booklet

import (
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	deepestLevel = 6
	// fewestListed is how many headings it takes for contents to be worth their room.
	fewestListed = 3
	// referenceWidth is the room, in millimetres, for a page number in the contents.
	referenceWidth = 7.0
	// letterClearance is the least room, in millimetres, between a heading's letters and its ornament.
	letterClearance = 0.3
)

// A heading is what contents, links and bookmarks need to know of one.
type heading struct {
	text   bound.Written
	anchor string
	// rank is 0 for a section, 1 for a part of one, and so on.
	rank int
	// page counts from 0. It and y are known once the strips are on leaves.
	page int
	y    float64
}

func topLevel(blocks []bound.Block) int {
	top := deepestLevel
	for _, block := range blocks {
		if h, ok := block.Body.(bound.Heading); ok {
			top = min(top, h.Level)
		}
	}
	return top
}

func (b *book) rank(h bound.Heading) int { return max(0, h.Level-b.topLevel) }

func (b *book) headingFont(rank int) font {
	switch rank {
	case 0:
		return b.display.scaled(1.75)
	case 1:
		return b.display.scaled(1.24)
	case 2:
		return b.body.scaled(1.05).bold()
	}
	f := b.body.colored(b.muted).bold()
	f.Italic = b.slants
	return f
}

func (b *book) heading(block bound.Heading, a area) []*strip {
	h := &heading{text: block.Text, anchor: block.Anchor, rank: b.rank(block)}
	s := b.headingStrip(b.passage(h.text, b.headingFont(h.rank)), h.rank, a.column)
	if plainText(h.text) != "" {
		s.heading, b.headings = h, append(b.headings, h)
	}
	return []*strip{s}
}

func (b *book) headingStrip(p passage, rank int, c column) *strip {
	s := &strip{bond: firm, origin: p.origin}
	s.add(0, b.lines(p.shrunk(c.width, b.textHeight()/4, 0.7), c, atStart)...)
	if rank == 0 {
		// Stacked letters, as in Telugu, can hang below their line.
		s.height = max(s.height, lowestLetter(s.items)+letterClearance)
		s.items = append(s.items, b.underscore(c, s.height+1.2)...)
		s.height += 2.4
	}
	return s
}

// lowestLetter is how far down the ink of the text reaches, in items that are moved but not turned.
func lowestLetter(items []frame.Item) (y float64) {
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Group:
			y = max(y, item.Transform.OrIdentity().Apply(frame.Vec{Y: lowestLetter(item.Items)}).Y)
		case *frame.Text:
			for _, g := range item.Glyphs {
				y = max(y, item.GlyphMatrix(g).ApplyRect(item.Font.Outline(g.ID).Hull()).Bottom())
			}
		}
	}
	return y
}

// contents lists the sections, and their parts too unless that would take more than a page.
// body is the text that follows.
func (b *book) contents(body []*strip) []*strip {
	if len(b.headings) < fewestListed {
		return nil
	}
	sections := slices.DeleteFunc(slices.Clone(b.headings), func(h *heading) bool { return h.rank > 0 })
	strips := b.contentsTo(1)
	if len(sections) >= fewestListed && heightOf(strips) > b.textHeight() {
		strips = b.contentsTo(0)
	} else if len(strips) <= fewestListed {
		strips = b.contentsTo(deepestLevel)
	}
	if len(body) > 0 {
		body[0].before = paragraphGap * 4.5
		body[0].startsPage = body[0].startsPage || heightOf(strips) > wellFilled*b.textHeight() && heightOf(strips) <= b.textHeight()
	}
	return strips
}

func (b *book) contentsTo(rank int) []*strip {
	strips := []*strip{b.headingStrip(b.phrase(b.Edition.Word("contents"), b.headingFont(0)), 0, b.textColumn())}
	for i, h := range b.headings {
		if h.rank > rank {
			continue
		}
		entry := b.contentsEntry(h)
		if len(strips) == 1 {
			entry.before = paragraphGap
		} else if h.rank == 0 {
			entry.before = paragraphGap * 0.4
		}
		if i+1 < len(b.headings) && b.headings[i+1].rank > h.rank && b.headings[i+1].rank <= rank {
			entry.bond = preferred
		}
		strips = append(strips, entry)
	}
	joinEnds(strips[1:], preferred)
	return strips
}

func (b *book) contentsFont(h *heading) font {
	f := b.body.colored(b.ink)
	f.Bold = h.rank == 0
	return f
}

// contentsEntry sets a heading's words and the dots that lead to its page number.
func (b *book) contentsEntry(h *heading) *strip {
	const pitch, dot = 1.6, 0.35
	c := b.textColumn().inset(float64(h.rank)*4, referenceWidth)
	p := b.passage(h.text, b.contentsFont(h))
	entry := &strip{refersTo: h, origin: p.origin}
	entry.add(0, b.lines(p, c, atStart)...)
	entry.links = nil // the whole entry leads to its heading
	from := c.start
	if lines := p.wrap(c.width); len(lines) > 0 {
		from += p.block.Width(lines[len(lines)-1]) * p.font.size
	}
	var dots frame.Path
	for along := c.end(); along > from+pitch; along -= pitch {
		dots = append(dots, b.box(column{along, dot}, entry.height-p.font.leading/2+0.22*p.font.size, dot).Ellipse()...)
	}
	if len(dots) > 0 {
		entry.items = append(entry.items, frame.Filled(dots, frame.Tint(b.ink, 0.5)))
	}
	return entry
}

func (b *book) pageReference(h *heading) []frame.Item {
	return b.lines(b.phrase(strconv.Itoa(h.page+1), b.contentsFont(h).colored(b.accent)), b.textColumn(), atEnd)[0].items
}
