package raster

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// A row of pixels is sampled on this many lines, each to this many steps per pixel. Unlike
	// summing signed areas, this is right where contours overlap, as the pieces of a stroke do.
	linesPerRow   = 16
	stepsPerPixel = 256
)

// A spanFunc receives the pixels from <= x < to of row y, which a mark covers by cover/255.
type spanFunc func(y, from, to int, cover uint8)

// An edge crosses the sample lines first <= line < end.
type edge struct {
	// x is where it crosses the current line and slope the move to the next, in pixels.
	x, slope            float64
	first, end, winding int32
}

// A scanner turns polygons into spans.
type scanner struct {
	window        image.Rectangle
	edges, active []edge
	// changes holds, for the current row, how each pixel's coverage differs from the one before.
	// It is all zero between rows.
	changes []int32
	// faulty is set once a coordinate was not a number.
	faulty bool
}

// begin starts a mark, of which only the part inside window matters.
func (s *scanner) begin(window image.Rectangle) { s.window, s.edges = window, s.edges[:0] }

// addEdge takes one side of a polygon, in pixels.
func (s *scanner) addEdge(a, b frame.Vec) {
	if sum := a.X + a.Y + b.X + b.Y; math.IsNaN(sum) || math.IsInf(sum, 0) {
		s.faulty = true
		return
	}
	winding := int32(1)
	if a.Y > b.Y {
		a, b, winding = b, a, -1
	}
	first := max(math.Ceil(a.Y*linesPerRow-0.5), float64(s.window.Min.Y)*linesPerRow)
	end := min(math.Ceil(b.Y*linesPerRow-0.5), float64(s.window.Max.Y)*linesPerRow)
	if first >= end || min(a.X, b.X) >= float64(s.window.Max.X) {
		return
	}
	slope := (b.X - a.X) / (b.Y - a.Y)
	x := a.X + ((first+0.5)/linesPerRow-a.Y)*slope
	s.edges = append(s.edges, edge{x - float64(s.window.Min.X), slope / linesPerRow, int32(first), int32(end), winding})
}

// scan emits the mark's spans, from the top down and from left to right.
func (s *scanner) scan(evenOdd bool, emit spanFunc) {
	width := s.window.Dx()
	if len(s.changes) < width+2 {
		s.changes = make([]int32, width+2)
	}
	rule := int32(-1)
	if evenOdd {
		rule = 1
	}
	slices.SortFunc(s.edges, func(a, b edge) int { return cmp.Compare(a.first, b.first) })
	s.active = s.active[:0]
	for waiting, y := s.edges, int32(0); len(waiting) > 0 || len(s.active) > 0; y++ {
		if len(s.active) == 0 {
			y = int32(math.Floor(float64(waiting[0].first) / linesPerRow))
		}
		left, right := width, 0
		for line := y * linesPerRow; line < (y+1)*linesPerRow; line++ {
			for len(waiting) > 0 && waiting[0].first == line {
				s.active, waiting = append(s.active, waiting[0]), waiting[1:]
			}
			if len(s.active) > 0 {
				from, to := s.sample(line, rule)
				left, right = min(left, from), max(right, to)
			}
		}
		s.emitRow(int(y), left, right, emit)
	}
}

// sample adds one line's coverage to changes, and returns the first and last pixel that it touched.
// A winding number is inside the mark if it has any bit of rule.
func (s *scanner) sample(line, rule int32) (left, right int) {
	sortByX(s.active)
	width := s.window.Dx()
	left = width
	var winding int32
	kept := 0
	for _, e := range s.active {
		wasInside := winding&rule != 0
		winding += e.winding
		if inside := winding&rule != 0; inside != wasInside {
			step := 0
			if e.x >= float64(width) {
				step = width * stepsPerPixel
			} else if e.x > 0 {
				step = int(e.x*stepsPerPixel + 0.5)
			}
			x, part, sign := step/stepsPerPixel, int32(step%stepsPerPixel), int32(-1)
			if inside {
				sign = 1
			}
			s.changes[x] += sign * (stepsPerPixel - part)
			s.changes[x+1] += sign * part
			left, right = min(left, x), x+1
		}
		if line+1 < e.end {
			e.x += e.slope
			s.active[kept] = e
			kept++
		}
	}
	s.active = s.active[:kept]
	if winding&rule != 0 {
		// The edge that ends this stretch lies beyond the window.
		s.changes[width] -= stepsPerPixel
		right = width + 1
	}
	return left, right
}

// sortByX sorts by insertion, since edges seldom swap places, unless they prove to be in a tangle.
func sortByX(edges []edge) {
	moves := 0
	for i := 1; i < len(edges); i++ {
		for j := i; j > 0 && edges[j].x < edges[j-1].x; j-- {
			edges[j], edges[j-1] = edges[j-1], edges[j]
			moves++
		}
		if moves > 16*len(edges) {
			slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.x, b.x) })
			return
		}
	}
}

func (s *scanner) emitRow(y, left, right int, emit spanFunc) {
	if left > right {
		return
	}
	const full = linesPerRow * stepsPerPixel
	var sum int32
	var cover uint8
	from, changes := 0, s.changes[left:right+1]
	for i, change := range changes {
		if change == 0 {
			continue
		}
		changes[i] = 0
		sum += change
		if next := uint8((sum*255 + full/2) / full); next != cover {
			x := s.window.Min.X + left + i
			if cover > 0 {
				emit(y, from, x, cover)
			}
			from, cover = x, next
		}
	}
}
