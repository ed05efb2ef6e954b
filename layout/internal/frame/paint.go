package frame

import (
	"cmp"
	"math"
	"slices"
)

// A Color is sRGB with an alpha that is not premultiplied. The zero value paints nothing.
type Color struct{ R, G, B, A uint8 }

// The colours of bare ink and bare paper.
var (
	Black = Color{0, 0, 0, 255}
	White = Color{255, 255, 255, 255}
)

// Mix returns the colour that lies a share t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-t) + float64(b)*t + 0.5) }
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}

// Tint returns a share of a colour on white.
func Tint(c Color, share float64) Color { return White.Mix(c, share) }

// Luma is the colour's brightness as the eye weighs it, from 0 (black) to 1 (white).
func (c Color) Luma() float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 255
}

// Darkened returns the colour opaque and no brighter than a luma, so that it stands out from white.
func (c Color) Darkened(luma float64) Color {
	c.A = 255
	return c.Mix(Black, max(0, 1-luma/c.Luma()))
}

// A Paint is Gradient if that is set, and otherwise Color. The zero value paints nothing.
type Paint struct {
	Color    Color
	Gradient *Gradient
}

// Visible reports whether the paint leaves any mark.
func (p Paint) Visible() bool { return p.Gradient != nil || p.Color.A > 0 }

// Opaque reports whether the paint hides all that lies under it.
func (p Paint) Opaque() bool {
	if p.Gradient == nil {
		return p.Color.A == 255
	}
	return !slices.ContainsFunc(p.Gradient.Stops, func(stop Stop) bool { return stop.Color.A < 255 })
}

// A Gradient blends its stops along the line From-To or, if Radial, from the focus From out to
// the circle of Radius around To. Its first and last colours run on beyond its ends.
type Gradient struct {
	Radial   bool
	From, To Vec
	Radius   float64
	// Transform maps the gradient's coordinates to the shape's. The zero value leaves them alone.
	Transform Matrix
	// Stops holds two or more, in order of offset.
	Stops []Stop
}

// A Stop is a gradient's colour at an offset from 0 to 1.
type Stop struct {
	Offset float64
	Color  Color
}

// A Stroke is a line centred on a path.
type Stroke struct {
	Paint Paint
	Width float64
	Cap   Cap
	Join  Join
	// MiterLimit is the longest mitre in line widths; 0 means 4.
	MiterLimit float64
	// Dashes holds the lengths of dash and gap in turn; none gives a solid line.
	Dashes     []float64
	DashOffset float64
}

// Miter is the mitre limit that is in force.
func (s *Stroke) Miter() float64 { return max(1, cmp.Or(s.MiterLimit, 4)) }

// Reach is the farthest that the stroke's paint can lie from its path.
func (s *Stroke) Reach() float64 {
	halfWidths := math.Sqrt2 // the corner of a square cap
	if s.Join == MiterJoin {
		halfWidths = max(halfWidths, s.Miter())
	}
	return halfWidths * s.Width / 2
}

// Cap is the shape of a stroke's ends.
type Cap uint8

// Caps, numbered as in PDF.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// Join is the shape of a stroke's corners.
type Join uint8

// Joins, numbered as in PDF.
const (
	MiterJoin Join = iota
	RoundJoin
	BevelJoin
)

// Luminance is the light that the colour gives back, from 0 to 1, as WCAG measures it.
func (c Color) Luminance() float64 {
	return 0.2126*linearLight[c.R] + 0.7152*linearLight[c.G] + 0.0722*linearLight[c.B]
}

var linearLight = func() (light [256]float64) {
	for level := range light {
		v := float64(level) / 255
		light[level] = v / 12.92
		if v > 0.04045 {
			light[level] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return light
}()

// Contrast is the ratio of two opaque colours as WCAG measures it, from 1 (alike) to 21.
func Contrast(a, b Color) float64 {
	x, y := a.Luminance()+0.05, b.Luminance()+0.05
	return max(x, y) / min(x, y)
}
