package lineart

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/raster"
)

// A ground is what lay behind something in the original.
type ground struct {
	color frame.Color
	// shaded is set if the line art is not white there either.
	shaded bool
}

var plainPaper = ground{color: frame.White}

// An area is a part of the paper: what its contours enclose, or without any, all of its bounds.
type area struct {
	contours [][]frame.Vec
	// fromPaper maps the paper to the contours.
	fromPaper frame.Matrix
	bounds    frame.Rect
}

// covers applies the even-odd rule.
func (a area) covers(p frame.Vec) bool {
	return a.bounds.Holds(frame.Rect{X: p.X, Y: p.Y}) && (a.contours == nil || frame.Encloses(a.contours, a.fromPaper.Apply(p)))
}

// mayEndIn is false if no edge of the area comes into a rectangle.
func (a area) mayEndIn(r frame.Rect) bool {
	if !a.bounds.Holds(r) {
		return true
	}
	r = a.fromPaper.ApplyRect(r)
	for _, contour := range a.contours {
		for i, p := range contour {
			q := contour[(i+1)%len(contour)]
			if max(p.X, q.X) > r.X && min(p.X, q.X) < r.Right() && max(p.Y, q.Y) > r.Y && min(p.Y, q.Y) < r.Bottom() {
				return true
			}
		}
	}
	return false
}

// breadth is twice the area over the perimeter: the width of a rule, or the radius of a dot.
func (a area) breadth() float64 {
	var twiceArea, perimeter float64
	for _, contour := range a.contours {
		// Triangles are summed without their signs, so that a contour that crosses itself counts in full.
		for i, from := range contour {
			to, first := contour[(i+1)%len(contour)], contour[0]
			twiceArea += math.Abs((from.X-first.X)*(to.Y-first.Y) - (to.X-first.X)*(from.Y-first.Y))
			perimeter += math.Hypot(to.X-from.X, to.Y-from.Y)
		}
	}
	return twiceArea / max(perimeter, 1e-9)
}

// note finds a mark's area and colour and what it lies on, and adds it to the sketch.
func (s *sketch) note(m *mark) {
	var own frame.Color
	isGround := true
	switch item := m.item.(type) {
	case *frame.Shape:
		path := item.Path.Transformed(m.toPaper)
		own, m.area = flat(item.Fill), area{contours: path.Flatten(0.05), bounds: path.Bounds()}
		isGround = m.strengthOf(own) >= solid && m.breadth() >= fine && !s.pattern
		m.isPaper = !s.trim.Empty() && len(m.contours) == 1 && m.bounds.Holds(s.trim) && s.coversTrim(m.area)
	case *frame.Stamp:
		if s.outlines[item.Outline] == nil {
			s.outlines[item.Outline] = item.Outline.Path.Flatten(item.Outline.Size / 200)
		}
		fromPaper, _ := item.Matrix().Then(m.toPaper).Invert()
		own, m.area = item.Color, area{s.outlines[item.Outline], fromPaper, m.toPaper.ApplyRect(item.Box)}
	case *frame.Text:
		own, m.bounds, isGround = item.Color, m.toPaper.ApplyRect(s.extent(item)), false
	default:
		m.bounds = m.toPaper.ApplyRect(s.extent(item))
	}
	m.strength = m.strengthOf(own)
	m.color, m.color.A = own, 255
	m.below, m.paper = topAt(s.grounds, m.bounds.Center()), s.paper
	if m.isLettering() {
		// What only its outline or its shadow showed takes that colour, and is not taken for dim.
		if backing, ok := s.backed[m.item]; ok && isDim(m.color, m.under().color) && !isDim(backing, m.color) && contrast(backing) > contrast(m.color) {
			m.color = backing
		}
		m.layOn(s.grounds)
	}
	s.marks = append(s.marks, m)
	switch {
	case isGround && m.isPaper:
		s.paper, s.grounds = ground{color: m.color}, nil
	case isGround:
		s.grounds = append(s.grounds, m)
	}
}

func (m *mark) isLettering() bool {
	_, isText := m.item.(*frame.Text)
	return isText || m.figure().outline != nil
}

// topAt returns the uppermost of some marks at a point, or nil.
func topAt(marks []*mark, p frame.Vec) *mark {
	for _, m := range slices.Backward(marks) {
		if m.covers(p) {
			return m
		}
	}
	return nil
}

