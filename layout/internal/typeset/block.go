package typeset

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text"
)

const (
	// markerGap is the space, in ems, between a list's marker and its text.
	markerGap = 0.45
	// baselineDrop is how far the baseline lies below the middle of its line, in ems. It is the
	// same for every font, so that editions and fallback fonts keep one rhythm.
	baselineDrop = 0.34
	// mostBalanced is the most lines that read as a caption, which is balanced, and not as prose.
	mostBalanced = 4
	// inkAbove and inkBelow are how far common letters reach from the baseline, in ems.
	inkAbove, inkBelow = 0.74, 0.16
)

// A Block is shaped text that can be wrapped at any size. Its widths are ems.
type Block struct {
	// UsesIcons is set if the text owes the icons' credit.
	UsesIcons bool

	paragraphs []paragraph
	// indent is where the text of list items starts.
	indent      float64
	rightToLeft bool
	// setter, spans and style made the block, and make parted, the latest result of Parted.
	setter *Setter
	spans  []cards.Run
	style  Style
	parted *Block
	// widerThan is the width beyond which this block's own words are parted, or 0.
	widerThan float64
	// excerpt, unless nil, holds the only lines of a block that is wrapped already.
	excerpt      []Line
	excerptWidth float64
	// whole holds all the lines, among which the excerpt starts at excerptStart.
	whole        []Line
	excerptStart int
	// tallest is 0 if no word has a size of its own.
	tallest float64
}

type paragraph struct {
	// marker is nil except in a list item.
	marker, text *text.Paragraph
}

func (b *Block) indentOf(p paragraph) float64 {
	if p.marker == nil {
		return 0
	}
	return b.indent
}

// MinWidth is the width of the widest piece that cannot be broken.
func (b *Block) MinWidth() float64 {
	if b.excerpt != nil {
		return b.excerptWidth
	}
	return b.widestPiece()
}

func (b *Block) widestPiece() float64 {
	width := 0.0
	for _, p := range b.paragraphs {
		width = max(width, b.indentOf(p)+p.text.MinWidth())
	}
	return width
}

// WidestWord is the piece that has MinWidth.
func (b *Block) WidestWord() string {
	for _, p := range b.paragraphs {
		if b.indentOf(p)+p.text.MinWidth() == b.widestPiece() {
			return p.text.WidestWord()
		}
	}
	return ""
}

// MaxWidth is the width at which no line needs wrapping.
func (b *Block) MaxWidth() float64 {
	if b.excerpt != nil {
		return b.excerptWidth
	}
	width := 0.0
	for _, p := range b.paragraphs {
		width = max(width, b.indentOf(p)+p.text.MaxWidth())
	}
	return width
}

// LineHeight is the least distance between baselines that the block's scripts need, in ems, or 0.
func (b *Block) LineHeight() (least float64) {
	for _, p := range b.paragraphs {
		least = max(least, p.text.LineHeight())
	}
	return least
}

// A Line is one wrapped line of a block.
type Line struct {
	paragraph paragraph
	line      text.Line
	first     bool
}

// Wrap breaks the block into lines of a width, reusing the space of lines.
func (b *Block) Wrap(width float64, lines []Line) []Line {
	lines = lines[:0]
	if b.excerpt != nil {
		return append(lines, b.excerpt...)
	}
	var space [16]text.Line
	for _, p := range b.paragraphs {
		lines = p.appendLines(lines, p.text.Wrap(width-b.indentOf(p), space[:0]))
	}
	return lines
}

// WrapTidily gives as many lines as Wrap, with the breaks of [text.Paragraph.WrapTidily].
func (b *Block) WrapTidily(width float64) (lines []Line) {
	for _, p := range b.paragraphs {
		lines = p.appendLines(lines, p.text.WrapTidily(width-b.indentOf(p), nil))
	}
	return lines
}

func (p paragraph) appendLines(lines []Line, wrapped []text.Line) []Line {
	for i, line := range wrapped {
		lines = append(lines, Line{p, line, i == 0})
	}
	return lines
}

