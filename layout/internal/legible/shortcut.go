package legible

import (
	"cmp"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A spread holds every opaque colour whose channels lie between those of two.
type spread struct{ low, high frame.Color }

func only(color frame.Color) spread { return spread{color, color} }

func (s spread) with(other spread) spread {
	a, b := s.low, other.low
	c, d := s.high, other.high
	return spread{
		frame.Color{R: min(a.R, b.R), G: min(a.G, b.G), B: min(a.B, b.B), A: 255},
		frame.Color{R: max(c.R, d.R), G: max(c.G, d.G), B: max(c.B, d.B), A: 255},
	}
}

// over returns what a colour, which may be translucent, makes of an opaque ground.
func over(color, ground frame.Color) frame.Color {
	share := float64(color.A) / 255
	color.A = 255
	return ground.Mix(color, share)
}

// leastContrast is no more than the contrast that an ink has on any ground of the spread.
func (s spread) leastContrast(ink frame.Color) float64 {
	darkest, lightest := over(ink, s.low), over(ink, s.high)
	switch {
	case lightest.Luminance() <= s.low.Luminance():
		return frame.Contrast(lightest, s.low)
	case darkest.Luminance() >= s.high.Luminance():
		return frame.Contrast(darkest, s.high)
	}
	return 1
}

// isExposed reports whether a mark surely shows in full: nothing fades, clips or covers it.
func (j *Judge) isExposed(i int) bool {
	mark := &j.layers[i]
	if j.face.Clearance(mark.area, mark.toFace) < 0 {
		return false
	}
	for k := i + 1; k < len(j.layers); k++ {
		if fill, stroke := j.layers[k].reach(mark); fill != nowhere || stroke != nowhere {
			return false
		}
	}
	return !mark.clipped && mark.opacity == 1
}

// groundOf returns the colours that may lie under a mark. It is exact for a plain ground.
func (j *Judge) groundOf(i int) spread {
	ground := only(frame.White)
	for k := range j.layers[:i] {
		l := &j.layers[k]
		fill, stroke := l.reach(&j.layers[i])
		if fill == nowhere && stroke == nowhere {
			continue
		}
		switch item := l.item.(type) {
		case *frame.Shape:
			ground = ground.painted(colorsOf(item.Fill), fill, l.opacity)
			if stroke != nowhere {
				ground = ground.painted(colorsOf(item.Stroke.Paint), stroke, l.opacity)
			}
		case *frame.Group:
			ground = ground.painted(l.art, fill, l.opacity)
		case *frame.Image:
			ground = anyColors.spread
		default:
			ground = ground.painted(colorsOf(frame.Paint{Color: l.color}), fill, l.opacity)
		}
	}
	return ground
}

// A reach is how much of an area some paint may lie on.
type reach uint8

const (
	nowhere reach = iota
	somewhere
	everywhere
)

// painted returns the colours that paint may make of a ground.
func (s spread) painted(paint colors, where reach, opacity float64) spread {
	if where == nowhere {
		return s
	}
	// A group is faded as a whole, so what is opaque in it still lets the ground through.
	if where == somewhere || opacity < 1 {
		paint.leastAlpha = 0
	}
	at := func(alpha float64) spread {
		return spread{s.low.Mix(paint.low, opacity*alpha), s.high.Mix(paint.high, opacity*alpha)}
	}
	return at(paint.leastAlpha).with(at(paint.mostAlpha))
}

// reach tells how much of a mark a layer's fill and stroke may lie on.
func (l *layer) reach(mark *layer) (fill, stroke reach) {
	if l.bounds.Intersect(mark.bounds).Empty() || isIgnored(l.item) {
		return nowhere, nowhere
	}
	shape, ok := l.item.(*frame.Shape)
	if !ok {
		return somewhere, nowhere
	}
	area := mark.toFace.Then(l.fromFace()).ApplyRect(mark.area)
	if shape.IsStroked() {
		if meets, _ := crossing(shape.Path, area.Inset(-shape.Stroke.Reach())); meets {
			stroke = somewhere
		}
	}
	if !shape.Fill.Visible() {
		return nowhere, stroke
	}
	meets, winding := crossing(shape.Path, area)
	inside := winding != 0
	if shape.EvenOdd {
		inside = winding%2 != 0
	}
	switch {
	case meets || inside && l.clipped:
		fill = somewhere
	case inside:
		fill = everywhere
	}
	return fill, stroke
}

// crossing reports whether a path, closed, may meet an area. If not, it gives the winding number there.
func crossing(path frame.Path, area frame.Rect) (meets bool, winding int) {
	var at, start frame.Vec
	center := area.Center()
	var follow func(curve frame.Curve, halvings int)
	follow = func(curve frame.Curve, halvings int) {
		from, to := curve[0], curve[3]
		apart := min(from.X, curve[1].X, curve[2].X, to.X) > area.Right() || max(from.X, curve[1].X, curve[2].X, to.X) < area.X ||
			min(from.Y, curve[1].Y, curve[2].Y, to.Y) > area.Bottom() || max(from.Y, curve[1].Y, curve[2].Y, to.Y) < area.Y
		switch {
		case apart && (from.Y > center.Y) != (to.Y > center.Y) && from.X > center.X:
			// The piece lies wholly beside the area, so only its ends count.
			winding += cmp.Compare(to.Y, from.Y)
		case apart:
		case halvings == 0 || meets:
			meets = true
		default:
			first, second := halves(curve)
			follow(first, halvings-1)
			follow(second, halvings-1)
		}
	}
	const mostHalvings = 6
	lineTo := func(to frame.Vec) {
		if to != at {
			follow(frame.Curve{at, at, to, to}, mostHalvings)
		}
		at = to
	}
	for i := range path {
		switch segment := &path[i]; segment.Verb {
		case frame.Move:
			lineTo(start)
			at, start = segment.P[0], segment.P[0]
		case frame.Close:
			lineTo(start)
		case frame.Line:
			lineTo(segment.P[0])
		default:
			curve := segment.Curve(at)
			follow(curve, mostHalvings)
			at = curve[3]
		}
	}
	lineTo(start)
	return meets, winding
}

func halves(c frame.Curve) (first, second frame.Curve) {
	middle := func(a, b frame.Vec) frame.Vec { return frame.Between(a, b, 0.5) }
	before, between, after := middle(c[0], c[1]), middle(c[1], c[2]), middle(c[2], c[3])
	left, right := middle(before, between), middle(between, after)
	return frame.Curve{c[0], before, left, middle(left, right)}, frame.Curve{middle(left, right), right, after, c[3]}
}
