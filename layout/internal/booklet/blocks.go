package booklet

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// An area is where blocks are set: the page's text, or a part of it inside lists and call-outs.
type area struct {
	column
	font   font
	panels []*panel
	// lists is how many lists lie around it.
	lists int
}

func (b *book) textArea() area { return area{column: b.textColumn(), font: b.body} }

// blocks sets a list of blocks, one below another.
func (b *book) blocks(list cards.Value, a area) []*strip {
	var strips []*strip
	var previous cards.Value
	pageBreak := false
	for _, block := range list.Items() {
		if kindOf(block) == "page-break" {
			pageBreak = true
			continue
		}
		more := b.block(block, a)
		if len(more) == 0 {
			continue
		}
		for _, s := range more {
			if s.panels == nil {
				s.panels = a.panels
			}
			if s.origin.File == "" {
				s.origin = block.Position()
			}
		}
		if len(strips) > 0 {
			more[0].before = b.spaceBetween(previous, block, a)
			if introduces(previous, block) {
				join(strips[len(strips)-1:], preferred)
			}
		}
		if pageBreak {
			firstOfPage(strips, more[0]).startsPage = true
		}
		strips, previous, pageBreak = append(strips, more...), block, false
	}
	return strips
}

// firstOfPage returns where a page break before a strip takes effect: the headings that the strip
// belongs to go with it. A heading with nothing under it stays, as the title of a page for notes.
func firstOfPage(above []*strip, s *strip) *strip {
	first := s
	for _, candidate := range slices.Backward(above) {
		if candidate.heading == nil || s.heading != nil && s.heading.rank <= candidate.heading.rank {
			break
		}
		first = candidate
	}
	return first
}

func kindOf(block cards.Value) string { return block.Get("kind").Text() }

func (b *book) block(block cards.Value, a area) []*strip {
	switch kindOf(block) {
	case "heading":
		return b.heading(block, a)
	case "paragraph":
		return b.lines(b.passage(block.Get("text"), a.font), a.column, atStart)
	case "code":
		return b.code(block, a)
	case "list":
		return b.list(block, a)
	case "callout":
		return b.callout(block, a)
	case "table":
		return b.table(block, a)
	case "figure":
		return b.figure(block, a)
	case "gallery":
		return b.gallery(block, a)
	case "rule":
		return []*strip{{height: 4, items: b.flourish(a.middle(max(12, a.width*0.4)), 2, b.accent, frame.White)}}
	}
	b.fault(block.Position(), "unknown-block", "", "the rules hold a %q, which cannot be printed", kindOf(block))
	return nil
}

func (b *book) spaceBetween(above, below cards.Value, a area) float64 {
	running := func(block cards.Value) bool { return kindOf(block) == "paragraph" || kindOf(block) == "list" }
	switch {
	case kindOf(above) == "heading" && (b.rank(above) == 0 || !running(below)):
		return paragraphGap * 1.1
	case kindOf(above) == "heading":
		return paragraphGap * 0.4
	case kindOf(below) == "heading":
		return paragraphGap * [...]float64{3.6, 2.1, 1.5}[min(b.rank(below), 2)]
	case !running(above) || !running(below):
		return paragraphGap * 1.6
	case a.lists > 0 || kindOf(below) == "list":
		return paragraphGap * 0.55
	}
	return paragraphGap
}

// introduces reports whether a block reads badly at the foot of a page without the next.
func introduces(above, below cards.Value) bool {
	text := strings.TrimSpace(above.Get("text").Text())
	return kindOf(below) == "rule" || strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}

// list hangs each item's marker beside its first line.
func (b *book) list(block cards.Value, a area) []*strip {
	const markerGap, leastIndent = 1.8, 5.0
	items, ordered := block.Get("items").Items(), block.Get("ordered").Text() == "true"
	markers, indent := make([]passage, len(items)), leastIndent
	for i := 0; ordered && i < len(items); i++ {
		markers[i] = b.shape(plain(items[i].Get("marker").Text()), a.font.colored(b.accent).bold(), items[i].Position())
		indent = max(indent, markers[i].maxWidth()+markerGap)
	}
	inside := a
	inside.column, inside.lists = a.inset(indent, 0), a.lists+1
	var strips []*strip
	for i, item := range items {
		more := b.blocks(item.Get("blocks"), inside)
		if len(more) == 0 {
			more = []*strip{{height: a.font.leading}}
		}
		var marker strip
		if ordered {
			marker.add(0, b.lines(markers[i], column{a.start, indent - markerGap}, atEnd)...)
		} else if at := b.point(a.start+2.1, a.font.leading/2+0.2); a.lists%2 == 0 {
			marker.items = append(marker.items, frame.Diamond(at, 0.85, b.accent))
		} else {
			marker.items = append(marker.items, b.rule(column{a.start + 1.2, 1.8}, at.Y, 0.3, b.accent))
		}
		first := more[0]
		first.items, first.height = append(marker.items, first.items...), max(first.height, a.font.leading)
		if len(more) > 1 && more[1].header == first {
			// A table's header comes again on later pages, but the marker must not.
			bare := *first
			bare.items = first.items[len(marker.items):]
			for _, s := range more {
				if s.header == first {
					s.header = &bare
				}
			}
		}
		strips = append(strips, spaced(more, paragraphGap*0.45)...)
	}
	joinEnds(strips, preferred)
	return strips
}