// Balance wraps a block's lines again, as narrow as their number allows, so that centred text
// does not end on a lone word. It parts no more words than before.
func (b *Block) Balance(lines []Line) []Line {
	count := len(lines)
	if count < 2 || count > mostBalanced || b.excerpt != nil {
		return lines
	}
	narrow, wide, parted := b.MinWidth(), 0.0, partedWords(lines)
	if parted > 0 && b.style.Hyphenate {
		return lines // a narrower line would only move the hyphen to a worse place
	}
	for _, line := range lines {
		wide = max(wide, b.Width(line))
	}
	for wide-narrow > 0.25 {
		middle := (narrow + wide) / 2
		if lines = b.Wrap(middle, lines); len(lines) > count || partedWords(lines) > parted {
			narrow = middle
		} else {
			wide = middle
		}
	}
	return b.Wrap(wide, lines)
}

// Width is the width of a line, with its indent.
func (b *Block) Width(line Line) float64 { return b.indentOf(line.paragraph) + line.line.Width }

// Draw appends a line, set at a size in millimetres in the middle of a slot's height. align is
// the share of the spare width that goes before the line, in reading order. It also returns the
// area that the line's letters cover.
func (b *Block) Draw(items []frame.Item, line Line, slot frame.Rect, size, align float64) ([]frame.Item, frame.Rect) {
	p, width := line.paragraph, b.Width(line)*size
	baseline := slot.Y + slot.H/2 + baselineDrop*size*b.Tallest()
	first, before := len(items), b.before(line, slot, size, align)
	left := func(along, pieceWidth float64) float64 { return b.left(slot, before+along*size, pieceWidth*size) }
	if p.marker != nil && line.first {
		marker := p.marker.Wrap(b.indent, nil)[0]
		items = p.marker.Draw(items, marker, frame.Vec{X: left(b.indent-markerGap-marker.Width, marker.Width), Y: baseline}, size)
	}
	items = p.text.Draw(items, line.line, frame.Vec{X: left(b.indentOf(p), line.line.Width), Y: baseline}, size)
	continues := false
	for _, item := range items[first:] {
		switch item := item.(type) {
		case *frame.Text:
			item.Continues, continues = continues, true
		default:
			if icon := frame.IconOf(item); icon != nil {
				icon.Role = frame.Value
			}
		}
	}
	return items, frame.Rect{X: left(0, b.Width(line)), Y: baseline - inkAbove*size*b.Tallest(), W: width, H: (inkAbove + inkBelow) * size * b.Tallest()}
}

// before returns the millimetres of a slot that precede a line in reading order.
func (b *Block) before(line Line, slot frame.Rect, size, align float64) float64 {
	if line.paragraph.marker != nil {
		// A list's items share one edge, so the list is aligned as a whole.
		return max(0, slot.W-b.listWidth()*size) * align
	}
	return (slot.W - b.Width(line)*size) * align
}

// left returns the x of a piece that lies some millimetres along a slot in reading order.
func (b *Block) left(slot frame.Rect, along, width float64) float64 {
	if b.rightToLeft {
		return slot.Right() - along - width
	}
	return slot.X + along
}

// A Link is the area of a drawn line that leads to a target.
type Link struct {
	Area   frame.Rect
	Target string
}

// Links returns the links of a line that is drawn with the same arguments.
func (b *Block) Links(line Line, slot frame.Rect, size, align float64) []Link {
	var links []Link
	x := b.left(slot, b.before(line, slot, size, align)+b.indentOf(line.paragraph)*size, line.line.Width*size)
	for _, run := range line.paragraph.text.Links(line.line) {
		links = append(links, Link{frame.Rect{X: x + run.From*size, Y: slot.Y, W: (run.To - run.From) * size, H: slot.H}, run.Link})
	}
	return links
}

func (b *Block) listWidth() float64 {
	width := 0.0
	for _, p := range b.paragraphs {
		if p.marker != nil {
			width = max(width, b.indent+p.text.MaxWidth())
		}
	}
	return width
}
