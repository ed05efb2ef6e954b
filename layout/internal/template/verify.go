package template

import (
	"fmt"
	"math"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// An ink is the area that one line of text covers, and the map from there to the face.
type ink struct {
	box    *box
	area   frame.Rect
	toFace frame.Matrix
}

func (i ink) bounds() frame.Rect { return i.toFace.ApplyRect(i.area) }

// verifyClearance reports text that the scissors would or might cut.
func (c *Composer) verifyClearance() {
	overflows := slices.ContainsFunc(c.problems, isOverflow)
	for start, end := 0, 0; start < len(c.inks); start = end {
		b, clearance := c.inks[start].box, math.Inf(1)
		var covered frame.Rect
		for end = start; end < len(c.inks) && c.inks[end].box == b; end++ {
			line := c.inks[end]
			covered = covered.Union(line.bounds())
			clearance = min(clearance, c.face.Clearance(line.area, line.toFace))
		}
		switch {
		case b.faulty || overflows: // what follows an overflow is pushed along by it
		case clearance < -slack:
			c.faults = append(c.faults, covered)
			c.report(b, hinted(b.aboutText(cards.Error, "text-overflow", "runs "+millimetres(-clearance)+" off the card"), b.moveInwards()))
		case clearance < c.safe-touching:
			c.reportDesign(b, nil, hinted(b.aboutText(cards.Warning, "text-near-trim", fmt.Sprintf("is within %.3g mm of the card's edge, where a cut may reach it", c.safe)), b.moveInwards()))
		}
	}
}

func (b *box) moveInwards() string {
	return b.advice(fmt.Sprintf("move its box (%s) inwards, or add padding", b.value().Position()))
}

// markFaults frames areas of a draft in a colour that no design would choose.
func (e *Engine) markFaults(face *frame.Face, areas ...frame.Rect) {
	if !e.options.Draft {
		return
	}
	alarm := frame.Color{R: 255, B: 140, A: 255}
	wash := alarm
	wash.A = 40
	for _, area := range areas {
		face.Content.Items = append(face.Content.Items, &frame.Shape{
			Path: area.Path(), Fill: frame.Paint{Color: wash},
			Stroke: &frame.Stroke{Paint: frame.Paint{Color: alarm}, Width: 0.6, Dashes: []float64{2, 1}},
		})
	}
}
