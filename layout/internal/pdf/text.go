package pdf

import (
	"iter"
	"math"
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// textObject is the state between BT and ET, which consecutive runs share.
type textObject struct {
	open bool
	// upright is set if the last run had no slant, so that the next can be placed relative to it.
	upright bool
	// x and y are the last run's origin as written, in units of the last decimal.
	x, y int64
	// pen and rise are thousandths of an em right of and above that origin.
	pen, rise int
	// showing is set inside a TJ array, where a string is always open.
	showing bool
}

func (r *resources) surveyText(t *frame.Text, scale float64) {
	r.alphas[t.Color.A] = true
	f := r.fontOf[t.Font]
	if f == nil {
		f = &font{source: t.Font, unitsPerEm: t.Font.UnitsPerEm()}
		r.fontOf[t.Font] = f
		r.fonts = append(r.fonts, f)
	}
	for glyphs, chars := range clusters(t) {
		carrier := f.carrier(glyphs)
		for i, g := range glyphs {
			text := ""
			if i == carrier {
				text = chars
			}
			s := f.find(g.ID, text)
			if s == nil {
				s = f.add(g.ID, text)
			}
			s.glyph.largestEm = max(s.glyph.largestEm, t.Size*scale)
		}
	}
	if t.Embolden <= 0 || t.Color.A == opaque {
		return
	}
	// Faded one by one, stroke and fill would be darker where they overlap.
	if r.fadedTexts[t] == nil {
		full := *t
		full.Color.A = opaque
		r.fadedTexts[t] = r.addForm(&form{
			group:  fadingGroup,
			bounds: func() frame.Rect { return r.textBounds(t) },
			paint:  func(p *painter) { p.run(&full) },
		})
	}
	r.fadedTexts[t].scale = max(r.fadedTexts[t].scale, scale)
}

// clusters yields the glyphs that stand for each piece of a run's text, and that piece.
func clusters(t *frame.Text) iter.Seq2[[]frame.Glyph, string] {
	return func(yield func([]frame.Glyph, string) bool) {
		for glyphs, chars := t.Glyphs, t.Chars; len(glyphs) > 0; {
			count := 1
			for count < len(glyphs) && glyphs[count].Bytes == 0 {
				count++
			}
			n := min(int(glyphs[0].Bytes), len(chars))
			if !yield(glyphs[:count], chars[:n]) {
				return
			}
			glyphs, chars = glyphs[count:], chars[n:]
		}
	}
}

// carrier returns the index of the glyph that holds a cluster's text. That is not a mark, whose
// place off the baseline a reader could take for another line.
func (f *font) carrier(cluster []frame.Glyph) int {
	if len(cluster) == 1 {
		return 0
	}
	return max(0, slices.IndexFunc(cluster, func(g frame.Glyph) bool { return f.source.Advance(g.ID) > 0 }))
}

func (p *painter) endText() {
	if p.text.open {
		p.op("ET")
		p.text = textObject{}
	}
}

func (p *painter) run(t *frame.Text) {
	p.setAlpha(t.Color.A)
	p.setFill(t.Color)
	if t.Embolden > 0 {
		p.setStroke(t.Color)
		p.setPen(&frame.Stroke{Width: t.Embolden * t.Size, Join: frame.RoundJoin})
		p.op("2 Tr")
	}
	p.startRun(t)

	f := p.res.fontOf[t.Font]
	for glyphs, chars := range clusters(t) {
		if g := glyphs[0]; len(glyphs) == 1 {
			p.show(f.find(g.ID, chars), t.Size, thousandths(g.X), thousandths(-g.Y))
		} else {
			p.cluster(f, t.Size, glyphs, chars)
		}
	}
	p.endShow()
	p.setRise(0, t.Size)
	if t.Embolden > 0 {
		p.op("0 Tr")
	}
}

func (p *painter) startRun(t *frame.Text) {
	if !p.text.open {
		p.op("BT")
	}
	x, y := p.fixed(t.Origin.X, p.decimals), p.fixed(t.Origin.Y, p.decimals)
	if p.text.upright && t.Slant == 0 {
		p.out = appendFixed(appendFixed(p.out, x-p.text.x, p.decimals), p.text.y-y, p.decimals)
		p.op("Td")
	} else {
		p.out = append(p.out, "1 0 "...)
		p.number(t.Slant, 4)
		p.out = append(p.out, "-1 "...)
		p.point(t.Origin)
		p.op("Tm")
	}
	p.text = textObject{open: true, upright: t.Slant == 0, x: x, y: y}
}

// cluster draws several glyphs that stand for one piece of text. Readers take the text to run
// from the first glyph's origin to the last one's end, and would split the word if either were an
// offset mark, so a blank stands at each end.
func (p *painter) cluster(f *font, size float64, glyphs []frame.Glyph, chars string) {
	carrier := f.carrier(glyphs)
	symbolAt := func(i int) *symbol {
		if i == carrier {
			return f.find(glyphs[i].ID, chars)
		}
		return f.find(glyphs[i].ID, "")
	}
	left, right := math.MaxInt, math.MinInt
	for i, g := range glyphs {
		if width := symbolAt(i).width; width > 0 {
			left, right = min(left, thousandths(g.X)), max(right, thousandths(g.X)+width)
		}
	}
	spacing := left < right
	blank := &symbol{subset: symbolAt(0).subset, code: blankCode}

	p.endShow()
	p.out = appendString(append(p.out, "/Span<</ActualText"...), markedUTF16(chars))
	p.op(">>BDC")
	// pdf.js takes a move for a space between words, unless it follows a glyph that has no text.
	moveTo := func(x int) {
		if x != p.text.pen {
			p.show(blank, size, p.text.pen, p.text.rise)
			p.show(blank, size, x, p.text.rise)
		}
	}
	if spacing {
		p.show(blank, size, left, 0)
	}
	for i, g := range glyphs {
		moveTo(thousandths(g.X))
		p.show(symbolAt(i), size, thousandths(g.X), thousandths(-g.Y))
	}
	if spacing {
		moveTo(right)
		p.show(blank, size, right, 0)
	}
	p.endShow()
	p.op("EMC")
}

// show draws a symbol at x and rise, in thousandths of an em from the run's origin.
func (p *painter) show(s *symbol, size float64, x, rise int) {
	if s.subset != p.state.subset || size != p.state.fontSize {
		p.endShow()
		p.state.subset, p.state.fontSize = s.subset, size
		p.out = appendName(p.out, 'F', s.subset.number)
		p.number(size, min(p.decimals+2, maxDecimals))
		p.op("Tf")
		p.uses.add('F')
	}
	if rise != p.text.rise {
		p.setRise(rise, size)
	}
	// A difference of one is only the rounding of widths, and the next move makes up for it.
	back := p.text.pen - x
	moves := back < -1 || back > 1
	if !p.text.showing {
		p.out = append(p.out, '[')
	} else if moves {
		p.out = append(p.out, ')')
	}
	if moves {
		p.out = strconv.AppendInt(p.out, int64(back), 10)
		p.text.pen = x
	}
	if moves || !p.text.showing {
		p.out = append(p.out, '(')
	}
	p.out = appendStringByte(appendStringByte(p.out, byte(s.code>>8)), byte(s.code))
	p.text.showing = true
	p.text.pen += s.width
}

func (p *painter) endShow() {
	if p.text.showing {
		p.op(")]TJ")
		p.text.showing = false
	}
}

func (p *painter) setRise(rise int, size float64) {
	if rise != p.text.rise {
		p.endShow()
		p.text.rise = rise
		p.number(float64(rise)*size/1000, p.decimals)
		p.op("Ts")
	}
}

func thousandths(ems float32) int { return int(math.Floor(float64(ems*1000) + 0.5)) }
