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
		for line, end := y*linesPerRow, (y+1)*linesPerRow; line < end; {
			for len(waiting) > 0 && waiting[0].first == line {
				s.active, waiting = append(s.active, waiting[0]), waiting[1:]
			}
			until := end
			if len(waiting) > 0 {
				until = min(until, waiting[0].first)
			}
			until = s.order(line, until)
			from, to := s.sample(line, until, rule)
			left, right, line = min(left, from), max(right, to), until
		}
		s.emitRow(int(y), left, right, emit)
	}
}

// order sorts the active edges, and returns a line, no later than until, before which none of them
// ends or passes another. So many lines can be sampled at once.
func (s *scanner) order(line, until int32) int32 {
	edges := s.active
	sortByX(edges)
	for i := range edges {
		until = min(until, edges[i].end)
	}
	for i := 1; i < len(edges) && until > line+1; i++ {
		gap, closing := edges[i].x-edges[i-1].x, edges[i-1].slope-edges[i].slope
		if closing*float64(until-line-1) > gap {
			until = line + 1 + int32(max(0, min(gap/closing, float64(until-line-1))))
		}
	}
	return until
}

// sample adds the coverage of the lines from line up to until to changes, and returns the first and
// last pixel that it touched. A winding number is inside the mark if it has any bit of rule.
func (s *scanner) sample(line, until, rule int32) (left, right int) {
	width, lines := s.window.Dx(), until-line
	left = width
	var winding int32
	kept := 0
	for i := range s.active {
		e := &s.active[i]
		wasInside := winding&rule != 0
		winding += e.winding
		if inside := winding&rule != 0; inside != wasInside {
			sign := int32(-1)
			if inside {
				sign = 1
			}
			first, last := stepAt(e.x, width), stepAt(e.x+e.slope*float64(lines-1), width)
			if first/stepsPerPixel == last/stepsPerPixel {
				s.cross((first+last)/2, sign*lines)
			} else {
				for n := range lines {
					s.cross(stepAt(e.x+e.slope*float64(n), width), sign)
				}
			}
			left, right = min(left, min(first, last)/stepsPerPixel), max(right, max(first, last)/stepsPerPixel+1)
		}
		if until < e.end {
			e.x += e.slope * float64(lines)
			if kept != i {
				s.active[kept] = *e
			}
			kept++
		}
	}
	s.active = s.active[:kept]
	if winding&rule != 0 {
		// The edge that ends this stretch lies beyond the window.
		s.changes[width] -= stepsPerPixel * lines
		right = width + 1
	}
	return left, right
}

// stepAt returns the step nearest to x within a window of the given width.
func stepAt(x float64, width int) int {
	if x >= float64(width) {
		return width * stepsPerPixel
	}
	if x > 0 {
		return int(x*stepsPerPixel + 0.5)
	}
	return 0
}

// cross records that so many lines enter the mark at a step, or leave it if lines is negative.
func (s *scanner) cross(step int, lines int32) {
	x, part := uint(step)/stepsPerPixel, int32(uint(step)%stepsPerPixel)
	s.changes[x] += lines * (stepsPerPixel - part)
	s.changes[x+1] += lines * part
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
	for i := 0; i < len(changes); i++ {
		for i+4 < len(changes) && [4]int32(changes[i:]) == [4]int32{} {
			i += 4
		}
		sum += changes[i]
		changes[i] = 0
		if next := uint8((sum*255 + full/2) / full); next != cover {
			x := s.window.Min.X + left + i
			if cover > 0 {
				emit(y, from, x, cover)
			}
			from, cover = x, next
		}
	}
}
