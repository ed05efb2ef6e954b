package text

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text/bidi"
)

// An inline icon's measures, in ems. It is centred on the height of a capital.
const (
	iconSize    = 1.1
	iconBearing = 0.05
	iconTop     = 0.9 // above the baseline
)

var iconWord = &word{advance: iconSize + 2*iconBearing}

// A LinkRun is the part of a line that a link covers, in ems from the line's left.
type LinkRun struct {
	Link     string
	From, To float64
}

// walk visits a line's runs from left to right, with the x of each one's origin and right end.
func (p *Paragraph) walk(line Line, visit func(r run, x, right float64)) {
	runs := p.runs[line.from:line.to]
	var order []int
	if slices.ContainsFunc(runs, func(r run) bool { return r.level != 0 }) {
		order = bidi.VisualOrder(len(runs), func(i int) uint8 { return runs[i].level })
	}
	x := 0.0
	for i := range runs {
		if order != nil {
			i = order[i]
		}
		r, last := runs[i], i == len(runs)-1
		if r.hyphen && !last {
			continue
		}
		origin := x
		x += p.advance(r)
		if last {
			x -= p.endGap(r)
			if r.level&1 == 1 {
				origin -= p.endGap(r)
			}
		} else {
			x += p.stretchAfter(line, line.from+int32(i))
		}
		visit(r, origin, x)
	}
}

// Draw appends a line's glyphs, icons and pictures to items, from left to right, and then its
// underlines and strikes. The origin is the left end of the baseline and size is the em, both in
// millimetres.
func (p *Paragraph) Draw(items []frame.Item, line Line, origin frame.Vec, size float64) []frame.Item {
	// The line's texts share one array of glyphs and one string.
	glyphCount, byteCount := 0, 0
	for _, r := range p.runs[line.from:line.to] {
		byteCount += len(r.word.text)
		for i := range r.word.parts {
			glyphCount += len(r.word.parts[i].glyphs)
		}
	}
	glyphs := make([]frame.Glyph, 0, glyphCount)
	var chars strings.Builder
	chars.Grow(byteCount)

	var open struct {
		text                  *frame.Text
		face                  face
		x                     float64
		firstGlyph, firstChar int
	}
	finish := func() {
		if open.text != nil {
			open.text.Glyphs = glyphs[open.firstGlyph:len(glyphs):len(glyphs)]
			open.text.Chars = chars.String()[open.firstChar:]
			open.text = nil
		}
	}
	drawRun := func(r run, x float64) {
		s := &p.styles[r.span]
		em, baseline := size*s.scale, origin.Y-s.rise*size
		if s.figure != nil {
			finish()
			box := frame.Rect{X: origin.X + x*size + iconBearing*em, Y: baseline - iconTop*em, W: iconSize * em, H: iconSize * em}
			items = append(items, s.figureIn(box))
			return
		}
		for i := range r.word.parts {
			part := &r.word.parts[i]
			if open.text == nil || open.face != part.face || open.text.Color != s.color || open.text.Size != em || open.text.Origin.Y != baseline {
				finish()
				open.face, open.firstGlyph, open.firstChar = part.face, len(glyphs), chars.Len()
				open.x = x
				if i > 0 {
					first := part.glyphs[0]
					open.x += (float64(first.x) + float64(first.gaps)*s.tracking) * s.scale
				}
				open.text = &frame.Text{
					Font: part.face.font, Size: em, Origin: frame.Vec{X: origin.X + open.x*size, Y: baseline},
					Color: s.color, Embolden: part.face.embolden, Slant: part.face.slant,
				}
				if s.rise != 0 {
					open.text.LineSize, open.text.Rise = size, s.rise*size
				}
				items = append(items, open.text)
			}
			glyphs = part.appendGlyphs(glyphs, (x-open.x)/s.scale, s.tracking)
			chars.WriteString(part.chars)
		}
	}
	var rulings []ruling
	first, left := len(items), 0.0
	p.walk(line, func(r run, x, right float64) {
		drawRun(r, x)
		if s := &p.styles[r.span]; (s.underline || s.strike) && len(items) > first && right > left {
			rulings = p.rule(rulings, s, left, right, items[len(items)-1])
		}
		left = right
	})
	finish()
	for _, r := range rulings {
		items = append(items, r.shape(origin, size))
	}
	return items
}

// appendGlyphs places a part's glyphs for a word that starts at left.
func (p *part) appendGlyphs(glyphs []frame.Glyph, left, tracking float64) []frame.Glyph {
	for _, g := range p.glyphs {
		at := left + float64(g.x) + float64(g.gaps)*tracking
		glyphs = append(glyphs, frame.Glyph{ID: g.id, Bytes: g.bytes, X: float32(at), Y: g.y})
	}
	return glyphs
}

// figureIn returns a style's icon in a square, or its picture at that square's height.
func (s *style) figureIn(square frame.Rect) frame.Item {
	if s.icon != nil {
		return &frame.Stamp{Outline: s.icon, Box: square, Color: s.color}
	}
	square.W *= s.picture.Aspect
	return s.picture.In(square)
}

// Links returns the linked parts of a line, from left to right.
func (p *Paragraph) Links(line Line) []LinkRun {
	var links []LinkRun
	previous, left := "", 0.0
	p.walk(line, func(r run, _, right float64) {
		link := p.styles[r.span].link
		if link != "" && link == previous {
			links[len(links)-1].To = right
		} else if link != "" {
			links = append(links, LinkRun{link, left, right})
		}
		previous, left = link, right
	})
	return links
}
