package raster

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A pen outlines strokes in the path's own coordinates, so any transform distorts them as it
// should. Each side, join and cap is a clockwise polygon, and the nonzero rule unites them.
type pen struct {
	*frame.Stroke
	scanner  *scanner
	toPixels frame.Matrix
	// radius is half the width, and tolerance is flatness in the path's units.
	radius, tolerance float64
}

func (p *painter) pen(s *frame.Stroke, m frame.Matrix) *pen {
	return &pen{s, p.scanner, m, s.Width / 2, flatness / m.Stretch()}
}

func (p *painter) stroke(path frame.Path, s *frame.Stroke, m frame.Matrix) {
	toPath, ok := m.Invert()
	if !ok {
		return
	}
	pen, ink := p.pen(s, m), p.ink(s.Paint, m)
	p.begin(p.clip.bounds)
	if dashes := newDasher(pen, toPath.ApplyRect(rectOf(p.clip.bounds)).Inset(-s.Reach())); dashes != nil {
		p.flatten(path, pen.tolerance, dashes.trace)
		if !dashes.exhausted() {
			p.scan(false, p.clip.through(ink))
			return
		}
		// Dashes too fine or too many to draw look like a paler solid line.
		p.begin(p.clip.bounds)
		ink = faded(ink, dashes.density())
	}
	p.flatten(path, pen.tolerance, pen.trace)
	p.scan(false, p.clip.through(ink))
}

// trace outlines a solid contour.
func (n *pen) trace(line []vertex, closed bool) {
	if len(line) == 1 {
		// With no direction, only round caps have a shape.
		if n.Cap == frame.RoundCap {
			n.dot(line[0].Vec, frame.Vec{X: 1})
		}
		return
	}
	var first, last frame.Vec
	for i, from := range line[:len(line)-1] {
		direction, _ := heading(from.Vec, line[i+1].Vec)
		n.side(from.Vec, line[i+1].Vec, direction)
		if i == 0 {
			first = direction
		} else {
			n.join(from, last, direction)
		}
		last = direction
	}
	if closed {
		n.join(line[0], last, first)
		return
	}
	n.cap(line[0].Vec, frame.Vec{X: -first.X, Y: -first.Y})
	n.cap(line[len(line)-1].Vec, last)
}

// leftOf turns a direction a quarter anticlockwise, with y running down.
func leftOf(d frame.Vec) frame.Vec { return frame.Vec{X: d.Y, Y: -d.X} }

func (n *pen) side(from, to, direction frame.Vec) {
	left := leftOf(direction)
	n.polygon(along(from, left, n.radius), along(to, left, n.radius), along(to, left, -n.radius), along(from, left, -n.radius))
}

// join fills the wedge that opens on the outside of a corner.
func (n *pen) join(at vertex, in, out frame.Vec) {
	sin, cos := in.X*out.Y-in.Y*out.X, in.X*out.X+in.Y*out.Y
	if sin < 0 {
		// Walked backwards, a left turn is a right turn.
		in, out = frame.Vec{X: -out.X, Y: -out.Y}, frame.Vec{X: -in.X, Y: -in.Y}
	}
	sin = math.Abs(sin)
	from, to := along(at.Vec, leftOf(in), n.radius), along(at.Vec, leftOf(out), n.radius)
	switch limit := n.Miter(); {
	case sin == 0 && cos > 0:
	case at.smooth || n.Join == frame.RoundJoin:
		n.sector(at.Vec, from, to, math.Atan2(sin, cos))
	case n.Join == frame.MiterJoin && limit*limit*(1+cos) >= 2:
		n.polygon(at.Vec, from, along(from, in, n.radius*sin/(1+cos)), to)
	default:
		n.polygon(at.Vec, from, to)
	}
}

func (n *pen) cap(at, outwards frame.Vec) {
	switch left := leftOf(outwards); n.Cap {
	case frame.RoundCap:
		n.sector(at, along(at, left, n.radius), along(at, left, -n.radius), math.Pi)
	case frame.SquareCap:
		n.side(at, along(at, outwards, n.radius), outwards)
	}
}

// dot outlines a dash of no length.
func (n *pen) dot(at, direction frame.Vec) {
	n.cap(at, direction)
	n.cap(at, frame.Vec{X: -direction.X, Y: -direction.Y})
}

// sector adds a slice of a disc, whose arc runs clockwise through angle radians.
func (n *pen) sector(center, from, to frame.Vec, angle float64) {
	var few [16]frame.Vec
	points := append(few[:0], center, from)
	if steps := stepsFor(angle * math.Sqrt(n.radius/(8*n.tolerance))); steps > 1 {
		sin, cos := math.Sincos(angle / float64(steps))
		x, y := from.X-center.X, from.Y-center.Y
		for range steps - 1 {
			x, y = x*cos-y*sin, x*sin+y*cos
			points = append(points, frame.Vec{X: center.X + x, Y: center.Y + y})
		}
	}
	n.polygon(append(points, to)...)
}

func (n *pen) polygon(points ...frame.Vec) {
	from := n.toPixels.Apply(points[len(points)-1])
	for _, point := range points {
		to := n.toPixels.Apply(point)
		n.scanner.addEdge(from, to)
		from = to
	}
}
