package raster

import (
	"image"
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// largestCachedEm is in pixels. Larger glyphs are few, and may lie mostly outside the clip.
	largestCachedEm = 200
	// placesPerPixel is how finely a cached glyph is placed, across and down.
	placesPerPixel = 4
	// glyphWindow, in pixels around the origin, holds any glyph that is small enough to cache.
	glyphWindow = 16 * largestCachedEm
)

// A glyphKey is all that a glyph's spans depend on, so the cache never changes a picture.
type glyphKey struct {
	font     frame.Font
	id       uint16
	embolden float64
	slant    float64
	// toPixels maps upright font units to pixels, and moves by less than one pixel.
	toPixels frame.Matrix
}

var glyphs = cache[glyphKey, []span]{limit: 16 << 20}

// emboldening is the width of the stroke around each glyph, in font units.
func emboldening(t *frame.Text) float64 { return max(0, t.Embolden) * float64(t.Font.UnitsPerEm()) }

func (p *painter) text(t *frame.Text, m frame.Matrix) {
	if t.Color.A == 0 || t.Size <= 0 {
		return
	}
	if t.Embolden > 0 && t.Color.A < 255 {
		// Emboldened neighbours may overlap, and must be no darker there.
		full := *t
		full.Color.A = 255
		p.fade([]frame.Item{&full}, m, t.Color.A)
		return
	}
	ink := p.clip.through(p.flatInk(t.Color))
	unit, em := t.Size/float64(t.Font.UnitsPerEm()), t.Size*m.Stretch()
	key := glyphKey{font: t.Font, embolden: emboldening(t), slant: t.Slant, toPixels: frame.Scale(unit, unit).Then(m)}
	for _, glyph := range t.Glyphs {
		at := m.Apply(t.GlyphOrigin(glyph))
		if !p.sees(frame.Rect{X: at.X, Y: at.Y}.Inset(-em * glyphWindow / largestCachedEm)) {
			continue
		}
		key.id = glyph.ID
		if em > largestCachedEm {
			key.toPixels.E, key.toPixels.F = at.X, at.Y
			p.scanGlyph(key, p.clip.bounds, ink)
			continue
		}
		var x, y int
		x, key.toPixels.E = splitPlace(at.X)
		y, key.toPixels.F = splitPlace(at.Y)
		bounds := p.clip.bounds
		for _, s := range p.glyphSpans(key) {
			row, from, to := y+int(s.y), max(x+int(s.from), bounds.Min.X), min(x+int(s.to), bounds.Max.X)
			if from < to && row >= bounds.Min.Y && row < bounds.Max.Y {
				ink(row, from, to, s.cover)
			}
		}
	}
}

func splitPlace(v float64) (whole int, part float64) {
	v = math.Round(v*placesPerPixel) / placesPerPixel
	return int(math.Floor(v)), v - math.Floor(v)
}

func (p *painter) glyphSpans(key glyphKey) []span {
	spans, ok := glyphs.get(key)
	if ok {
		return spans
	}
	p.scanGlyph(key, image.Rect(-glyphWindow, -glyphWindow, glyphWindow, glyphWindow), func(y, from, to int, cover uint8) {
		spans = append(spans, span{int32(y), int32(from), int32(to), cover})
	})
	if !p.faulty {
		const spanBytes, entryBytes = 16, 200
		glyphs.put(key, spans, entryBytes+spanBytes*cap(spans))
	}
	return spans
}

func (p *painter) scanGlyph(key glyphKey, window image.Rectangle, emit spanFunc) {
	outline := key.font.Outline(key.id)
	if key.slant != 0 {
		// The outline leans, but the pen that emboldens it stays round.
		outline = outline.Transformed(frame.Matrix{A: 1, C: -key.slant, D: 1})
	}
	p.begin(window)
	p.addPath(outline, key.toPixels)
	p.scan(false, emit)
	if key.embolden > 0 {
		p.begin(window)
		pen := p.pen(&frame.Stroke{Width: key.embolden, Join: frame.RoundJoin}, key.toPixels)
		p.flatten(outline, pen.tolerance, pen.trace)
		p.scan(false, emit)
	}
}
