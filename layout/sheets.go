package layout

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/impose"
	"github.com/pnpress/pnpress/layout/internal/pdf"
)

// Sheets are a document's cards arranged on paper. They are safe for concurrent use.
type Sheets struct {
	document *Document
	options  CutOptions
	sets     []arrangedSet
	sheets   []impose.Sheet
	problems []cards.Problem
	// groups is empty unless the sets are printed in more than one way.
	groups []*Sheets
	// cutPrefix starts the names of the cut files.
	cutPrefix string
}

// Sheets arranges the cards on paper. The error is for a wrong option, or a name in Only that the
// deck lacks. If the deck does not suit the options, the result's Problems say so.
func (d *Document) Sheets(opts SheetOptions) (*Sheets, error) {
	return d.SheetsToCut(CutOptions{SheetOptions: opts})
}

// SheetsToCut is [Document.Sheets] with a choice of marks, or for a cutting machine.
func (d *Document) SheetsToCut(opts CutOptions) (*Sheets, error) {
	opts, _, err := opts.checked()
	if err != nil {
		return nil, err
	}
	chosen, err := d.selection(opts.Only)
	if err != nil {
		return nil, err
	}
	s := &Sheets{document: d, options: opts}
	for _, set := range d.sets {
		pieces := chosen.pieces(set)
		if len(pieces) == 0 {
			continue
		}
		own, spacing, err := opts.forSet(set.Set).checked()
		if err != nil {
			return nil, err
		}
		if set.Piece().Poster && opts.Sides.dropsBacks(set.Set) {
			pieces, _ = impose.Part(pieces)
		}
		runs, problems := arranger{own, spacing, d.edition}.arrange(set, pieces)
		s.problems = slices.Concat(s.problems, problems, opts.byHandNotice(set.Set))
		if len(runs) > 0 {
			s.sets = append(s.sets, arrangedSet{set.ID(), len(pieces), own, runs})
		}
	}
	s.deal()
	if _, explained := s.refusal(); len(s.sheets) == 0 && !explained {
		s.problems = append(s.problems, d.nothingToPrint(chosen))
	}
	return s, nil
}

// OfSet returns the pieces of one set on sheets of their own, or nil if it has none to print. The
// problems remain those of all the sets, apart from whether the icons' credit has room.
func (s *Sheets) OfSet(id string) *Sheets {
	return s.part(func(set arrangedSet) bool { return set.id == id })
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
func (s *Sheets) Problems() []cards.Problem { return slices.Concat(s.problems, s.creditNotice()) }

// Pieces is the number of cards to cut out, counting every copy. A back that is cut out apart
// from its front does not count.
func (s *Sheets) Pieces() int {
	pieces := 0
	for _, set := range s.sets {
		pieces += set.pieces
	}
	return pieces
}

// Count is the number of sheets of paper.
func (s *Sheets) Count() int { return len(s.sheets) }

// TwoSided reports whether any back is printed on the other side of the paper. If so, every sheet
// of its group has a back page.
func (s *Sheets) TwoSided() bool {
	if len(s.groups) > 0 {
		return slices.ContainsFunc(s.groups, (*Sheets).TwoSided)
	}
	return s.options.Sides.TwoSided() && slices.ContainsFunc(s.sheets, impose.Sheet.HasBacks)
}

// HasBacks reports whether any back is printed, on whichever side of the paper.
func (s *Sheets) HasBacks() bool {
	return slices.ContainsFunc(s.sheets, impose.Sheet.HasBacks) ||
		slices.ContainsFunc(s.sets, func(set arrangedSet) bool { return len(set.runs) > 1 && len(set.runs[1].Pieces) > 0 })
}

// Tiled reports whether any sheet has hexagons or triangles with lines to cut along, each of which
// runs straight across it.
func (s *Sheets) Tiled() bool {
	return slices.ContainsFunc(s.sheets, func(sheet impose.Sheet) bool { return hasTileLines(sheet.Grid) })
}

func hasTileLines(grid impose.Grid) bool {
	return grid.Tiled() && grid.Cutting.Marks == impose.CropMarks
}

// Pages is the number of pages in the PDF, or in those of all the Groups.
func (s *Sheets) Pages() int {
	pages := s.Count()
	for _, group := range s.Groups() {
		if group.TwoSided() {
			pages += group.Count()
		}
	}
	return pages
}

func (s *Sheets) refusal() (cards.Problem, bool) {
	return firstError(slices.Concat(s.document.problems, s.problems))
}

// WritePDF writes the sheets, each front page followed by any back page. With Manual, all the
// fronts come before all the backs. It writes nothing if the document or the sheets have a problem
// that is an error, or if the sheets are several Groups.
func (s *Sheets) WritePDF(w io.Writer) error {
	if !s.TwoSided() {
		return s.write(w, s.pages(), pdf.Simplex)
	}
	return s.write(w, s.pages(), duplexOf[s.options.Sides])
}

func (s *Sheets) pages() []frame.Page {
	fronts, backs := s.fronts(), s.backs()
	if len(backs) == 0 || s.options.Sides == Manual {
		return slices.Concat(fronts, backs)
	}
	var pages []frame.Page
	for i := range fronts {
		pages = append(pages, fronts[i], backs[i])
	}
	return pages
}

// WriteFronts writes the front page of each sheet. It refuses what WritePDF refuses.
func (s *Sheets) WriteFronts(w io.Writer) error { return s.write(w, s.fronts(), pdf.Simplex) }

// WriteBacks writes the back page of each sheet, blank ones too, so that the stack keeps in step.
// It refuses what WritePDF refuses, and sheets that are not TwoSided.
func (s *Sheets) WriteBacks(w io.Writer) error {
	if !s.TwoSided() {
		return errors.New("the sheets have no back pages")
	}
	return s.write(w, s.backs(), pdf.Simplex)
}

func (s *Sheets) fronts() []frame.Page {
	var press impose.Press
	var pages []frame.Page
	margin := newMarginLine(s.document.edition, s.sidesWord(), len(s.sheets))
	margin.nameCutFiles(s.CutFiles())
	for i, sheet := range s.sheets {
		pages = append(pages, press.Front(sheet, margin.draw(sheet, i+1)))
	}
	return pages
}

func (s *Sheets) backs() []frame.Page {
	if !s.TwoSided() {
		return nil
	}
	var press impose.Press
	if s.options.Sides == ShortEdge {
		press.Flip = impose.ShortEdge
	}
	var pages []frame.Page
	for _, sheet := range s.sheets {
		pages = append(pages, press.Back(sheet))
	}
	return s.options.feed().Apply(pages)
}

// sidesWord is the key of the words for the print dialog's two-sided setting, or "" where there
// are no backs to go wrong.
func (s *Sheets) sidesWord() string {
	switch {
	case !s.HasBacks() && !s.HasStandees() && !s.HasPosters():
		return ""
	case s.options.Sides == LongEdge:
		return "flip-long-edge"
	case s.options.Sides == ShortEdge:
		return "flip-short-edge"
	}
	return "single-sided"
}

func (s *Sheets) write(w io.Writer, pages []frame.Page, duplex pdf.Duplex) error {
	if problem, refused := s.refusal(); refused {
		return fmt.Errorf("the deck would not print correctly: %s", problem)
	}
	if len(s.groups) > 0 {
		return errMixed
	}
	return s.document.writePDF(w, pdf.Document{Duplex: duplex, DPI: s.options.DPI, Progress: s.options.Progress, Pages: pages})
}
