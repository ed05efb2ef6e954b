package svg

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pathdata"
)

// geometry returns the outline of a path or basic shape, which is empty if it has none.
func (r *reader) geometry(s *scope) frame.Path {
	declared := r.cascade(s.element)
	for _, name := range geometryProperties[s.name] {
		if v, set := declared[name]; set {
			r.refuse(unusual("%s set by a style", name), v.line)
		}
	}
	path := r.outline(s)
	if !r.spend(cost{segments: len(path)}) || len(path) < 2 {
		return nil
	}
	return path
}

// geometryProperties lists the attributes that browsers also let styles set.
var geometryProperties = map[string][]string{
	"path": {"d"}, "rect": {"x", "y", "width", "height", "rx", "ry"}, "circle": {"cx", "cy", "r"}, "ellipse": {"cx", "cy", "rx", "ry"},
}

func (r *reader) outline(s *scope) frame.Path {
	switch s.name {
	case "rect":
		box := frame.Rect{X: r.across(s, "x"), Y: r.down(s, "y"), W: r.across(s, "width"), H: r.down(s, "height")}
		rx, ry := r.radii(s)
		if box.Empty() {
			return nil
		} else if rx <= 0 || ry <= 0 {
			return box.Path()
		}
		return box.RoundedXY(min(rx, box.W/2), min(ry, box.H/2))
	case "circle":
		radius := r.length(s, r.attribute(s.element, "r"), s.diagonal())
		return ellipse(r.across(s, "cx"), r.down(s, "cy"), radius, radius)
	case "ellipse":
		rx, ry := r.radii(s)
		return ellipse(r.across(s, "cx"), r.down(s, "cy"), rx, ry)
	case "line":
		return frame.Straight(frame.Vec{X: r.across(s, "x1"), Y: r.down(s, "y1")}, frame.Vec{X: r.across(s, "x2"), Y: r.down(s, "y2")})
	}
	if s.path == nil && s.name == "path" {
		s.path = r.pathData(r.attribute(s.element, "d"))
	} else if s.path == nil {
		s.path = r.points(r.attribute(s.element, "points"), s.name == "polygon")
	}
	return s.path
}

// radii lets either radius stand in for the other, if that is missing or negative.
func (r *reader) radii(s *scope) (rx, ry float64) {
	rx, ry = r.across(s, "rx"), r.down(s, "ry")
	if r.attribute(s.element, "rx").is("", "auto") || rx < 0 {
		return ry, ry
	} else if r.attribute(s.element, "ry").is("", "auto") || ry < 0 {
		return rx, rx
	}
	return rx, ry
}

// ellipse starts on the right and runs clockwise, which decides where dashes fall.
func ellipse(x, y, rx, ry float64) frame.Path {
	if rx <= 0 || ry <= 0 {
		return nil
	}
	at := func(across, down float64) frame.Vec { return frame.Vec{X: x + across*rx, Y: y + down*ry} }
	path := make(frame.Path, 0, 6)
	path.MoveTo(at(1, 0))
	path.CornerTo(at(1, 0), at(1, 1), at(0, 1))
	path.CornerTo(at(0, 1), at(-1, 1), at(-1, 0))
	path.CornerTo(at(-1, 0), at(-1, -1), at(0, -1))
	path.CornerTo(at(0, -1), at(1, -1), at(1, 0))
	path.Close()
	return path
}

func (r *reader) pathData(v value) frame.Path {
	if v.is("none") {
		return nil
	}
	// A short text can make a large path, so its numbers are counted first.
	runs, inRun := 0, false
	for i := range len(v.text) {
		digit := v.text[i]-'0' <= 9
		if digit && !inRun || v.text[i]|0x20 == 'z' {
			runs++
		}
		inRun = digit
	}
	if runs > maxSegments {
		r.fail(tooLarge("on its line %d, a path is too long", v.line))
		return nil
	}
	path, err := pathdata.Parse(v.text)
	if err != nil {
		r.fail(damaged(v.line, "%v", err))
	}
	return path
}

func (r *reader) points(v value, closed bool) frame.Path {
	numbers := r.numbers(v)
	if len(numbers)%2 != 0 {
		r.invalid(v)
	}
	if len(numbers) < 4 {
		return nil
	}
	path := make(frame.Path, 0, len(numbers)/2+1)
	for i := 0; i+1 < len(numbers); i += 2 {
		path.LineTo(frame.Vec{X: numbers[i], Y: numbers[i+1]})
	}
	if path[0].Verb = frame.Move; closed {
		path.Close()
	}
	return path
}

// boundsOf is exact at any scale, and takes no memory, unlike flattening the path.
func boundsOf(path frame.Path) frame.Rect {
	at := path[0].P[0]
	low, high := at, at
	for i := range path {
		points := path[i].Points()
		if len(points) == 0 {
			continue
		}
		end := points[len(points)-1]
		b, c := end, end
		switch path[i].Verb {
		case frame.Cubic:
			b, c = points[0], points[1]
		case frame.Quad:
			b = frame.Vec{X: (at.X + 2*points[0].X) / 3, Y: (at.Y + 2*points[0].Y) / 3}
			c = frame.Vec{X: (end.X + 2*points[0].X) / 3, Y: (end.Y + 2*points[0].Y) / 3}
		}
		low.X, high.X = widen(low.X, high.X, at.X, b.X, c.X, end.X)
		low.Y, high.Y = widen(low.Y, high.Y, at.Y, b.Y, c.Y, end.Y)
		at = end
	}
	return frame.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// widen stretches a range that holds a over one coordinate of the cubic curve a, b, c, d.
func widen(low, high, a, b, c, d float64) (float64, float64) {
	low, high = min(low, d), max(high, d)
	if min(b, c) >= low && max(b, c) <= high {
		return low, high
	}
	// The curve turns where p*t*t + 2*q*t + s is 0. A root that is no number fails the test below.
	p, q, s := d-3*c+3*b-a, c-2*b+a, b-a
	k := -(q + math.Copysign(math.Sqrt(q*q-p*s), q))
	for _, t := range [...]float64{k / p, s / k} {
		if u := 1 - t; t > 0 && t < 1 {
			at := u*u*u*a + 3*u*u*t*b + 3*u*t*t*c + t*t*t*d
			low, high = min(low, at), max(high, at)
		}
	}
	return low, high
}
