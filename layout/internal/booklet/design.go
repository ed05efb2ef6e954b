package booklet

import (
	"slices"

	"golang.org/x/text/language"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// Lengths are millimetres.
const (
	topMargin    = 14.0
	bottomMargin = 18.0
	leastMargin  = 10.0
	hairline     = 0.15
	paragraphGap = 2.1
	// slack is the excess that is put down to rounding.
	slack = 0.01
)

// A design is the look that a theme and a language give to the pages.
type design struct {
	ink, accent, muted frame.Color
	body, display      font
	// margin lies at each side of the text.
	margin      float64
	rightToLeft bool
	// slants is set for a script that has true italics.
	slants bool
	// justifies is set for Chinese and Japanese, whose paragraphs have two straight edges.
	justifies bool
}

// A font is a style at a size. leading is the distance between baselines.
type font struct {
	typeset.Style
	size, leading float64
}

func (f font) scaled(by float64) font { f.size, f.leading = f.size*by, f.leading*by; return f }

func (f font) colored(color frame.Color) font { f.Color, f.LinkColor = color, frame.Color{}; return f }

func (f font) bold() font { f.Bold = true; return f }

func newDesign(source Source) design {
	theme, setter := source.Composer.Theme, source.Composer.Setter
	ink, _ := theme.Named("ink")
	accent, _ := theme.Named("accent")
	if paper, _ := theme.Named("paper"); paper.A > 0 && paper.Luma() < ink.Luma() {
		ink = paper // the cards are light on dark, but the pages are white
	}
	d := design{
		ink: ink.Darkened(0.2), accent: accent.Darkened(0.4),
		margin: max(leastMargin, source.Page.X*0.095), rightToLeft: setter.RightToLeft,
	}
	d.muted = d.ink.Mix(frame.White, 0.3)
	d.body = font{typeset.Style{Family: theme.Family("body"), Color: d.ink, LinkColor: d.accent}, 9.4 * frame.Point, 5.4}
	d.display = font{typeset.Style{Family: theme.Family("display"), Color: d.accent, Bold: true}, 10 * frame.Point, 14 * frame.Point}
	script, _ := language.Make(source.Edition.Language()).Script()
	d.justifies = slices.Contains([]string{"Hant", "Hans", "Hani", "Jpan", "Hira", "Kana", "Hrkt"}, script.String())
	if slices.Contains([]string{"Latn", "Cyrl", "Grek"}, script.String()) {
		// These scripts need less leading, and a narrow typeface needs a larger size to read as well.
		const sansAlphabet = 13.9 // ems
		alphabet, _ := setter.Set(plain("abcdefghijklmnopqrstuvwxyz"), d.body.Style)
		d.body.size = 9.1 * frame.Point * min(1.14, max(1, sansAlphabet/alphabet.MaxWidth()))
		d.body.leading, d.display.leading, d.slants = 4.8, 12.5*frame.Point, true
	} else {
		// A page reads best with a little more room than a card.
		d.body.leading = max(d.body.leading, (setter.LineHeight+0.1)*d.body.size)
	}
	return d
}

func plain(words string) []cards.Run { return []cards.Run{{Text: words}} }

// A column is a stretch across the page, from the edge where reading starts.
type column struct{ start, width float64 }

func (c column) end() float64 { return c.start + c.width }

func (c column) inset(before, after float64) column {
	return column{c.start + before, c.width - before - after}
}

// middle returns the column of a width in the middle of c.
func (c column) middle(width float64) column { return column{c.start + (c.width-width)/2, width} }

func (b *book) textColumn() column { return column{b.margin, b.Page.X - 2*b.margin} }

func (b *book) textHeight() float64 { return b.Page.Y - topMargin - bottomMargin }

// box returns the part of a column between two heights, mirrored for a right-to-left edition.
func (b *book) box(c column, y, height float64) frame.Rect {
	if b.rightToLeft {
		c.start = b.Page.X - c.end()
	}
	return frame.Rect{X: c.start, Y: y, W: c.width, H: height}
}
