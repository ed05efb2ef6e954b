package lineart

import "github.com/pnpress/pnpress/layout/internal/frame"

// A sketch is one face, page or shared drawing being redrawn.
type sketch struct {
	*Artist
	// trim is empty for a shared drawing.
	trim frame.Rect
	cut  frame.Cut
	// clearEdge keeps all but text out of the clearRim.
	clearEdge bool
	// pattern is set within a tile.
	pattern bool
	// paper lies under all the patches.
	paper   ground
	patches []patch
	// framed is set once a line runs round most of the trim.
	framed bool
}

// A view is what the groups around an item do to it.
type view struct {
	toPaper frame.Matrix
	opacity float64
}

// A placing is all that decides how a shared drawing is redrawn.
type placing struct {
	drawing *frame.Group
	scale   frame.Vec
	opacity float64
	ground  ground
	pattern bool
}

func (s *sketch) group(g *frame.Group, v view) *frame.Group {
	if s.kept[g] {
		return g
	}
	v = view{g.Transform.Then(v.toPaper), v.opacity * (1 - g.Transparency)}
	drawn := &frame.Group{Transform: g.Transform, Clip: g.Clip, ClipEvenOdd: g.ClipEvenOdd}
	if v.opacity == 0 || v.toPaper.Stretch() == 0 {
		return drawn
	}
	for _, item := range g.Items {
		if item = s.item(item, v); item != nil {
			drawn.Items = append(drawn.Items, item)
		}
	}
	return drawn
}

// item returns nil for what is left out.
func (s *sketch) item(item frame.Item, v view) frame.Item {
	var drawn frame.Item
	switch item := item.(type) {
	case *frame.Text:
		return s.text(item, v)
	case *frame.Stamp:
		drawn = s.stamp(item, v)
	case *frame.Shape:
		drawn = s.shape(item, v)
	case *frame.Image:
		drawn = s.image(item, v)
	case *frame.Group:
		switch {
		case isPattern(item):
			drawn = s.tiles(item, v)
		case s.isPlacing(item):
			drawn = &frame.Group{Transform: item.Transform, Items: []frame.Item{s.shared(item, v, s.under(item, v), s.pattern)}}
		default:
			return s.group(item, v)
		}
	}
	if drawn == nil || !s.clearEdge {
		return drawn
	}
	back, _ := v.toPaper.Invert()
	return &frame.Group{Clip: s.inside(clearRim).Transformed(back), Items: []frame.Item{drawn}}
}

func (s *sketch) under(item frame.Item, v view) ground {
	return s.groundAt(v.toPaper.Apply(s.extent(item).Center()))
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

func (s *sketch) tiles(field *frame.Group, v view) frame.Item {
	under := s.under(field, v)
	v = view{field.Transform.Then(v.toPaper), v.opacity * (1 - field.Transparency)}
	tile := []frame.Item{s.shared(field.Items[0].(*frame.Group), v, under, true)}
	drawn := &frame.Group{Transform: field.Transform, Clip: field.Clip, ClipEvenOdd: field.ClipEvenOdd}
	for _, placed := range field.Items {
		drawn.Items = append(drawn.Items, &frame.Group{Transform: placed.(*frame.Group).Transform, Items: tile})
	}
	return drawn
}

// shared redraws the one group that another places, once for all the places where it looks alike.
func (s *sketch) shared(placed *frame.Group, v view, under ground, pattern bool) *frame.Group {
	m := placed.Transform.OrIdentity()
	stretch := v.toPaper.Stretch()
	key := placing{placed.Items[0].(*frame.Group), frame.Vec{X: m.A * stretch, Y: m.D * stretch}, v.opacity, under, pattern}
	if s.placed[key] == nil {
		inner := &sketch{Artist: s.Artist, pattern: pattern, paper: under}
		s.placed[key] = inner.group(key.drawing, view{frame.Scale(key.scale.X, key.scale.Y), v.opacity})
	}
	return s.placed[key]
}
