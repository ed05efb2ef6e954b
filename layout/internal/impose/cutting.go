package impose

import "github.com/pnpress/pnpress/layout/internal/frame"

// Marks is a kind of lines to cut by.
type Marks uint8

// The kinds of marks.
const (
	CropMarks    Marks = iota // straight cuts are marked, and other pieces have a ring
	OutlineMarks              // every piece has a ring
	NoMarks
)

// Cutting says how pieces are cut out. The zero value is by hand, along crop marks.
type Cutting struct {
	Marks Marks
	// ByMachine rounds the corners of cards that have no radius of their own.
	ByMachine    bool
	Registration Registration
}

const (
	// MachineGap is the usual gap between cards that a machine cuts, each along an outline of its own.
	MachineGap = 1.25
	// A card's corners have machineRadius, or on a counter this share of its shorter side, which
	// keeps them out of a small safe zone.
	machineRadius      = 3.0
	machineRadiusShare = 1.0 / 14
)

// radius is that of the corners of a card that has none of its own.
func (g Grid) radius() float64 {
	if !g.Cutting.ByMachine {
		return 0
	}
	return min(machineRadius, machineRadiusShare*min(g.Cell.X, g.Cell.Y))
}

// MachineCuts lists the line round each piece that a machine cuts, on the front page. It is empty
// for a sheet that is cut by hand.
func (s Sheet) MachineCuts() []frame.Path {
	if !s.Grid.Cutting.ByMachine {
		return nil
	}
	var cuts []frame.Path
	for _, outline := range s.Outlines() {
		cuts = append(cuts, outline.Path(0, s.Grid.radius()))
	}
	return cuts
}

// chosenMarks draws the kind of marks that the sheet asks for, and any registration marks.
func (p *Press) chosenMarks(sheet Sheet) *frame.Group {
	g, marks := sheet.Grid, &frame.Group{}
	switch {
	case g.Cutting.Marks == NoMarks:
	case g.Cutting.Marks == OutlineMarks && !g.Guarded: // what is left of a line could mark a secret back
		marks = outlineMarks(sheet)
	default:
		marks = p.marks(sheet)
	}
	if g.Cutting.Registration == Unregistered {
		return marks
	}
	return &frame.Group{Items: append([]frame.Item{marks}, g.Cutting.Registration.draw(g.Paper)...)}
}

// outlineMarks draws a line round each piece: just outside the trim, so that it is cut away, or on
// a cut that neighbours share.
func outlineMarks(sheet Sheet) *frame.Group {
	outside, radius := min(haloWidth, sheet.Grid.Gap)/2, sheet.Grid.radius()
	if radius > 0 {
		radius += outside
	}
	var lines frame.Path
	for _, outline := range sheet.Outlines() {
		lines = append(lines, outline.Path(-outside, radius)...)
	}
	return haloed(lines, lines)
}
