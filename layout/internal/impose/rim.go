package impose

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A rim is the band that a drifting cut may gain or lose: Drift to either side of the trim.
type rim struct {
	trim frame.Rect
	cut  frame.Cut
}

// contains leaves out the rim's very edges, so that art may end exactly Drift from the trim.
func (r rim) contains(p frame.Vec) bool { return math.Abs(r.cut.Depth(r.trim, p)) < Drift-probeOffset }

// misses reports whether a box is certain to be clear of the rim.
func (r rim) misses(box frame.Rect) bool {
	if box.Inset(-slack).Intersect(r.trim.Inset(-Drift)).Empty() {
		return true
	}
	if r.cut.FillsTrim() {
		return r.trim.Inset(Drift).Holds(box)
	}
	// An outline may have a notch, so the box's corners do not speak for all of it.
	return r.cut.Depth(r.trim, box.Center()) >= Drift+math.Hypot(box.W, box.H)/2
}

// RimColor reports whether a face is one flat colour within Drift of its trim, inside and out, so
// that a cut that far off cannot be seen; and if so, which colour on white paper.
//
// Colour can change only at an edge, so the face is probed on both sides of every edge in the
// rim. A gradient, an image or a dashed line that shows there is never flat.
func RimColor(face *frame.Face) (frame.Color, bool) {
	s := survey{rim: rim{face.Trim(), face.Cut}}
	if face.Content != nil {
		s.add(face.Content, frame.Matrix{}, nil, 1)
	}
	onCut := face.Cut.Path(face.Trim(), 0, 0)[0].P[0]
	color, flat := s.colorAt(onCut)
	if !flat {
		return frame.Color{}, false
	}
	for _, edged := range s.regions {
		for probe := range edged.probes(s.rim.trim.Inset(-Drift)) {
			if !s.rim.contains(probe) {
				continue
			}
			if here, flat := s.colorAt(probe); !flat || here != color {
				return frame.Color{}, false
			}
		}
	}
	return color, true
}

// A survey is what a face paints near its rim, in the face's coordinates.
type survey struct {
	rim rim
	// layers are in the order of painting.
	layers []layer
	// regions holds the area of every layer and every clip.
	regions []*region
}

// A layer is paint wherever all its areas overlap: its own and those that clip it.
type layer struct {
	areas   []*region
	color   frame.Color
	opacity float64
	// varied is set if the paint is not one colour.
	varied bool
}

func (s *survey) add(item frame.Item, m frame.Matrix, clips []*region, opacity float64) {
	paint := func(area *region, p frame.Paint, varied bool) {
		if !p.Visible() || s.rim.misses(area.bounds) {
			return
		}
		s.regions = append(s.regions, area)
		s.layers = append(s.layers, layer{
			areas: append([]*region{area}, clips...), color: p.Color,
			opacity: opacity * float64(p.Color.A) / 255, varied: varied || p.Gradient != nil,
		})
	}
	switch item := item.(type) {
	case *frame.Group:
		if item.Transparency >= 1 {
			return
		}
		m = item.Transform.Then(m)
		if item.Clip != nil {
			clip := filled(item.Clip, m, item.ClipEvenOdd)
			if s.rim.misses(clip.bounds) {
				return
			}
			s.regions, clips = append(s.regions, clip), append([]*region{clip}, clips...)
		}
		for _, child := range item.Items {
			s.add(child, m, clips, opacity*(1-item.Transparency))
		}
	case *frame.Shape:
		paint(filled(item.Path, m, item.EvenOdd), item.Fill, false)
		if line := item.Stroke; line != nil && line.Width > 0 {
			traced := newRegion(item.Path.Transformed(m), false, line.Width*m.Stretch()/2)
			paint(traced, line.Paint, len(line.Dashes) > 0)
		}
	case *frame.Stamp:
		if box := item.Box; !box.Empty() && !s.rim.misses(m.ApplyRect(box)) {
			paint(filled(item.Outline.Path, item.Matrix().Then(m), false), frame.Paint{Color: item.Color}, false)
		}
	case *frame.Text:
		for _, glyph := range item.Glyphs {
			paint(filled(item.Font.Outline(glyph.ID), item.GlyphMatrix(glyph).Then(m), false), frame.Paint{Color: item.Color}, false)
		}
	case *frame.Image:
		paint(filled(item.Box.Path(), m, false), frame.Paint{Color: frame.Black}, true)
	}
}

// colorAt returns the colour that prints at a point, or false if varied paint shows there.
func (s *survey) colorAt(p frame.Vec) (frame.Color, bool) {
	var r, g, b float64
	// through is the share of the layers further down that still shows.
	through := 1.0
	blend := func(c frame.Color, opacity float64) {
		share := through * opacity
		r, g, b = r+share*float64(c.R), g+share*float64(c.G), b+share*float64(c.B)
		through -= share
	}
	for i := len(s.layers) - 1; i >= 0 && through > 0; i-- {
		l := &s.layers[i]
		if !l.covers(p) {
			continue
		}
		if l.varied {
			return frame.Color{}, false
		}
		blend(l.color, l.opacity)
	}
	blend(frame.White, 1)
	return frame.Color{R: uint8(r + 0.5), G: uint8(g + 0.5), B: uint8(b + 0.5), A: 255}, true
}

func (l *layer) covers(p frame.Vec) bool {
	return !slices.ContainsFunc(l.areas, func(area *region) bool { return !area.contains(p) })
}
