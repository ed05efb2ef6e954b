package raster

import (
	"encoding/binary"
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A ramp is a gradient's packed colours at even steps from offset 0 to offset 1.
type ramp [1024]uint32

func newRamp(stops []frame.Stop) *ramp {
	r := new(ramp)
	next := 0
	for i := range r {
		offset := float64(i) / float64(len(r)-1)
		for next < len(stops) && stops[next].Offset <= offset {
			next++
		}
		color := stops[max(next-1, 0)].Color
		if i == 0 {
			color = stops[0].Color // it runs on before the start, whatever other stop is at 0
		} else if next > 0 && next < len(stops) {
			from, to := stops[next-1], stops[next]
			color = color.Mix(to.Color, (offset-from.Offset)/(to.Offset-from.Offset))
		}
		r[i] = pixelOf(color).packed()
	}
	return r
}

func (r *ramp) at(offset float64) uint32 {
	switch last := len(r) - 1; {
	case offset >= 1:
		return r[last]
	case offset > 0:
		return r[int(offset*float64(last)+0.5)]
	}
	return r[0]
}

func (p *painter) gradientInk(g *frame.Gradient, m frame.Matrix) spanFunc {
	if len(g.Stops) == 0 {
		return p.flatInk(frame.Color{})
	}
	// From here on, the origin is the gradient's start or focus.
	toGradient, ok := frame.Translate(g.From.X, g.From.Y).Then(g.Transform).Then(m).Invert()
	axis := frame.Vec{X: g.To.X - g.From.X, Y: g.To.Y - g.From.Y}
	axisSquared := axis.X*axis.X + axis.Y*axis.Y
	if !ok || g.Radial && g.Radius <= 0 || !g.Radial && axisSquared == 0 {
		return p.flatInk(g.Stops[len(g.Stops)-1].Color)
	}
	colors := newRamp(g.Stops)
	opaque := frame.Paint{Gradient: g}.Opaque()
	if !g.Radial {
		pace := (toGradient.A*axis.X + toGradient.B*axis.Y) / axisSquared
		return p.shadedInk(opaque, func(row []byte, start frame.Vec) {
			at := toGradient.Apply(start)
			for offset := (at.X*axis.X + at.Y*axis.Y) / axisSquared; len(row) >= 4; row, offset = row[4:], offset+pace {
				binary.LittleEndian.PutUint32(row, colors.at(offset))
			}
		})
	}
	// The colour at a point is that of the largest t whose circle, of radius t*Radius around
	// t*axis, passes through it: a*t*t + 2*b*t - c = 0.
	a := g.Radius*g.Radius - axisSquared
	perSquare := 1 / a
	return p.shadedInk(opaque && a >= 0, func(row []byte, start frame.Vec) {
		for at := toGradient.Apply(start); len(row) >= 4; row, at.X, at.Y = row[4:], at.X+toGradient.A, at.Y+toGradient.B {
			b, c := at.X*axis.X+at.Y*axis.Y, at.X*at.X+at.Y*at.Y
			root := math.Sqrt(b*b + a*c)
			// A focus outside the circle lights only a cone.
			var color uint32
			switch {
			case axisSquared == 0:
				color = colors.at(root * perSquare)
			case a >= 0:
				color = colors.at(c / math.Abs(b+root))
			case b > 0 && root >= 0:
				color = colors.at((b + root) / -a)
			}
			binary.LittleEndian.PutUint32(row, color)
		}
	})
}
