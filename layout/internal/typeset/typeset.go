// Package typeset sets a deck's marked-up text as a block of lines: it finds the inline icons,
// reports the characters that its fonts lack, hangs list items and aligns. Cards and rules share it.
package typeset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// The size of raised and lowered text and the height of its baseline, in ems of its line. Both keep
// within the reach of the line's own accents and tails.
const shiftedScale, superscriptRise, subscriptRise = 0.68, 0.33, -0.15

// A Style is how a text looks.
type Style struct {
	Family                  *text.Family
	Bold, Italic, Uppercase bool
	Color                   frame.Color
	// LinkColor, unless zero, is the colour of links.
	LinkColor frame.Color
	// Tracking is extra space between letters, in ems.
	Tracking float64
	// Figures, unless zero, replaces the theme's.
	Figures bound.Figures
	// Hyphenate allows hyphens in words that would fit without.
	Hyphenate bool
	// Size, in millimetres, is what the sizes of styled words are measured against. If it is 0, they have none.
	Size float64
}

// A Setter makes blocks in one language. Each goroutine needs its own.
type Setter struct {
	// RightToLeft is the direction of the language.
	RightToLeft bool
	// LineHeight is the distance between baselines that suits the language, in ems.
	LineHeight float64
	// Theme gives the usual figures, and opens the pictures that stand in a line. A setter that meets
	// no picture needs none.
	Theme *theme.Theme

	language string
	shaper   *text.Shaper
	capitals cases.Caser
	scratch  []text.Span
	// lastScript is the key in unicode.Scripts of the latest character that no font had.
	lastScript string
}

// NewSetter returns a setter for a BCP 47 tag.
func NewSetter(library *text.Library, tag string) *Setter {
	return &Setter{
		RightToLeft: text.RightToLeft(tag), LineHeight: text.UsualLineHeight(tag, false),
		language: tag, shaper: library.NewShaper(tag), capitals: cases.Upper(language.Make(tag)),
	}
}

// Share has the setter use the words that others of its language have shaped. It comes before any text.
func (s *Setter) Share(words *text.SharedWords) { s.shaper.Share(words) }

// Release lets later blocks have the memory of one that will not be used again.
func (s *Setter) Release(b *Block) {
	for _, p := range b.paragraphs {
		s.shaper.Release(p.marker)
		s.shaper.Release(p.text)
	}
}

// Tighten says whether blocks from now on give up the customs of their script that take room.
func (s *Setter) Tighten(tight bool) {
	s.shaper.Tight, s.shaper.Suited, s.LineHeight = tight, false, text.UsualLineHeight(s.language, tight)
}

// IsTight reports what Tighten was last told.
func (s *Setter) IsTight() bool { return s.shaper.Tight }

// CanTighten reports whether a block made since the last call of Tighten might be smaller for it.
func (s *Setter) CanTighten() bool {
	return s.shaper.Suited || s.LineHeight > text.UsualLineHeight(s.language, true)
}

// Set shapes spans, and reports what in them cannot be printed.
func (s *Setter) Set(spans []cards.Run, style Style) (*Block, []finding.Finding) {
	return s.set(spans, style, 0)
}

// set allows breaks inside whatever is wider than some ems, unless that is 0.
func (s *Setter) set(spans []cards.Run, style Style, widerThan float64) (*Block, []finding.Finding) {
	b := &Block{rightToLeft: s.RightToLeft, setter: s, spans: spans, style: style, widerThan: widerThan}
	var problems []finding.Finding
	for len(spans) > 0 {
		var p paragraph
		end := slices.IndexFunc(spans, func(span cards.Run) bool { return span.Marker })
		if end == 0 {
			// A marker is neither ruled nor raised with its item.
			marker := spans[0]
			marker.Underline, marker.Strike, marker.Superscript, marker.Subscript = false, false, false, false
			p.marker, spans = s.shape(b, []cards.Run{marker}, style, false, &problems), spans[1:]
			b.indent = max(b.indent, p.marker.MaxWidth()+markerGap)
			end = 1 + slices.IndexFunc(spans, func(span cards.Run) bool { return strings.HasSuffix(span.Text, "\n") })
		}
		if end <= 0 {
			end = len(spans)
		}
		p.text, spans = s.shape(b, spans[:end], style, end < len(spans), &problems), spans[end:]
		b.paragraphs = append(b.paragraphs, p)
	}
	return b, problems
}

var figureDesigns = [...]text.Figures{
	bound.LiningFigures: text.Lining, bound.OldStyleFigures: text.OldStyle, bound.TabularFigures: text.Tabular,
}

func (s *Setter) figures(style Style) text.Figures {
	if style.Figures == 0 && s.Theme != nil {
		return s.Theme.Figures
	}
	return figureDesigns[style.Figures]
}

// shape makes one paragraph. If another follows, the line break between them is left out.
func (s *Setter) shape(b *Block, spans []cards.Run, style Style, followed bool, problems *[]finding.Finding) *text.Paragraph {
	s.scratch = s.scratch[:0]
	for i, span := range spans {
		whole := style
		style := s.restyled(whole, span, problems)
		shaped := text.Span{
			Text: span.Text, Family: style.Family, Color: style.Color, Tracking: style.Tracking, Figures: s.figures(style),
			Bold: style.Bold || span.Bold, Italic: style.Italic != span.Italic, Stressed: span.Italic, Link: span.Link,
			Underline: span.Underline, Strike: span.Strike, Name: span.CardName,
		}
		if span.Superscript {
			shaped.Scale, shaped.Rise = shiftedScale, superscriptRise
		} else if span.Subscript {
			shaped.Scale, shaped.Rise = shiftedScale, subscriptRise
		}
		if whole.Size > 0 && style.Size != whole.Size {
			scale := style.Size / whole.Size
			shaped.Scale, shaped.Rise, b.tallest = cmp.Or(shaped.Scale, 1)*scale, shaped.Rise*scale, max(1, b.tallest, scale)
		}
		if !span.Image.IsZero() {
			shaped.Picture = s.picture(span.Image, problems)
		}
		if span.Link != "" && style.LinkColor.A > 0 {
			shaped.Color = style.LinkColor
		}
		if followed && i == len(spans)-1 {
			shaped.Text = strings.TrimSuffix(shaped.Text, "\n")
		}
		if span.Icon != "" {
			if icon := s.Theme.FindIcon(span.Icon); icon != nil {
				putIcon(&shaped, icon)
				b.UsesIcons = b.UsesIcons || icon.IsBundled()
			} else {
				*problems = append(*problems, finding.Finding{Problem: cards.Problem{
					Severity: cards.Warning, Code: "unknown-icon", Position: span.Position,
					Message: fmt.Sprintf("there is no icon %q, so %s prints as typed", span.Icon, span.Text), Hint: s.Theme.IconHint(span.Icon),
				}})
			}
		} else if style.Uppercase {
			shaped.Text = s.capitals.String(shaped.Text)
		}
		s.scratch = append(s.scratch, shaped)
	}
	paragraph := s.shaper.ShapeParted(s.scratch, text.Parting{Hyphenate: style.Hyphenate, WiderThan: b.widerThan})
	for _, missing := range paragraph.Missing() {
		addLetters(problems, s.missingCharacter(missing), spans[missing.Span])
	}
	for _, borrowed := range paragraph.Borrowed() {
		addLetters(problems, borrowedLetter(borrowed), spans[borrowed.Span])
	}
	return paragraph
}
