package layout

import (
	"fmt"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/impose"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// HasStandees reports whether any piece is a strip to fold into a standee.
func (s *Sheets) HasStandees() bool {
	return slices.ContainsFunc(s.sheets, func(sheet impose.Sheet) bool { return sheet.Grid.Strips })
}

// HasPosters reports whether any piece spans several sheets.
func (s *Sheets) HasPosters() bool {
	return slices.ContainsFunc(s.sheets, func(sheet impose.Sheet) bool { return sheet.Grid.Spanned })
}

// standees arranges each piece as a one-sided strip.
func (a arranger) standees(set composedSet, pieces []impose.Piece) ([]impose.Set, []cards.Problem) {
	size := impose.StripSize(set.piece.Size)
	run := impose.Set{Title: set.Name(), Grid: impose.Fit(a.Paper.size(), size, frame.Rectangle, a.spacing), Alone: set.Secret()}
	if run.Grid.Slots() == 0 {
		if problem, crowded := a.crowdedByMarks(set.Set, func(paper Paper, spacing impose.Spacing) bool {
			return impose.Fit(paper.size(), size, frame.Rectangle, spacing).Slots() > 0
		}); crowded {
			return nil, []cards.Problem{problem}
		}
		return nil, []cards.Problem{{
			Severity: cards.Error, Code: "too-large-to-fold", Position: set.Position(),
			Message: fmt.Sprintf("a standee of the set %q is a strip of %s x %s mm, for which %s paper has no room",
				set.ID(), millimetres(size.X), millimetres(size.Y), a.Paper),
			Hint: "make the set's size smaller, or use a larger --paper",
		}}
	}
	run.Grid.Strips = true
	strips := map[impose.Piece]*frame.Face{}
	for _, piece := range pieces {
		if strips[piece] == nil {
			strips[piece] = impose.Standee(piece, set.piece.Size)
		}
		run.Pieces = append(run.Pieces, impose.Piece{Front: strips[piece]})
	}
	return []impose.Set{run}, nil
}

// mostPosterSheets bounds a set's sheets, since each is drawn anew and a slip in copies multiplies them.
const mostPosterSheets = 5000

// posters spreads each piece over as many sheets as it needs. A back follows its front as a poster of
// its own, to be glued behind: no printer could keep it in register across the joins.
func (a arranger) posters(set composedSet, pieces []impose.Piece) ([]impose.Set, []cards.Problem) {
	if grid := fit(a.Paper, set.piece, a.spacing, false); grid.Slots() > 0 {
		fronts, backs := impose.Part(pieces)
		return []impose.Set{
			{Title: set.Name(), Grid: grid, Alone: set.Secret(), Pieces: fronts},
			{Grid: fit(a.Paper, set.piece.Back(), a.spacing, false), Alone: set.Secret(), Pieces: backs},
		}, nil
	}
	poster := impose.FitPoster(a.Paper.size(), set.piece.Size, a.spacing)
	if poster.Columns == 0 {
		return nil, []cards.Problem{{
			Severity: cards.Error, Code: "card-too-large", Position: set.Position(),
			Message: fmt.Sprintf("the %s poster of the set %q would take too many sheets of %s paper", set.Size(), set.ID(), a.Paper),
			Hint:    "use a larger --paper, or a smaller --margin",
		}}
	}
	var boards []*frame.Face
	for _, piece := range pieces {
		boards = append(boards, piece.Front, piece.Back)
	}
	boards = slices.DeleteFunc(boards, func(face *frame.Face) bool { return face == nil })
	if sheets := len(boards) * poster.Columns * poster.Rows; sheets > mostPosterSheets {
		return nil, []cards.Problem{{
			Severity: cards.Error, Code: "limit", Position: set.Position(),
			Message: fmt.Sprintf("the posters of the set %q would take %d sheets of %s paper, and the limit is %d", set.ID(), sheets, a.Paper, mostPosterSheets),
			Hint:    "check the set's size and copies, or use a larger --paper",
		}}
	}
	shaper := library().NewShaper(a.edition.Language())
	run := impose.Set{Title: set.Name(), Grid: poster.Grid, Alone: true}
	for n, board := range boards {
		name := set.Name()
		if len(boards) > 1 {
			name = fmt.Sprintf("%s %d/%d", name, n+1, len(boards))
		}
		for i := range poster.Columns * poster.Rows {
			run.Pieces = append(run.Pieces, impose.Piece{Front: poster.Sheet(board, i, func(width float64) frame.Item {
				return posterLegend(shaper, poster.Label(i), name, a.edition.Word("poster-join"), width)
			})})
		}
	}
	return []impose.Set{run}, nil
}

// posterLegend sets a sheet's label, and beside it the board's name over how to join the sheets. Words
// shrink to fit, and are left out if no font has them.
func posterLegend(shaper *text.Shaper, label, name, how string, width float64) frame.Item {
	legend := &frame.Group{}
	write := func(words string, at frame.Vec, size float64) float64 {
		paragraph := shaper.Shape([]text.Span{{Text: words, Color: noteColor}})
		lines := paragraph.Wrap(unbroken, nil)
		if len(paragraph.Missing()) > 0 || len(lines) == 0 || at.X >= width {
			return 0
		}
		size = min(size, (width-at.X)/lines[0].Width)
		legend.Items = paragraph.Draw(legend.Items, lines[0], at, size)
		return lines[0].Width * size
	}
	x := write(label, frame.Vec{Y: 7.2}, 22*frame.Point) + 3
	write(name, frame.Vec{X: x, Y: 3.7}, 8*frame.Point)
	write(how, frame.Vec{X: x, Y: 7.2}, 7*frame.Point)
	return legend
}
