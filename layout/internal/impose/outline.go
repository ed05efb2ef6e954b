package impose

import "github.com/pnpress/pnpress/layout/internal/frame"

// An Outline is where one piece lies on the front page, and the line along which it is cut out.
type Outline struct {
	// Trim is the piece's box as its front is drawn: upright, with a corner at (0, 0).
	Trim frame.Rect
	Cut  frame.Cut
	// ToPage maps Trim to the front page. It turns and moves, and never mirrors or scales.
	ToPage frame.Matrix
}

// Path returns the outline on the page, with inset and radius as in [frame.Cut].
func (o Outline) Path(inset, radius float64) frame.Path {
	return o.Cut.Path(o.Trim, inset, radius).Transformed(o.ToPage)
}

// Outlines lists the outline of each of the sheet's pieces. On a sheet to fold these are the
// fronts', since the cut goes through both layers.
func (s Sheet) Outlines() []Outline {
	outlines := make([]Outline, len(s.Pieces))
	for i := range outlines {
		outlines[i] = s.Grid.outline(i)
	}
	return outlines
}

func (g Grid) outline(index int) Outline {
	size := g.Cell
	if g.Turned {
		size = frame.Vec{X: size.Y, Y: size.X}
	}
	return Outline{frame.Rect{W: size.X, H: size.Y}, g.Cut, centred(size, g.turn(index), g.Slot(index).Center())}
}

// turn is how far the front in a slot is turned clockwise, in degrees.
func (g Grid) turn(index int) float64 {
	turn := 0.0
	if g.Turned {
		turn = 90
	}
	if g.Tiled() {
		if _, inverted := g.tiling.place(index); inverted {
			turn += 180
		}
	}
	return turn
}

// centred turns a face of a size about its middle, and puts that at a point.
func centred(size frame.Vec, turn float64, at frame.Vec) frame.Matrix {
	return frame.Translate(-size.X/2, -size.Y/2).Then(frame.Rotate(turn)).Then(frame.Translate(at.X, at.Y))
}
