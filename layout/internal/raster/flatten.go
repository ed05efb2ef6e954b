package raster

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// flatness is how far, in pixels, a polygon may stray from the curve that it stands for.
	flatness = 0.04
	// mostSteps bounds the work that one curve with absurd coordinates can cause.
	mostSteps = 512
)

// A vertex is a point of a flattened contour.
type vertex struct {
	frame.Vec
	// smooth is set inside a curve, where a stroke bends and has no join.
	smooth bool
}

// addPath gives the scanner a path to fill.
func (p *painter) addPath(path frame.Path, m frame.Matrix) {
	p.flatten(path, flatness/m.Stretch(), func(line []vertex, _ bool) {
		from := m.Apply(line[len(line)-1].Vec)
		for _, v := range line {
			to := m.Apply(v.Vec)
			p.addEdge(from, to)
			from = to
		}
	})
}

// flatten passes on each contour as a polyline with no repeated points, which is valid during the
// call. A closed one ends on its first point. A lone Move is no contour.
func (p *painter) flatten(path frame.Path, tolerance float64, contour func(line []vertex, closed bool)) {
	line, drawn := p.points[:0], false
	for i := range path {
		switch s := &path[i]; {
		case s.Verb == frame.Move || i == 0:
			if drawn {
				contour(line, false)
			}
			line, drawn = append(line[:0], vertex{Vec: s.P[0]}), false
		case s.Verb == frame.Close:
			line = extend(line, line[0])
			contour(line, true)
			line, drawn = line[:1], false
		case s.Verb == frame.Line:
			line, drawn = extend(line, vertex{Vec: s.P[0]}), true
		default:
			line, drawn = extendByCurve(line, s, tolerance), true
		}
	}
	if drawn {
		contour(line, false)
	}
	p.points = line
}

// extend drops a point that only rounding sets apart from the last: the way to it means nothing.
func extend(line []vertex, v vertex) []vertex {
	last := &line[len(line)-1]
	if math.Abs(v.X-last.X)+math.Abs(v.Y-last.Y) <= 1e-12*(math.Abs(last.X)+math.Abs(last.Y)) {
		last.smooth = last.smooth && v.smooth
		return line
	}
	return append(line, v)
}

func extendByCurve(line []vertex, s *frame.Segment, tolerance float64) []vertex {
	curve := s.Curve(line[len(line)-1].Vec)
	wanted := curve.Steps(tolerance)
	steps := stepsFor(wanted)
	for i := 1; i < steps; i++ {
		line = extend(line, vertex{curve.At(float64(i) / float64(steps)), true})
	}
	if math.IsNaN(wanted) {
		curve[3].X = wanted // for the scanner to report
	}
	return extend(line, vertex{Vec: curve[3]})
}

// stepsFor rounds any number up into the range from 1 to mostSteps.
func stepsFor(wanted float64) int {
	if wanted > 1 {
		return int(min(math.Ceil(wanted), mostSteps))
	}
	return 1
}

// along returns the point at a distance from p in a direction of length 1.
func along(p, direction frame.Vec, distance float64) frame.Vec {
	return frame.Vec{X: p.X + direction.X*distance, Y: p.Y + direction.Y*distance}
}

// heading returns the direction and the distance from a to b.
func heading(a, b frame.Vec) (frame.Vec, float64) {
	length := math.Hypot(b.X-a.X, b.Y-a.Y)
	return frame.Vec{X: (b.X - a.X) / length, Y: (b.Y - a.Y) / length}, length
}