// samples returns points of a mark, a tenth of its shorter side apart and at most 200 in a line.
func (m *mark) samples() []frame.Vec {
	var points []frame.Vec
	b := m.bounds
	step := max(min(b.W, b.H)/10, max(b.W, b.H)/200)
	for y := step / 2; y < b.H; y += step {
		for x := step / 2; x < b.W; x += step {
			points = append(points, frame.Vec{X: b.X + x, Y: b.Y + y})
		}
	}
	return slices.DeleteFunc(points, func(p frame.Vec) bool { return !m.covers(p) })
}

// layOn notes which grounds show behind a text or an icon. Icons that overlap their twins, like
// coins in a row, lie on nothing.
func (m *mark) layOn(grounds []*mark) {
	var near []*mark
	for _, g := range grounds {
		if !g.bounds.Intersect(m.bounds).Empty() && (m.figure().outline == nil || m.figure() != g.figure() || !m.isTwin(g)) {
			near = append(near, g)
		}
	}
	points := []frame.Vec{m.bounds.Center()}
	if slices.ContainsFunc(near, func(g *mark) bool { return g.mayEndIn(m.bounds) }) {
		points = m.samples()
	}
	for _, p := range points {
		g := topAt(near, p)
		if g != nil && !slices.Contains(m.on, g) {
			m.on, g.carries = append(m.on, g), true
			g.crossed = g.crossed || slices.ContainsFunc(points, func(p frame.Vec) bool { return !g.covers(p) })
		}
	}
}

// under returns the ground at a mark's centre.
func (m *mark) under() ground {
	return ground{m.colorBelow(func(*mark) bool { return false }), m.paper.shaded || m.below != nil && m.below.shaded}
}

// colorBelow returns the colour of the uppermost solid mark at a mark's centre, but for some.
func (m *mark) colorBelow(skip func(*mark) bool) frame.Color {
	for g := m.below; g != nil; g = g.below {
		if g.strength >= solid && g.role != shadow && !skip(g) {
			return g.color
		}
	}
	return m.paper.color
}

// over returns the colour that a mark had on a ground.
func (m *mark) over(ground frame.Color) frame.Color { return ground.Mix(m.color, m.strength) }

// behind returns the mean colour that lay behind a mark, through pictures, gradients and overlays.
func (s *sketch) behind(m *mark) frame.Color {
	b := m.bounds
	scene := &frame.Group{Items: []frame.Item{frame.Filled(b.Path(), m.paper.color)}}
	for _, g := range s.marks[:slices.Index(s.marks, m)] {
		if !g.bounds.Intersect(b).Empty() && g.role != shadow && !m.isLayerOf(g) {
			scene.Items = append(scene.Items, &frame.Group{Transform: g.toPaper, Transparency: 1 - g.opacity, Items: []frame.Item{g.item}})
		}
	}
	// Of three pixels each way, the middle one is clear of the neighbours.
	pixels, err := raster.Draw(scene, raster.Canvas{Width: 3, Height: 3, Transform: frame.Translate(-b.X, -b.Y).Then(frame.Scale(3/b.W, 3/b.H))})
	if err != nil {
		return m.under().color // whoever writes the face reports the picture
	}
	return frame.Color(pixels.RGBAAt(1, 1))
}

// extent returns roughly the rectangle that an item covers in its parent.
func (a *Artist) extent(item frame.Item) frame.Rect {
	switch item := item.(type) {
	case *frame.Shape:
		return item.Path.Bounds()
	case *frame.Stamp:
		return item.Box
	case *frame.Image:
		if !item.Shown.Empty() {
			return item.Shown
		}
		return item.Box
	case *frame.Text:
		width := item.Size / 2
		if n := len(item.Glyphs); n > 0 {
			last := item.Glyphs[n-1]
			width = (float64(last.X) + max(0.2, float64(item.Font.Advance(last.ID))/float64(item.Font.UnitsPerEm()))) * item.Size
		}
		return frame.Rect{X: item.Origin.X, Y: item.Origin.Y - 0.7*item.Size, W: width, H: 0.7 * item.Size}
	case *frame.Group:
		if item.Clip != nil {
			return item.Transform.ApplyRect(item.Clip.Bounds())
		}
		all, known := a.bounds[item]
		if !known {
			for _, inner := range item.Items {
				all = all.Union(a.extent(inner))
			}
			a.bounds[item] = all
		}
		return item.Transform.ApplyRect(all)
	}
	return frame.Rect{}
}
