package svg

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A region is what a clip path lets through: all its pieces together, as far as they lie within
// another region. A nil region lets everything through.
type region struct {
	pieces []piece
	within *region
	line   int
}

// A piece is one shape of a clip path, in the coordinates of what is clipped.
type piece struct {
	path    frame.Path
	bounds  frame.Rect
	evenOdd bool
	within  []*region
}

// clipped is art that a region applies to.
type clipped struct {
	items []frame.Item
	// weight is the cost of drawing it once more.
	weight      cost
	translucent bool
}

// clip applies an element's clip-path to its art.
func (r *reader) clip(s *scope, c clipped, bounds frame.Rect) []frame.Item {
	return r.confine(c, r.region(s, identity, bounds)).items
}

// clipsByBounds reports whether an element's clip-path may depend on the element's bounds.
func (r *reader) clipsByBounds(s *scope) bool {
	address, _, ok := cutURL(r.property(s, "clip-path").text)
	if !ok || !strings.HasPrefix(address, "#") {
		return false
	}
	e := r.target(address, s.line)
	return e != nil && (r.attribute(e, "clipPathUnits").is("objectBoundingBox") || !r.property(r.inPlace(e, s), "clip-path").is("", "none"))
}

// region reads the clip-path of an element with the given bounds, and maps it by m.
func (r *reader) region(user *scope, m frame.Matrix, bounds frame.Rect) *region {
	v := r.property(user, "clip-path")
	if v.is("", "none") {
		return nil
	}
	address, _, ok := cutURL(v.text)
	if !ok {
		r.refuse(clipFunction, v.line)
	}
	e := r.target(address, v.line)
	if e == nil || e.name != "clipPath" {
		return nil
	}
	defer r.leave(e)
	if !r.enter(e) {
		return nil
	}
	s := r.inPlace(e, user)
	area := &region{within: r.region(s, m, bounds), line: e.line}
	own, seen := r.placement(s)
	if seen && r.inBoxUnits(r.attribute(e, "clipPathUnits")) {
		own, seen = r.then(onto(bounds), own, e.line)
	}
	if seen {
		m, seen = r.then(own, m, e.line)
	}
	for _, child := range e.children {
		if !seen || r.fault != nil {
			break
		}
		if p, ok := r.piece(s.inner(child), m); ok {
			area.pieces = append(area.pieces, p)
		}
	}
	return area
}

func (r *reader) piece(s *scope, outer frame.Matrix) (p piece, ok bool) {
	defer r.leave(s.element)
	if !r.enter(s.element) || roles[s.name] == definition || !r.displayed(s) {
		return p, false
	}
	m, ok := r.placement(s)
	if ok {
		m, ok = r.then(m, outer, s.line)
	}
	if !ok {
		return p, false
	}
	var bounds frame.Rect
	switch role := roles[s.name]; {
	case s.name == "use":
		e := r.target(r.attribute(s.element, "href").text, s.line)
		if e == nil {
			return p, false
		}
		if p, ok = r.piece(s.inner(e), m); !ok {
			return p, false
		}
		back, _ := m.Invert()
		bounds = back.ApplyRect(p.bounds)
	case role == figure:
		path := r.geometry(s)
		if path == nil || !r.visible(s) {
			return p, false
		}
		bounds = boundsOf(path)
		p = piece{path: path.Transformed(m), evenOdd: r.evenOdd(s, "clip-rule")}
		p.bounds = boundsOf(p.path)
	case role == lettering:
		if r.showsText(s, false) {
			r.refuse(liveText, s.line)
		}
		return p, false
	default:
		// Inkscape honours a group here, and browsers do not.
		r.refuse(feature{"<" + s.name + "> inside a clip path", "ungroup the clip's shapes"}, s.line)
		return p, false
	}
	if within := r.region(s, m, bounds); within != nil {
		p.within = append(p.within, within)
	}
	return p, !p.bounds.Empty()
}

// confine clips art to a region. A frame's clip is one path, and the windings of shapes that
// overlap could cancel in it, so the art is drawn again for each of those.
func (r *reader) confine(c clipped, area *region) clipped {
	if area == nil || len(c.items) == 0 {
		return c
	}
	pieces, overlap := r.merged(area.pieces)
	if overlap && c.translucent {
		r.refuse(clipOverlap, area.line)
	}
	if len(pieces) > 1 {
		c.items = []frame.Item{&frame.Group{Items: c.items}}
	}
	all := clipped{translucent: c.translucent}
	for i, p := range pieces {
		if i > 0 && !r.spend(c.weight) {
			return clipped{}
		}
		part := c
		for _, within := range p.within {
			part = r.confine(part, within)
		}
		all.items = append(all.items, &frame.Group{Clip: p.path, ClipEvenOdd: p.evenOdd, Items: part.items})
		all.weight.elements += part.weight.elements + 1
		all.weight.segments += part.weight.segments + len(p.path)
	}
	return r.confine(all, area.within)
}

// merged joins the pieces that lie apart from all before them, and reports whether any may overlap.
func (r *reader) merged(pieces []piece) (joined []piece, overlap bool) {
	for i, p := range pieces {
		if !r.spend(cost{steps: i}) {
			return nil, false
		}
		apart := !slices.ContainsFunc(pieces[:i], func(o piece) bool { return !o.bounds.Intersect(p.bounds).Empty() })
		overlap = overlap || !apart
		if i > 0 && apart && p.within == nil && joined[0].within == nil && p.evenOdd == joined[0].evenOdd {
			joined[0].path = append(joined[0].path, p.path...)
		} else {
			joined = append(joined, p)
		}
	}
	return joined, overlap
}
