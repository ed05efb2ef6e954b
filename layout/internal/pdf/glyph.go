package pdf

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A glyph is one outline of a font.
type glyph struct {
	id uint16
	// advance is in font units, and grid of those make one unit of box and data, where y runs up.
	advance, grid int
	// largestEm is the largest size that the glyph has on paper, in millimetres.
	largestEm float64
	box       glyphBox
	// data is the entry in TrueType's glyf table, and is empty for a space.
	data             []byte
	points, contours int
}

type glyphBox struct{ xMin, yMin, xMax, yMax int }

func (b glyphBox) union(o glyphBox) glyphBox {
	return glyphBox{min(b.xMin, o.xMin), min(b.yMin, o.yMin), max(b.xMax, o.xMax), max(b.yMax, o.yMax)}
}

// The flags of a point in the glyf table. Those for y are those for x shifted left by one.
const (
	onCurve    = 0x01
	shortX     = 0x02
	repeatFlag = 0x08
	// sameX marks a step of zero or, with shortX, a positive one.
	sameX = 0x10
)

type contourPoint struct {
	frame.Vec
	on bool
}

// A glyphEncoder turns paths into glyf entries, reusing its buffers from one to the next.
type glyphEncoder struct {
	// tolerance is how far, in font units, quadratic curves may stray from a cubic.
	tolerance float64
	// grid is the spacing, in font units, that points are rounded to.
	grid float64

	contour             []contourPoint
	ends, flags, xs, ys []byte
	x, y                int
	box                 glyphBox
	out                 []byte
}

func (e *glyphEncoder) encode(g *glyph, path frame.Path) {
	e.grid = float64(g.grid)
	e.ends, e.flags, e.xs, e.ys = e.ends[:0], e.flags[:0], e.xs[:0], e.ys[:0]
	e.x, e.y = 0, 0
	e.box = glyphBox{math.MaxInt, math.MaxInt, math.MinInt, math.MinInt}
	for i := range path {
		s := &path[i]
		switch {
		case s.Verb == frame.Close:
			e.endContour()
		case s.Verb == frame.Move || len(e.contour) == 0:
			e.endContour()
			e.contour = append(e.contour, contourPoint{s.P[0], true})
		case s.Verb == frame.Line:
			e.contour = append(e.contour, contourPoint{s.P[0], true})
		case s.Verb == frame.Quad:
			e.contour = append(e.contour, contourPoint{s.P[0], false}, contourPoint{s.P[1], true})
		default:
			e.cubic(e.contour[len(e.contour)-1].Vec, s.P[0], s.P[1], s.P[2])
		}
	}
	e.endContour()
	if len(e.flags) == 0 {
		return
	}
	g.box, g.points, g.contours = e.box, len(e.flags), len(e.ends)/2

	b := appendWords(e.out[:0], g.contours, g.box.xMin, g.box.yMin, g.box.xMax, g.box.yMax)
	b = appendWords(append(b, e.ends...), 0) // no hinting instructions
	for flags := e.flags; len(flags) > 0; {
		n := 1
		for n < len(flags) && n < 256 && flags[n] == flags[0] {
			n++
		}
		if n > 2 {
			b = append(b, flags[0]|repeatFlag, byte(n-1))
		} else {
			b = append(b, flags[:n]...)
		}
		flags = flags[n:]
	}
	e.out = append(append(b, e.xs...), e.ys...)
	g.data = slices.Clone(e.out)
}

// cubic adds as few quadratic curves as follow the cubic within the tolerance.
func (e *glyphEncoder) cubic(a, b, c, d frame.Vec) {
	// One quadratic strays by at most this, and each of n pieces by 1/n³ of it.
	stray := math.Sqrt(3) / 36 * math.Hypot(d.X-3*c.X+3*b.X-a.X, d.Y-3*c.Y+3*b.Y-a.Y)
	pieces := 1
	for pieces < 16 && stray > e.tolerance*float64(pieces*pieces*pieces) {
		pieces++
	}
	for ; pieces > 0; pieces-- {
		t := 1 / float64(pieces)
		ab, bc, cd := frame.Between(a, b, t), frame.Between(b, c, t), frame.Between(c, d, t)
		abc, bcd := frame.Between(ab, bc, t), frame.Between(bc, cd, t)
		end := frame.Between(abc, bcd, t)
		control := frame.Between(frame.Between(a, ab, 1.5), frame.Between(end, abc, 1.5), 0.5)
		e.contour = append(e.contour, contourPoint{control, false}, contourPoint{end, true})
		a, b, c = end, bcd, cd
	}
}

// endContour encodes the gathered points, less those that TrueType implies: the return to the
// start, and any that lies midway between two controls.
func (e *glyphEncoder) endContour() {
	points := e.contour
	e.contour = e.contour[:0]
	if n := len(points); n > 1 && near(points[0].Vec, points[n-1].Vec) {
		points = points[:n-1]
	}
	if len(points) < 3 {
		return
	}
	before := points[len(points)-1]
	for i, point := range points {
		// The first point stays, since some readers mishandle a contour that starts off the curve.
		implied := point.on && i > 0 && i+1 < len(points) && !before.on && !points[i+1].on &&
			near(point.Vec, frame.Between(before.Vec, points[i+1].Vec, 0.5))
		if !implied {
			e.addPoint(point)
		}
		before = point
	}
	e.ends = appendWords(e.ends, len(e.flags)-1)
}

// near allows for midpoints that were rounded to whole font units.
func near(a, b frame.Vec) bool { return math.Abs(a.X-b.X) <= 0.5 && math.Abs(a.Y-b.Y) <= 0.5 }

func (e *glyphEncoder) addPoint(p contourPoint) {
	x, y := int(math.Floor(p.X/e.grid+0.5)), int(math.Floor(0.5-p.Y/e.grid))
	var xFlags, yFlags byte
	e.xs, xFlags = appendStep(e.xs, x-e.x)
	e.ys, yFlags = appendStep(e.ys, y-e.y)
	flags := xFlags | yFlags<<1
	if p.on {
		flags |= onCurve
	}
	e.flags = append(e.flags, flags)
	e.x, e.y, e.box = x, y, e.box.union(glyphBox{x, y, x, y})
}

// appendStep appends a change of coordinate in its shortest form and returns its flags, as for x.
func appendStep(b []byte, step int) ([]byte, byte) {
	switch {
	case step == 0:
		return b, sameX
	case step > 0 && step < 256:
		return append(b, byte(step)), shortX | sameX
	case step < 0 && step > -256:
		return append(b, byte(-step)), shortX
	}
	return appendWords(b, step), 0
}
