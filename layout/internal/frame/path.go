package frame

import "math"

// Verb says what a Segment does.
type Verb uint8

// The verbs of a path.
const (
	Move  Verb = iota // start a contour at P[0]
	Line              // straight to P[0]
	Quad              // curve through control P[0] to P[1]
	Cubic             // curve through controls P[0] and P[1] to P[2]
	Close             // straight back to the contour's start
)

// A Segment is one step of a path.
type Segment struct {
	Verb Verb
	P    [3]Vec
}

// Points returns the positions that the verb uses; the last is where the segment ends.
func (s *Segment) Points() []Vec { return s.P[:[...]int{1, 1, 2, 3, 0}[s.Verb]] }

// A Path is a list of contours, each begun by a Move.
type Path []Segment

// MoveTo starts a contour.
func (p *Path) MoveTo(to Vec) { *p = append(*p, Segment{Move, [3]Vec{to}}) }

// LineTo adds a straight line.
func (p *Path) LineTo(to Vec) { *p = append(*p, Segment{Line, [3]Vec{to}}) }

// QuadTo adds a quadratic Bézier curve.
func (p *Path) QuadTo(control, to Vec) { *p = append(*p, Segment{Quad, [3]Vec{control, to}}) }

// CubicTo adds a cubic Bézier curve.
func (p *Path) CubicTo(c1, c2, to Vec) { *p = append(*p, Segment{Cubic, [3]Vec{c1, c2, to}}) }

// Close ends the contour at its start.
func (p *Path) Close() { *p = append(*p, Segment{Verb: Close}) }

// arcControl is how far a quarter ellipse's controls lie from its ends towards its corner.
const arcControl = 0.5522847498

// CornerTo adds a quarter ellipse from the current point, which must be from, that rounds corner.
func (p *Path) CornerTo(from, corner, to Vec) {
	p.CubicTo(Between(from, corner, arcControl), Between(to, corner, arcControl), to)
}

// Polygon returns the closed path through the points.
func Polygon(points ...Vec) Path {
	p := make(Path, 0, len(points)+1)
	p.MoveTo(points[0])
	for _, point := range points[1:] {
		p.LineTo(point)
	}
	p.Close()
	return p
}

// Straight returns the open path of one line.
func Straight(from, to Vec) Path { return Path{{Move, [3]Vec{from}}, {Line, [3]Vec{to}}} }

// Path returns the rectangle's outline, clockwise from the top left.
func (r Rect) Path() Path {
	corners := r.Corners()
	return Polygon(corners[:]...)
}

// IsRectangle reports whether the path is one upright rectangle that starts along its top or bottom.
func (p Path) IsRectangle() bool {
	if len(p) != 5 || p[1].Verb != Line || p[2].Verb != Line || p[3].Verb != Line || p[4].Verb != Close {
		return false
	}
	a, b, c, d := p[0].P[0], p[1].P[0], p[2].P[0], p[3].P[0]
	return a.Y == b.Y && b.X == c.X && c.Y == d.Y && d.X == a.X
}

// Rounded returns the rectangle's outline with corners of the given radius.
func (r Rect) Rounded(radius float64) Path {
	radius = min(radius, r.W/2, r.H/2)
	if radius <= 0 {
		return r.Path()
	}
	return r.RoundedXY(radius, radius)
}

// Ellipse returns the ellipse that fills the rectangle.
func (r Rect) Ellipse() Path { return r.RoundedXY(r.W/2, r.H/2) }

// RoundedXY returns the rectangle's outline with elliptical corners.
func (r Rect) RoundedXY(rx, ry float64) Path {
	left, top, right, bottom := r.X, r.Y, r.Right(), r.Bottom()
	p := make(Path, 0, 10)
	at := Vec{left + rx, top}
	p.MoveTo(at)
	for _, arc := range [4][3]Vec{
		{{right - rx, top}, {right, top}, {right, top + ry}},
		{{right, bottom - ry}, {right, bottom}, {right - rx, bottom}},
		{{left + rx, bottom}, {left, bottom}, {left, bottom - ry}},
		{{left, top + ry}, {left, top}, {left + rx, top}},
	} {
		if math.Hypot(arc[0].X-at.X, arc[0].Y-at.Y) > 1e-9 {
			p.LineTo(arc[0])
		}
		p.CornerTo(arc[0], arc[1], arc[2])
		at = arc[2]
	}
	p.Close()
	return p
}

