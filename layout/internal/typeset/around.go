package typeset

import "github.com/pnpress/pnpress/layout/internal/text"

// narrowest is the least width, in ems, that is worth a line beside an obstacle.
const narrowest = 3

// WrapAround is Wrap for text that has obstacles in its way. taken gives the ems of each line, from 0,
// that cannot be used, and must come to 0 in the end. A line with no room for its first word is
// passed over. An excerpt is wrapped anew.
func (b *Block) WrapAround(width float64, taken func(line int) float64, lines []Line) []Line {
	lines = lines[:0]
	wrap := func(p paragraph, after, until *text.Line) {
		for more := !p.text.IsEmpty(); more; {
			lost := taken(len(lines))
			room := width - lost - b.indentOf(p)
			next, rest := p.text.Next(after, until, room)
			line := Line{p, next, after == nil}
			if lost > 0 && !line.IsBlank() && (room < narrowest || next.Width > room+1e-6 || line.Cuts()) {
				lines = append(lines, Line{})
				continue
			}
			lines, after, more = append(lines, line), &next, rest
		}
	}
	if b.excerpt == nil {
		for _, p := range b.paragraphs {
			wrap(p, nil, nil)
		}
		return lines
	}
	for from, to := 0, 0; from < len(b.excerpt); from = to {
		p := b.excerpt[from].paragraph
		for to < len(b.excerpt) && b.excerpt[to].paragraph == p {
			to++
		}
		var after *text.Line
		if !b.excerpt[from].first {
			after = &b.whole[b.excerptStart+from-1].line
		}
		wrap(p, after, &b.excerpt[to-1].line)
	}
	return lines
}

// IsPassedOver reports whether WrapAround left a line empty. Such a line only takes up height.
func (l Line) IsPassedOver() bool { return l.paragraph.text == nil }

// Justified returns a line widened to a width.
func (b *Block) Justified(line Line, width float64) Line {
	line.line = line.paragraph.text.Justify(line.line, width-b.indentOf(line.paragraph))
	return line
}
