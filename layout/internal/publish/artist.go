// Package publish draws what presents a game to its players: a cover picture, an overview of all its
// pieces, and a guide to printing it. They share the look of the box.
package publish

import (
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/art"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/iconcredit"
	"github.com/pnpress/pnpress/layout/internal/template"
	"github.com/pnpress/pnpress/layout/internal/text"
	"github.com/pnpress/pnpress/layout/internal/tuckbox"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// A Source is the game to present.
type Source struct {
	Edition  *cards.Edition
	Composer *template.Composer
	// Sans sets file names and figures.
	Sans *text.Family
	// Fronts are those from which a hand is picked.
	Fronts []*frame.Face
	// UsesIcons is set if the pieces owe the icons' credit.
	UsesIcons bool
}

// An artist draws one page. It is laid out from left to right, and box mirrors it where need be.
type artist struct {
	Source
	tuckbox.Colors
	width float64
	// bodyScale enlarges a narrow typeface, so that it reads as well as Sans.
	bodyScale float64
	items     []frame.Item
	problems  []finding.Finding
}

func newArtist(source Source, width float64) *artist {
	a := &artist{Source: source, width: width, bodyScale: 1, Colors: tuckbox.ColorsOf(source.Edition, source.Composer)}
	sample, sans := source.Edition.Word("guide-folders"), font{Style: typeset.Style{Family: source.Sans}}
	if own := a.shape(sample, a.body(1, a.Text)).MaxWidth(); own > 0 {
		a.bodyScale = min(1.14, max(1, a.shape(sample, sans).MaxWidth()/own))
	}
	a.problems = nil // the sample is not printed
	return a
}

func (a *artist) add(items ...frame.Item) { a.items = append(a.items, items...) }

func (a *artist) page(height float64) (frame.Page, []finding.Finding) {
	return frame.Page{Size: frame.Vec{X: a.width, Y: height}, Content: &frame.Group{Items: a.items}}, a.problems
}

// box returns a rectangle as it lies on the page, mirrored for a right-to-left edition.
func (a *artist) box(r frame.Rect) frame.Rect {
	if a.Composer.Setter.RightToLeft {
		r.X = a.width - r.Right()
	}
	return r
}

// Alignments, as the share of the spare width that goes before a line.
const leading, centred = 0.0, 0.5

// A font is a style at a size in millimetres.
type font struct {
	typeset.Style
	size, align float64
}

func (a *artist) body(size float64, color frame.Color) font {
	return font{Style: typeset.Style{Family: a.Composer.Theme.Family("body"), Color: color}, size: size * a.bodyScale}
}

func (a *artist) display(size float64, color frame.Color) font {
	return font{Style: typeset.Style{Family: a.Composer.Theme.Family("display"), Color: color, Bold: true}, size: size}
}

func (f font) bold() font { f.Bold = true; return f }

func (f font) centred() font { f.align = centred; return f }

func (a *artist) shape(text string, f font) *typeset.Block {
	block, problems := a.Composer.Setter.Set([]cards.Run{{Text: strings.Join(strings.Fields(text), " ")}}, f.Style)
	for _, problem := range problems {
		a.problems = finding.Add(a.problems, problem)
	}
	return block
}

// write sets text and returns its height. If r has a height, the text shrinks until it fits and lies in the
// middle. Otherwise it hangs from the top, and shrinks only for a word that is too wide.
func (a *artist) write(text string, f font, r frame.Rect) float64 {
	if text == "" {
		return 0
	}
	block := a.shape(text, f)
	size := min(f.size, r.W/(block.MinWidth()+0.01))
	lines, step := block.Wrap(r.W/size, nil), a.Composer.Setter.LineHeight*1.06
	for r.H > 0 && float64(len(lines))*size*step > r.H {
		size *= 0.96
		lines = block.Wrap(r.W/size, nil)
	}
	if f.align == centred {
		lines = block.Balance(lines)
	}
	height, slot := float64(len(lines))*size*step, a.box(r)
	slot.Y, slot.H = r.Y+max(0, r.H-height)/2, size*step
	for _, line := range lines {
		a.items, _ = block.Draw(a.items, line, slot, size, f.align)
		slot.Y += slot.H
	}
	return height
}

// byline names the authors and the version.
func (a *artist) byline() string {
	return joined(strings.Join(a.Edition.Authors(), a.Edition.Word("list-separator")), a.Edition.Version())
}

// joined puts dots between the texts that are not empty.
func joined(texts ...string) string {
	var kept []string
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, " · ")
}

// facts sets the players, age and time in the middle of a strip, each after its icon.
func (a *artist) facts(r frame.Rect) {
	facts, f := a.Edition.Facts(), a.body(r.H*0.5, a.Text).bold()
	// Lengths are in ems.
	const icon, afterIcon, between = 1.6, 0.5, 2.0
	widths, total := make([]float64, len(facts)), -between
	for i, fact := range facts {
		widths[i] = a.shape(fact.Text, f).MaxWidth() + 0.05
		total += icon + afterIcon + widths[i] + between
	}
	f.size = min(f.size, r.W/max(total, 1))
	x := r.Center().X - total*f.size/2
	for i, fact := range facts {
		if outline, ok := art.Icon(fact.Icon); ok {
			side := icon * f.size
			a.add(&frame.Stamp{Outline: outline, Box: a.box(frame.Rect{X: x, Y: r.Center().Y - side/2, W: side, H: side}), Color: a.Metal})
		}
		x += (icon + afterIcon) * f.size
		a.write(fact.Text, f, frame.Rect{X: x, Y: r.Y, W: widths[i] * f.size, H: r.H})
		x += (widths[i] + between) * f.size
	}
}

// credit gives the icons their due, if the pieces or the facts show any.
func (a *artist) credit(f font, r frame.Rect) float64 {
	if !a.UsesIcons && len(a.Edition.Facts()) == 0 {
		return 0
	}
	return a.write(joined(a.Edition.Word("icon-credit"), iconcredit.Licence), f.centred(), r)
}

// backdrop fills a rectangle with the theme's glow, in a double frame. unit is the frame's scale.
func (a *artist) backdrop(r frame.Rect, unit float64) {
	center, outer := r.Center(), r.Inset(3*unit)
	a.add(&frame.Shape{Path: r.Path(), Fill: frame.Paint{Gradient: &frame.Gradient{
		Radial: true, Radius: 1.35, Transform: frame.Scale(r.W/2, r.H/2).Then(frame.Translate(center.X, center.Y)),
		Stops: []frame.Stop{{Color: a.Glow}, {Offset: 0.3, Color: a.Glow}, {Offset: 1, Color: a.Ground}},
	}}}, frame.Traced(outer.Path(), a.Metal, 0.35*unit), frame.Traced(outer.Inset(unit).Path(), a.Metal, 0.12*unit))
	for _, corner := range outer.Inset(unit / 2).Corners() {
		a.add(frame.Diamond(corner, 1.5*unit, a.Metal))
	}
}
