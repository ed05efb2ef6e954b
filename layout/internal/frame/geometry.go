package frame

import "math"

// A Vec is a position or a size.
type Vec struct{ X, Y float64 }

// A Rect is an upright rectangle given by its top-left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center is the middle of the rectangle.
func (r Rect) Center() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Corners lists the corners clockwise from the top left.
func (r Rect) Corners() [4]Vec {
	return [4]Vec{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}
}

// Inset moves every edge inwards by d, or outwards if d is negative.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Empty reports whether the rectangle has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Holds reports whether all of inner lies in the rectangle or on its edge.
func (r Rect) Holds(inner Rect) bool {
	return inner.X >= r.X && inner.Y >= r.Y && inner.Right() <= r.Right() && inner.Bottom() <= r.Bottom()
}

// Intersect returns the area that both cover, which is Empty if they are apart.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, min(r.Right(), o.Right()) - x, min(r.Bottom(), o.Bottom()) - y}
}

// Union returns the smallest rectangle around both. The zero Rect adds nothing.
func (r Rect) Union(o Rect) Rect {
	if r == (Rect{}) {
		return o
	}
	if o == (Rect{}) {
		return r
	}
	x, y := min(r.X, o.X), min(r.Y, o.Y)
	return Rect{x, y, max(r.Right(), o.Right()) - x, max(r.Bottom(), o.Bottom()) - y}
}

// A Matrix maps (x, y) to (A*x + C*y + E, B*x + D*y + F). Its methods take the zero value as the
// identity, so read the fields of OrIdentity.
type Matrix struct{ A, B, C, D, E, F float64 }

// Translate returns a move by (x, y).
func Translate(x, y float64) Matrix { return Matrix{1, 0, 0, 1, x, y} }

// Scale returns a scaling about the origin.
func Scale(x, y float64) Matrix { return Matrix{x, 0, 0, y, 0, 0} }

// Rotate returns a clockwise turn about the origin. Quarter turns are exact.
func Rotate(degrees float64) Matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	if math.Mod(degrees, 90) == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	return Matrix{cos, sin, -sin, cos, 0, 0}
}

// OrIdentity returns m, with the zero value spelt out as the identity.
func (m Matrix) OrIdentity() Matrix {
	if m == (Matrix{}) {
		return Matrix{A: 1, D: 1}
	}
	return m
}

// Then returns the map that applies m first and next second.
func (m Matrix) Then(next Matrix) Matrix {
	m, n := m.OrIdentity(), next.OrIdentity()
	return Matrix{
		m.A*n.A + m.B*n.C, m.A*n.B + m.B*n.D,
		m.C*n.A + m.D*n.C, m.C*n.B + m.D*n.D,
		m.E*n.A + m.F*n.C + n.E, m.E*n.B + m.F*n.D + n.F,
	}
}

// About returns m acting about a centre in place of the origin.
func (m Matrix) About(center Vec) Matrix {
	return Translate(-center.X, -center.Y).Then(m).Then(Translate(center.X, center.Y))
}

// Apply maps a position.
func (m Matrix) Apply(p Vec) Vec {
	m = m.OrIdentity()
	return Vec{m.A*p.X + m.C*p.Y + m.E, m.B*p.X + m.D*p.Y + m.F}
}

// ApplyRect returns the upright rectangle around the mapped r.
func (m Matrix) ApplyRect(r Rect) Rect {
	if m = m.OrIdentity(); m.B == 0 && m.C == 0 { // upright, as most are, so two corners will do
		x, right, y, bottom := m.A*r.X+m.E, m.A*r.Right()+m.E, m.D*r.Y+m.F, m.D*r.Bottom()+m.F
		return Rect{min(x, right), min(y, bottom), math.Abs(right - x), math.Abs(bottom - y)}
	}
	corners := r.Corners()
	for i, corner := range corners {
		corners[i] = m.Apply(corner)
	}
	return boundsOf(corners[:])
}

// Invert returns the map that undoes m, and false if m flattens the plane.
func (m Matrix) Invert() (Matrix, bool) {
	m = m.OrIdentity()
	det := m.A*m.D - m.B*m.C
	if det == 0 {
		return Matrix{}, false
	}
	return Matrix{
		m.D / det, -m.B / det, -m.C / det, m.A / det,
		(m.C*m.F - m.D*m.E) / det, (m.B*m.E - m.A*m.F) / det,
	}, true
}

// Stretch is the larger of the factors by which m scales the two axes.
func (m Matrix) Stretch() float64 {
	if m = m.OrIdentity(); m.B == 0 && m.C == 0 {
		return max(math.Abs(m.A), math.Abs(m.D))
	}
	return max(math.Hypot(m.A, m.B), math.Hypot(m.C, m.D))
}

func boundsOf(points []Vec) Rect {
	if len(points) == 0 {
		return Rect{}
	}
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low = Vec{min(low.X, p.X), min(low.Y, p.Y)}
		high = Vec{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// Between returns the point that lies a share t of the way from a to b.
func Between(a, b Vec, t float64) Vec { return Vec{a.X + (b.X-a.X)*t, a.Y + (b.Y-a.Y)*t} }
