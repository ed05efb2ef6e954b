// Package booklet typesets a deck's rules as pages.
//
// Every block becomes a run of strips, the slices that a page never divides: a line, a table's
// row, a figure (blocks.go). The strips are dealt onto pages (paginate.go), and only then drawn
// with the things that depend on the page: call-out panels, links and numbers (page.go).
//
// Places across a page are counted from the edge where reading starts, so one layout serves both
// directions of writing.
package booklet

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/legible"
	"github.com/pnpress/pnpress/layout/internal/lineart"
	"github.com/pnpress/pnpress/layout/internal/template"
)

// SmallestPage is the least size, in millimetres, on which rules can be set.
var SmallestPage = frame.Vec{X: 70, Y: 100}

// A Source is what a booklet is made from.
type Source struct {
	Edition *cards.Edition
	// Rules is the edition's rules.
	Rules    *bound.Rules
	Composer *template.Composer
	// Page is the size of one page, no less than SmallestPage.
	Page frame.Vec
	// Showcase holds the faces for a cover that the deck does not design itself. In a low-ink
	// edition they are line art already.
	Showcase []*frame.Face
	// CardsUseIcons asks for the icons' credit even if the booklet shows no icon.
	CardsUseIcons bool
	// Continued holds, by the id of their set, the cards that print as several.
	Continued map[string][]Continued
}

// A book is a booklet in the making.
type book struct {
	Source
	design
	faces map[faceKey][]*frame.Face
	// ownCover is the face of the deck's cover template, if it has one.
	ownCover *frame.Face
	artist   lineart.Artist
	headings []*heading
	// topLevel is the level of the highest heading, which is styled as a section.
	topLevel int
	problems []finding.Finding
	// reported gives the place in problems of each fault.
	reported map[finding.Key]int
}

// Typeset returns the pages in reading order, a multiple of four from cover to back cover. What
// does not fit is reported, and still drawn as well as it can be.
func Typeset(source Source) ([]frame.Page, []finding.Finding) {
	pages, problems := typesetOnce(source)
	fault := slices.IndexFunc(problems, finding.Finding.Draftable)
	if fault < 0 {
		return pages, problems
	}
	// What a script gets by itself must never be the reason for a fault.
	source.Composer.Setter.Tighten(true)
	defer source.Composer.Setter.Tighten(false)
	if tight, left := typesetOnce(source); !slices.ContainsFunc(left, finding.Finding.Draftable) {
		return tight, append(left, template.Tightened(problems[fault].Position))
	}
	return pages, problems
}

func typesetOnce(source Source) ([]frame.Page, []finding.Finding) {
	b := newBook(source)
	cover := b.cover()
	pages := b.draw(cover, b.leaves(cover))
	if b.Composer.LowInk() {
		for _, face := range b.Showcase {
			b.artist.Keep(face)
		}
		for i, page := range pages {
			pages[i].Content = b.artist.Page(page.Content, page.Size)
		}
	}
	b.verifyLegible(pages)
	return pages, b.problems
}

// verifyLegible judges the finished pages, unless something overflows and so lies where it should not.
func (b *book) verifyLegible(pages []frame.Page) {
	if slices.ContainsFunc(b.problems, finding.Finding.Draftable) {
		return
	}
	var judge legible.Judge
	judge.PassOver(b.Showcase...)
	judge.PassOver(slices.Concat(slices.Collect(maps.Values(b.faces))...)...)
	if b.ownCover != nil {
		judge.PassOver(b.ownCover) // in low ink the page holds a new drawing, which is judged
	}
	for i, page := range pages {
		face := &frame.Face{Size: page.Size, Cut: frame.Rectangle, Content: page.Content}
		b.add(b.Composer.Illegible(&judge, face, fmt.Sprintf("on page %d of the rules", i+1), "choose other colours for the theme's ink and accent")...)
	}
}

func newBook(source Source) *book {
	b := &book{Source: source, design: newDesign(source), faces: map[faceKey][]*frame.Face{}, reported: map[finding.Key]int{}}
	if b.topLevel = topLevel(b.Rules.Blocks); b.topLevel == deepestLevel {
		b.topLevel = topLevel(b.Rules.Back)
	}
	return b
}

// leaves lays out every page after the cover.
func (b *book) leaves(cover *frame.Group) []leaf {
	body := b.blocks(b.Rules.Blocks, b.textArea())
	back := b.blocks(b.Rules.Back, b.textArea())
	body = append(b.contents(body), body...)
	credits := b.credits(cover, slices.Concat(body, back))

	backCover := b.paginate(back)
	if len(backCover) > 1 {
		b.fault(backCover[1].strips[0].origin, "back-overflow", "shorten it, or move some of it to the inside pages",
			"the back cover is full before this; its content takes %d pages", len(backCover))
	}
	if len(backCover) == 0 {
		backCover = []leaf{{}}
		if heightOf(credits) <= b.textHeight()/2 {
			backCover, credits = []leaf{b.closingLeaf(credits)}, nil
		}
	}
	inside := b.paginate(body)
	blanks := func() int { return (4 - (1+len(inside)+len(backCover))%4) % 4 }
	if len(credits) > 0 {
		// The credits take a page that would be blank, and else follow the text.
		if alone := b.paginate(credits); len(alone) <= blanks() {
			inside = slices.Concat(inside, make([]leaf, blanks()-len(alone)), alone)
		} else {
			inside = b.paginate(append(body, credits...))
		}
		inside[len(inside)-1].sink(credits[0], b.textHeight())
	}
	for i := range inside {
		inside[i].numbered = len(inside[i].strips) > 0
	}
	return slices.Concat(inside, make([]leaf, blanks()), backCover)
}

func (b *book) report(problem cards.Problem) { b.add(finding.Finding{Problem: problem}) }

func (b *book) add(problems ...finding.Finding) {
	for _, problem := range problems {
		if problem.File == "" {
			problem.Position = position(b.Rules.At)
		}
		if i, known := b.reported[problem.Key()]; known {
			b.problems[i].Join(problem)
		} else {
			b.reported[problem.Key()] = len(b.problems)
			b.problems = append(b.problems, problem)
		}
	}
}

func (b *book) fault(at cards.Position, code, hint, format string, args ...any) {
	b.report(cards.Problem{Severity: cards.Error, Code: code, Position: at, Message: fmt.Sprintf(format, args...), Hint: hint})
}

// millimetres spells an excess, which is never shown as nothing.
func millimetres(excess float64) string { return fmt.Sprintf("%.1f mm", max(excess, 0.1)) }
