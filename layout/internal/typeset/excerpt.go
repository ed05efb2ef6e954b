package typeset

// Excerpt returns a block that has just lines[from:to], at whatever width it is wrapped. It is as wide
// as the widest of all the lines, so that the excerpts of one text stand alike.
func (b *Block) Excerpt(lines []Line, from, to int) *Block {
	excerpt := *b
	excerpt.excerpt, excerpt.whole, excerpt.excerptStart = lines[from:to], lines, from
	for _, line := range lines {
		excerpt.excerptWidth = max(excerpt.excerptWidth, b.Width(line))
	}
	return &excerpt
}

// IsBlank reports whether a line shows nothing.
func (l Line) IsBlank() bool { return l.line.Width == 0 && (l.paragraph.marker == nil || !l.first) }

// EndsParagraph reports whether the text itself ends a line, and not the width.
func (l Line) EndsParagraph() bool { return l.paragraph.text.EndsAt(l.line) }
