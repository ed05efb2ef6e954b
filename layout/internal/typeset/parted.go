package typeset

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
)

// Parted returns the block with breaks inside the words and web addresses that are wider than a width,
// if they make it fit, or else the block itself. It uses the block's setter,
// and so belongs to that goroutine. Its lines may be given to either block.
func (b *Block) Parted(width float64) *Block {
	if b.excerpt != nil || b.widestPiece() <= width || width <= b.indent {
		return b
	}
	if b.parted == nil || b.parted.widerThan != width-b.indent {
		b.parted, _ = b.setter.set(b.spans, b.style, width-b.indent)
	}
	if b.parted.widestPiece() > width {
		return b
	}
	return b.parted
}

// Cuts reports whether a line ends inside a word, with no hyphen, for want of any other break.
func (l Line) Cuts() bool { return !l.IsPassedOver() && l.paragraph.text.Cuts(l.line) }

// partedWords counts the lines that end inside a word where nobody marked a break.
func partedWords(lines []Line) (count int) {
	for _, l := range lines {
		if l.Cuts() || l.paragraph.text.Hyphenates(l.line) {
			count++
		}
	}
	return count
}

// unmarkedScript is the cause of every notice about one script's breaks.
type unmarkedScript string

// Unmarked returns a notice if the block must wrap at a width, and is in a script whose words cannot be found.
func (b *Block) Unmarked(width float64) (finding.Finding, bool) {
	first := slices.IndexFunc(b.spans, func(span cards.Run) bool {
		// Lao, Burmese and Khmer start with these bytes in UTF-8.
		return strings.IndexByte(span.Text, 0xE0) >= 0 || strings.IndexByte(span.Text, 0xE1) >= 0
	})
	if first < 0 {
		return finding.Finding{}, false
	}
	for _, p := range b.paragraphs {
		if script := p.text.UnmarkedScript(); script != "" && b.indentOf(p)+p.text.MaxWidth() > width {
			return finding.Finding{Cause: unmarkedScript(script), Problem: cards.Problem{
				Severity: cards.Notice, Code: "unmarked-breaks", Position: b.spans[first].Position,
				Message: "pnpress cannot tell where " + script + " words end, so lines break only at spaces and punctuation",
				Hint:    "put a zero-width space (U+200B) between words, wherever a line may break",
			}}, true
		}
	}
	return finding.Finding{}, false
}
