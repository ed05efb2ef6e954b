package impose

import "github.com/pnpress/pnpress/layout/internal/frame"

// A Fold is the line through the middle of a page that has fronts on one half and their backs on
// the other.
type Fold uint8

// The ways to fold a page.
const (
	Unfolded   Fold = iota
	FoldDown        // the line runs down the page, with the fronts on its left
	FoldAcross      // the line runs across the page, with the fronts above it
)

// foldClearance lies between the bleed and the fold. It holds the crop marks, and keeps the
// crease, where card stock cracks and glue fails, out of the cards.
const foldClearance = 3.0

// gutter is the distance from the fold to the nearest trim.
func gutter(bleed float64) float64 { return max(bleed, Drift) + foldClearance }

// FitFolded is like Fit, for a grid that keeps to one half of the page.
func FitFolded(paper, card frame.Vec, cut frame.Cut, spacing Spacing) Grid {
	// Fit takes a margin from each side, but at the fold the gutter stands in for it.
	half := func(side float64) float64 { return side/2 - gutter(spacing.Bleed) + spacing.Margin }
	down := Fit(frame.Vec{X: half(paper.X), Y: paper.Y}, card, cut, spacing)
	across := Fit(frame.Vec{X: paper.X, Y: half(paper.Y)}, card, cut, spacing)
	down.Paper, down.Fold, across.Paper, across.Fold = paper, FoldDown, paper, FoldAcross
	return fuller(down, across)
}

// flip is the flip of a whole sheet that would put the backs where the fold needs them.
func (f Fold) flip() Flip {
	if f == FoldAcross {
		return ShortEdge
	}
	return LongEdge
}

// foldLine is dashed, unlike the marks to cut by, and runs from edge to edge.
func foldLine(g Grid) frame.Item {
	from, to := frame.Vec{X: g.Paper.X / 2}, frame.Vec{X: g.Paper.X / 2, Y: g.Paper.Y}
	if g.Fold == FoldAcross {
		from, to = frame.Vec{Y: g.Paper.Y / 2}, frame.Vec{X: g.Paper.X, Y: g.Paper.Y / 2}
	}
	line := frame.Stroked(frame.Straight(from, to), frame.Black, markWidth)
	line.Stroke.Dashes = []float64{2, 1.5}
	return line
}
