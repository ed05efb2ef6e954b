package typeset

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// picture returns the picture that a value names, or nil if it cannot be used.
func (s *Setter) picture(name cards.Value, problems *[]finding.Finding) *text.Picture {
	image, problem := s.Theme.Image(name)
	if problem != nil {
		*problems = append(*problems, finding.Finding{Problem: *problem})
		return nil
	}
	if problem := image.CheckProfile(name); problem != nil {
		*problems = append(*problems, finding.Finding{Problem: *problem})
	}
	return &text.Picture{Aspect: image.Size.X / image.Size.Y, In: image.In}
}
