package lineart

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A sketch is one face, page or shared drawing being redrawn.
type sketch struct {
	*Artist
	// trim is empty for a shared drawing.
	trim frame.Rect
	cut  frame.Cut
	// closer is the face's Closer.
	closer float64
	// clearEdge keeps all but text out of the clearRim.
	clearEdge bool
	withinRim frame.Path
	// pattern is set within a tile.
	pattern bool
	// paper lies under all the grounds.
	paper ground
	// marks are in the order of drawing, and grounds are those of them that others can lie on.
	marks, grounds []*mark
	rulings        []ruling
	// groups are those of the line art.
	groups []*frame.Group
	// backed has the colour of the outline or the shadow that showed a text or an icon.
	backed map[frame.Item]frame.Color
	// framed is set once a line runs round most of the trim.
	framed bool
}

// A view is what the groups around an item do to it.
type view struct {
	toPaper frame.Matrix
	opacity float64
}

func (v view) inside(g *frame.Group) view {
	return view{g.Transform.Then(v.toPaper), v.opacity * (1 - g.Transparency)}
}

// A mark is one thing of the original: a text, an icon, a shape, a picture, a pattern or a shared
// drawing.
type mark struct {
	item frame.Item
	view
	area
	// emblem is the icon that item, a stamp, only stands for.
	emblem *frame.Group
	// slot takes the line art.
	slot *frame.Item
	// color is opaque, and strength is the share of it that showed. A picture has neither.
	color    frame.Color
	strength float64
	// below is what lay behind its centre, or nil for the paper.
	below *mark
	paper ground
	// isPaper is set for the ground of the whole card.
	isPaper bool
	// on holds all that a text or an icon touches, and carries is set for each of those.
	on      []*mark
	carries bool
	// crossed is set if lettering runs over its edge.
	crossed bool
	role    role
	// shaded is set once the mark is drawn, if its line art is not white.
	shaded bool
}

// redraw returns the line art of a group. It surveys all the marks first, since the look of one
// depends on those beside it and on top of it.
func (s *sketch) redraw(g *frame.Group, v view) *frame.Group {
	drawn := s.survey(g, v)
	s.findShadows()
	s.findPips()
	for _, m := range s.marks {
		*m.slot = s.draw(m)
	}
	s.drawRulings()
	for _, group := range s.groups {
		group.Items = slices.DeleteFunc(group.Items, func(item frame.Item) bool { return item == nil })
	}
	return drawn
}

// survey notes the marks of a group, and returns a copy of it with a slot for each.
func (s *sketch) survey(g *frame.Group, v view) *frame.Group {
	if s.kept[g] {
		return g
	}
	v = v.inside(g)
	drawn := &frame.Group{Transform: g.Transform, Clip: g.Clip, ClipEvenOdd: g.ClipEvenOdd}
	if v.opacity == 0 || v.toPaper.Stretch() == 0 {
		return drawn
	}
	drawn.Items, s.groups = make([]frame.Item, len(g.Items)), append(s.groups, drawn)
	for i, item := range g.Items {
		if s.noteRuling(item, &drawn.Items[i]) {
			continue
		}
		inner, isGroup := item.(*frame.Group)
		if isGroup && inner.Backing != nil {
			s.noteBacking(inner.Backing)
			continue // dark lettering on white needs no outline or shadow
		}
		if isGroup && inner.Emblem != nil {
			s.note(&mark{item: &inner.Emblem.Stamp, emblem: inner, view: v, slot: &drawn.Items[i]})
		} else if isGroup && !isPattern(inner) && !s.isPlacing(inner) {
			drawn.Items[i] = s.survey(inner, v)
		} else {
			s.note(&mark{item: item, view: v, slot: &drawn.Items[i]})
		}
	}
	return drawn
}

// draw returns nil for what is left out.
func (s *sketch) draw(m *mark) frame.Item {
	if m.role == shadow {
		m.shaded = m.under().shaded
		return nil
	}
	var drawn frame.Item
	switch item := m.item.(type) {
	case *frame.Text:
		return s.text(item, m)
	case *frame.Stamp:
		if m.emblem != nil {
			drawn = s.emblem(m.emblem, m)
		} else {
			drawn = s.stamp(item, m)
		}
	case *frame.Shape:
		drawn = s.shape(item, m)
	case *frame.Image:
		drawn, m.shaded = picture(item, m), true
	case *frame.Group:
		if isPattern(item) {
			drawn = s.tiles(item, m)
		} else {
			drawing := s.shared(item, m.view, m.under(), s.pattern)
			drawn = &frame.Group{Transform: item.Transform, Items: []frame.Item{drawing.Group}}
			// Outside a pattern, even the lines of a drawing are dark enough to trouble lettering.
			m.shaded = drawing.shaded || !s.pattern
		}
	}
	if drawn == nil || !s.clearEdge {
		return drawn
	}
	if s.withinRim == nil {
		s.withinRim = s.inside(clearRim)
	}
	back, _ := m.toPaper.Invert()
	return &frame.Group{Clip: s.withinRim.Transformed(back), Items: []frame.Item{drawn}}
}

func (s *sketch) noteBacking(backing *frame.Backing) {
	if !backing.IsGround && !backing.StandsIn {
		return
	}
	if s.backed == nil {
		s.backed = map[frame.Item]frame.Color{}
	}
	color := backing.Color
	color.A = 255
	for _, item := range backing.Marks {
		s.backed[item] = color
	}
}
