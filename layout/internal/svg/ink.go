package svg

import "github.com/pnpress/pnpress/layout/internal/frame"

// Inks returns the darkest and the lightest colour of a drawing, however translucent they are. They are
// equal if it has just one, and zero if it paints nothing.
func (d *Drawing) Inks() (darkest, lightest frame.Color) {
	repaint(d.Content, func(c frame.Color) frame.Color {
		ink := frame.Color{R: c.R, G: c.G, B: c.B, A: 255}
		if darkest.A == 0 || ink.Luminance() < darkest.Luminance() {
			darkest = ink
		}
		if lightest.A == 0 || ink.Luminance() >= lightest.Luminance() {
			lightest = ink
		}
		return c
	})
	return darkest, lightest
}

// InInk returns a copy of the drawing in one colour.
func (d *Drawing) InInk(ink frame.Color) *Drawing {
	return &Drawing{Size: d.Size, Content: repaint(d.Content, func(c frame.Color) frame.Color {
		return frame.Color{R: ink.R, G: ink.G, B: ink.B, A: uint8(int(ink.A) * int(c.A) / 255)}
	})}
}

// repaint copies a group, with each colour that shows changed.
func repaint(g *frame.Group, change func(frame.Color) frame.Color) *frame.Group {
	paint := func(p frame.Paint) frame.Paint {
		if p.Gradient != nil {
			gradient := *p.Gradient
			gradient.Stops = append([]frame.Stop(nil), gradient.Stops...)
			for i, stop := range gradient.Stops {
				gradient.Stops[i].Color = change(stop.Color)
			}
			p.Gradient = &gradient
		} else if p.Visible() {
			p.Color = change(p.Color)
		}
		return p
	}
	copied := *g
	copied.Items = make([]frame.Item, len(g.Items))
	for i, item := range g.Items {
		switch item := item.(type) {
		case *frame.Group:
			copied.Items[i] = repaint(item, change)
		case *frame.Shape:
			shape := *item
			if shape.Fill = paint(shape.Fill); shape.Stroke != nil {
				stroke := *shape.Stroke
				stroke.Paint, shape.Stroke = paint(stroke.Paint), &stroke
			}
			copied.Items[i] = &shape
		default:
			copied.Items[i] = item
		}
	}
	return &copied
}
