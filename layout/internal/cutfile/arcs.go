package cutfile

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// tolerance is how far, in mm, an arc may stray from the curve that it stands for.
	tolerance = 0.01
	// mostHalvings bounds the work on a curve with a cusp.
	mostHalvings = 10
	// bezierError is how far the four curves that draw a circle stray from it, as a share of its radius.
	bezierError = 0.0003
)

// A vertex starts one side of an outline. The side's bulge is its height over half its chord: 0 if
// it is straight, and above 0 if it turns from the x axis towards the y axis.
type vertex struct {
	at    frame.Vec
	bulge float64
}

// vertices follows a closed contour with straight lines and arcs, which a blade cuts more smoothly
// than many short lines.
func vertices(contour frame.Path) []vertex {
	var all []vertex
	at := contour[0].P[0]
	lineTo := func(end frame.Vec) {
		if distance(at, end) > tolerance {
			all, at = append(all, vertex{at: at}), end
		}
	}
	for _, segment := range contour[1:] {
		switch segment.Verb {
		case frame.Line:
			lineTo(segment.P[0])
		case frame.Quad, frame.Cubic:
			curve := segment.Curve(at)
			all, at = append(all, arcs(&curve, 0, 1, mostHalvings)...), curve[3]
		}
	}
	lineTo(contour[0].P[0])
	return all
}

// arcs follows a stretch of a curve, which it halves until one arc is close enough.
func arcs(curve *frame.Curve, from, to float64, halvings int) []vertex {
	middle := (from + to) / 2
	start, through, end := curve.At(from), curve.At(middle), curve.At(to)
	// An arc turns twice as far as the two chords that meet at any point of it.
	first, second := minus(through, start), minus(end, through)
	turn := 2 * math.Atan2(cross(first, second), dot(first, second))
	near := math.Abs(turn) < math.Pi
	for share := 0.125; share < 1; share += 0.125 {
		near = near && offArc(curve.At(from+(to-from)*share), start, end, turn) <= tolerance
	}
	switch {
	case distance(start, through)+distance(through, end) < tolerance/10:
		return nil
	case near || halvings == 0:
		return []vertex{{start, math.Tan(turn / 4)}}
	}
	return append(arcs(curve, from, middle, halvings-1), arcs(curve, middle, to, halvings-1)...)
}

// offArc is the distance of p from the circle on which an arc turns by an angle from start to end.
func offArc(p, start, end frame.Vec, turn float64) float64 {
	chord := minus(end, start)
	if math.Abs(turn) < 1e-6 {
		return math.Abs(cross(chord, minus(p, start))) / distance(start, end)
	}
	middle, reach := frame.Between(start, end, 0.5), 0.5/math.Tan(turn/2)
	center := frame.Vec{X: middle.X - chord.Y*reach, Y: middle.Y + chord.X*reach}
	return math.Abs(distance(center, p) - distance(center, start))
}

// asCircle reports whether a contour is a circle, and which.
func asCircle(contour frame.Path) (center frame.Vec, radius float64, ok bool) {
	box := contour.Bounds()
	center, radius = box.Center(), box.W/2
	points := contour.Flatten(tolerance)[0]
	for i := 1; i < len(points); i++ {
		// The corners of a hexagon lie on a circle too, but the middles of its sides do not.
		for _, p := range []frame.Vec{points[i], frame.Between(points[i-1], points[i], 0.5)} {
			if math.Abs(distance(center, p)-radius) > 2*tolerance+bezierError*radius {
				return center, radius, false
			}
		}
	}
	return center, radius, true
}

func minus(a, b frame.Vec) frame.Vec  { return frame.Vec{X: a.X - b.X, Y: a.Y - b.Y} }
func cross(a, b frame.Vec) float64    { return a.X*b.Y - a.Y*b.X }
func dot(a, b frame.Vec) float64      { return a.X*b.X + a.Y*b.Y }
func distance(a, b frame.Vec) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
