package svg

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// An art is what an element draws.
type art struct {
	items []frame.Item
	// bounds holds its geometry, painted or not, without strokes.
	bounds frame.Rect
}

func (a art) transformed(m frame.Matrix) art {
	if m == identity {
		return a
	}
	if len(a.items) > 0 {
		a.items = []frame.Item{&frame.Group{Transform: m, Items: a.items}}
	}
	if a.bounds != (frame.Rect{}) {
		a.bounds = m.ApplyRect(a.bounds)
	}
	return a
}

// A role is what an element does in the drawing.
type role uint8

const (
	_ role = iota // not part of SVG
	// definition is never drawn where it stands.
	definition
	container
	figure
	lettering
	animated
)

var roles = func() map[string]role {
	roles := map[string]role{}
	for r, names := range [...][]string{
		definition: {
			"defs", "symbol", "clipPath", "mask", "marker", "pattern", "filter", "linearGradient", "radialGradient",
			"meshgradient", "meshGradient", "hatch", "solidcolor", "solidColor", "stop", "style", "script", "title", "desc",
			"metadata", "view", "cursor", "font", "font-face", "color-profile", "flowRegion",
		},
		container: {"svg", "g", "a", "switch", "use"},
		figure:    {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"},
		lettering: {"text", "flowRoot"},
		animated:  {"animate", "animateColor", "animateMotion", "animateTransform", "set"},
	} {
		for _, name := range names {
			roles[name] = role(r)
		}
	}
	return roles
}()

// draw returns an element's art in its parent's coordinates.
func (r *reader) draw(s *scope) art {
	defer r.leave(s.element)
	placed := s.name == "symbol" && s.outer.name == "use"
	if !r.enter(s.element) || roles[s.name] == definition && !placed || !placed && !r.displayed(s) {
		return art{}
	}
	// An animation may reveal what starts unseen.
	r.spend(cost{steps: lookup * len(s.children)})
	if i := slices.IndexFunc(s.children, func(e *element) bool { return roles[e.name] == animated }); i >= 0 {
		r.refuse(animation, s.children[i].line)
	}
	opacity := r.share(r.property(s, "opacity"), 1)
	m, seen := r.placement(s)
	if opacity == 0 && !r.measured || !seen || !r.move(s, m) {
		return art{}
	}
	if opacity == 0 || r.unseen {
		return r.boundsOnly(s).transformed(m)
	}
	if _, chosen := s.attributes["systemLanguage"]; chosen {
		r.refuse(languageChoice, s.line)
	}

	start, translucent, refusals := r.spent, r.translucent, r.refusalCount
	measured := r.measured
	r.measured = measured || r.clipsByBounds(s)
	a := r.content(s)
	r.measured = measured
	// A filter can paint even where its element does not.
	if len(a.items) > 0 || r.refusalCount > refusals || a.bounds != (frame.Rect{}) && r.visible(s) {
		r.refuseEffects(s)
	}
	if len(a.items) > 0 {
		weight := cost{elements: r.spent.elements - start.elements, segments: r.spent.segments - start.segments}
		a.items = r.clip(s, clipped{a.items, weight, r.translucent > translucent}, a.bounds)
	}
	if len(a.items) > 0 && opacity < 1 {
		r.translucent++
		a.items = []frame.Item{&frame.Group{Transparency: 1 - opacity, Items: a.items}}
	}
	return a.transformed(m)
}

// boundsOnly measures an element that cannot be seen.
func (r *reader) boundsOnly(s *scope) art {
	unseen := r.unseen
	r.unseen = true
	a := r.content(s)
	r.unseen = unseen
	return art{bounds: a.bounds}
}

func (r *reader) content(s *scope) art {
	switch role := roles[s.name]; {
	case s.name == "svg" || s.name == "symbol":
		return r.window(s)
	case s.name == "use":
		if e := r.target(r.attribute(s.element, "href").text, s.line); e != nil {
			return r.draw(s.inner(e))
		}
	case s.name == "switch":
		for _, e := range s.children {
			if roles[e.name] != definition && !needsExtension(e) {
				return r.draw(s.inner(e))
			}
		}
	case role == container:
		return r.children(s)
	case role == figure:
		return r.figure(s)
	case role == lettering:
		if r.showsText(s, true) {
			r.refuse(liveText, s.line)
		}
	case role == animated || !r.visible(s):
	case s.name == "image":
		r.refuse(bitmap, s.line)
	case s.name == "foreignObject":
		r.refuse(webContent, s.line)
	default:
		r.refuse(unusual("the unknown element <%s>", s.name), s.line)
	}
	return art{}
}

func (r *reader) children(s *scope) art {
	var all art
	for _, e := range s.children {
		if r.fault != nil {
			break
		}
		a := r.draw(s.inner(e))
		all = art{append(all.items, a.items...), all.bounds.Union(a.bounds)}
	}
	return all
}

// showsText reports whether a text has characters to see. Inkscape leaves empty ones behind. In a
// clip path they count even if they are not painted.
func (r *reader) showsText(s *scope, needsPaint bool) bool {
	if !r.spend(cost{elements: 1}) || roles[s.name] == definition || !r.displayed(s) {
		return false
	}
	if (s.hasText || s.name == "tref") && r.visible(s) &&
		(!needsPaint || !r.property(s, "fill").is("none") || !r.property(s, "stroke").is("", "none")) {
		return true
	}
	return slices.ContainsFunc(s.children, func(e *element) bool { return r.showsText(s.inner(e), needsPaint) })
}

func (r *reader) refuseEffects(s *scope) {
	for _, effect := range [...]struct {
		property string
		feature
	}{{"filter", filter}, {"mask", mask}, {"mask-image", mask}, {"mix-blend-mode", blendMode}} {
		if v := r.property(s, effect.property); !v.is("", "none", "normal") {
			r.refuse(effect.feature, s.line)
		}
	}
}
