package frame

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"sync"
)

// The outlines whose sides are straight and can line up on a sheet. Compare them with Sharp(cut).
var (
	// Hexagon has a point up, and FlatHexagon a side.
	Hexagon     Cut = outlineOf(ring{{0.5, 0}, {1, 0.25}, {1, 0.75}, {0.5, 1}, {0, 0.75}, {0, 0.25}})
	FlatHexagon Cut = outlineOf(ring{{0.25, 0}, {0.75, 0}, {1, 0.5}, {0.75, 1}, {0.25, 1}, {0, 0.5}})
	// Triangle has its point up.
	Triangle Cut = outlineOf(ring{{0.5, 0}, {1, 1}, {0, 1}})
)

const (
	// outlineTolerance is how far an outline's sides stray from a curve, as a share of the piece's size.
	outlineTolerance = 1e-4
	// outlineGrain is the steps across a piece to which corners are rounded, so that equal outlines are equal values.
	outlineGrain = 1 << 24
	// mostCorners bounds the work of offsetting, which grows as its square.
	mostCorners = 1500
)

// An outline is a polygon in the unit square. Its corners are packed in a string, to be comparable.
type outline struct{ packed string }

// CutAlong returns the cut that follows a path, stretched until it touches all sides of the trim.
// The error completes "this outline …".
func CutAlong(path Path) (Cut, error) {
	hull := path.Bounds()
	if hull.Empty() {
		return nil, errors.New("encloses nothing")
	}
	contours := path.Transformed(Translate(-hull.X, -hull.Y).Then(Scale(1/hull.W, 1/hull.H))).Flatten(outlineTolerance)
	contours = slices.DeleteFunc(contours, func(contour []Vec) bool { return len(contour) < 2 })
	if len(contours) != 1 {
		return nil, errors.New("has several parts, and a piece is cut along one line")
	}
	corners, box := ring(contours[0]), boundsOf(contours[0])
	for i, p := range corners {
		corners[i] = Vec{(p.X - box.X) / box.W, (p.Y - box.Y) / box.H}
	}
	o := outlineOf(corners)
	switch corners = o.ring(Rect{W: 1, H: 1}); {
	case len(corners) > mostCorners:
		return nil, errors.New("has too many corners and curves to be cut out")
	case len(corners) < 3:
		return nil, errors.New("encloses nothing")
	case corners.touchesItself():
		return nil, errors.New("crosses itself")
	case corners.area() == 1:
		return Rectangle, nil
	}
	return o, nil
}

// outlineOf spells a polygon in one way: clockwise from its top left, with no needless corner.
func outlineOf(points ring) outline {
	corners := make(ring, len(points))
	for i, p := range points {
		corners[i] = Vec{math.Round(p.X * outlineGrain), math.Round(p.Y * outlineGrain)}
	}
	if corners = corners.simplified(); corners.area() < 0 {
		slices.Reverse(corners)
	}
	first := 0
	for i, p := range corners {
		if q := corners[first]; p.Y < q.Y || p.Y == q.Y && p.X < q.X {
			first = i
		}
	}
	var packed []byte
	for _, p := range slices.Concat(corners[first:], corners[:first]) {
		packed = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(packed, uint32(int32(p.X))), uint32(int32(p.Y)))
	}
	return outline{string(packed)}
}

func (o outline) appendTo(corners ring, trim Rect) ring {
	share := func(at int) float64 {
		return float64(int32(binary.LittleEndian.Uint32([]byte(o.packed[at:at+4])))) / outlineGrain
	}
	for at := 0; at < len(o.packed); at += 8 {
		corners = append(corners, Vec{trim.X + share(at)*trim.W, trim.Y + share(at+4)*trim.H})
	}
	return corners
}

func (o outline) ring(trim Rect) ring { return o.appendTo(nil, trim) }

func (outline) FillsTrim() bool { return false }

func (o outline) Path(trim Rect, inset, _ float64) Path {
	if inset == 0 {
		return Polygon(o.ring(trim)...)
	}
	return moving{o, Vec{trim.W, trim.H}, inset}.path().Transformed(Translate(trim.X, trim.Y))
}

// A moving is an outline of some size, moved inwards.
type moving struct {
	outline
	size  Vec
	inset float64
}

// movings holds a function that gives the path of each, since every piece of a set asks for the same few.
var movings struct {
	sync.Mutex
	paths map[moving]func() Path
}

// mostMovings bounds what a preview gathers while a deck is edited.
const mostMovings = 256

func (m moving) path() Path {
	movings.Lock()
	path := movings.paths[m]
	if path == nil {
		path = sync.OnceValue(func() (path Path) {
			for _, contour := range m.ring(Rect{W: m.size.X, H: m.size.Y}).offset(-m.inset) {
				path = append(path, Polygon(contour...)...)
			}
			return path
		})
		if movings.paths == nil || len(movings.paths) == mostMovings {
			movings.paths = map[moving]func() Path{}
		}
		movings.paths[m] = path
	}
	movings.Unlock()
	return path()
}

func (o outline) Depth(trim Rect, p Vec) float64 {
	var space [256]Vec
	return o.appendTo(space[:0], trim).depth(p)
}

// Mirrored returns a cut as it is seen from behind, with left and right changing places. That is
// the cut itself unless it is lopsided.
func Mirrored(cut Cut) Cut {
	unit := Rect{W: 1, H: 1}
	switch cut := cut.(type) {
	case outline:
		corners := cut.ring(unit)
		mirrored := make(ring, len(corners))
		for i, p := range corners {
			mirrored[i] = Vec{1 - p.X, p.Y}
		}
		if slices.ContainsFunc(mirrored, func(p Vec) bool { return math.Abs(corners.depth(p)) > 5*outlineTolerance }) {
			return outlineOf(mirrored)
		}
	case rounded:
		if sharp := Mirrored(cut.sharp); sharp != cut.sharp {
			return rounded{Mirrored(cut.Cut), sharp}
		}
	}
	return cut
}
