package svg

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A lineage is a gradient followed by those that it links to, which supply what it leaves unset.
type lineage []*element

func (r *reader) lineageOf(e *element) lineage {
	var chain lineage
	for e != nil && (e.name == "linearGradient" || e.name == "radialGradient") && r.spend(cost{steps: len(chain)}) {
		if slices.Contains(chain, e) {
			r.fail(damaged(e.line, "<%s> refers to itself", e.name))
		} else if len(chain) >= maxDepth {
			r.fail(tooDeep(e.line))
		}
		chain = append(chain, e)
		e = r.target(r.attribute(e, "href").text, e.line)
	}
	return chain
}

func (r *reader) linked(chain lineage, name string) value {
	for _, e := range chain {
		if v := r.attribute(e, name); v.text != "" {
			return v
		}
	}
	return value{name: name}
}

// inBoxUnits reads an attribute that says which coordinates a gradient or clip is given in.
func (r *reader) inBoxUnits(v value) bool {
	return r.keyword(v, "userSpaceOnUse", "objectBoundingBox") == 1
}

// gradient returns a gradient as one shape uses it. It reports false if it is measured by the
// shape's bounds and those have no area.
func (r *reader) gradient(e *element, user *scope, bounds frame.Rect, opacity float64) (frame.Paint, bool) {
	chain := r.lineageOf(e)
	stops := r.stops(chain, user, opacity)
	if len(stops) == 0 {
		return frame.Paint{}, true
	}
	last := frame.Paint{Color: stops[len(stops)-1].Color}
	if !slices.ContainsFunc(stops, func(s frame.Stop) bool { return s.Color != last.Color }) {
		return last, true // Inkscape's swatches are gradients of one stop
	}
	s := r.inPlace(e, user)
	if v := r.linked(chain, "spreadMethod"); !v.is("", "pad") {
		r.refuse(spread, v.line)
	}
	if v := r.property(s, "color-interpolation"); v.is("linearRGB") {
		r.refuse(linearLight, v.line)
	}
	m, seen := r.transform(r.linked(chain, "gradientTransform"))
	if r.inBoxUnits(r.linked(chain, "gradientUnits").or("objectBoundingBox")) && seen {
		s.viewport = frame.Vec{X: 1, Y: 1}
		m, seen = r.then(m, onto(bounds), e.line)
	}
	if !seen {
		return frame.Paint{}, false
	}

	g := &frame.Gradient{Radial: e.name == "radialGradient", Transform: m, Stops: stops}
	point := func(x, y value) frame.Vec {
		return frame.Vec{X: r.length(s, x, s.viewport.X), Y: r.length(s, y, s.viewport.Y)}
	}
	if g.Radial {
		cx, cy := r.linked(chain, "cx").or("50%"), r.linked(chain, "cy").or("50%")
		g.From, g.To = point(r.linked(chain, "fx").or(cx.text), r.linked(chain, "fy").or(cy.text)), point(cx, cy)
		g.Radius = r.length(s, r.linked(chain, "r").or("50%"), s.diagonal())
		if v := r.linked(chain, "fr"); r.length(s, v, s.diagonal()) != 0 {
			r.refuse(focalRadius, v.line)
		}
	} else {
		g.From = point(r.linked(chain, "x1"), r.linked(chain, "y1"))
		g.To = point(r.linked(chain, "x2").or("100%"), r.linked(chain, "y2"))
	}
	if g.Radial && g.Radius <= 0 || !g.Radial && g.From == g.To {
		return last, true
	}
	return frame.Paint{Gradient: g}, true
}

// stops returns those of the first gradient that has any.
func (r *reader) stops(chain lineage, user *scope, opacity float64) []frame.Stop {
	var stops []frame.Stop
	for _, e := range chain {
		gradient, offset := r.inPlace(e, user), 0.0
		for _, child := range e.children {
			if !r.spend(cost{segments: 1, steps: 10 * lookup}) {
				return nil
			} else if child.name != "stop" {
				continue
			}
			s := gradient.inner(child)
			r.refuseUnsupported(s)
			offset = max(offset, r.share(r.attribute(child, "offset"), 0))
			color := r.color(s, r.property(s, "stop-color").or("black"), opacity*r.share(r.property(s, "stop-opacity"), 1))
			stops = append(stops, frame.Stop{Offset: offset, Color: color})
		}
		if len(stops) > 0 {
			break
		}
	}
	return stops
}
