package booklet

import (
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// draw turns the cover and the leaves that follow it into pages.
func (b *book) draw(cover *frame.Group, leaves []leaf) []frame.Page {
	anchors := map[string]*heading{}
	for i, l := range leaves {
		for j, s := range l.strips {
			if h := s.heading; h != nil {
				h.page, h.y = i+1, topMargin+l.tops[j]
				if anchors[h.anchor] == nil {
					anchors[h.anchor] = h
				}
			}
		}
	}
	pages := []frame.Page{{Size: b.Page, Content: cover}}
	for _, l := range leaves {
		page := frame.Page{Size: b.Page, Content: &frame.Group{Items: b.panels(l)}}
		for i, s := range l.strips {
			b.drawStrip(&page, s, topMargin+l.tops[i], anchors)
		}
		if l.numbered {
			page.Content.Items = append(page.Content.Items, b.footer(len(pages)+1))
		}
		pages = append(pages, page)
	}
	return pages
}

func (b *book) drawStrip(page *frame.Page, s *strip, y float64, anchors map[string]*heading) {
	page.Content.Items = append(page.Content.Items, lowered(s.items, y))
	if s.refersTo == nil { // the contents only repeat the headings
		page.Texts = append(page.Texts, s.texts...)
	}
	if h := s.heading; h != nil {
		page.Bookmarks = append(page.Bookmarks, frame.Bookmark{Title: strings.Join(strings.Fields(plainText(h.text)), " "), Level: h.rank, Y: y})
	}
	if h := s.refersTo; h != nil {
		page.Content.Items = append(page.Content.Items, lowered(b.pageReference(h), y+s.height-b.body.leading))
		page.Links = append(page.Links, frame.Link{Area: b.box(b.textColumn(), y, s.height), Page: h.page, Y: h.y})
	}
	for _, link := range s.links {
		link.Area.Y += y
		if anchor, inside := strings.CutPrefix(link.Target, "#"); !inside {
			page.Links = append(page.Links, frame.Link{Area: link.Area, URL: link.Target})
		} else if h := anchors[anchor]; h != nil {
			page.Links = append(page.Links, frame.Link{Area: link.Area, Page: h.page, Y: h.y})
		}
	}
}

// footer puts a page's number at its outer corner, with the game's title beside it if that fits.
func (b *book) footer(number int) frame.Item {
	const numberWidth, height = 8.0, 4.0
	small := b.body.scaled(0.8).colored(b.muted)
	small.leading = height
	figures := b.body.colored(b.accent).bold()
	figures.leading = height

	c := b.textColumn()
	align, rest := atStart, c.inset(numberWidth, 0)
	if number%2 == 1 {
		align, rest = atEnd, c.inset(0, numberWidth)
	}
	var s strip
	s.add(0, b.lines(b.phrase(strconv.Itoa(number), figures), c, align)...)
	if title := b.phrase(b.title(), small); title.maxWidth() < rest.width-10 {
		s.add(0, b.lines(title, rest, align)...)
		taken := title.maxWidth() + 3
		rest = rest.inset(taken*(1-align), taken*align)
	}
	s.items = append(s.items, b.rule(rest, height/2, hairline, frame.Tint(b.accent, 0.4)))
	return lowered(s.items, b.Page.Y-leastMargin-height)
}

func (b *book) title() string { return strings.Join(strings.Fields(b.Edition.Title()), " ") }
