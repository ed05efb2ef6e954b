package lineart

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A ruling is an underline or a strike. It is no mark of its own, and follows its lettering.
type ruling struct {
	path frame.Path
	on   *mark
	slot *frame.Item
}

// noteRuling reports whether an item is a ruling, and keeps it for drawRulings if so.
func (s *sketch) noteRuling(item frame.Item, slot *frame.Item) bool {
	shape, isShape := item.(*frame.Shape)
	if !isShape || shape.RuledOn == nil {
		return false
	}
	for _, m := range slices.Backward(s.marks) {
		if m.item == shape.RuledOn {
			s.rulings = append(s.rulings, ruling{shape.Path, m, slot})
			return true
		}
	}
	return false
}

// drawRulings runs once the marks are drawn. The ruling of a shadow is left out with it.
func (s *sketch) drawRulings() {
	for _, r := range s.rulings {
		if *r.on.slot != nil {
			*r.slot = &frame.Shape{Path: r.path, Fill: frame.Paint{Color: s.lettering(r.on, wash)}, RuledOn: *r.on.slot}
		}
	}
}
