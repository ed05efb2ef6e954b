package frame

import (
	"math"
	"slices"
)

// A ring is the corners of a polygon. Clockwise on the page, its area is positive.
type ring []Vec

func (v Vec) minus(o Vec) Vec            { return Vec{v.X - o.X, v.Y - o.Y} }
func (v Vec) along(o Vec, t float64) Vec { return Vec{v.X + o.X*t, v.Y + o.Y*t} }
func (v Vec) cross(o Vec) float64        { return v.X*o.Y - v.Y*o.X }
func (v Vec) dot(o Vec) float64          { return v.X*o.X + v.Y*o.Y }
func (v Vec) length() float64            { return math.Sqrt(v.dot(v)) }

// side returns the ends of the side that starts at a corner.
func (r ring) side(i int) (from, to Vec) {
	if i+1 == len(r) {
		return r[i], r[0]
	}
	return r[i], r[i+1]
}

func (r ring) area() float64 {
	sum := 0.0
	for i := range r {
		a, b := r.side(i)
		sum += a.cross(b)
	}
	return sum / 2
}

// simplified leaves out corners that repeat, or that lie on the way between their neighbours.
func (r ring) simplified() ring {
	if r = slices.Compact(slices.Clone(r)); len(r) > 1 && r[0] == r[len(r)-1] {
		r = r[1:]
	}
	var kept ring
	for i := range r {
		p, next := r.side(i)
		in, out := p.minus(r[(i+len(r)-1)%len(r)]), next.minus(p)
		if in.cross(out) != 0 || in.dot(out) < 0 {
			kept = append(kept, p)
		}
	}
	return kept
}

// squaredDistance is from a point to the nearest point between a and b.
func squaredDistance(p, a, b Vec) float64 {
	side, away := b.minus(a), p.minus(a)
	if t := away.dot(side); t > 0 {
		away = away.along(side, -min(1, t/side.dot(side)))
	}
	return away.dot(away)
}

// depth is the distance from a point to the nearest side, and negative outside.
func (r ring) depth(p Vec) float64 {
	least := math.Inf(1)
	for i := range r {
		a, b := r.side(i)
		if d := squaredDistance(p, a, b); d < least {
			least = d
		}
	}
	if Encloses([][]Vec{r}, p) {
		return math.Sqrt(least)
	}
	return -math.Sqrt(least)
}

// crossing returns the shares of the way from a to b and from c to d at which the two lines cross.
func crossing(a, b, c, d Vec) (t, u float64, ok bool) {
	ab, cd, ac := b.minus(a), d.minus(c), c.minus(a)
	turn := ab.cross(cd)
	t, u = ac.cross(cd)/turn, ac.cross(ab)/turn
	return t, u, t > 0 && t < 1 && u > 0 && u < 1
}

// touchesItself reports whether two sides of a ring in the unit square cross, or a corner lies on
// a side that is not its own.
func (r ring) touchesItself() bool {
	for i := range r {
		a, b := r.side(i)
		for j := range r {
			if j == i || j == (i+1)%len(r) {
				continue
			}
			c, d := r.side(j)
			if _, _, crosses := crossing(a, b, c, d); crosses && d != a || squaredDistance(c, a, b) < 1e-18 {
				return true
			}
		}
	}
	return false
}
