package frame

import "math"

// A Cut is the outline along which a piece is cut out, stretched to touch the sides of its trim.
// Cuts are comparable, and equal ones have the same outline.
type Cut interface {
	// Path returns the outline moved inwards by inset, or outwards if that is negative. Unmoved, it is
	// one clockwise contour. The radius rounds only a rectangle that has none of its own.
	Path(trim Rect, inset, radius float64) Path
	// Depth is the distance from a point to the outline, and negative outside it.
	Depth(trim Rect, p Vec) float64
	// Padding is the usual inset of a face's content, which keeps it a safe distance from the outline.
	// It runs clockwise from the top.
	Padding(trim Rect, safe float64) [4]float64
	// FillsTrim reports whether the piece is a card, with no waste round it: neighbours on a sheet
	// share straight cuts, and it fits a sleeve. Any other piece is a token.
	FillsTrim() bool
}

// The cuts that a size can ask for.
var (
	Rectangle Cut = rectangle{}
	Circle    Cut = circle{}
)

type rectangle struct{}

func (rectangle) FillsTrim() bool { return true }

func (rectangle) Path(trim Rect, inset, radius float64) Path {
	return trim.Inset(inset).Rounded(radius)
}

func (rectangle) Depth(trim Rect, p Vec) float64 {
	return min(p.X-trim.X, p.Y-trim.Y, trim.Right()-p.X, trim.Bottom()-p.Y)
}

func (rectangle) Padding(trim Rect, safe float64) [4]float64 {
	return allRound(max(safe, 0.07*min(trim.W, trim.H)))
}

func allRound(padding float64) [4]float64 { return [4]float64{padding, padding, padding, padding} }

type circle struct{}

func (circle) FillsTrim() bool { return false }

func (circle) Path(trim Rect, inset, _ float64) Path { return trim.Inset(inset).Ellipse() }

func (circle) Depth(trim Rect, p Vec) float64 {
	center := trim.Center()
	return trim.W/2 - math.Hypot(p.X-center.X, p.Y-center.Y)
}

// Padding leaves the largest square in the safe zone.
func (circle) Padding(trim Rect, safe float64) [4]float64 {
	return allRound(trim.W/2 - max(0, trim.W/2-safe)/math.Sqrt2)
}
