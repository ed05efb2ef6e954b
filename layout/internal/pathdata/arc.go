package pathdata

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// An arc is part of an ellipse, given by its ends as SVG gives it.
type arc struct {
	from, to, radii  frame.Vec
	degrees          float64
	large, clockwise bool
}

// appendTo draws the arc as cubic curves of a quarter turn at most.
func (a arc) appendTo(path *frame.Path) {
	if a.from == a.to {
		return
	}
	// Work where the ellipse is the unit circle and the chord's middle is the origin.
	rx, ry := math.Abs(a.radii.X), math.Abs(a.radii.Y)
	half := frame.Rotate(-a.degrees).Apply(frame.Vec{X: (a.from.X - a.to.X) / 2, Y: (a.from.Y - a.to.Y) / 2})
	x, y := half.X/rx, half.Y/ry
	reach := math.Hypot(x, y)
	if min(rx, ry) < 1/maxCoordinate || reach == 0 {
		path.LineTo(a.to)
		return
	}
	if reach > 1 { // radii that cannot span the ends grow until they do
		rx, ry, x, y, reach = rx*reach, ry*reach, x/reach, y/reach, 1
	}
	rise, sweep := math.Sqrt(1-reach*reach), 2*math.Asin(reach)
	if a.large == a.clockwise {
		rise = -rise
	}
	if a.large {
		sweep = 2*math.Pi - sweep
	}
	if !a.clockwise {
		sweep = -sweep
	}
	cx, cy := rise*(y/reach), -rise*(x/reach)
	back := frame.Scale(rx, ry).Then(frame.Rotate(a.degrees)).
		Then(frame.Translate((a.from.X+a.to.X)/2, (a.from.Y+a.to.Y)/2))
	// point lies on the tangent at an angle, a distance along it.
	point := func(angle, along float64) frame.Vec {
		sin, cos := math.Sincos(angle)
		return back.Apply(frame.Vec{X: cx + cos - along*sin, Y: cy + sin + along*cos})
	}
	pieces := max(1, math.Ceil(math.Abs(sweep)/(math.Pi/2)-1e-6))
	angle, step := math.Atan2(y-cy, x-cx), sweep/pieces
	handle := 4.0 / 3 * math.Tan(step/4)
	for ; pieces > 0; pieces, angle = pieces-1, angle+step {
		end := a.to
		if pieces > 1 {
			end = point(angle+step, 0)
		}
		path.CubicTo(point(angle, handle), point(angle+step, -handle), end)
	}
}
