package typeset

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text"
	"github.com/pnpress/pnpress/layout/internal/theme"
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

// putIcon makes a span show an icon in place of its text.
func putIcon(span *text.Span, icon *theme.Icon) {
	outline, ink := icon.Silhouette(span.Color)
	if span.Icon, span.Color = outline, ink; outline == nil {
		span.Picture = &text.Picture{Aspect: icon.Aspect(), In: func(box frame.Rect) frame.Item { return icon.In(box, ink) }}
	}
}
