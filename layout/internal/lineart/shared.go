package lineart

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A placing is all that decides how a shared drawing or pattern is redrawn.
type placing struct {
	drawing *frame.Group
	scale   frame.Vec
	opacity float64
	ground  ground
	pattern bool
}

// A drawing is the line art of a placing.
type drawing struct {
	*frame.Group
	// shaded is set if it has more ink than lines.
	shaded bool
}

// isPlacing reports whether a group only moves and scales another, as for a tile or an SVG file.
func (s *sketch) isPlacing(g *frame.Group) bool {
	if m := g.Transform; len(g.Items) != 1 || g.Clip != nil || g.Transparency != 0 || m.A <= 0 || m.D <= 0 || m.B != 0 || m.C != 0 {
		return false
	}
	inner, ok := g.Items[0].(*frame.Group)
	return ok && !s.kept[inner]
}

// isPattern reports whether a group is a clipped field of one tile.
func isPattern(g *frame.Group) bool {
	if g.Clip == nil || len(g.Items) < 2 {
		return false
	}
	var tile *frame.Item
	for _, item := range g.Items {
		placed, ok := item.(*frame.Group)
		if !ok || len(placed.Items) != 1 || tile != nil && tile != &placed.Items[0] {
			return false
		}
		tile = &placed.Items[0]
	}
	_, ok := (*tile).(*frame.Group)
	return ok
}

// tiles redraws a pattern, once for all the places where it looks alike.
func (s *sketch) tiles(field *frame.Group, m *mark) frame.Item {
	v, under := m.inside(field), m.under()
	key := placing{field, frame.Vec{X: v.toPaper.Stretch()}, v.opacity, under, true}
	if s.placed[key].Group == nil {
		tile := s.shared(field.Items[0].(*frame.Group), v, under, true)
		items := []frame.Item{tile.Group}
		drawn := &frame.Group{Transform: field.Transform, Clip: field.Clip, ClipEvenOdd: field.ClipEvenOdd}
		for _, placed := range field.Items {
			drawn.Items = append(drawn.Items, &frame.Group{Transform: placed.(*frame.Group).Transform, Items: items})
		}
		s.placed[key] = drawing{drawn, tile.shaded}
	}
	m.shaded = under.shaded || s.placed[key].shaded
	return s.placed[key].Group
}

// shared redraws the one group that another places, once for all the places where it looks alike.
func (s *sketch) shared(placed *frame.Group, v view, under ground, pattern bool) drawing {
	m := placed.Transform.OrIdentity()
	stretch := v.toPaper.Stretch()
	key := placing{placed.Items[0].(*frame.Group), frame.Vec{X: m.A * stretch, Y: m.D * stretch}, v.opacity, under, pattern}
	if s.placed[key].Group == nil {
		inner := &sketch{Artist: s.Artist, pattern: pattern, paper: under}
		drawn := inner.redraw(key.drawing, view{frame.Scale(key.scale.X, key.scale.Y), v.opacity})
		s.placed[key] = drawing{drawn, slices.ContainsFunc(inner.marks, func(m *mark) bool { return m.shaded })}
	}
	return s.placed[key]
}
