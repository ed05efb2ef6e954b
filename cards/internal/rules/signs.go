package rules

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// isNumeric reports whether a node is a list with a marker, whose items are each one paragraph
// that starts with a digit.
func (d *Document) isNumeric(node ast.Node, marker byte) bool {
	list, ok := node.(*ast.List)
	if !ok || list.Marker != marker {
		return false
	}
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		if item.ChildCount() != 1 || !isProse(item.FirstChild()) || !d.startsWithDigit(item) {
			return false
		}
	}
	return true
}

func isProse(node ast.Node) bool {
	return node != nil && (node.Kind() == ast.KindParagraph || node.Kind() == ast.KindTextBlock)
}

func (d *Document) startsWithDigit(item ast.Node) bool {
	lines := segments(item.FirstChild())
	return len(lines) > 0 && bytes.IndexAny(lines[0].Value(d.text), "0123456789") == 0
}

// bulletsWithPlus reports whether a + starts an item that is no number, in a list under parent.
func (d *Document) bulletsWithPlus(parent ast.Node) bool {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if list, ok := node.(*ast.List); ok && list.Marker == '+' && !d.isNumeric(list, '+') || d.bulletsWithPlus(node) {
			return true
		}
	}
	return false
}

// isSigned reports whether the markers of a list are the signs of its numbers.
func (d *Document) isSigned(list *ast.List) bool {
	signed, _ := d.readMarkers(list)
	return signed
}

// readMarkers reports whether the markers of a list are taken for signs, and whether they could as
// well be the other thing. A dash beside a plus is a sign, and so may a marker that is alone be.
func (d *Document) readMarkers(list *ast.List) (signed, doubtful bool) {
	plus, minus := d.isNumeric(list, '+'), d.isNumeric(list, '-')
	before, after := list.PreviousSibling(), list.NextSibling()
	_, nested := list.Parent().(*ast.ListItem)
	switch {
	case !plus && !minus:
		return false, false
	case nested && before == nil: // "* - 1 life"
		return true, false
	case plus && (d.isNumeric(before, '-') || d.isNumeric(after, '-')), minus && (d.isNumeric(before, '+') || d.isNumeric(after, '+')):
		return true, false
	case plus && d.plusIsBullet, minus && nested:
		return false, false
	case list.ChildCount() > 1:
		return false, plus
	case plus:
		return true, nested
	case before != nil && before.Kind() == ast.KindHeading:
		return false, true
	}
	wrapped := isProse(before) && !list.HasBlankPreviousLines() && !endsSentence(string(bytes.TrimSpace(before.Lines().Value(d.text))))
	return true, !wrapped
}

// signed adds the items of a list to blocks as lines that keep their signs.
func (e *edition) signed(blocks []bound.Block, list *ast.List) []bound.Block {
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		pos, phrase := e.start(item), e.joined(segments(item.FirstChild()))
		sign := source.Span{Text: string(list.Marker) + "\u00a0", Pos: pos}
		line := format.NodeOf(e.inline(phrase))
		line.Spans = slices.Insert(line.Spans, 0, sign)
		above := e.lineAbove(blocks, item)
		if above == nil {
			blocks = append(blocks, block(pos, bound.Paragraph{Text: format.Written(line)}))
			continue
		}
		// A sentence that was wrapped at its sign goes on.
		gap := source.Span{Text: "\n", Pos: pos}
		if item == list.FirstChild() && isProse(list.PreviousSibling()) && !endsSentence(source.Plain(above.Spans)) && strings.HasSuffix(phrase.Text, ".") {
			gap.Text = " "
		}
		above.Spans = append(append(above.Spans, gap), line.Spans...)
		if last := len(e.linking) - 1; last >= 0 && e.linking[last] == line {
			e.linking[last] = above
		}
	}
	return blocks
}

// lineAbove returns the text of the last of blocks, if it is a paragraph that touches an item.
func (e *edition) lineAbove(blocks []bound.Block, item ast.Node) *source.Node {
	if len(blocks) == 0 || item.HasBlankPreviousLines() || item.PreviousSibling() == nil && item.Parent().HasBlankPreviousLines() {
		return nil
	}
	paragraph, ok := blocks[len(blocks)-1].Body.(bound.Paragraph)
	if !ok {
		return nil
	}
	return format.NodeOf(paragraph.Text)
}
