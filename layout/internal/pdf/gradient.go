package pdf

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// blendKey names the fill or the stroke of a shape.
type blendKey struct {
	shape  *frame.Shape
	stroke bool
}

// A blend is a gradient as one shape uses it. Its numbers name resources, and 0 means none.
type blend struct {
	gradient               *frame.Gradient
	shading, mask, pattern int
	// stroke draws a stroke with the pattern. A pattern ignores the current transform but follows
	// that of the form it is used in.
	stroke *form
}

func (r *resources) surveyPaint(paint frame.Paint, key blendKey, scale float64) {
	if paint.Gradient == nil {
		if paint.Visible() {
			r.alphas[paint.Color.A] = true
		}
		return
	}
	b := r.blends[key]
	if b == nil {
		b = r.addBlend(key, drawable(paint.Gradient))
		r.blends[key] = b
	}
	if b.stroke != nil {
		b.stroke.scale = max(b.stroke.scale, scale)
	}
	if b.mask != 0 {
		mask := r.masks[b.mask-1]
		mask.scale = max(mask.scale, scale)
	}
}

func (r *resources) addBlend(key blendKey, g *frame.Gradient) *blend {
	s := key.shape
	b := &blend{gradient: g, shading: r.addShading(shading(g, "DeviceRGB", rgbOf))}
	if !(frame.Paint{Gradient: g}).Opaque() {
		alpha := r.addShading(shading(g, "DeviceGray", alphaOf))
		r.masks = append(r.masks, r.addForm(&form{group: maskGroup, bounds: s.Hull, paint: func(p *painter) {
			p.transform(g.Transform)
			p.named('S', alpha, "sh")
		}}))
		b.mask = len(r.masks)
	}
	if key.stroke {
		r.patterns = append(r.patterns, b)
		b.pattern = len(r.patterns)
		// As a group, the stroke is masked once, however a reader goes about painting the pattern.
		b.stroke = r.addForm(&form{group: fadingGroup, bounds: s.Hull, paint: func(p *painter) {
			p.op("/Pattern CS")
			p.named('P', b.pattern, "SCN")
			p.setPen(s.Stroke)
			p.path(s.Path)
			p.op("S")
		}})
	}
	return b
}

// drawable replaces a gradient that has no extent, on which readers disagree, by its last colour.
func drawable(g *frame.Gradient) *frame.Gradient {
	extends := g.Radial && g.Radius > 0 || !g.Radial && g.From != g.To
	if extends && len(g.Stops) > 1 && !flat(g.Transform) {
		return g
	}
	var last frame.Color
	if len(g.Stops) > 0 {
		last = g.Stops[len(g.Stops)-1].Color
	}
	return &frame.Gradient{To: frame.Vec{X: 1}, Stops: []frame.Stop{{Color: last}, {Offset: 1, Color: last}}}
}

func (r *resources) addShading(dictionary string) int {
	if r.shadingOf[dictionary] == 0 {
		r.shadings = append(r.shadings, dictionary)
		r.shadingOf[dictionary] = len(r.shadings)
	}
	return r.shadingOf[dictionary]
}

func rgbOf(c frame.Color) string   { return array(share(c.R), share(c.G), share(c.B)) }
func alphaOf(c frame.Color) string { return array(share(c.A)) }

// shading returns the dictionary that blends the given channels of the gradient's stops.
func shading(g *frame.Gradient, space string, channels func(frame.Color) string) string {
	kind, coords := 2, array(g.From.X, g.From.Y, g.To.X, g.To.Y)
	if g.Radial {
		kind, coords = 3, array(g.From.X, g.From.Y, 0, g.To.X, g.To.Y, g.Radius)
	}
	return fmt.Sprintf("<</ShadingType %d/ColorSpace/%s/Coords%s/Extend[true true]/Function%s>>",
		kind, space, coords, ramp(g.Stops, channels))
}

// hardStop is the room given to a sudden change of colour, since PDF wants rising offsets.
const hardStop = 1e-5

// ramp returns the function from an offset to the colour there.
func ramp(stops []frame.Stop, channels func(frame.Color) string) string {
	if first := stops[0]; first.Offset > 0 {
		stops = slices.Concat([]frame.Stop{{Color: first.Color}}, stops)
	}
	if last := stops[len(stops)-1]; last.Offset < 1 {
		stops = slices.Concat(stops, []frame.Stop{{Offset: 1, Color: last.Color}})
	}
	var pieces strings.Builder
	var bounds []float64
	offset := 0.0
	for i := 1; i < len(stops); i++ {
		fmt.Fprintf(&pieces, "<</FunctionType 2/Domain[0 1]/N 1/C0%s/C1%s>>",
			channels(stops[i-1].Color), channels(stops[i].Color))
		if later := len(stops) - 1 - i; later > 0 {
			offset = max(offset+hardStop, min(stops[i].Offset, 1-float64(later)*hardStop))
			bounds = append(bounds, offset)
		}
	}
	if len(bounds) == 0 {
		return pieces.String()
	}
	return fmt.Sprintf("<</FunctionType 3/Domain[0 1]/Bounds%s/Encode[%s]/Functions[%s]>>",
		array(bounds...), strings.Repeat("0 1 ", len(bounds)+1), &pieces)
}

func (p *painter) fillBlend(s *frame.Shape) {
	b := p.res.blends[blendKey{shape: s}]
	p.save()
	p.setAlpha(opaque)
	p.clip(s.Path, s.EvenOdd)
	p.setMask(b)
	p.transform(b.gradient.Transform)
	p.named('S', b.shading, "sh")
	p.restore()
}

func (p *painter) strokeBlend(s *frame.Shape) {
	b := p.res.blends[blendKey{shape: s, stroke: true}]
	p.save()
	p.setAlpha(opaque)
	p.setMask(b)
	p.place(b.stroke, opaque)
	p.restore()
}

func (p *painter) setMask(b *blend) {
	if b.mask != 0 {
		p.named('M', b.mask, "gs")
	}
}
