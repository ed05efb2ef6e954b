package live

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// guides are SVG path data, in millimetres from the corner of the trim.
type guides struct {
	Trim string `json:"trim"`
	Safe string `json:"safe"`
}

// isShaped reports whether a set's outline is more than the style sheet can draw.
func isShaped(set *cards.Set) bool {
	piece := set.Piece()
	return !piece.Cut.IsZero() || piece.Radius != nil && !set.Size().Round
}

// noteGuides records the outline of one side of a shaped set, if it is not known yet.
func (s *setView) noteGuides(side string, face *layout.View) {
	if s.Guides == nil || face == nil {
		return
	}
	if face.Upright() != face {
		side = "sideways"
	}
	if _, known := s.Guides[side]; !known {
		s.Guides[side] = guides{face.Upright().Outline(0), face.Upright().Outline(s.Safe)}
	}
}
