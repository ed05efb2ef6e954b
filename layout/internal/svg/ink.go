package svg

import "github.com/pnpress/pnpress/layout/internal/frame"

// Ink returns the colour of a drawing that has just one, however translucent its parts are.
func (d *Drawing) Ink() (ink frame.Color, single bool) {
	inks := map[frame.Color]bool{}
	repaint(d.Content, func(c frame.Color) frame.Color {
		ink, ink.A = c, 255
		inks[ink] = true
		return c
	})
	return ink, len(inks) == 1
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
