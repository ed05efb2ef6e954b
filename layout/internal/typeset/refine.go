package typeset

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/text"
)

// Refine gives all the lines of a block, in place, the better breaks of [text.Paragraph.Rebreak], and
// justifies them if asked. Their number stays, so it is called once, after the text has been fitted.
func (b *Block) Refine(lines []Line, width float64, justified bool) {
	// A line that ended early, at punctuation, would be too short to justify.
	byPhrase := !justified
	if b.excerpt == nil {
		b.rebreak(lines, width, byPhrase)
	} else {
		// The excerpts of one text must agree on its breaks, whatever room each has.
		whole := slices.Clone(b.whole)
		b.rebreak(whole, b.excerptWidth, byPhrase)
		copy(lines, whole[b.excerptStart:])
	}
	if justified {
		for i, line := range lines {
			lines[i] = b.Justified(line, width)
		}
	}
}

func (b *Block) rebreak(lines []Line, width float64, byPhrase bool) {
	var space [16]text.Line
	for len(lines) > 1 {
		p, own := lines[0].paragraph, space[:0]
		for len(own) < len(lines) && lines[len(own)].paragraph == p {
			own = append(own, lines[len(own)].line)
		}
		p.text.Rebreak(own, width-b.indentOf(p), byPhrase)
		for i, line := range own {
			lines[i].line = line
		}
		lines = lines[len(own):]
	}
}
