package booklet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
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
func (b *book) blocks(list []bound.Block, a area) []*strip {
	var strips []*strip
	var previous bound.Block
	pageBreak := false
	for _, block := range list {
		if is[bound.PageBreak](block) {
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
				s.origin = position(block.At)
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

func position(at bound.Written) cards.Position { return cards.ValueOf(at).Position() }

func plainText(written bound.Written) string { return cards.ValueOf(written).Text() }

// is reports whether a block is of a kind.
func is[Body any](block bound.Block) bool {
	_, ok := block.Body.(Body)
	return ok
}

func (b *book) block(block bound.Block, a area) []*strip {
	switch body := block.Body.(type) {
	case bound.Heading:
		return b.heading(body, a)
	case bound.Paragraph:
		return b.lines(b.prose(body.Text, a.font), a.column, atStart)
	case bound.Code:
		return b.code(body, a)
	case bound.List:
		return b.list(body, a)
	case bound.Callout:
		return b.callout(body, a)
	case bound.Table:
		return b.table(body, position(block.At), a)
	case bound.Figure:
		return b.figure(body, position(block.At), a)
	case bound.Gallery:
		return b.gallery(body, position(block.At), a)
	case bound.Divider:
		return []*strip{{height: 4, items: b.flourish(a.middle(max(12, a.width*0.4)), 2, b.accent, frame.White)}}
	}
	panic(fmt.Sprintf("booklet: nothing draws a %T", block.Body))
}

func (b *book) spaceBetween(above, below bound.Block, a area) float64 {
	running := func(block bound.Block) bool { return is[bound.Paragraph](block) || is[bound.List](block) }
	over, followsHeading := above.Body.(bound.Heading)
	under, isHeading := below.Body.(bound.Heading)
	switch {
	case followsHeading && (b.rank(over) == 0 || !running(below)):
		return paragraphGap * 1.1
	case followsHeading:
		return paragraphGap * 0.4
	case isHeading:
		return paragraphGap * [...]float64{3.6, 2.1, 1.5}[min(b.rank(under), 2)]
	case !running(above) || !running(below):
		return paragraphGap * 1.6
	case a.lists > 0 || is[bound.List](below):
		return paragraphGap * 0.55
	}
	return paragraphGap
}

// introduces reports whether a block reads badly at the foot of a page without the next.
func introduces(above, below bound.Block) bool {
	var written bound.Written
	switch body := above.Body.(type) {
	case bound.Paragraph:
		written = body.Text
	case bound.Code:
		written = body.Text
	case bound.Heading:
		written = body.Text
	}
	text := strings.TrimSpace(plainText(written))
	return is[bound.Divider](below) || strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}

// list hangs each item's marker beside its first line.
func (b *book) list(list bound.List, a area) []*strip {
	const markerGap, leastIndent = 1.8, 5.0
	items, ordered := list.Items, list.Ordered
	markers, indent := make([]passage, len(items)), leastIndent
	for i := 0; ordered && i < len(items); i++ {
		markers[i] = b.shape(plain(strconv.Itoa(list.First+i)+"."), a.font.colored(b.accent).bold(), position(items[i].At))
		indent = max(indent, markers[i].maxWidth()+markerGap)
	}
	inside := a
	inside.column, inside.lists = a.inset(indent, 0), a.lists+1
	var strips []*strip
	for i, item := range items {
		// A task's box takes the place of a bullet, and follows a number.
		text, boxStart := inside, a.start+0.7
		if item.Task && ordered {
			text.column, boxStart = inside.inset(leastIndent, 0), inside.start
		}
		more := b.blocks(item.Blocks, text)
		if len(more) == 0 {
			more = []*strip{{height: a.font.leading}}
		}
		var marker strip
		if item.Task {
			marker.items = b.taskBox(boxStart, a.font.leading/2+0.2, item.Done)
		}
		switch at := b.point(a.start+2.1, a.font.leading/2+0.2); {
		case ordered:
			marker.add(0, b.lines(markers[i], column{a.start, indent - markerGap}, atEnd)...)
		case item.Task:
		case a.lists%2 == 0:
			marker.items = append(marker.items, frame.Diamond(at, 0.85, b.accent))
		default:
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

// taskBox draws a box whose middle is at a height, with a tick if the task is done.
func (b *book) taskBox(start, middle float64, done bool) []frame.Item {
	const side = 2.8
	box := b.box(column{start, side}, middle-side/2, side)
	items := []frame.Item{frame.Stroked(box.Rounded(0.4), b.accent, 0.25)}
	if done {
		tick := frame.Straight(frame.Vec{X: box.X + 0.6, Y: middle}, frame.Vec{X: box.X + 1.2, Y: middle + 0.7})
		tick.LineTo(frame.Vec{X: box.X + 2.25, Y: middle - 0.75})
		items = append(items, frame.Stroked(tick, b.accent, 0.35))
	}
	return items
}
