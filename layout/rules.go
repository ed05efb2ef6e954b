package layout

import (
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/booklet"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/impose"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// RulesOptions say how the rules are put on paper. The zero value gives A5 pages, on A4.
type RulesOptions struct {
	// Paper is the sheet that is folded: a page is half of it.
	Paper Paper
	// DPI is the resolution to which larger pictures are scaled down; 0 means 300.
	DPI float64
}

// Rules are an edition's rules, set as the pages of a booklet. They are safe for concurrent use.
type Rules struct {
	document *Document
	options  RulesOptions
	pages    []frame.Page
	problems []cards.Problem
}

// Rules typesets the edition's rules. It returns nil if the deck has none.
func (d *Document) Rules(opts RulesOptions) *Rules {
	content, problems := d.edition.BoundRules()
	if content == nil {
		return nil
	}
	r := &Rules{document: d, options: opts}
	paper := opts.Paper.size()
	page := frame.Vec{X: paper.Y / 2, Y: paper.X}
	var found []finding.Finding
	switch least := booklet.SmallestPage; {
	case page.X < least.X || page.Y < least.Y:
		found = finding.Of(cards.Problem{
			Severity: cards.Error, Code: "paper-too-small", Position: cards.ValueOf(content.At).Position(),
			Message: fmt.Sprintf("%s paper is too small to fold into a rules booklet", opts.Paper),
			Hint:    fmt.Sprintf("use a --paper of %gx%gmm or more, or print the cards alone with --only", least.Y, 2*least.X),
		})
	default:
		r.pages, found = booklet.Typeset(booklet.Source{
			Edition: d.edition, Rules: content, Composer: d.engine.NewComposer(), Page: page,
			Showcase: d.showcase(), CardsUseIcons: d.usesIcons(), Continued: d.continued(),
		})
		d.rulesWereSet.Store(true)
	}
	r.problems = d.untold(append(finding.Of(problems...), found...))
	return r
}

// Problems lists what is wrong with the rules and their layout. It does not repeat the document's
// problems.
func (r *Rules) Problems() []cards.Problem { return slices.Clone(r.problems) }

// Pages is the number of pages, with the covers. Each sheet of the booklet carries four.
func (r *Rules) Pages() int { return len(r.pages) }

// PageOf returns the first page, from 0, that shows the text written at a place, or -1. The texts of
// the cover and of pictured cards are not looked for.
func (r *Rules) PageOf(text cards.Position) int {
	at := frame.Place{File: text.File, Line: text.Line, Column: text.Column}
	return slices.IndexFunc(r.pages, func(page frame.Page) bool { return at.Line > 0 && slices.Contains(page.Texts, at) })
}

// WritePDF writes the pages in reading order, with links and bookmarks. It writes nothing if the
// document or the rules have a problem that is an error.
func (r *Rules) WritePDF(w io.Writer) error { return r.write(w, r.pages, pdf.Unspecified) }

// WriteBooklet writes the same pages in pairs on landscape sheets, to be printed double-sided with
// a flip on the short edge, folded and stapled. It refuses what WritePDF refuses.
func (r *Rules) WriteBooklet(w io.Writer) error {
	return r.write(w, impose.Saddle(r.pages, text.RightToLeft(r.document.edition.Language())), pdf.ShortEdge)
}

// bookletMargin is the least blank edge of an inside page, in mm.
const bookletMargin = 10.0

// ManualBooklet returns writers of the booklet's fronts and of its backs, for a stack that is turned
// over by hand. The pages are portrait, like sheets of cards, so the BackOffset, ReverseBacks and
// TurnBacks that suit the cards suit them too; the rest of opts is ignored. The error is for an
// offset that would push the rules off the paper.
func (r *Rules) ManualBooklet(opts SheetOptions) (fronts, backs func(io.Writer) error, err error) {
	if offset := opts.BackOffset; !(math.Abs(offset.X) <= bookletMargin && math.Abs(offset.Y) <= bookletMargin) {
		return nil, nil, fmt.Errorf("a back offset of %s mm pushes the booklet off the paper; there is room for %g mm", offset, bookletMargin)
	}
	opts.Sides = Manual
	outsides, insides := impose.Upright(impose.Saddle(r.pages, text.RightToLeft(r.document.edition.Language())))
	fronts = func(w io.Writer) error { return r.write(w, outsides, pdf.Simplex) }
	backs = func(w io.Writer) error { return r.write(w, opts.feed().Apply(insides), pdf.Simplex) }
	return fronts, backs, nil
}

func (r *Rules) write(w io.Writer, pages []frame.Page, duplex pdf.Duplex) error {
	if problem, refused := firstError(slices.Concat(r.document.problems, r.problems)); refused {
		return fmt.Errorf("the rules would not print correctly: %s", problem)
	}
	if err := checkDPI(r.options.DPI); err != nil {
		return err
	}
	return r.document.writePDF(w, pdf.Document{Duplex: duplex, DPI: r.options.DPI, Pages: pages})
}
