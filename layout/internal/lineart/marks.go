package lineart

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// wash is the opacity below which a fill is only shading, and solid that from which it hides
	// what lies under it.
	wash, solid = 0.35, 0.75
	// fine is the breadth, in millimetres, below which a fill is a rule or a dot, and stays filled.
	fine = 0.62
	// largeIcon is the size, in millimetres, from which an icon reads as well in outline.
	largeIcon = 14.0
	// largestPip is the size, in millimetres, up to which even a shape with no twin keeps a tint.
	largestPip = 12.0
	// These are the shares of their colour that patterns, large icons and pips keep.
	patternTint, iconTint, pipTint = 0.4, 0.14, 0.35
)

func (v view) strengthOf(c frame.Color) float64 { return v.opacity * float64(c.A) / 255 }

// patternColor is the one colour of a pattern, which is that of its ground if it has any.
func (m *mark) patternColor(own frame.Color) frame.Color {
	if distance(m.paper.color, frame.White) >= tinted {
		own = m.paper.color
	}
	return frame.Tint(darkened(own, textContrast), patternTint)
}

// lettering returns the colour of text or an icon. What was weaker than a watermark stays as faint
// as it was, and as legible.
func (s *sketch) lettering(m *mark, watermark float64) frame.Color {
	ground, least := m.colorBelow(m.isLayerOf), textContrast
	onShade := slices.ContainsFunc(m.on, func(g *mark) bool { return g.shaded || g.crossed })
	if onShade || m.paper.shaded {
		least = shadedContrast
	}
	color := inkFor(m.color, ground, least)
	share := shareFor(color, m.strength, min(ratio(m.over(ground), ground), legible)*least/textContrast)
	if s.pattern {
		color, share = frame.Tint(m.patternColor(m.color), 0.5), m.strength
	}
	if m.strength < watermark {
		color.A = uint8(255*share + 0.5)
	}
	return color
}

func (s *sketch) text(t *frame.Text, m *mark) frame.Item {
	drawn := *t
	drawn.Color = s.lettering(m, wash)
	if !s.pattern && isPips(t.Chars) {
		ground := s.behind(m)
		if isDim(m.over(ground), ground) {
			drawn.Color = palest(drawn.Color, ratio(m.over(ground), ground))
		}
	}
	return &drawn
}

// isPips reports whether a text has only symbols, such as ● and ★.
func isPips(chars string) bool {
	return chars != "" && !strings.ContainsFunc(chars, func(r rune) bool { return !unicode.Is(unicode.So, r) && r != '•' && r != ' ' })
}

// palest returns the palest tint of a colour that has a contrast.
func palest(c frame.Color, least float64) frame.Color {
	c.A = 255
	return frame.Tint(c, shareFor(c, iconTint, least))
}

// mustBeSolid reports whether a mark is a full pip whose tint would be lost on that of its ground.
func (m *mark) mustBeSolid() bool {
	g := m.below
	for g != nil && m.isLayerOf(g) {
		g = g.below
	}
	return m.role == full && !m.carries && g != nil && g.shaded
}

type iconKey struct {
	outline    *frame.Outline
	line, fill frame.Color
	// width is that of the line, in the outline's units.
	width float64
}

// stamp keeps an icon solid, unless it is empty, large or under lettering.
func (s *sketch) stamp(stamp *frame.Stamp, m *mark) frame.Item {
	color := s.lettering(m, solid)
	size := min(stamp.Box.W, stamp.Box.H) * m.toPaper.Stretch()
	// The line of a small icon is thinner, or it would fill in the detail.
	key := iconKey{stamp.Outline, color, color, min(lineWidth/size, 1.0/40) * stamp.Outline.Size}
	key.fill.A, m.shaded = 255, true
	switch {
	case m.role == empty:
		key.fill, m.shaded = frame.Color{}, m.under().shaded
		if !m.shaded {
			key.line = palest(color, lineContrast)
		}
	case size >= largeIcon && m.role != full:
		key.fill = frame.Tint(key.fill, iconTint)
		key.fill.A = color.A
	case (size >= largeIcon || m.carries && !s.pattern) && !m.mustBeSolid():
		key.line, key.fill = palest(color, legible), frame.Tint(key.fill, pipTint)
		key.fill.A = color.A
	default:
		drawn := *stamp
		drawn.Color = color
		return &drawn
	}
	if s.icons[key] == nil {
		outlined := frame.Traced(key.outline.Path, key.line, key.width)
		outlined.Fill.Color = key.fill
		s.icons[key] = &frame.Group{Items: []frame.Item{outlined}}
	}
	return &frame.Group{Transform: stamp.Matrix(), Items: []frame.Item{s.icons[key]}}
}

