package impose

import "github.com/pnpress/pnpress/layout/internal/frame"

// A Registration is a pattern of marks by which a cutting machine finds the print on the paper.
type Registration uint8

// The patterns of Silhouette's machines.
const (
	Unregistered Registration = iota
	ThreeMarks                // a square at the top left, and an L at the top right and bottom left
	FourMarks                 // an L in every corner
)

// The measures of the registration marks.
const (
	// RegistrationInset runs from the paper's edges to the middle of a mark's lines.
	RegistrationInset = 10.0
	// RegistrationLength is the longest, in whole mm, that leaves room for eight poker cards on Letter.
	RegistrationLength    = 6.0
	RegistrationThickness = 1.0

	registrationSquare = 5.0
	// clearCorner is the side of the square at each corner of the paper that holds only its mark.
	clearCorner = RegistrationInset + RegistrationLength + 1.5
)

// fitRegistered returns the fuller of two grids that keep out of the paper's corners: one between
// those at its sides, and one between those at its ends. No trim is further out than the marks,
// where a machine does not cut.
func fitRegistered(paper, card frame.Vec, cut frame.Cut, spacing Spacing) Grid {
	// Beside a corner, bleed gives way until it is what a card has towards its neighbour.
	bleed := MachineGap / 2
	if spacing.guarded {
		bleed = Drift
	}
	cutting := spacing.Cutting
	spacing.Margin, spacing.Cutting.Registration = max(spacing.Margin, RegistrationInset), Unregistered
	less := 2 * max(0, clearCorner+bleed-spacing.Margin)
	grid := Fit(frame.Vec{X: paper.X - less, Y: paper.Y}, card, cut, spacing)
	if short := Fit(frame.Vec{X: paper.X, Y: paper.Y - less}, card, cut, spacing); short.Slots() > grid.Slots() {
		grid = short
	}
	grid.Paper, grid.Cutting = paper, cutting
	return grid
}

// endRoom is how far from the paper's corners the margin line must start and end.
func (r Registration) endRoom() float64 {
	if r == Unregistered {
		return unprintable
	}
	return clearCorner + noteSpacing // or it might pass for more of a mark's arm
}

// draw blanks the corners, where bleed or a crop mark would mislead the sensor, and marks them.
func (r Registration) draw(paper frame.Vec) []frame.Item {
	if r == Unregistered {
		return nil
	}
	const at, out = RegistrationInset, RegistrationInset - RegistrationThickness/2
	const in, end = at + RegistrationThickness/2, at + RegistrationLength
	angle := frame.Polygon(
		frame.Vec{X: out, Y: out}, frame.Vec{X: end, Y: out}, frame.Vec{X: end, Y: in},
		frame.Vec{X: in, Y: in}, frame.Vec{X: in, Y: end}, frame.Vec{X: out, Y: end},
	)
	marks := [4]frame.Path{angle, angle, angle, angle}
	if r == ThreeMarks {
		marks[0], marks[3] = frame.Rect{X: at, Y: at, W: registrationSquare, H: registrationSquare}.Path(), nil
	}
	var blanks, ink frame.Path
	for i, toCorner := range [4]frame.Matrix{
		{A: 1, D: 1}, {A: -1, D: 1, E: paper.X}, {A: 1, D: -1, F: paper.Y}, {A: -1, D: -1, E: paper.X, F: paper.Y},
	} {
		blanks = append(blanks, frame.Rect{W: clearCorner, H: clearCorner}.Path().Transformed(toCorner)...)
		ink = append(ink, marks[i].Transformed(toCorner)...)
	}
	return []frame.Item{frame.Filled(blanks, frame.White), frame.Filled(ink, frame.Black)}
}
