package impose

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A Feed says how back pages must change to suit the way that a printer takes the paper again.
type Feed struct {
	// Reverse puts the last page first, and Turn turns each by 180°.
	Reverse, Turn bool
	// Offset moves each page's content, after any turn.
	Offset frame.Vec
}

// Apply returns the back pages as they are to be printed.
func (f Feed) Apply(backs []frame.Page) []frame.Page {
	backs = slices.Clone(backs)
	if f.Reverse {
		slices.Reverse(backs)
	}
	if !f.Turn && f.Offset == (frame.Vec{}) {
		return backs
	}
	for i, page := range backs {
		move := frame.Translate(f.Offset.X, f.Offset.Y)
		if f.Turn {
			move = frame.Rotate(180).Then(frame.Translate(page.Size.X, page.Size.Y)).Then(move)
		}
		backs[i].Content = &frame.Group{Transform: move, Items: []frame.Item{page.Content}}
	}
	return backs
}

// Upright parts the sides of landscape sheets, as Saddle gives them, into fronts and backs on
// portrait pages. A printer may turn a landscape page either way, but these go through it exactly
// as sheets of cards do.
func Upright(sides []frame.Page) (fronts, backs []frame.Page) {
	turned := func(side frame.Page, m frame.Matrix) frame.Page {
		return frame.Page{
			Size:    frame.Vec{X: side.Size.Y, Y: side.Size.X},
			Content: &frame.Group{Transform: m, Items: []frame.Item{side.Content}},
		}
	}
	for sheet := range slices.Chunk(sides, 2) {
		size := sheet[0].Size
		fronts = append(fronts, turned(sheet[0], frame.Rotate(90).Then(frame.Translate(size.Y, 0))))
		backs = append(backs, turned(sheet[1], frame.Rotate(-90).Then(frame.Translate(0, size.X))))
	}
	return fronts, backs
}
