package text

// Next fills one line, as Wrap does, for text whose lines differ in width. It starts after a line, or
// at the start if that is nil, and goes no further than the end of another, unless that is nil.
// more says whether any text is left.
func (p *Paragraph) Next(after, until *Line, width float64) (line Line, more bool) {
	first, end := 0, len(p.pieces)-1
	if after != nil {
		first = int(after.last) + 1
	}
	if until != nil {
		end = int(until.last)
	}
	last, lineWidth := p.fill(first, width+tolerance)
	for last > end {
		if short := p.widthOf(first, end); short <= width+tolerance || end == first {
			last, lineWidth = end, short
		} else { // the hyphen at the end is too much
			last, lineWidth = p.fill(first, lineWidth-tolerance)
		}
	}
	return p.line(first, last, lineWidth), last < end
}

// IsEmpty reports whether the paragraph has no lines, not even a blank one.
func (p *Paragraph) IsEmpty() bool { return len(p.pieces) == 0 }
