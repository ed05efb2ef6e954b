package template

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// touching is how near, in millimetres, an edge must be to the trim to run on into the bleed.
const touching = 0.05

// edges says, for each side of a box, whether it runs on into the bleed.
type edges [4]bool

var allEdges = edges{true, true, true, true}

// touches returns the sides of a rectangle that lie on or beyond the trim.
func (c *Composer) touches(b *box, rect frame.Rect, toFace frame.Matrix) edges {
	var on edges
	if b.inTile {
		return on
	}
	corners, trim := rect.Corners(), c.face.Size
	center := toFace.Apply(rect.Center())
	for side := range on {
		p, q := toFace.Apply(corners[side]), toFace.Apply(corners[(side+1)%4])
		on[side] = max(p.X, q.X) < min(touching, center.X) || min(p.X, q.X) > max(trim.X-touching, center.X) ||
			max(p.Y, q.Y) < min(touching, center.Y) || min(p.Y, q.Y) > max(trim.Y-touching, center.Y)
	}
	return on
}

// extend moves the bleeding sides of a rectangle out to the limit of the bleed.
func (e edges) extend(r frame.Rect) frame.Rect {
	var by [4]float64
	for side, bleeds := range e {
		if bleeds {
			by[side] = frame.MaxBleed
		}
	}
	return frame.Rect{X: r.X - by[left], Y: r.Y - by[top], W: r.W + by[left] + by[right], H: r.H + by[top] + by[bottom]}
}

// reflections returns the maps that mirror a rectangle across its bleeding sides and corners.
// Each image overlaps the rectangle by overlap, so that no hairline shows between them.
func (e edges) reflections(r frame.Rect, overlap float64) []frame.Matrix {
	across, down := []frame.Matrix{{}}, []frame.Matrix{{}}
	if e[left] {
		across = append(across, frame.Matrix{A: -1, D: 1, E: 2*r.X + overlap})
	}
	if e[right] {
		across = append(across, frame.Matrix{A: -1, D: 1, E: 2*r.Right() - overlap})
	}
	if e[top] {
		down = append(down, frame.Matrix{A: 1, D: -1, F: 2*r.Y + overlap})
	}
	if e[bottom] {
		down = append(down, frame.Matrix{A: 1, D: -1, F: 2*r.Bottom() - overlap})
	}
	var maps []frame.Matrix
	for _, x := range across {
		for _, y := range down {
			maps = append(maps, x.Then(y))
		}
	}
	return maps[1:]
}

// outline returns the edge of a box, moved inwards by inset, and run on where it bleeds.
func (b *box) outline(rect frame.Rect, bleeds edges, inset float64) frame.Path {
	if b.edge != nil && coincide(rect, b.edge.box) {
		return b.edge.path(bleeds, inset)
	}
	inner := rect.Inset(inset)
	if b.shape != nil {
		path := b.shape(inner)
		if b.mirrored {
			path = path.Transformed(frame.Scale(-1, 1).About(rect.Center()))
		}
		whole := path
		for _, reflection := range bleeds.reflections(rect, 0) {
			whole = append(whole, path.Transformed(reflection)...)
		}
		return whole
	}
	var radii [4]float64
	for corner, radius := range b.Radius {
		if b.mirrored {
			corner ^= 1
		}
		radii[corner] = max(0, min(lengthOf(radius, min(rect.W, rect.H)), rect.W/2, rect.H/2)-inset)
	}
	return b.rounded.path(roundedKey{inner, radii, bleeds})
}

// roundedPaths lets faces share their rectangles, most of which are the same on every card of a set.
type roundedPaths map[roundedKey]frame.Path

type roundedKey struct {
	rect   frame.Rect
	radii  [4]float64
	bleeds edges
}

// mostRoundedPaths bounds a roundedPaths to under a megabyte.
const mostRoundedPaths = 1024

func (paths roundedPaths) path(key roundedKey) frame.Path {
	path, known := paths[key]
	if !known {
		if len(paths) >= mostRoundedPaths {
			clear(paths)
		}
		path = slices.Clip(roundedBleeding(key.rect, key.radii, key.bleeds))
		paths[key] = path
	}
	return path
}

// roundedBleeding returns a rectangle with rounded corners whose straight sides run on into the
// bleed. A corner between two such sides is the card's own, and is left to the scissors.
func roundedBleeding(r frame.Rect, radii [4]float64, bleeds edges) frame.Path {
	outward := [4]frame.Vec{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	moved := func(p frame.Vec, side int, by float64) frame.Vec {
		return frame.Vec{X: p.X + outward[side].X*by, Y: p.Y + outward[side].Y*by}
	}
	path, far := make(frame.Path, 0, 9), bleeds.extend(r).Corners()
	for i, corner := range r.Corners() {
		before, after := (i+3)%4, i
		if radii[i] == 0 || bleeds[before] && bleeds[after] {
			path.LineTo(far[i])
			continue
		}
		from, to := moved(corner, after, -radii[i]), moved(corner, before, -radii[i])
		if bleeds[before] {
			path.LineTo(moved(from, before, frame.MaxBleed))
		}
		path.LineTo(from)
		path.CornerTo(from, corner, to)
		if bleeds[after] {
			path.LineTo(moved(to, after, frame.MaxBleed))
		}
	}
	path[0].Verb = frame.Move
	path.Close()
	return path
}