func (s *sketch) shape(shape *frame.Shape, m *mark) frame.Item {
	drawn := &frame.Shape{Path: shape.Path, EvenOdd: shape.EvenOdd}
	s.fill(drawn, m)
	if shape.IsStroked() {
		old := shape.Stroke
		own, stretch := flat(old.Paint), m.toPaper.Stretch()
		stroke := *old
		stroke.Width, stroke.Paint = min(old.Width, boldLine/stretch), frame.Paint{Color: inkFor(own, m.under().color, lineContrast)}
		if s.pattern || m.strengthOf(own) < wash {
			stroke.Width, stroke.Paint.Color = min(old.Width, hairline/stretch), m.patternColor(own)
		}
		drawn.Stroke = &stroke
	}
	if drawn.Stroke == nil && !drawn.Fill.Visible() {
		return nil
	}
	if drawn.Stroke != nil && m.bounds.W > 0.75*s.trim.W && m.bounds.H > 0.75*s.trim.H {
		s.framed = true
	}
	return drawn
}

// fill gives a shape what stands for its fill.
func (s *sketch) fill(drawn *frame.Shape, m *mark) {
	own, under, stretch := m.color, m.under(), m.toPaper.Stretch()
	apart, color := distance(own, under.color), inkFor(own, under.color, lineContrast)
	if m.strength < wash && m.role != empty {
		return
	}
	if s.pattern {
		drawn.Stroke = frame.Traced(nil, m.patternColor(own), hairline/stretch).Stroke
		return
	}
	switch {
	case m.role == empty && under.shaded:
		color = darkened(color, textContrast)
	case m.role == empty:
		color = palest(color, lineContrast)
	case m.mustBeSolid():
		color = darkened(color, shadedContrast)
	}
	if m.breadth() < fine {
		switch {
		case apart < faint && contrast(own) < lineContrast && m.role == plain:
		case m.role == empty && !under.shaded:
			drawn.Fill.Color = frame.Tint(color, patternTint)
		default:
			drawn.Fill.Color = color
		}
		return
	}
	// A pip keeps a tint, since full and empty ones may be a score. Large twins with lettering on
	// them are panels.
	small := max(m.bounds.W, m.bounds.H) <= largestPip
	m.shaded = m.role == full || m.role == repeated && !m.carries || m.role != empty && small && apart >= vivid
	switch {
	case m.mustBeSolid():
		drawn.Fill.Color = color
	case m.shaded:
		drawn.Fill.Color = frame.Tint(color, pipTint)
	case m.strength >= solid:
		// White hides the lines below, as the fill did.
		drawn.Fill.Color = frame.White
	}
	if m.crossed {
		color = palest(color, lineContrast)
	}
	switch {
	case m.isPaper:
	case apart >= tinted || m.role != plain || contrast(own) >= lineContrast || under.shaded:
		drawn.Stroke = frame.Traced(nil, color, lineWidth/stretch).Stroke
	case apart >= faint:
		// Text often runs right up to so soft an edge, where a firm line would tangle with it.
		drawn.Stroke = frame.Traced(nil, frame.Tint(color, patternTint), hairline/stretch).Stroke
	}
}

// coversTrim reports whether an area is the ground of the whole card, and so has no edge to show.
func (s *sketch) coversTrim(a area) bool {
	for _, p := range slices.Concat(s.inside(0.1).Flatten(0.1)...) {
		if !a.covers(p) {
			return false
		}
	}
	return true
}
