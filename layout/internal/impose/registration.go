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

// MachineGap is the usual gap between cards that a machine cuts, each along an outline of its own.
const MachineGap = 1.25

// FitRegistered returns the fuller of two grids that keep out of the paper's corners: one between
// those at its sides, and one between those at its ends. No trim is further out than the marks,
// where the machine does not cut, or nearer to a corner than bleed. The function fit centres a grid
// on paper of a size, with a margin.
func FitRegistered(paper frame.Vec, margin, bleed float64, fit func(paper frame.Vec, margin float64) Grid) Grid {
	margin = max(margin, RegistrationInset)
	less := 2 * max(0, clearCorner+bleed-margin)
	best := fit(frame.Vec{X: paper.X - less, Y: paper.Y}, margin)
	if short := fit(frame.Vec{X: paper.X, Y: paper.Y - less}, margin); short.Slots() > best.Slots() {
		best = short
	}
	best.Paper = paper
	return best
}

// endRoom is how far from the paper's corners the margin line must start and end.
func (r Registration) endRoom() float64 {
	if r == Unregistered {
		return unprintable
	}
	return clearCorner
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
