package pdf

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func (r *resources) surveyShape(s *frame.Shape, scale float64) {
	r.surveyPaint(s.Fill, blendKey{shape: s}, scale)
	if s.IsStroked() {
		r.surveyPaint(s.Stroke.Paint, blendKey{shape: s, stroke: true}, scale)
	}
}

func (p *painter) shape(s *frame.Shape) {
	p.endText()
	if s.IsStroked() && solid(s.Fill) && solid(s.Stroke.Paint) {
		// One operator would not do for translucent paint: its stroke erases the fill beneath.
		p.setAlpha(opaque)
		p.setFill(s.Fill.Color)
		p.setStroke(s.Stroke.Paint.Color)
		p.setPen(s.Stroke)
		p.path(s.Path)
		p.ruled("B", s.EvenOdd)
		return
	}
	if s.Fill.Gradient != nil {
		p.fillBlend(s)
	} else if s.Fill.Visible() {
		p.setAlpha(s.Fill.Color.A)
		p.setFill(s.Fill.Color)
		p.path(s.Path)
		p.ruled("f", s.EvenOdd)
	}
	if !s.IsStroked() {
		return
	}
	if s.Stroke.Paint.Gradient != nil {
		p.strokeBlend(s)
		return
	}
	p.setAlpha(s.Stroke.Paint.Color.A)
	p.setStroke(s.Stroke.Paint.Color)
	p.setPen(s.Stroke)
	p.path(s.Path)
	p.op("S")
}

func solid(paint frame.Paint) bool { return paint.Gradient == nil && paint.Color.A == opaque }

// ruled writes an operator that has a starred twin for the even-odd rule.
func (p *painter) ruled(operator string, evenOdd bool) {
	if evenOdd {
		operator += "*"
	}
	p.op(operator)
}

func (p *painter) clip(path frame.Path, evenOdd bool) {
	p.path(path)
	p.ruled("W", evenOdd)
	p.op("n")
}

// setPen sets all of a stroke but its paint.
func (p *painter) setPen(s *frame.Stroke) {
	state := &p.state
	if state.width != s.Width {
		state.width = s.Width
		p.number(s.Width, min(p.decimals+1, maxDecimals))
		p.op("w")
	}
	if lineCap := uint8(s.Cap) + 1; state.cap != lineCap {
		state.cap = lineCap
		p.number(float64(s.Cap), 0)
		p.op("J")
	}
	if join := uint8(s.Join) + 1; state.join != join {
		state.join = join
		p.number(float64(s.Join), 0)
		p.op("j")
	}
	if limit := s.Miter(); s.Join == frame.MiterJoin && state.miterLimit != limit {
		state.miterLimit = limit
		p.number(limit, 3)
		p.op("M")
	}
	// PDF forbids negative dashes, and dashes that are all zero.
	if len(s.Dashes) == 0 || slices.Min(s.Dashes) < 0 || toFixed(slices.Max(s.Dashes), maxDecimals) == 0 {
		if !state.solid {
			p.op("[]0 d")
		}
		state.solid = true
		return
	}
	state.solid = false
	p.out = append(p.out, '[')
	period := 0.0
	// An odd list goes in twice, or poppler starts it at the wrong offset.
	for range 1 + len(s.Dashes)%2 {
		for _, dash := range s.Dashes {
			p.number(dash, maxDecimals)
			period += dash
		}
	}
	p.out = append(p.out, ']')
	p.number(math.Mod(math.Mod(s.DashOffset, period)+period, period), maxDecimals) // never negative
	p.op("d")
}

func (p *painter) path(path frame.Path) {
	if path.IsRectangle() {
		// Rounding the corners, not the size, keeps neighbours flush.
		from, to := path[0].P[0], path[2].P[0]
		p.point(from)
		p.out = appendFixed(p.out, p.fixed(to.X, p.decimals)-p.fixed(from.X, p.decimals), p.decimals)
		p.out = appendFixed(p.out, p.fixed(to.Y, p.decimals)-p.fixed(from.Y, p.decimals), p.decimals)
		p.op("re")
		return
	}
	var start, at frame.Vec
	for i := range path {
		s := &path[i]
		switch {
		case s.Verb == frame.Move || i == 0:
			start, at = s.P[0], s.P[0]
			p.point(at)
			p.op("m")
		case s.Verb == frame.Line:
			at = s.P[0]
			p.point(at)
			p.op("l")
		case s.Verb == frame.Close:
			at = start
			p.op("h")
		default:
			curve := s.Curve(at)
			at = curve[3]
			p.point(curve[1])
			p.point(curve[2])
			p.point(at)
			p.op("c")
		}
	}
}
