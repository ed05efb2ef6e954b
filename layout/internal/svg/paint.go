package svg

import (
	"math"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/csscolor"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// figure draws a path or basic shape.
func (r *reader) figure(s *scope) art {
	visible := r.visible(s)
	if !visible && !r.measured {
		return art{}
	}
	path := r.geometry(s)
	if path == nil {
		return art{}
	}
	a := art{bounds: boundsOf(path)}
	if !visible || r.unseen {
		return a
	}
	r.refuseMarkers(s)
	shape := &frame.Shape{Path: path, EvenOdd: r.evenOdd(s, "fill-rule"), Stroke: r.stroke(s, path, a.bounds)}
	if !a.bounds.Empty() && s.name != "line" {
		shape.Fill = r.paint(s, r.property(s, "fill").or("black"), a.bounds)
	}
	if shape.Stroke != nil && shape.Stroke.Cap == frame.SquareCap {
		shape.Path = withSquareDots(path, shape.Stroke.Width)
	}
	if shape.Stroke != nil && shape.Fill.Visible() && r.strokeFirst(s) {
		a.items = append(a.items, &frame.Shape{Path: shape.Path, Stroke: shape.Stroke})
		shape.Stroke = nil
	}
	if shape.Stroke != nil || shape.Fill.Visible() {
		a.items = append(a.items, shape)
	}
	return a
}

func (r *reader) evenOdd(s *scope, property string) bool {
	return r.keyword(r.property(s, property), "nonzero", "evenodd") == 1
}

func (r *reader) strokeFirst(s *scope) bool {
	before, _, named := strings.Cut(strings.ToLower(r.property(s, "paint-order").text), "stroke")
	return named && !strings.Contains(before, "fill")
}

func (r *reader) refuseMarkers(s *scope) {
	if s.name == "rect" || s.name == "circle" || s.name == "ellipse" {
		return
	}
	for _, name := range markerProperties {
		if address, _, ok := cutURL(r.property(s, name).text); ok && r.target(address, s.line) != nil {
			r.refuse(marker, s.line)
		}
	}
}

// paint reads the fill or stroke of a shape with the given bounds.
func (r *reader) paint(s *scope, v value, bounds frame.Rect) frame.Paint {
	if v.is("", "none") {
		return frame.Paint{}
	}
	opacity := r.share(r.property(s, v.name+"-opacity"), 1)
	if opacity == 0 {
		return frame.Paint{}
	}
	if address, fallback, ok := cutURL(v.text); ok {
		if server := r.target(address, v.line); server != nil {
			switch server.name {
			case "linearGradient", "radialGradient":
				if paint, ok := r.gradient(server, s, bounds, opacity); ok {
					return r.noted(paint)
				}
			case "pattern", "hatch":
				r.refuse(pattern, s.line)
			case "meshgradient", "meshGradient":
				r.refuse(mesh, s.line)
			default:
				r.refuse(unusual("paint from <%s>", server.name), s.line)
			}
		}
		if v.text = fallback; v.is("", "none") {
			return frame.Paint{}
		}
	}
	return r.noted(frame.Paint{Color: r.color(s, v, opacity)})
}

// color reads a colour, and fades it by an opacity.
func (r *reader) color(s *scope, v value, opacity float64) frame.Color {
	if v.is("currentColor") {
		v = r.property(s, "color").or("black")
	}
	// A colour for a press may follow the one for the screen.
	text, _, _ := strings.Cut(strings.ToLower(v.text), "icc-color(")
	text, _, _ = strings.Cut(text, "device-cmyk(")
	color, ok := csscolor.Parse(text, false)
	if !ok {
		r.invalid(v)
	}
	color.A = uint8(math.Round(float64(color.A) * opacity))
	return color
}

// noted counts a paint if it is translucent.
func (r *reader) noted(p frame.Paint) frame.Paint {
	if p.Visible() && !p.Opaque() {
		r.translucent++
	}
	return p
}

// stroke returns nil for a shape that has none.
func (r *reader) stroke(s *scope, path frame.Path, bounds frame.Rect) *frame.Stroke {
	paint := r.property(s, "stroke")
	if paint.is("", "none") {
		return nil
	}
	stroke := &frame.Stroke{Width: r.length(s, r.property(s, "stroke-width").or("1"), s.diagonal())}
	if stroke.Width <= 0 {
		return nil
	}
	if stroke.Paint = r.paint(s, paint, bounds); !stroke.Paint.Visible() {
		return nil
	}
	if !r.property(s, "vector-effect").is("", "none") {
		r.refuse(vectorEffect, s.line)
	}
	stroke.Cap = frame.Cap(r.keyword(r.property(s, "stroke-linecap"), "butt", "round", "square"))
	stroke.Join = frame.Join(r.keyword(r.property(s, "stroke-linejoin"), "miter", "round", "bevel"))
	if limit := r.length(s, r.property(s, "stroke-miterlimit"), 0); limit >= 1 {
		stroke.MiterLimit = limit
	}
	if stroke.Dashes = r.dashes(s, path); stroke.Dashes != nil {
		stroke.DashOffset = r.length(s, r.property(s, "stroke-dashoffset"), s.diagonal())
	}
	return stroke
}

func (r *reader) dashes(s *scope, path frame.Path) []float64 {
	v := r.property(s, "stroke-dasharray")
	if v.is("", "none") {
		return nil
	}
	var dashes []float64
	period := 0.0
	for text := range strings.FieldsFuncSeq(v.text, func(c rune) bool { return strings.ContainsRune(separators, c) }) {
		dash := r.length(s, value{v.name, text, v.line}, s.diagonal())
		if dash < 0 {
			r.invalid(v)
		}
		if !r.spend(cost{segments: 1}) {
			return nil
		}
		dashes, period = append(dashes, dash), period+dash
	}
	if period == 0 {
		return nil
	}
	if _, scaled := s.attributes["pathLength"]; scaled {
		r.refuse(pathLength, s.line)
	}
	// Printers work out every dash.
	if reach(path)/period*float64(len(dashes)) > 2*maxDashes {
		r.fail(tooLarge("on its line %d, a stroke has more than %d dashes", s.line, maxDashes))
	}
	return dashes
}

// reach is roughly a path's length: that of the lines through its points and controls.
func reach(path frame.Path) float64 {
	length, at := 0.0, path[0].P[0]
	for i := range path {
		for _, point := range path[i].Points() {
			if path[i].Verb != frame.Move {
				length += math.Hypot(point.X-at.X, point.Y-at.Y)
			}
			at = point
		}
	}
	return length
}

// withSquareDots gives a little length to contours that have none, on which PDF draws no square cap.
func withSquareDots(path frame.Path, width float64) frame.Path {
	drawn := make(frame.Path, 0, len(path))
	for len(path) > 0 {
		end := 1
		for end < len(path) && path[end].Verb != frame.Move {
			end++
		}
		contour, start := path[:end], path[0].P[0]
		path = path[end:]
		leaves := func(s frame.Segment) bool {
			return slices.ContainsFunc(s.Points(), func(point frame.Vec) bool { return point != start })
		}
		if len(contour) == 1 || slices.ContainsFunc(contour, leaves) {
			drawn = append(drawn, contour...)
		} else {
			drawn.MoveTo(frame.Vec{X: start.X - width/100, Y: start.Y})
			drawn.LineTo(frame.Vec{X: start.X + width/100, Y: start.Y})
		}
	}
	return drawn
}
