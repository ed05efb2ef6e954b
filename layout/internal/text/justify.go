package text

// The most that justifying adds at one place, in ems.
const (
	// mostBetweenCharacters stays under the tenth of an em that PDF readers take for a space.
	mostBetweenCharacters = 0.095
	mostInSpace           = 0.8
	// mostInRareSpace holds for the few spaces of a Chinese or Japanese line, which would stand out.
	mostInRareSpace = 0.3
)

// A joint is what justifying may widen after a run.
type joint uint8

const (
	rigid joint = iota
	betweenCharacters
	inSpace
)

// jointAfter looks at a run of a line, other than its last.
func (p *Paragraph) jointAfter(line Line, i int32) joint {
	r, next := p.runs[i], p.runs[i+1]
	wide := func(r rune) bool { return isUnspaced(r) || isEastAsianPunctuation(r) }
	switch {
	case r.hyphen || next.hyphen || next.word.text == " ":
		return rigid
	case r.word.text == " ":
		for i > line.from && p.runs[i].word.text == " " {
			i--
		}
		if p.runs[i].word.text == " " {
			return rigid // an indent
		}
		return inSpace
	case wide(r.lastRune()) || wide(next.firstRune()):
		return betweenCharacters
	}
	return rigid
}

// Justify returns a line widened to a width, in its spaces and between its Chinese and Japanese
// characters. A line before a forced break, or one that would stretch too far, is left as it is.
func (p *Paragraph) Justify(line Line, width float64) Line {
	spare := width - line.Width
	if spare <= tolerance || p.EndsAt(line) {
		return line
	}
	var counts [inSpace + 1]float64
	for i := line.from; i < line.to-1; i++ {
		counts[p.jointAfter(line, i)]++
	}
	gaps, spaces, most := counts[betweenCharacters], counts[inSpace], mostInSpace
	if gaps > spaces {
		most = mostInRareSpace
	}
	if spare > gaps*mostBetweenCharacters+spaces*most {
		return line
	}
	line.Width, line.betweenCharacters = width, min(spare/(gaps+spaces), mostBetweenCharacters)
	if spaces > 0 {
		line.inSpace = (spare - gaps*line.betweenCharacters) / spaces
	}
	return line
}

// stretchAfter is what justifying has added to a run of a line, other than its last.
func (p *Paragraph) stretchAfter(line Line, i int32) float64 {
	if line.betweenCharacters == 0 {
		return 0
	}
	return [...]float64{betweenCharacters: line.betweenCharacters, inSpace: line.inSpace}[p.jointAfter(line, i)]
}
