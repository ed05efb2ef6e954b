package text

import "strings"

const (
	// stubWidth, in ems, covers one Chinese character and its full stop, or a word of three letters.
	stubWidth = 2.2
	// longestItem, in ems, tells a list of names from a sentence with commas.
	longestItem = 14
	listCommas  = ",，、،"
)

// WrapTidily gives as many lines as Wrap. Where that number allows, it breaks a list of short items
// only after its commas, and leaves no stub alone on a last line.
func (p *Paragraph) WrapTidily(width float64, lines []Line) []Line {
	limit := width + tolerance
	ends := p.lineEnds(limit, false)
	if len(ends) > 1 && p.isList(min(limit, longestItem)) {
		if byItem := p.lineEnds(limit, true); len(byItem) == len(ends) {
			return p.appendLines(lines, byItem)
		}
	}
	for i := 1; i < len(ends); i++ {
		first := 0
		if i > 1 {
			first = ends[i-2] + 1
		}
		// The last piece of the line before joins a stub, if both lines are then sound.
		if last := ends[i-1]; p.pieces[ends[i]].end == mustBreak && p.widthOf(last+1, ends[i]) < stubWidth &&
			last > first && p.pieces[last].end == mayBreak && p.pieces[last-1].end == mayBreak &&
			p.widthOf(last, ends[i]) <= limit && p.widthOf(first, last-1) <= limit && p.widthOf(first, last-1) >= p.widthOf(last, ends[i]) {
			ends[i-1]--
		}
	}
	return p.appendLines(lines, ends)
}

// lineEnds returns the last piece of each line. byItem needs a paragraph that isList.
func (p *Paragraph) lineEnds(limit float64, byItem bool) (ends []int) {
	for first := 0; first < len(p.pieces); first = ends[len(ends)-1] + 1 {
		last, _ := p.fill(first, limit)
		for byItem && last > first && !p.endsItem(last) {
			last--
		}
		ends = append(ends, last)
	}
	return ends
}

func (p *Paragraph) appendLines(lines []Line, ends []int) []Line {
	first := 0
	for _, last := range ends {
		lines = append(lines, p.line(first, last, p.widthOf(first, last)))
		first = last + 1
	}
	return lines
}

// widthOf measures the line from the piece first to the piece last.
func (p *Paragraph) widthOf(first, last int) float64 {
	x := 0.0
	for _, piece := range p.pieces[first:last] {
		x += piece.advance
	}
	return x + p.pieces[last].width
}

// isList reports whether no item of the paragraph is wider than limit.
func (p *Paragraph) isList(limit float64) bool {
	first := 0
	for i := range p.pieces {
		if p.endsItem(i) {
			if p.widthOf(first, i) > limit {
				return false
			}
			first = i + 1
		}
	}
	return true
}

func (p *Paragraph) endsItem(i int) bool {
	piece := &p.pieces[i]
	if piece.end == mustBreak || piece.inkEnd == p.firstRun(i) {
		return piece.end == mustBreak
	}
	return strings.ContainsRune(listCommas, p.runs[piece.inkEnd-1].lastRune())
}
