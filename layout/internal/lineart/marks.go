package lineart

import (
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
	// largestPip is in millimetres.
	largestPip = 12.0
	// These are the shares of their colour that patterns, large icons and pips keep.
	patternTint, iconTint, pipTint = 0.4, 0.14, 0.35
)

func (v view) strength(c frame.Color) float64 { return v.opacity * float64(c.A) / 255 }

// patternColor is the one colour of a pattern, which is that of its ground if it has any.
func (s *sketch) patternColor(own frame.Color) frame.Color {
	if distance(s.paper.color, frame.White) >= tinted {
		own = s.paper.color
	}
	return frame.Tint(darkened(own, textContrast), patternTint)
}

// lettering returns the colour of text or an icon. A watermark stays as faint as it was.
func (s *sketch) lettering(item frame.Item, own frame.Color, v view, watermark float64) frame.Color {
	under, least := s.under(item, v), textContrast
	if under.shaded {
		least = shadedContrast
	}
	color := inkFor(own, under.color, least)
	if s.pattern {
		color = frame.Tint(s.patternColor(own), 0.5)
	}
	if strength := v.strength(own); strength < watermark {
		color.A = uint8(255*strength + 0.5)
	}
	return color
}

func (s *sketch) text(t *frame.Text, v view) frame.Item {
	drawn := *t
	drawn.Color = s.lettering(t, t.Color, v, wash)
	return &drawn
}

type iconKey struct {
	outline *frame.Outline
	color   frame.Color
	// width is that of the line, in the outline's units.
	width float64
}

func (s *sketch) stamp(stamp *frame.Stamp, v view) frame.Item {
	color, box := s.lettering(stamp, stamp.Color, v, solid), stamp.Box
	size := min(box.W, box.H) * v.toPaper.Stretch()
	if size < largeIcon {
		return &frame.Stamp{Outline: stamp.Outline, Box: box, Color: color}
	}
	key := iconKey{stamp.Outline, color, lineWidth / size * stamp.Outline.Size}
	if s.icons[key] == nil {
		outlined := frame.Traced(key.outline.Path, color, key.width)
		outlined.Fill.Color = frame.Tint(color, iconTint)
		outlined.Fill.Color.A = color.A
		s.icons[key] = &frame.Group{Items: []frame.Item{outlined}}
	}
	return &frame.Group{Transform: stamp.Matrix(), Items: []frame.Item{s.icons[key]}}
}

func (s *sketch) shape(shape *frame.Shape, v view) frame.Item {
	a := areaOf(shape.Path, v.toPaper)
	under := s.groundAt(a.bounds.Center())
	drawn := &frame.Shape{Path: shape.Path, EvenOdd: shape.EvenOdd}
	s.fill(drawn, flat(shape.Fill), a, under, v)
	if old := shape.Stroke; old != nil && old.Width > 0 && old.Paint.Visible() {
		own, stretch := flat(old.Paint), v.toPaper.Stretch()
		stroke := *old
		stroke.Width, stroke.Paint = min(old.Width, boldLine/stretch), frame.Paint{Color: inkFor(own, under.color, lineContrast)}
		if s.pattern || v.strength(own) < wash {
			stroke.Width, stroke.Paint.Color = min(old.Width, hairline/stretch), s.patternColor(own)
		}
		drawn.Stroke = &stroke
	}
	if drawn.Stroke == nil && !drawn.Fill.Visible() {
		return nil
	}
	if drawn.Stroke != nil && a.bounds.W > 0.75*s.trim.W && a.bounds.H > 0.75*s.trim.H {
		s.framed = true
	}
	return drawn
}

// fill gives a shape what stands for its fill, and notes the ground that the fill made.
func (s *sketch) fill(drawn *frame.Shape, own frame.Color, a area, under ground, v view) {
	strength := v.strength(own)
	if strength < wash {
		return
	}
	own.A = 255
	if s.pattern {
		drawn.Stroke = frame.Traced(nil, s.patternColor(own), hairline/v.toPaper.Stretch()).Stroke
		return
	}
	color := inkFor(own, under.color, lineContrast)
	if a.breadth() < fine {
		if distance(own, under.color) >= faint || contrast(own) >= lineContrast {
			drawn.Fill.Color = color
		}
		return
	}
	// White hides the lines below, as the fill did.
	drawn.Fill.Color = frame.White
	// A pip keeps a tint, since full and empty ones may be a score.
	pip := max(a.bounds.W, a.bounds.H) <= largestPip && distance(own, under.color) >= vivid
	switch {
	case pip:
		drawn.Fill.Color = frame.Tint(color, pipTint)
	case strength < solid:
		drawn.Fill.Color = frame.Color{}
	}
	if !s.trim.Empty() && len(a.contours) == 1 && a.bounds.Holds(s.trim) && s.coversTrim(a) {
		if strength >= solid {
			s.paper, s.patches = ground{color: own}, nil
		}
		return
	}
	if strength >= solid {
		s.patches = append(s.patches, patch{a, ground{own, pip}})
	}
	switch apart := distance(own, under.color); {
	case apart >= tinted || contrast(own) >= lineContrast || under.shaded:
		drawn.Stroke = frame.Traced(nil, color, lineWidth/v.toPaper.Stretch()).Stroke
	case apart >= faint:
		// Text often runs right up to so soft an edge, where a firm line would tangle with it.
		drawn.Stroke = frame.Traced(nil, frame.Tint(color, patternTint), hairline/v.toPaper.Stretch()).Stroke
	}
}

// coversTrim reports whether an area is the ground of the whole card, and so has no edge to show.
func (s *sketch) coversTrim(a area) bool {
	for _, p := range s.inside(0.1).Flatten(0.1)[0] {
		if !a.covers(p) {
			return false
		}
	}
	return true
}
