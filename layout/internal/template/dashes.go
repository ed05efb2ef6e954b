package template

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// A dash and its gap take about dashPeriod widths of the line, and at least shortestPeriod millimetres.
	dashPeriod, shortestPeriod = 5, 1.5
	dashShare                  = 0.6
	// mostDashes, on one side, bounds the work for an absurd box.
	mostDashes = 1000
	// A line has a corner where it turns by more than sharpTurn radians.
	sharpTurn = 0.35
)

// dashed returns the dashes of a border. Each corner lies in the middle of a dash, and the dashes
// between two corners are stretched to come out even.
func dashed(path frame.Path, width float64) (dashes frame.Path) {
	period := max(dashPeriod*width, shortestPeriod)
	for start, end := 0, 1; start < len(path); start, end = end, end+1 {
		for end < len(path) && path[end].Verb != frame.Move {
			end++
		}
		var pieces [][]frame.Vec
		for _, side := range sidesOf(path[start:end]) {
			for i, piece := range dashSide(side, period) {
				if last := len(pieces) - 1; i == 0 && last >= 0 {
					pieces[last] = append(pieces[last], piece[1:]...)
				} else {
					pieces = append(pieces, piece)
				}
			}
		}
		if last := len(pieces) - 1; last > 0 && path[end-1].Verb == frame.Close {
			pieces[0], pieces = append(pieces[last], pieces[0][1:]...), pieces[:last]
		}
		for _, piece := range pieces {
			dashes.MoveTo(piece[0])
			for _, point := range piece[1:] {
				dashes.LineTo(point)
			}
		}
	}
	return dashes
}

func distance(a, b frame.Vec) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

// sidesOf flattens a contour and parts it at its corners. The middle of a curve that runs smoothly
// into its neighbours is a corner too: a rounded one.
func sidesOf(contour frame.Path) (sides [][]frame.Vec) {
	var points []frame.Vec
	add := func(p frame.Vec) {
		if len(points) == 0 || distance(points[len(points)-1], p) > 1e-6 {
			points = append(points, p)
		}
	}
	var curves [][2]int
	for i := range contour {
		switch segment := &contour[i]; {
		case segment.Verb == frame.Close:
			add(contour[0].P[0])
		case segment.Verb <= frame.Line || i == 0:
			add(segment.P[0])
		default:
			from := len(points) - 1
			curve := segment.Curve(points[from])
			steps := 2 * min(max(math.Ceil(curve.Steps(0.005)/2), 4), 64)
			for step := 1.0; step <= steps; step++ {
				add(curve.At(step / steps))
			}
			curves = append(curves, [2]int{from, len(points) - 1})
		}
	}
	n := len(points) - 1
	if n < 1 {
		return nil
	}
	closed := contour[len(contour)-1].Verb == frame.Close
	isSharp := func(i int) bool {
		if !closed && i%n == 0 {
			return true
		}
		a, b, c := points[(i+n-1)%n], points[i], points[i%n+1]
		return math.Abs(math.Remainder(math.Atan2(c.Y-b.Y, c.X-b.X)-math.Atan2(b.Y-a.Y, b.X-a.X), 2*math.Pi)) > sharpTurn
	}
	var corners []int
	for i := range n {
		if isSharp(i) {
			corners = append(corners, i)
		}
	}
	for _, curve := range curves {
		if curve[1]-curve[0] > 1 && !isSharp(curve[0]) && !isSharp(curve[1]) {
			corners = append(corners, (curve[0]+curve[1])/2)
		}
	}
	if slices.Sort(corners); corners == nil {
		corners = []int{0}
	}
	corners = append(slices.Compact(corners), corners[0]+n)
	twice := slices.Concat(points, points[1:])
	for i, corner := range corners[1:] {
		sides = append(sides, twice[corners[i]:corner+1])
	}
	return sides
}

// dashSide returns the dashes of a line, which starts and ends with half of one. A line too short
// for a gap is one dash.
func dashSide(side []frame.Vec, period float64) (dashes [][]frame.Vec) {
	along := make([]float64, len(side))
	for i := 1; i < len(side); i++ {
		along[i] = along[i-1] + distance(side[i-1], side[i])
	}
	length := along[len(side)-1]
	count := min(math.Round(length/period), mostDashes)
	if count == 0 {
		return [][]frame.Vec{slices.Clone(side)}
	}
	// at returns the point at a distance along the side, and the index of the next.
	at := func(d float64) (frame.Vec, int) {
		i, _ := slices.BinarySearch(along, d)
		i = min(max(i, 1), len(side)-1)
		return frame.Between(side[i-1], side[i], (d-along[i-1])/(along[i]-along[i-1])), i
	}
	for middle := 0.0; middle <= count; middle++ {
		from, i := at(max(0, middle-dashShare/2) / count * length)
		to, j := at(min(count, middle+dashShare/2) / count * length)
		dashes = append(dashes, slices.Concat([]frame.Vec{from}, side[i:j], []frame.Vec{to}))
	}
	return dashes
}
