package layout

import (
	"fmt"
	"math"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/impose"
	"github.com/pnpress/pnpress/layout/internal/template"
)

// An arrangedSet is the chosen pieces of one set, ready to be dealt onto sheets.
type arrangedSet struct {
	id     string
	pieces int
	// options are those that hold for this set.
	options CutOptions
	// runs holds one run, and for sleeves a second with the backs.
	runs []impose.Set
}

// An arranger fits sets to the paper in the way that the options ask for.
type arranger struct {
	CutOptions
	spacing impose.Spacing
	edition *cards.Edition
}

// arrange returns no runs if a problem is an error.
func (a arranger) arrange(set composedSet, pieces []impose.Piece) ([]impose.Set, []cards.Problem) {
	if keys := set.Piece(); keys.Standee {
		return a.standees(set, pieces)
	} else if keys.Poster {
		return a.posters(set, pieces)
	}
	// The whole set decides, so that a reprinted card is as thick as its fellows.
	backed := slices.ContainsFunc(set.cards, func(card composedCard) bool { return card.back.face != nil })
	folded := backed && a.Sides == Fold
	run := impose.Set{Title: set.Name(), Grid: fit(a.Paper, set.piece, a.spacing, folded), Alone: set.Secret(), Pieces: pieces}
	if run.Grid.Slots() == 0 {
		return nil, []cards.Problem{a.misfit(set.Set, folded)}
	}
	runs, backGrid := []impose.Set{run}, run.Grid
	offset := a.feed().Offset
	switch room := run.Grid.Room(); {
	case !backed:
		return runs, nil
	case a.Sides == Fronts:
		runs[0].Pieces, _ = impose.Part(pieces)
		return runs, nil
	case a.Sides == Sleeves:
		// A lopsided piece's back is its mirror image.
		back := set.piece.Back()
		if backGrid = fit(a.Paper, back, a.spacing, false); set.Secret() {
			backGrid = impose.FitGuarded(a.Paper.size(), back.Size, back.Cut, a.spacing)
		}
		fronts, backs := impose.Part(pieces)
		runs[0].Pieces = fronts
		runs = append(runs, impose.Set{Grid: backGrid, Alone: set.Secret(), Pieces: backs})
	case math.Abs(offset.X) > room.X+rounding || math.Abs(offset.Y) > room.Y+rounding:
		return nil, []cards.Problem{a.offPaper(set.Set, room)}
	}
	if set.Secret() {
		return runs, driftWarnings(set.Set, pieces, backGrid, offset)
	}
	return runs, nil
}

// rounding is the error, in mm, that is allowed where lengths fit exactly.
const rounding = 1e-6

func trim(size cards.Size) frame.Vec { return frame.Vec{X: size.Width, Y: size.Height} }

func fit(paper Paper, piece template.Piece, spacing impose.Spacing, folded bool) impose.Grid {
	if folded {
		return impose.FitFolded(paper.size(), piece.Size, piece.Cut, spacing)
	}
	return impose.Fit(paper.size(), piece.Size, piece.Cut, spacing)
}

// misfit explains why not one card of a set fits the paper.
func (a arranger) misfit(set *cards.Set, folded bool) cards.Problem {
	size, piece := set.Size(), template.PieceOf(set)
	fits := func(paper Paper, margin float64, folded bool) bool {
		return fit(paper, piece, impose.Spacing{Bleed: a.spacing.Bleed, Margin: margin}, folded).Slots() > 0
	}
	if problem, crowded := a.crowdedByMarks(set, func(paper Paper, spacing impose.Spacing) bool {
		return fit(paper, template.PieceOf(set), spacing, folded).Slots() > 0
	}); crowded {
		return problem
	}
	larger := "a larger --paper"
	for i := range namedPapers {
		if paper := (Paper{named: i}); fits(paper, a.spacing.Margin, folded) {
			larger = fmt.Sprintf("--paper %s", paper)
			break
		}
	}
	problem := cards.Problem{Severity: cards.Error, Position: set.Position()}
	subject := fmt.Sprintf("the %s cards of the set %q", size, set.ID())
	switch {
	case fits(a.Paper, 0, folded):
		tenths := math.Floor(a.spacing.Margin * 10)
		for !fits(a.Paper, tenths/10, folded) {
			tenths--
		}
		verb := "fit"
		if folded {
			verb = "fold"
		}
		problem.Code = "margin-too-big"
		problem.Message = fmt.Sprintf("%s do not %s on %s paper with a margin of %s mm", subject, verb, a.Paper, millimetres(a.spacing.Margin))
		problem.Hint = fmt.Sprintf("use --margin %s or less, or a larger --paper", millimetres(tenths/10))
	case fits(a.Paper, 0, false):
		problem.Code = "too-large-to-fold"
		problem.Message = fmt.Sprintf("%s are too large to fold: a front and its back do not fit side by side on %s paper", subject, a.Paper)
		problem.Hint = fmt.Sprintf("use --sides manual, or %s", larger)
		if Sides(set.Piece().Sides) == Fold {
			problem.Hint = fmt.Sprintf("remove the set's \"sides: fold\", or use %s", larger)
		}
	default:
		problem.Code = "card-too-large"
		problem.Message = fmt.Sprintf("%s are larger than %s paper", subject, a.Paper)
		problem.Hint = fmt.Sprintf("add \"poster: true\" to the set to print each across several sheets, make its size smaller, or use %s", larger)
	}
	return problem
}

// offPaper explains an offset that is more than the room around a set's grid.
func (a arranger) offPaper(set *cards.Set, room frame.Vec) cards.Problem {
	tenths := func(mm float64) string { return millimetres(math.Floor((mm+rounding)*10) / 10) }
	return cards.Problem{
		Severity: cards.Error, Code: "offset-too-big", Position: set.Position(),
		Message: fmt.Sprintf("a back offset of %s mm pushes the backs of the set %q off %s paper", a.BackOffset, set.ID(), a.Paper),
		Hint: fmt.Sprintf("there is room for %s mm across and %s mm up or down; measure again with pnpress calibrate, or use a larger --margin",
			tenths(room.X), tenths(room.Y)),
	}
}
