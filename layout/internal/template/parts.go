package template

import (
	"fmt"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// This file draws a face that continues on further cards. flowing.go cuts its boxes, and breaks.go
// chooses where.

const (
	// mostParts bounds the cards that one face may take.
	mostParts = 50
	// numberSize is the type size of a part's number, and numberStrip the height kept for it.
	numberSize, numberStrip = 7 * frame.Point, 9.5 * frame.Point
)

// Parts are the faces that one tree of boxes takes: one, unless it continues.
type Parts struct {
	Faces    []*frame.Face
	Problems []finding.Finding
	// Unasked is set if it is a built-in template that continues.
	Unasked bool
}

// ComposeParts is Compose for a face that may go on to further cards.
func (c *Composer) ComposeParts(root *bound.Box, piece Piece) Parts {
	face, problems := c.Compose(root, piece)
	whole := Parts{Faces: []*frame.Face{face}, Problems: problems}
	if !c.continues || !c.overflowed {
		return whole
	}
	tree := c.begin(root, piece)
	ofReading, usesIcons := c.problems, c.face.UsesIcons
	f, stops, obstacles := c.divide(tree)
	if stops == nil {
		if obstacles != nil {
			whole.Problems = append(slices.DeleteFunc(problems, isOverflow), obstacles...)
		}
		return whole
	}
	parts := Parts{Unasked: f.atoms[0].box.isBuiltin()}
	for i := range len(stops) - 1 {
		// The number takes the first of these colours that can be read where it stands.
		inks := []frame.Color{f.atoms[stops[i+1]-1].host.ink, frame.Black, frame.White}
		for _, ink := range append(inks, inks[0]) {
			c.clear(asRead(root, piece))
			c.problems, c.face.UsesIcons = slices.Clone(ofReading), usesIcons
			part, host := f.cut(stops[i], stops[i+1])
			if len(stops) > 2 {
				host.number = c.number(host, fmt.Sprintf("%d/%d", i+1, len(stops)-1), ink)
			}
			c.finish(part)
			c.verify()
			if host.number == nil || !host.number.faint {
				break
			}
		}
		parts.Faces = append(parts.Faces, c.face)
		for _, problem := range c.problems {
			parts.Problems = finding.Add(parts.Problems, problem)
		}
	}
	return parts
}

// DrawParts is ComposeParts for a face that is checked elsewhere.
func (c *Composer) DrawParts(root *bound.Box, piece Piece) []*frame.Face {
	defer c.Setter.Tighten(c.Setter.IsTight())
	c.Setter.Tighten(false)
	face := c.Draw(root, piece)
	if c.Setter.CanTighten() { // only the checks can tell whether the card itself is tight
		c.Setter.Tighten(c.composeToFit(root, piece))
		face = c.Draw(root, piece)
		c.Setter.Tighten(false)
	}
	if !c.continues || !c.overflowed {
		return []*frame.Face{face}
	}
	if parts := c.ComposeParts(root, piece); len(parts.Faces) > 1 {
		return parts.Faces
	}
	return []*frame.Face{face}
}

func isOverflow(f finding.Finding) bool { return f.Code == "text-overflow" || f.Code == "box-overflow" }

// number returns the box that says which part a face is.
func (c *Composer) number(host *box, words string, ink frame.Color) *box {
	b := c.card()
	b.source, b.kind = &bound.Box{At: host.source.At, Kind: bound.Text}, bound.Text
	b.Size, b.ink, b.align, b.Valign = numberSize, ink, bound.Center, bound.End
	b.LineHeight = bound.Extent{Mode: bound.Times, Amount: 1}
	// A bundled font stands in for one that lacks digits.
	b.text, _ = c.Setter.Set([]cards.Run{{Text: words}}, typeset.Style{Family: b.family, Color: ink, Bold: true})
	return b
}

// drawNumber appends a box's number, in the strip under its content area.
func (c *Composer) drawNumber(items []frame.Item, b *box, area frame.Rect, toFace frame.Matrix) []frame.Item {
	b.number.size = frame.Vec{X: area.W, Y: numberStrip}
	return c.draw(items, b.number, frame.Vec{X: area.X, Y: area.Bottom()}, toFace)
}
