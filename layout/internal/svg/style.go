package svg

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A propertyKind says how a property gets its value.
type propertyKind uint8

const (
	inherited propertyKind = iota + 1
	own
	// styleOnly is own, and an attribute of the same name is something else.
	styleOnly
)

// properties lists all that bear on how shapes look. Others, such as those of fonts, are passed over.
var properties = map[string]propertyKind{
	"color": inherited, "color-interpolation": inherited, "visibility": inherited, "paint-order": inherited,
	"fill": inherited, "fill-opacity": inherited, "fill-rule": inherited, "clip-rule": inherited,
	"stroke": inherited, "stroke-opacity": inherited, "stroke-width": inherited, "stroke-miterlimit": inherited,
	"stroke-linecap": inherited, "stroke-linejoin": inherited, "stroke-dasharray": inherited, "stroke-dashoffset": inherited,
	"marker-start": inherited, "marker-mid": inherited, "marker-end": inherited,

	"display": own, "opacity": own, "overflow": own, "clip-path": own, "stop-color": own, "stop-opacity": own,
	"transform": own, "transform-origin": own, "font-size": own, "filter": own, "mask": own, "vector-effect": own,

	"mix-blend-mode": styleOnly, "background": styleOnly, "background-color": styleOnly,
	"transform-box": styleOnly, "mask-image": styleOnly, "rotate": styleOnly, "scale": styleOnly, "translate": styleOnly,
	"x": styleOnly, "y": styleOnly, "width": styleOnly, "height": styleOnly, "d": styleOnly,
	"cx": styleOnly, "cy": styleOnly, "r": styleOnly, "rx": styleOnly, "ry": styleOnly,
}

var markerProperties = []string{"marker-start", "marker-mid", "marker-end"}

// unsupportedKey holds, among an element's properties, a rule that may or may not apply to it.
const unsupportedKey = "?"

// A scope is an element in one of the places where it is drawn.
type scope struct {
	*element
	// outer is what it inherits from: its parent, or the use element that places it.
	outer *scope
	// viewport is the size that percentages refer to.
	viewport frame.Vec
	// toPage maps the element's coordinates to the page's.
	toPage frame.Matrix
}

func (s *scope) inner(e *element) *scope { return &scope{e, s, s.viewport, s.toPage} }

// inPlace returns an element as it stands in the document, for use by another.
func (r *reader) inPlace(e *element, user *scope) *scope {
	if e == nil {
		return nil
	}
	r.spend(cost{steps: 5 * lookup})
	return &scope{e, r.inPlace(e.parent, user), user.viewport, user.toPage}
}

// cascade returns the properties that an element sets itself.
func (r *reader) cascade(e *element) map[string]value {
	if e.declared != nil {
		return e.declared
	}
	e.declared = map[string]value{}
	for name, text := range e.attributes {
		if kind := properties[name]; (kind == inherited || kind == own) && strings.TrimSpace(text) != "" {
			e.declared[name] = value{name, strings.TrimSpace(text), e.line}
		}
	}
	var lists [][]declaration
	for _, matching := range r.matchingRules(e) {
		if matching.unsupported != "" {
			e.declared[unsupportedKey] = value{text: matching.unsupported, line: matching.line}
		} else if r.spend(cost{steps: 2 * lookup * len(matching.declarations)}) {
			lists = append(lists, matching.declarations)
		}
	}
	lists = append(lists, r.declarations(withoutComments(r.attribute(e, "style").text), e.line))
	for _, important := range [...]bool{false, true} {
		for _, list := range lists {
			for _, d := range list {
				if d.important == important {
					e.declared[d.name] = d.value
				}
			}
		}
	}
	return e.declared
}

// property returns a property's value, which is empty if it has its initial one.
func (r *reader) property(s *scope, name string) value {
	inherits := properties[name] == inherited
	for ; s != nil; s = s.outer {
		v := r.cascade(s.element)[name]
		if !r.spend(cost{steps: lookup + len(v.text)}) || v.is("initial") {
			break
		}
		unset := v.text == "" || v.is("unset") || name == "color" && v.is("currentColor")
		if unset && !inherits {
			break
		} else if !unset && !v.is("inherit") {
			return v
		}
	}
	return value{name: name}
}

// is reports whether the value is one of some keywords.
func (v value) is(keywords ...string) bool {
	return slices.ContainsFunc(keywords, func(k string) bool { return len(k) == len(v.text) && strings.EqualFold(k, v.text) })
}

// keyword returns the place of a value among the choices. The first is the default.
func (r *reader) keyword(v value, choices ...string) int {
	for i, choice := range choices {
		if v.is(choice, "") {
			return i
		}
	}
	r.invalid(v)
	return 0
}

func (r *reader) visible(s *scope) bool { return !r.property(s, "visibility").is("hidden", "collapse") }

// displayed reports whether an element takes part in the drawing at all.
func (r *reader) displayed(s *scope) bool {
	r.refuseUnsupported(s)
	return !r.property(s, "display").is("none") && !needsExtension(s.element) && r.fault == nil
}

func (r *reader) refuseUnsupported(s *scope) {
	if unsupported := r.cascade(s.element)[unsupportedKey]; unsupported.text != "" {
		r.refuse(unusual("%s", oneLine.Replace(unsupported.text)), unsupported.line)
	}
}

// needsExtension is true of the private data that Illustrator offers first in a switch.
func needsExtension(e *element) bool {
	_, needs := e.attributes["requiredExtensions"]
	return needs
}
