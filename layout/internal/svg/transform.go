package svg

import (
	"math"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pathdata"
)

var identity = frame.Scale(1, 1)

// flat reports whether a map leaves nothing to see. It must be asked before a matrix is used,
// since a frame takes one that is all zeros as the identity.
func flat(m frame.Matrix) bool { return math.Abs(m.A*m.D-m.B*m.C) < 1/(maxNumber*maxNumber) }

// then joins two maps, and reports whether anything drawn through them can be seen.
func (r *reader) then(m, next frame.Matrix, line int) (frame.Matrix, bool) {
	if flat(m) || flat(next) {
		return identity, false
	}
	joined := m.Then(next)
	for _, m := range [...]frame.Matrix{m, joined} {
		for _, number := range [...]float64{m.A, m.B, m.C, m.D, m.E, m.F} {
			if !(math.Abs(number) <= maxNumber) {
				r.fail(damaged(line, "something is enlarged or moved beyond all measure"))
				return identity, false
			}
		}
	}
	return joined, !flat(joined)
}

// move puts a map inside a scope's coordinates, and reports whether its content can be seen.
func (r *reader) move(s *scope, m frame.Matrix) (seen bool) {
	s.toPage, seen = r.then(m, s.toPage, s.line)
	return seen
}

// placement returns an element's transform, with the x and y of a use element, and whether it
// leaves anything to see.
func (r *reader) placement(s *scope) (frame.Matrix, bool) {
	for _, name := range [...]string{"rotate", "scale", "translate"} {
		if v := r.property(s, name); !v.is("", "none") {
			r.refuse(unusual("the style property %s", name), v.line)
		}
	}
	m, seen := r.transform(r.property(s, "transform"))
	// Neither property changes a plain move.
	if m.A != 1 || m.B != 0 || m.C != 0 || m.D != 1 {
		if v := r.property(s, "transform-origin"); !v.is("", "0 0", "0px 0px") {
			r.refuse(unusual("transform-origin"), v.line)
		}
		if v := r.property(s, "transform-box"); !v.is("", "view-box") {
			r.refuse(unusual("transform-box"), v.line)
		}
	}
	if seen && s.name == "use" {
		return r.then(frame.Translate(r.across(s, "x"), r.down(s, "y")), m, s.line)
	}
	return m, seen
}

// transform reads a list such as "translate(1 2) rotate(30)".
func (r *reader) transform(v value) (frame.Matrix, bool) {
	m := identity
	if v.is("none") {
		return m, true
	}
	for text := v.text; text != ""; text = strings.TrimLeft(text, separators) {
		call, rest, closed := strings.Cut(text, ")")
		name, inside, _ := strings.Cut(call, "(")
		next, ok := transformStep(strings.ToLower(strings.TrimSpace(name)), transformArguments(inside))
		if !ok || !closed {
			r.invalid(v)
			return identity, false
		}
		if m, ok = r.then(next, m, v.line); !ok {
			return identity, false
		}
		text = rest
	}
	return m, true
}

// transformArguments returns nil for a faulty list.
func transformArguments(text string) []float64 {
	const most = 6
	var args []float64
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimLeft(text, separators) {
		number, rest, ok := pathdata.CutNumber(text)
		if !ok || len(args) == most {
			return nil
		}
		args, text = append(args, number), strings.TrimPrefix(strings.TrimPrefix(rest, "px"), "deg")
	}
	return args
}

func transformStep(name string, a []float64) (frame.Matrix, bool) {
	type form struct {
		name string
		args int
	}
	switch (form{name, len(a)}) {
	case form{"matrix", 6}:
		return frame.Matrix{A: a[0], B: a[1], C: a[2], D: a[3], E: a[4], F: a[5]}, true
	case form{"translate", 1}, form{"translatex", 1}:
		return frame.Translate(a[0], 0), true
	case form{"translatey", 1}:
		return frame.Translate(0, a[0]), true
	case form{"translate", 2}:
		return frame.Translate(a[0], a[1]), true
	case form{"scale", 1}, form{"scale", 2}:
		return frame.Scale(a[0], a[len(a)-1]), true
	case form{"scalex", 1}:
		return frame.Scale(a[0], 1), true
	case form{"scaley", 1}:
		return frame.Scale(1, a[0]), true
	case form{"rotate", 1}:
		return frame.Rotate(a[0]), true
	case form{"rotate", 3}:
		return frame.Rotate(a[0]).About(frame.Vec{X: a[1], Y: a[2]}), true
	case form{"skewx", 1}:
		return frame.Matrix{A: 1, C: math.Tan(a[0] * math.Pi / 180), D: 1}, true
	case form{"skewy", 1}:
		return frame.Matrix{A: 1, B: math.Tan(a[0] * math.Pi / 180), D: 1}, true
	}
	return identity, false
}

// onto maps the unit square to a box.
func onto(box frame.Rect) frame.Matrix { return frame.Matrix{A: box.W, D: box.H, E: box.X, F: box.Y} }
