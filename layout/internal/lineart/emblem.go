package lineart

import "github.com/pnpress/pnpress/layout/internal/frame"

// largestSymbol is the size, in millimetres, up to which an icon of several colours keeps them. It
// takes little ink, and its colours are often what tells it from others.
const largestSymbol = 7.0

// emblem redraws one of a deck's own icons, for which m has a stamp.
func (s *sketch) emblem(g *frame.Group, m *mark) frame.Item {
	icon := g.Emblem
	size := min(icon.Box.W, icon.Box.H) * m.toPaper.Stretch()
	// A light icon on a dark ground would be lost on white, and any bitmap may be one.
	isLost := contrast(icon.Color) < lineContrast || icon.IsBitmap && contrast(m.under().color) >= textContrast
	m.shaded = true
	switch {
	case s.pattern || m.carries:
	case icon.Plain && size < largeIcon:
		color := s.lettering(m, solid)
		if m.role == empty {
			color = frame.Tint(darkened(color, textContrast), pipTint)
		}
		return icon.Silhouette(color)
	case size <= largestSymbol && !isLost:
		return &frame.Group{Transparency: 1 - m.opacity, Items: g.Items}
	}
	inner := &sketch{Artist: s.Artist, pattern: s.pattern, paper: m.under()}
	return inner.redraw(&frame.Group{Items: g.Items}, m.view)
}
