package layout

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/impose"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// Sheets are a document's cards arranged on paper. They are safe for concurrent use.
type Sheets struct {
	document *Document
	options  SheetOptions
	sheets   []impose.Sheet
	problems []cards.Problem
}

// Sheets arranges the cards on paper. The error is for a wrong option, or a name in Only that the
// deck lacks. If the deck does not suit the options, the result's Problems say so.
func (d *Document) Sheets(opts SheetOptions) (*Sheets, error) {
	opts, spacing, err := opts.checked()
	if err != nil {
		return nil, err
	}
	chosen, err := d.selection(opts.Only)
	if err != nil {
		return nil, err
	}
	s := &Sheets{document: d, options: opts}
	var sets []impose.Set
	for _, set := range d.sets {
		placed := impose.Set{
			Title: set.Name(), Grid: fit(opts.Paper, set.Size(), spacing),
			Alone: set.Secret(), Pieces: chosen.pieces(set),
		}
		if len(placed.Pieces) == 0 {
			continue
		}
		if placed.Grid.Slots() == 0 {
			s.problems = append(s.problems, misfit(set.Set, opts.Paper, spacing.Margin))
			continue
		}
		if set.Secret() {
			if warning, ok := driftWarning(set.Set, placed); ok {
				s.problems = append(s.problems, warning)
			}
		}
		sets = append(sets, placed)
	}
	s.sheets = impose.Plan(sets)
	if _, explained := s.refusal(); len(s.sheets) == 0 && !explained {
		s.problems = append(s.problems, d.nothingToPrint(chosen))
	}
	return s, nil
}

func fit(paper Paper, size cards.Size, spacing impose.Spacing) impose.Grid {
	return impose.Fit(paper.size(), frame.Vec{X: size.Width, Y: size.Height}, size.Round, spacing)
}

// misfit explains why not one card of a set fits the paper.
func misfit(set *cards.Set, paper Paper, margin float64) cards.Problem {
	size, page := set.Size(), paper.size()
	problem := cards.Problem{Severity: cards.Error, Position: set.Position()}
	widestMargin := min(page.X-min(size.Width, size.Height), page.Y-max(size.Width, size.Height)) / 2
	if widestMargin >= 0 {
		problem.Code = "margin-too-big"
		problem.Message = fmt.Sprintf("the %s cards of the set %q do not fit on %s paper with a margin of %s mm",
			size, set.ID(), paper, millimetres(margin))
		problem.Hint = fmt.Sprintf("use --margin %s or less, or a larger --paper", millimetres(math.Floor(widestMargin*10)/10))
		return problem
	}
	problem.Code = "card-too-large"
	problem.Message = fmt.Sprintf("the %s cards of the set %q are larger than %s paper", size, set.ID(), paper)
	problem.Hint = "make the set's size smaller, or use a larger --paper"
	for i := range namedPapers {
		if larger := (Paper{named: i}); fit(larger, size, impose.Spacing{Margin: margin}).Slots() > 0 {
			problem.Hint = fmt.Sprintf("make the set's size smaller, or use --paper %s", larger)
			break
		}
	}
	return problem
}

func (d *Document) nothingToPrint(chosen selection) cards.Problem {
	problem := cards.Problem{
		Severity: cards.Error, Code: "nothing-to-print", Message: "there are no cards to print",
		Hint: "list cards under a set's cards:, and check that their copies are not 0",
	}
	for _, set := range d.sets {
		if len(chosen) == 0 || chosen[set.ID()] {
			problem.Position = set.Position()
			break
		}
	}
	return problem
}

// Problems lists what is wrong with putting this deck on this paper. It does not repeat the
// document's problems.
func (s *Sheets) Problems() []cards.Problem { return slices.Clone(s.problems) }

// Pieces is the number of cards to cut out, counting every copy.
func (s *Sheets) Pieces() int {
	pieces := 0
	for _, sheet := range s.sheets {
		pieces += len(sheet.Pieces)
	}
	return pieces
}

// Count is the number of sheets of paper.
func (s *Sheets) Count() int { return len(s.sheets) }

// TwoSided reports whether any piece has a back. If so, every sheet has a back page.
func (s *Sheets) TwoSided() bool { return slices.ContainsFunc(s.sheets, impose.Sheet.HasBacks) }

// Pages is the number of pages in the PDF.
func (s *Sheets) Pages() int {
	if s.TwoSided() {
		return 2 * s.Count()
	}
	return s.Count()
}

func (s *Sheets) refusal() (cards.Problem, bool) {
	return firstError(slices.Concat(s.document.problems, s.problems))
}

// WritePDF writes the sheets, each front page followed by its back. It writes nothing if the
// document or the sheets have a problem that is an error.
func (s *Sheets) WritePDF(w io.Writer) error {
	if problem, refused := s.refusal(); refused {
		return fmt.Errorf("the deck would not print correctly: %s", problem)
	}
	edition := s.document.edition
	document := pdf.Document{
		Title: edition.Title(), Author: strings.Join(edition.Authors(), ", "),
		Language: edition.Language(), RightToLeft: text.RightToLeft(edition.Language()),
		DPI: s.options.DPI, Progress: s.options.Progress,
	}
	press, flipWord, twoSided := impose.Press{}, "", s.TwoSided()
	switch {
	case !twoSided:
		document.Duplex = pdf.Simplex
	case s.options.Sides == ShortEdge:
		document.Duplex, press.Flip, flipWord = pdf.ShortEdge, impose.ShortEdge, "flip-short-edge"
	default:
		document.Duplex, press.Flip, flipWord = pdf.LongEdge, impose.LongEdge, "flip-long-edge"
	}
	margin := newMarginLine(edition, flipWord, len(s.sheets))
	for i, sheet := range s.sheets {
		document.Pages = append(document.Pages, press.Front(sheet, margin.draw(sheet, i+1)))
		if twoSided {
			document.Pages = append(document.Pages, press.Back(sheet))
		}
	}
	return s.document.writePDF(w, document)
}
