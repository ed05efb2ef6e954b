package template

import (
	"fmt"
	"math"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// SafeZone is how far, in millimetres, text should stay from the trim.
const SafeZone = 3

// An ink is the area that one line of text covers, and the map from there to the face.
type ink struct {
	box    *box
	area   frame.Rect
	toFace frame.Matrix
	// bounds is the area on the face, and coats counts the coats painted before the line.
	bounds frame.Rect
	coats  int
}

// safePadding is the padding that keeps what a whole face holds clear of the cut.
func (c *Composer) safePadding() float64 { return c.face.Cut.Padding(c.face.Trim(), SafeZone) }

// verifyText reports text that the scissors would or might cut, or that cannot be read.
func (c *Composer) verifyText() {
	for start, end := 0, 0; start < len(c.inks); start = end {
		b, clearance := c.inks[start].box, math.Inf(1)
		var covered frame.Rect
		for end = start; end < len(c.inks) && c.inks[end].box == b; end++ {
			line := c.inks[end]
			covered = covered.Union(line.bounds)
			for _, corner := range line.area.Corners() {
				clearance = min(clearance, c.face.Cut.Depth(c.face.Trim(), line.toFace.Apply(corner)))
			}
		}
		move := func() string {
			return b.advice(fmt.Sprintf("move its box (%s) inwards, or add padding", b.value().Position()))
		}
		switch {
		case b.faulty:
		case clearance >= -slack && !c.verifyShown(c.inks[start:end], covered):
		case clearance < -slack:
			c.faults = append(c.faults, covered)
			c.report(b, hinted(b.aboutText(cards.Error, "text-overflow", "runs "+millimetres(-clearance)+" off the card"), move()))
		case clearance < SafeZone-touching:
			c.report(b, hinted(b.aboutText(cards.Warning, "text-near-trim", "is within 3 mm of the card's edge, where a cut may reach it"), move()))
		default:
			c.verifyApart(c.inks[start:end], c.inks[:start], covered)
		}
	}
}

// grazing is the overlap, in millimetres, that two texts may have without their letters meeting.
const grazing = 0.4

// verifyApart warns if a box's lines, which cover an area, are printed over earlier ones.
func (c *Composer) verifyApart(lines, earlier []ink, covered frame.Rect) {
	b := lines[0].box
	for _, other := range earlier {
		// Faint text is a watermark, and the same text twice is a shadow.
		if covered.Intersect(other.bounds).Empty() || other.box.faulty || other.box.isFaint() || b.isFaint() {
			continue
		}
		fromFace, _ := lines[0].toFace.Invert()
		between := other.toFace.Then(fromFace)
		if math.Abs(between.A*between.B) > 1e-6 {
			continue // Text at a slant to other text is a stamp.
		}
		area := between.ApplyRect(other.area)
		for _, line := range lines {
			if both := line.area.Intersect(area); min(both.W, both.H) > grazing && other.box.content().Text() != b.content().Text() {
				c.report(b, hinted(other.box.aboutText(cards.Warning, "text-overlap", "runs into the text of the box at "+b.value().Position().String()),
					"give the boxes a width and a height that keep them apart, or put them in a row or a column"))
				return
			}
		}
	}
}

func (b *box) isFaint() bool { return float64(b.ink.A)*b.opacity < 128 }

// markFaults frames each faulty box of a draft in a colour that no design would choose.
func (c *Composer) markFaults() {
	alarm := frame.Color{R: 255, B: 140, A: 255}
	wash := alarm
	wash.A = 40
	for _, area := range c.faults {
		c.face.Content.Items = append(c.face.Content.Items, &frame.Shape{
			Path: area.Path(), Fill: frame.Paint{Color: wash},
			Stroke: &frame.Stroke{Paint: frame.Paint{Color: alarm}, Width: 0.6, Dashes: []float64{2, 1}},
		})
	}
}
