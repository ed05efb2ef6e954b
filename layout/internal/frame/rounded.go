package frame

import "math"

// A rounded cut remembers what it was before its corners were rounded.
type rounded struct {
	Cut
	sharp Cut
}

// WithRadius returns a cut whose outward corners have a radius on a piece of some size. They scale
// with the trim, and the cut's Path then takes no other radius. It reports false if the radius
// leaves no piece, or parts it.
func WithRadius(cut Cut, size Vec, radius float64) (Cut, bool) {
	switch sharp := cut.(type) {
	case rectangle:
		return rounded{roundedRectangle{share: radius / min(size.X, size.Y)}, cut}, true
	case outline:
		if radius == 0 {
			break
		}
		core := sharp.ring(Rect{W: size.X, H: size.Y}).offset(-radius)
		if len(core) != 1 {
			return cut, false
		}
		grown := core[0].offset(radius)
		if len(grown) != 1 {
			return cut, false
		}
		for i, p := range grown[0] {
			grown[0][i] = Vec{p.X / size.X, p.Y / size.Y}
		}
		return rounded{outlineOf(grown[0]), cut}, true
	}
	return cut, true
}

// Sharp returns a cut as it was before WithRadius.
func Sharp(cut Cut) Cut {
	if r, ok := cut.(rounded); ok {
		return r.sharp
	}
	return cut
}

// A roundedRectangle's radius is a share of its shorter side.
type roundedRectangle struct {
	rectangle
	share float64
}

func (r roundedRectangle) radius(trim Rect) float64 { return r.share * min(trim.W, trim.H) }

func (r roundedRectangle) Path(trim Rect, inset, _ float64) Path {
	if r.share == 0 {
		return trim.Inset(inset).Path()
	}
	return trim.Inset(inset).Rounded(r.radius(trim) - inset)
}

func (r roundedRectangle) Depth(trim Rect, p Vec) float64 {
	radius, center := r.radius(trim), trim.Center()
	x, y := math.Abs(p.X-center.X)-trim.W/2+radius, math.Abs(p.Y-center.Y)-trim.H/2+radius
	return radius - math.Hypot(max(x, 0), max(y, 0)) - min(max(x, y), 0)
}

func (r roundedRectangle) Padding(trim Rect, safe float64) [4]float64 {
	radius := r.radius(trim)
	return allRound(max(r.rectangle.Padding(trim, safe)[0], radius-(radius-safe)/math.Sqrt2))
}