// Transformed returns a copy of the path mapped by m.
func (p Path) Transformed(m Matrix) Path {
	out := make(Path, len(p))
	copy(out, p)
	for i := range out {
		points := out[i].Points()
		for j, point := range points {
			points[j] = m.Apply(point)
		}
	}
	return out
}

// Flatten returns each contour as a polyline that strays from it by no more than tolerance. A
// closed contour ends on its first point.
func (p Path) Flatten(tolerance float64) [][]Vec {
	var contours [][]Vec
	for i := range p {
		s := &p[i]
		if s.Verb == Move || len(contours) == 0 {
			contours = append(contours, []Vec{s.P[0]})
			continue
		}
		line := &contours[len(contours)-1]
		switch s.Verb {
		case Close:
			*line = append(*line, (*line)[0])
		case Line:
			*line = append(*line, s.P[0])
		default:
			*line = appendCurve(*line, s, tolerance)
		}
	}
	return contours
}

// Bounds returns the upright rectangle around the path, to a hundredth of a unit.
func (p Path) Bounds() Rect {
	var space [32]Vec
	points := space[:0]
	var at, start Vec
	for i := range p {
		s := &p[i]
		if s.Verb == Close {
			at = start
			continue
		}
		own := s.Points()
		end := own[len(own)-1]
		if s.Verb == Move {
			start = end
		}
		// A curve whose controls lie between its ends, as a rounded corner's do, stays between them.
		if s.Verb >= Quad && len(points) > 0 && !within(own, at, end) {
			points = appendCurve(append(points, at), s, 0.01)
		}
		points, at = append(points, end), end
	}
	return boundsOf(points)
}

func within(points []Vec, a, b Vec) bool {
	for _, p := range points {
		if (p.X-a.X)*(p.X-b.X) > 0 || (p.Y-a.Y)*(p.Y-b.Y) > 0 {
			return false
		}
	}
	return true
}

// A Curve is a cubic Bézier curve: its start, two controls and its end.
type Curve [4]Vec

// Curve returns a Quad or Cubic segment that starts at a point.
func (s *Segment) Curve(from Vec) Curve {
	if s.Verb == Quad {
		return Curve{from, Between(from, s.P[0], 2.0/3), Between(s.P[1], s.P[0], 2.0/3), s.P[1]}
	}
	return Curve{from, s.P[0], s.P[1], s.P[2]}
}

// At returns the point at t, which runs from 0 to 1.
func (c *Curve) At(t float64) Vec {
	middle := Between(c[1], c[2], t)
	return Between(Between(Between(c[0], c[1], t), middle, t), Between(middle, Between(c[2], c[3], t), t), t)
}

// Steps is how many straight lines follow the curve within a tolerance.
func (c *Curve) Steps(tolerance float64) float64 {
	bend := func(a, b, c Vec) float64 { return math.Hypot(a.X-2*b.X+c.X, a.Y-2*b.Y+c.Y) }
	return math.Ceil(math.Sqrt(0.75 * max(bend(c[0], c[1], c[2]), bend(c[1], c[2], c[3])) / tolerance))
}

// maxCurveSteps bounds the work that a curve with absurd coordinates can cause.
const maxCurveSteps = 256

func appendCurve(line []Vec, s *Segment, tolerance float64) []Vec {
	curve := s.Curve(line[len(line)-1])
	steps := min(curve.Steps(tolerance), maxCurveSteps)
	for step := 1.0; step < steps; step++ {
		line = append(line, curve.At(step/steps))
	}
	return append(line, curve.At(1))
}
