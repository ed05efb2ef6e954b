package proof

// This file holds the look of the pages: the columns, the type, and how strips are dealt onto paper.

import (
	"fmt"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// Lengths are millimetres.
const (
	margin = 13.0
	// headHeight reaches from the top margin to the line under the columns' heads, where the strips start.
	headHeight = 4.6
	topMargin  = margin + headHeight
	footRoom   = 17.0
	gutter     = 4.0
	hairline   = 0.12
	bodySize   = 9 * frame.Point
	smallSize  = 6.5 * frame.Point
	// cellPadding lies above and below the text of a row.
	cellPadding = 1.3
)

var (
	ink   = frame.Color{R: 28, G: 28, B: 32, A: 255}
	muted = frame.Color{R: 105, G: 105, B: 112, A: 255}
	rule  = frame.Color{R: 200, G: 200, B: 205, A: 255}
	// Each state is also named in words, so that a proof works in black and white.
	missingColor = frame.Color{R: 180, G: 30, B: 40, A: 255}
	staleColor   = frame.Color{R: 160, G: 95, A: 255}
	faultColor   = frame.Color{R: 200, B: 110, A: 255}
)

// A column is a stretch across the page.
type column struct{ x, width float64 }

// columns divides the width of a page.
type columns struct{ whole, key, original, translation, notes column }

func newColumns(page frame.Vec) columns {
	c := columns{whole: column{margin, page.X - 2*margin}}
	room := c.whole.width - 3*gutter
	after := func(last column, share float64) column { return column{last.x + last.width + gutter, room * share} }
	c.key = column{margin, room * 0.15}
	c.original = after(c.key, 0.325)
	c.translation = after(c.original, 0.325)
	c.notes = after(c.translation, 0.2)
	return c
}

// A voice sets text in one language and one family.
type voice struct {
	setter *typeset.Setter
	style  typeset.Style
}

func (v voice) in(color frame.Color) voice { v.style.Color = color; return v }

func (v voice) bold() voice { v.style.Bold = true; return v }

// A strip is a slice across the page that is never divided. Its items are placed from its top.
type strip struct {
	height float64
	items  []frame.Item
	// holdsNext keeps the next strip on this one's page, if a page has room for all that hold together.
	holdsNext bool
	bookmark  *frame.Bookmark
}

// lines sets spans in a column, a strip to a line. The faults of a text are reported where it is printed.
func (v voice) lines(spans []cards.Run, c column, size, leading float64) []strip {
	block, _ := v.setter.Set(spans, v.style)
	if widest := block.MinWidth() * size; widest > c.width {
		size *= c.width / widest
	}
	var strips []strip
	for _, line := range block.Wrap((c.width+0.01)/size, nil) {
		items, _ := block.Draw(nil, line, frame.Rect{X: c.x, W: c.width, H: leading}, size, 0)
		strips = append(strips, strip{height: leading, items: items, holdsNext: true})
	}
	return strips
}

// words is lines for plain text at its language's usual leading.
func (v voice) words(text string, c column, size float64) []strip {
	return v.lines([]cards.Run{{Text: text}}, c, size, size*v.setter.LineHeight*1.1)
}

func space(height float64) strip { return strip{height: height, holdsNext: true} }

func line(c column, color frame.Color, width float64) strip {
	s := space(0)
	s.items = []frame.Item{frame.Stroked(frame.Straight(frame.Vec{X: c.x}, frame.Vec{X: c.x + c.width}), color, width)}
	return s
}

// stack draws strips under one another from a height.
func stack(y float64, strips []strip) []frame.Item {
	var items []frame.Item
	for _, s := range strips {
		items = append(items, &frame.Group{Transform: frame.Translate(0, y), Items: s.items})
		y += s.height
	}
	return items
}

// paginate deals the strips onto pages.
func (p *proof) paginate() []frame.Page {
	var pages []frame.Page
	bottom := p.Page.Y - footRoom
	y := bottom
	for i, s := range p.strips {
		need := s.height
		if i == 0 || !p.strips[i-1].holdsNext {
			for j := i; p.strips[j].holdsNext && j+1 < len(p.strips); j++ {
				need += p.strips[j+1].height
			}
			if need > bottom-topMargin {
				need = (bottom - topMargin) / 2
			}
		}
		if y+need > bottom && y > topMargin {
			pages, y = append(pages, frame.Page{Size: p.Page, Content: &frame.Group{}}), topMargin
		}
		page := &pages[len(pages)-1]
		page.Content.Items = append(page.Content.Items, stack(y, []strip{s})...)
		if s.bookmark != nil {
			page.Bookmarks = append(page.Bookmarks, frame.Bookmark{Title: s.bookmark.Title, Level: s.bookmark.Level, Y: y})
		}
		y += s.height
	}
	for i, page := range pages {
		if i > 0 {
			page.Content.Items = append(page.Content.Items, stack(margin, p.columnHeads())...)
		}
		page.Content.Items = append(page.Content.Items, p.footer(i+1, len(pages))...)
	}
	return pages
}

func (p *proof) columnHeads() []strip {
	heads := space(headHeight)
	for i, c := range []column{p.key, p.original, p.translation, p.notes} {
		label := [...]string{"Key", "Original · " + p.Original.Edition.Language(), "Translation · " + p.Translated.Edition.Language(), "Notes"}[i]
		heads.items = append(heads.items, stack(0, p.labels.bold().in(p.accent).words(label, c, 7.5*frame.Point)[:1])...)
	}
	return []strip{heads, line(p.whole, p.accent, 0.3)}
}

func (p *proof) footer(page, pages int) []frame.Item {
	y, small := p.Page.Y-footRoom+5, p.labels.in(muted)
	title := small.words(p.Original.Edition.Title()+" · "+p.Translated.Edition.Language(), column{margin, p.notes.x - margin - gutter}, smallSize)
	number := small.words(fmt.Sprintf("Page %d of %d", page, pages), p.notes, smallSize)
	return append(stack(y, title[:1]), stack(y, number)...)
}
