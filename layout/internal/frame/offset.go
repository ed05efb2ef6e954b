package frame

import (
	"cmp"
	"math"
	"slices"
)

const (
	// arcTolerance is how far, in millimetres, the sides that round a corner stray from their arc.
	arcTolerance = 0.005
	// speck is the area, in square millimetres, under which a contour is a trace of rounding.
	speck = 1e-4
)

// offset returns the line that runs a distance outside a clockwise ring, or inside if that is
// negative. A piece may fall into parts or vanish, and a bay may close to a hole, which runs the other way.
func (r ring) offset(distance float64) []ring {
	if distance == 0 {
		return []ring{r}
	}
	var moved ring
	tangled := false
	for i := range r {
		p, next := r.side(i)
		in, out := p.minus(r[(i+len(r)-1)%len(r)]), next.minus(p)
		from, to := Vec{in.Y / in.length(), -in.X / in.length()}, Vec{out.Y / out.length(), -out.X / out.length()}
		turn := math.Atan2(in.cross(out), in.dot(out))
		overshoot := math.Abs(distance * math.Tan(turn/2))
		step := 2 * math.Acos(max(0.9, 1-arcTolerance/math.Abs(distance)))
		switch parts := turn*distance > 0; {
		case parts && math.Abs(turn) > step: // an arc joins the sides
			steps := math.Ceil(math.Abs(turn) / step)
			for n := 0.0; n <= steps; n++ {
				sin, cos := math.Sincos(turn * n / steps)
				moved = append(moved, p.along(Vec{from.X*cos - from.Y*sin, from.X*sin + from.Y*cos}, distance))
			}
		case parts || overshoot < min(in.length(), out.length())/2: // the sides meet
			moved = append(moved, p.along(from.along(to, 1), distance/(1+from.dot(to))))
		default: // a side may be lost, in a loop that untangled takes away
			moved, tangled = append(moved, p.along(from, distance), p, p.along(to, distance)), true
		}
	}
	if !tangled && !moved.touchesItself() {
		return []ring{moved}
	}
	return moved.untangled()
}

// untangled returns the edges of the area that a ring winds round clockwise.
func (r ring) untangled() []ring {
	// A shake, far too small to print, leaves no two sides on one line and no corner on a side.
	for i := range r {
		sin, cos := math.Sincos(float64(i * i))
		r[i] = r[i].along(Vec{cos, sin}, 1e-6)
	}
	type stop struct {
		share float64
		at    Vec
		// change is what passing the stop does to the ring's turns round the way.
		change int
	}
	stops := make([][]stop, len(r))
	next := map[Vec]Vec{}
	var starts []Vec
	for i := range r {
		a, b := r.side(i)
		for j := i + 2; j < len(r); j++ {
			c, d := r.side(j)
			if t, u, ok := crossing(a, b, c, d); ok && d != a {
				at, change := Between(a, b, t), cmp.Compare(d.minus(c).cross(b.minus(a)), 0)
				stops[i], stops[j] = append(stops[i], stop{t, at, change}), append(stops[j], stop{u, at, -change})
			}
		}
		slices.SortFunc(stops[i], func(p, q stop) int { return cmp.Compare(p.share, q.share) })
		way := slices.Concat([]stop{{0, a, 0}}, stops[i], []stop{{1, b, 0}})
		stops[i] = nil
		// The turns are counted once, on the longest stretch, and the stops give them for the others.
		longest := 0
		for n := range way[1:] {
			if way[n+1].share-way[n].share > way[longest+1].share-way[longest].share {
				longest = n
			}
		}
		turns := r.windingBeside(i, Between(way[longest].at, way[longest+1].at, 0.5))
		for _, passed := range way[:longest+1] {
			turns -= passed.change
		}
		for n, from := range way[:len(way)-1] {
			if turns += from.change; turns == 0 {
				next[from.at], starts = way[n+1].at, append(starts, from.at)
			}
		}
	}
	var contours []ring
	for _, at := range starts {
		var contour ring
		for to, ok := next[at]; ok; to, ok = next[at] {
			delete(next, at)
			contour, at = append(contour, at), to
		}
		if math.Abs(contour.area()) > speck {
			contours = append(contours, contour)
		}
	}
	return contours
}

// windingBeside counts the ring's clockwise turns round the place just outside a point of one side.
func (r ring) windingBeside(side int, p Vec) (turns int) {
	from, to := r.side(side)
	along := to.minus(from)
	for i := range r {
		a, b := r.side(i)
		a, b = a.minus(p), b.minus(p)
		switch before, after := a.dot(along) > 0, b.dot(along) > 0; {
		case i == side:
		case !before && after && a.cross(b) > 0:
			turns++
		case before && !after && a.cross(b) < 0:
			turns--
		}
	}
	return turns
}
