package svg

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// ReadElement returns one element of an SVG file as a drawing of its own: a symbol within its
// viewBox, and anything else cut close. The rest of the file need not be in the subset.
func ReadElement(data []byte, id string, suggest func(name string, names []string) string) (*Drawing, *Fault) {
	r, fault := newReader(data)
	if fault != nil {
		return nil, fault
	}
	e := r.byID[id]
	if e == nil {
		ids := slices.DeleteFunc(slices.Sorted(maps.Keys(r.byID)), func(id string) bool {
			return roles[r.byID[id].name] == definition && r.byID[id].name != "symbol"
		})
		hint := suggest(id, ids)
		if hint == "" {
			hint = "give the shape or the group this id in your drawing program"
		}
		return nil, &Fault{Message: fmt.Sprintf("nothing in it has the id %q", id), Hint: hint}
	}
	var drawing *Drawing
	if e == r.root {
		drawing = r.page()
	} else {
		drawing = r.element(e)
	}
	if fault := r.outcome(); fault != nil {
		return nil, fault
	}
	if drawing == nil {
		return nil, &Fault{Message: fmt.Sprintf("its element %q draws nothing", id), Hint: "name a shape, a group or a symbol that is not hidden"}
	}
	return drawing, nil
}

// element draws an element with the styles and the transforms of those around it. It is nil if nothing shows.
func (r *reader) element(e *element) *Drawing {
	var around []*element
	for outer := e.parent; outer != nil && outer != r.root; outer = outer.parent {
		around = append(around, outer)
	}
	s := &scope{element: r.root, toPage: identity, viewport: frame.Vec{X: 100, Y: 100}}
	if box, ok := r.viewBox(s); ok && !box.Empty() {
		s.viewport = frame.Vec{X: box.W, Y: box.H}
	}
	for _, outer := range slices.Backward(around) {
		s = s.inner(outer)
		if m, seen := r.placement(s); !seen || !r.move(s, m) {
			return nil
		}
	}
	toPage, area := s.toPage, frame.Rect{}
	if e.name == "symbol" {
		s = s.inner(&element{name: "use", line: e.line, parent: e.parent})
		if box, ok := r.viewBox(s.inner(e)); ok {
			s.viewport, area = frame.Vec{X: box.W, Y: box.H}, frame.Rect{W: box.W, H: box.H}
			e.attributes = maps.Clone(e.attributes)
			maps.DeleteFunc(e.attributes, func(name, _ string) bool { return slices.Contains(strings.Fields("x y width height"), name) })
		}
	}
	content := &frame.Group{Transform: toPage, Items: r.draw(s.inner(e)).items}
	painted := extent(content, identity)
	if area = toPage.ApplyRect(area); area.Empty() {
		area = painted
	}
	if painted.Empty() || !(min(area.W, area.H) >= minPage && max(area.W, area.H) <= maxPage) {
		return nil
	}
	return &Drawing{
		Size:    frame.Vec{X: area.W * pixel, Y: area.H * pixel},
		Content: &frame.Group{Transform: frame.Translate(-area.X, -area.Y).Then(frame.Scale(pixel, pixel)), Clip: area.Path(), Items: []frame.Item{content}},
	}
}

// extent returns the rectangle around what an item paints, with its strokes.
func extent(item frame.Item, m frame.Matrix) (all frame.Rect) {
	switch item := item.(type) {
	case *frame.Shape:
		if all = item.Path.Transformed(m).Bounds(); item.IsStroked() {
			all = all.Inset(-item.Stroke.Width / 2 * m.Stretch())
		}
	case *frame.Group:
		m = item.Transform.Then(m)
		for _, inner := range item.Items {
			all = all.Union(extent(inner, m))
		}
		if item.Clip != nil {
			all = all.Intersect(item.Clip.Transformed(m).Bounds())
		}
	}
	return all
}
