package lineart

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A role is what a mark meant among its copies.
type role uint8

const (
	plain role = iota
	// A shadow lay under an offset copy of itself.
	shadow
	// A repeated mark stood out, as all its twins did.
	repeated
	// A full mark stood out, and had empty twins.
	full
	// An empty mark was dim.
	empty
)

const (
	// dimShare is the share of its strongest twin's distance from the ground below which a mark is dim.
	dimShare = 0.65
	// longestPip is in widths; what is longer is a rule or a band.
	longestPip = 5
	// mostTwins is more than anyone counts; more are a texture.
	mostTwins = 200
)

// A figure is what copies of an icon or a shape have in common, whatever their size.
type figure struct {
	outline  *frame.Outline
	segments int
}

func (m *mark) figure() figure {
	switch item := m.item.(type) {
	case *frame.Stamp:
		return figure{outline: item.Outline}
	case *frame.Shape:
		return figure{segments: len(item.Path)}
	}
	return figure{}
}

// outer is the mark's bounds with its line, since a border is drawn inside its box.
func (m *mark) outer() frame.Rect {
	shape, ok := m.item.(*frame.Shape)
	if !ok || !shape.IsStroked() {
		return m.bounds
	}
	return m.bounds.Inset(-shape.Stroke.Width * m.toPaper.Stretch() / 2)
}

// isTwin reports whether two marks of one figure have the same size, and a shape the same way up.
func (m *mark) isTwin(other *mark) bool {
	a, b := m.outer(), other.outer()
	slack := 0.1 * min(a.W, a.H)
	if math.Abs(a.W-b.W) > slack || math.Abs(a.H-b.H) > slack {
		return false
	}
	if m.figure().outline != nil {
		return true
	}
	p, q := m.contours[0][0], other.contours[0][0]
	return math.Hypot(p.X-a.X-(q.X-b.X), p.Y-a.Y-(q.Y-b.Y)) < 2*slack
}

// isLayerOf reports whether a mark lies on a copy that is at most a little larger, so that the two
// are one pip.
func (m *mark) isLayerOf(lower *mark) bool {
	a, b := m.outer(), lower.outer()
	return m.figure() != figure{} && m.figure() == lower.figure() && b.W < 1.6*a.W && b.H < 1.6*a.H &&
		apart(a.Center(), b.Center()) < 0.2*min(a.W, a.H)
}

func apart(a, b frame.Vec) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// findPips gathers the twins that lie on one ground, and tells the full from the empty.
func (s *sketch) findPips() {
	if s.pattern {
		return
	}
	type kind struct {
		figure
		ground frame.Color
	}
	families := map[kind][][]*mark{}
	for _, m := range s.marks {
		long, short := max(m.bounds.W, m.bounds.H), min(m.bounds.W, m.bounds.H)
		if m.figure() == (figure{}) || m.role == shadow || m.isPaper || long >= longestPip*short {
			continue
		}
		key := kind{m.figure(), m.colorBelow(m.isLayerOf)}
		i := slices.IndexFunc(families[key], func(twins []*mark) bool { return m.isTwin(twins[0]) })
		if i >= 0 {
			families[key][i] = append(families[key][i], m)
		} else if len(families[key]) < mostTwins {
			families[key] = append(families[key], []*mark{m})
		}
	}
	for _, sizes := range families {
		for _, twins := range sizes {
			if len(twins) <= mostTwins {
				s.sortPips(twins)
			}
		}
	}
}

// sortPips gives twins their roles. One is empty if it was dim, in itself or beside the strongest.
func (s *sketch) sortPips(twins []*mark) {
	shown := uppermost(twins)
	if len(shown) == 0 {
		return
	}
	first := shown[0]
	isIcon := first.figure().outline != nil
	// Alone, a shape is a panel and a translucent icon a watermark.
	if len(shown) == 1 && (!isIcon || first.strength < solid || !first.isDimAllOver()) {
		return
	}
	ground := s.behind(first)
	stands := func(m *mark) float64 { return float64(distance(m.over(ground), ground)) }
	var strongest float64
	for _, m := range shown {
		strongest = max(strongest, stands(m))
	}
	weak := func(m *mark) bool { return stands(m) < dimShare*strongest }
	mixed := strongest >= tinted && slices.ContainsFunc(shown, weak)
	carries := slices.ContainsFunc(twins, func(m *mark) bool { return m.carries })
	for _, m := range twins {
		m.carries = carries
		if isIcon {
			m.role = empty // unless it shows
		}
	}
	for _, m := range shown {
		switch {
		case mixed && !weak(m):
			m.role = full
		case !isIcon && stands(m) < faint:
			// It had no fill to see.
		case mixed || m.strength < solid:
			m.role = empty
		case !isDim(m.color, ground):
			m.role = repeated
		case isDim(m.color, m.under().color):
			m.role = empty
		}
	}
}

// isDimAllOver reports whether an icon is dim on all that it touches. It may not be, on a picture.
func (m *mark) isDimAllOver() bool {
	standsOut := func(g *mark) bool { return g.figure() == figure{} || !m.isLayerOf(g) && !isDim(m.color, g.color) }
	return isDim(m.color, m.colorBelow(m.isLayerOf)) && !slices.ContainsFunc(m.on, standsOut)
}

// uppermost returns the twins that say what each place shows: the last with a fill, else a border.
func uppermost(twins []*mark) []*mark {
	var shown []*mark
	for _, m := range twins {
		i := slices.IndexFunc(shown, m.isLayerOf)
		if i < 0 {
			shown = append(shown, m)
		} else if m.strength >= wash || m.strength > shown[i].strength {
			shown[i] = m
		}
	}
	return shown
}

// findShadows finds the texts and icons that lie under a slightly moved copy in another colour.
func (s *sketch) findShadows() {
	type words struct {
		chars   string
		outline *frame.Outline
	}
	copies := map[words][]*mark{}
	for _, m := range s.marks {
		key, reach := words{outline: m.figure().outline}, 0.15*m.bounds.H
		switch item := m.item.(type) {
		case *frame.Text:
			key.chars, reach = item.Chars, min(0.6*min(m.bounds.W, m.bounds.H), 0.5*item.Size*m.toPaper.Stretch())
		case *frame.Stamp:
		default:
			continue
		}
		for _, lower := range copies[key][max(0, len(copies[key])-mostTwins):] {
			offset := apart(m.bounds.Center(), lower.bounds.Center())
			sameSize := math.Abs(m.bounds.W-lower.bounds.W) < 0.01
			if sameSize && offset > 0.01 && offset < reach && m.strength >= min(solid, lower.strength) && m.color != lower.color {
				lower.role = shadow
			}
		}
		copies[key] = append(copies[key], m)
	}
}
