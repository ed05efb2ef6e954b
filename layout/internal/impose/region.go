package impose

import (
	"iter"
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// probeOffset is how far from an edge a probe lies, and probeStep how far from the next.
	probeOffset = 0.02
	probeStep   = 0.5
	// flatness is how far an edge may stray from the curve that it stands for.
	flatness = 0.01
)

// A region is the area that a fill, a stroke or a clip covers.
type region struct {
	edges   [][2]frame.Vec
	bounds  frame.Rect
	evenOdd bool
	// reach is half the width of a stroke, and 0 for a fill. Joins and caps count as round.
	reach float64
}

func filled(path frame.Path, m frame.Matrix, evenOdd bool) *region {
	return newRegion(path.Transformed(m), evenOdd, 0)
}

func newRegion(path frame.Path, evenOdd bool, reach float64) *region {
	r := &region{bounds: path.Bounds().Inset(-reach), evenOdd: evenOdd, reach: reach}
	for _, contour := range path.Flatten(flatness) {
		if reach == 0 {
			contour = append(contour, contour[0])
		}
		for i := 1; i < len(contour); i++ {
			if contour[i-1] != contour[i] {
				r.edges = append(r.edges, [2]frame.Vec{contour[i-1], contour[i]})
			}
		}
	}
	return r
}

func (r *region) contains(p frame.Vec) bool {
	if !r.bounds.Holds(frame.Rect{X: p.X, Y: p.Y}) {
		return false
	}
	winding := 0
	for _, edge := range r.edges {
		a, b := edge[0], edge[1]
		dx, dy, px, py := b.X-a.X, b.Y-a.Y, p.X-a.X, p.Y-a.Y
		switch cross := dx*py - dy*px; {
		case r.reach > 0:
			t := min(1, max(0, (px*dx+py*dy)/(dx*dx+dy*dy)))
			if math.Hypot(px-t*dx, py-t*dy) <= r.reach {
				return true
			}
		case a.Y <= p.Y && p.Y < b.Y && cross > 0:
			winding++
		case b.Y <= p.Y && p.Y < a.Y && cross < 0:
			winding--
		}
	}
	if r.evenOdd {
		return winding%2 != 0
	}
	return winding != 0
}

// probes yields points just inside and just outside the region's boundary, wherever that passes
// through area.
func (r *region) probes(area frame.Rect) iter.Seq[frame.Vec] {
	offsets := []float64{r.reach + probeOffset, -r.reach - probeOffset}
	if r.reach > 0 {
		inside := max(0, r.reach-probeOffset)
		offsets = append(offsets, inside, -inside)
	}
	return func(yield func(frame.Vec) bool) {
		for _, edge := range r.edges {
			dx, dy := edge[1].X-edge[0].X, edge[1].Y-edge[0].Y
			length := math.Hypot(dx, dy)
			dx, dy = dx/length, dy/length
			// Only the stretch near the area is walked, so an absurdly long edge costs no more.
			center, radius := area.Center(), math.Hypot(area.W, area.H)/2
			nearest := (center.X-edge[0].X)*dx + (center.Y-edge[0].Y)*dy
			from, to := max(0, nearest-radius), min(length, nearest+radius)
			steps := math.Ceil((to - from) / probeStep)
			for step := 0.5; step < steps; step++ {
				along := from + (to-from)*step/steps
				for _, offset := range offsets {
					if !yield(frame.Vec{X: edge[0].X + dx*along - dy*offset, Y: edge[0].Y + dy*along + dx*offset}) {
						return
					}
				}
			}
		}
	}
}
