package frame

import (
	"cmp"
	"math"
	"slices"
)

const (
	// roomBands is how many heights are tried for the top and the bottom of an outline's room.
	roomBands = 120
	// squareness is how much area a room gives up to be shaped like its piece, and so not be a mere strip.
	squareness = 0.2
)

// A span runs across the page.
type span struct{ from, to float64 }

// Padding leaves a large rectangle in the safe zone, which need not be at the centre.
func (o outline) Padding(trim Rect, safe float64) [4]float64 {
	zone := o.ring(trim).offset(-safe)
	bounds, center := boundsOf(slices.Concat(zone...)), trim.Center()
	level := func(band int) float64 { return bounds.Y + bounds.H*float64(band)/roomBands }
	var free [roomBands][]span
	for band := range free {
		free[band] = spansInside(zone, level(band)+1e-5, level(band+1)-1e-5)
	}
	room, best := Rect{X: center.X, Y: center.Y}, 0.0
	for top := range free {
		spans := free[top]
		for bottom := top; bottom < roomBands && len(spans) > 0; bottom++ {
			spans = overlaps(spans, free[bottom])
			for _, s := range spans {
				r := Rect{s.from, level(top), s.to - s.from, level(bottom+1) - level(top)}
				across, down := r.W/trim.W, r.H/trim.H
				if score := across * down * math.Pow(min(across/down, down/across), squareness); score > best+1e-6 {
					room, best = r, score
				}
			}
		}
	}
	return [4]float64{room.Y - trim.Y, trim.Right() - room.Right(), trim.Bottom() - room.Bottom(), room.X - trim.X}
}

// spansInside returns where an area covers the whole height of a band.
func spansInside(area []ring, top, bottom float64) (inside []span) {
	var edges []span
	var contours [][]Vec
	for _, r := range area {
		contours = append(contours, r)
		for i := range r {
			a, b := r.side(i)
			if max(a.Y, b.Y) < top || min(a.Y, b.Y) > bottom {
				continue
			}
			from, to := a.X, b.X
			if a.Y != b.Y {
				inBand := func(y float64) float64 { return Between(a, b, (max(top, min(bottom, y))-a.Y)/(b.Y-a.Y)).X }
				from, to = inBand(a.Y), inBand(b.Y)
			}
			edges = append(edges, span{min(from, to), max(from, to)})
		}
	}
	slices.SortFunc(edges, func(p, q span) int { return cmp.Compare(p.from, q.from) })
	reached := math.Inf(-1)
	for i, edge := range edges {
		if i > 0 && edge.from > reached && Encloses(contours, Vec{(reached + edge.from) / 2, top}) {
			inside = append(inside, span{reached, edge.from})
		}
		reached = max(reached, edge.to)
	}
	return inside
}

func overlaps(some, others []span) (shared []span) {
	for _, s := range some {
		for _, o := range others {
			if both := (span{max(s.from, o.from), min(s.to, o.to)}); both.from < both.to {
				shared = append(shared, both)
			}
		}
	}
	return shared
}

// Clearance is the least Depth of any point of an area, which a matrix maps to the face. A notch
// may come nearer to a side of the area than to its corners.
func (f *Face) Clearance(area Rect, toFace Matrix) float64 {
	least, corners := math.Inf(1), area.Corners()
	for i := range corners {
		corners[i] = toFace.Apply(corners[i])
		least = min(least, f.Cut.Depth(f.Trim(), corners[i]))
	}
	o, ok := polygonOf(f.Cut)
	if !ok || least < 0 {
		return least
	}
	edge := o.ring(f.Trim())
	for i := range corners {
		a, b := ring(corners[:]).side(i)
		var crossings []float64
		for j := range edge {
			c, d := edge.side(j)
			least = min(least, math.Sqrt(squaredDistance(c, a, b)))
			if t, _, crosses := crossing(a, b, c, d); crosses {
				crossings = append(crossings, t)
			}
		}
		slices.Sort(crossings)
		for j := 1; j < len(crossings); j++ {
			least = min(least, edge.depth(Between(a, b, (crossings[j-1]+crossings[j])/2)))
		}
	}
	return least
}

func polygonOf(cut Cut) (outline, bool) {
	if r, ok := cut.(rounded); ok {
		cut = r.Cut
	}
	o, ok := cut.(outline)
	return o, ok
}
