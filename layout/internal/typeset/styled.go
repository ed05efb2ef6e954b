package typeset

import (
	"cmp"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/finding"
)

// restyled returns a text's style as one of its spans changes it.
func (s *Setter) restyled(style Style, span cards.Run, problems *[]finding.Finding) Style {
	// This italic is no stress, so scripts that have no italic keep their weight.
	style.Italic = style.Italic || span.Reminder
	if span.Style == nil {
		return style
	}
	keys := bound.Style{Inherited: bound.Inherited{
		Size: style.Size, Bold: style.Bold, Italic: style.Italic, Uppercase: style.Uppercase, LetterSpacing: style.Tracking, Figures: style.Figures,
	}}
	for _, setting := range span.Style.Settings {
		if setting.Apply != nil {
			setting.Apply(&keys)
		}
	}
	style.Size, style.Bold, style.Italic, style.Uppercase = keys.Size, keys.Bold, keys.Italic, keys.Uppercase
	style.Tracking, style.Figures = keys.LetterSpacing, keys.Figures
	if s.Theme == nil {
		return style
	}
	var badFont, badColor *cards.Problem
	if !keys.Font.IsZero() {
		style.Family, badFont = s.Theme.Font(cards.ValueOf(keys.Font))
	}
	if !keys.Color.IsZero() {
		style.Color, badColor = s.Theme.Color(cards.ValueOf(keys.Color))
	}
	for _, problem := range []*cards.Problem{badFont, badColor} {
		if problem != nil {
			*problems = finding.Add(*problems, finding.Finding{Problem: *problem})
		}
	}
	return style
}

// Tallest is the size of the block's largest words, in ems, and at least 1. Its lines grow by as much.
func (b *Block) Tallest() float64 { return cmp.Or(b.tallest, 1) }
