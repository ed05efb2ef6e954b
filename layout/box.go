package layout

import (
	"fmt"
	"io"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/impose"
	"github.com/pnpress/pnpress/layout/internal/legible"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/tuckbox"
)

// BoxOptions say how a tuck box is made. The zero value gives a box for bare cards, on A4.
type BoxOptions struct {
	Paper Paper
	// Sleeved makes room for a sleeve on every card.
	Sleeved bool
	// Sides is how the cards are printed: Sleeves implies Sleeved, and Fold makes them thicker.
	Sides Sides
	// Margin is the least distance from a cut to the paper's edge. If nil, it is 5 mm.
	Margin *float64
	// DPI is the resolution to which larger pictures are scaled down; 0 means 300.
	DPI float64
}

// A Box is a tuck box for all of a document's cards, laid out on paper. It is safe for concurrent use.
type Box struct {
	document *Document
	dpi      float64
	size     tuckbox.Size
	plan     tuckbox.Plan
	pages    []frame.Page
	problems []cards.Problem
}

// Box designs a tuck box. The error is for a wrong option. If the box does not suit the paper, the
// result's Problems say so.
func (d *Document) Box(opts BoxOptions) (*Box, error) {
	checked, spacing, err := CutOptions{SheetOptions: SheetOptions{Sides: opts.Sides, Margin: opts.Margin, DPI: opts.DPI}}.checked()
	if err != nil {
		return nil, err
	}
	b := &Box{document: d, dpi: opts.DPI}
	var stacks []tuckbox.Stack
	var first cards.Position
	pieces := map[string]int{}
	hasOthers := slices.ContainsFunc(d.sets, func(set composedSet) bool { return len(set.cards) > 0 && !set.Piece().Poster })
	for _, set := range d.sets {
		size, sides := set.Size(), checked.Sides.forSet(set.Set)
		stack := tuckbox.Stack{
			Size: trim(size), Cut: set.piece.Cut,
			Sleeved: opts.Sleeved || sides == Sleeves, Doubled: sides == Fold,
		}
		if set.Piece().Standee { // folded flat, with its bases hanging below it
			stack.Size.Y, stack.Cut, stack.Sleeved, stack.Doubled = impose.StripSize(stack.Size).Y/2, frame.Rectangle, false, true
		}
		for _, card := range set.cards {
			stack.Pieces += card.Copies()
		}
		pieces[set.ID()] = stack.Pieces
		// A poster lies beside the box, unless there is nothing else to hold.
		if stack.Pieces > 0 && (!set.Piece().Poster || !hasOthers) && size.Width > 0 && size.Height > 0 {
			if stacks = append(stacks, stack); len(stacks) == 1 {
				first = set.Position()
			}
		}
	}
	if len(stacks) == 0 {
		if _, explained := firstError(d.problems); !explained {
			b.problems = []cards.Problem{d.nothingToPrint(nil)}
		}
		return b, nil
	}
	b.size = tuckbox.SizeFor(stacks)
	var fits bool
	if b.plan, fits = tuckbox.Fit(b.size, opts.Paper.size(), spacing.Margin); !fits {
		b.problems = []cards.Problem{boxMisfit(b.size, opts.Paper, spacing.Margin, first)}
		return b, nil
	}
	var found []finding.Finding
	b.pages, found = b.plan.Draw(tuckbox.Source{
		Edition: d.edition, Composer: d.engine.NewComposer(), Fronts: d.showcase(), Backs: d.commonBacks(), Pieces: pieces,
	})
	var judge legible.Judge
	judge.PassOver(slices.Concat(d.showcase(), d.commonBacks())...)
	for _, page := range b.pages {
		face := &frame.Face{Size: page.Size, Cut: frame.Rectangle, Content: page.Content}
		found = append(found, d.engine.Illegible(&judge, face, "on the box", "choose another colour for the theme's accent")...)
	}
	for i := range found {
		found[i].Position = first
	}
	b.problems = d.untold(found)
	return b, nil
}

// commonBacks returns the back of each set's first card, leaving out pieces that are no cards.
func (d *Document) commonBacks() []*frame.Face {
	var backs []*frame.Face
	for _, set := range d.sets {
		if len(set.cards) == 0 || !set.isCards() {
			continue
		}
		if back := set.cards[0].back.face; back != nil && !slices.Contains(backs, back) {
			backs = append(backs, back)
		}
	}
	return backs
}

func boxMisfit(size tuckbox.Size, paper Paper, margin float64, at cards.Position) cards.Problem {
	problem := cards.Problem{
		Severity: cards.Error, Code: "box-too-large", Position: at,
		Message: fmt.Sprintf("a box of %.0f x %.0f x %.0f mm does not fit on %s paper with a margin of %s mm, even in pieces",
			size.Width, size.Height, size.Depth, paper, millimetres(margin)),
		Hint: "use a larger --paper, or build without --box",
	}
	for i := range namedPapers {
		if _, fits := tuckbox.Fit(size, Paper{named: i}.size(), margin); fits {
			problem.Hint = fmt.Sprintf("use --paper %s, or build without --box", Paper{named: i})
			break
		}
	}
	return problem
}

// Problems lists what is wrong with the box. It does not repeat the document's problems.
func (b *Box) Problems() []cards.Problem { return slices.Clone(b.problems) }

// Size is the inside of the box as it stands upright, in millimetres.
func (b *Box) Size() (width, height, depth float64) { return b.size.Width, b.size.Height, b.size.Depth }

// Pieces is the number of pieces to cut out and glue together: 1, 2 or 4.
func (b *Box) Pieces() int { return b.plan.Pieces() }

// Pages is the number of pages, each printed on one side of its own sheet.
func (b *Box) Pages() int { return b.plan.Sheets() }

// WritePDF writes the box. It writes nothing if the document or the box has a problem that is an error.
func (b *Box) WritePDF(w io.Writer) error {
	if problem, refused := firstError(slices.Concat(b.document.problems, b.problems)); refused {
		return fmt.Errorf("the box would not print correctly: %s", problem)
	}
	return b.document.writePDF(w, pdf.Document{Duplex: pdf.Simplex, DPI: b.dpi, Pages: b.pages})
}
