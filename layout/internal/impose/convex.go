package impose

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func dot(a, b frame.Vec) float64 { return a.X*b.X + a.Y*b.Y }

func distance(a, b frame.Vec) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// cornersOf lists the corners of an outline. A curve gives many.
func cornersOf(outline frame.Path) []frame.Vec {
	var corners []frame.Vec
	for _, contour := range outline.Flatten(flatness) {
		for i, p := range contour {
			if distance(p, contour[(i+1)%len(contour)]) > slack {
				corners = append(corners, p)
			}
		}
	}
	return corners
}

// centroid is the mean of the corners, which is the middle of a tile.
func centroid(corners []frame.Vec) (middle frame.Vec) {
	for i, p := range corners {
		middle = frame.Between(middle, p, 1/float64(i+1))
	}
	return middle
}

// An edge is one side of a convex polygon. outwards is at right angles to it, and 1 long.
type edge struct{ from, to, outwards frame.Vec }

// beyond measures a point in the direction outwards.
func (e edge) beyond(p frame.Vec) float64 { return dot(e.outwards, p) }

func sidesOf(corners []frame.Vec) []edge {
	middle, sides := centroid(corners), make([]edge, len(corners))
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		length := distance(from, to)
		side := edge{from, to, frame.Vec{X: (to.Y - from.Y) / length, Y: (from.X - to.X) / length}}
		if side.beyond(middle) > side.beyond(from) {
			side.outwards = frame.Vec{X: -side.outwards.X, Y: -side.outwards.Y}
		}
		sides[i] = side
	}
	return sides
}

// keep returns the part of a convex polygon whose dot product with a direction is at most limit.
func keep(polygon []frame.Vec, direction frame.Vec, limit float64) []frame.Vec {
	var kept []frame.Vec
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		a, b := dot(direction, from)-limit, dot(direction, to)-limit
		if a <= 0 {
			kept = append(kept, from)
		}
		if a*b < 0 {
			kept = append(kept, frame.Between(from, to, a/(a-b)))
		}
	}
	return kept
}
