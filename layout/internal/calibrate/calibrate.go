// Package calibrate draws the sheet that measures how a printer puts a back behind its front.
//
// The front carries plain lines and the back carries the scales, and the sheet is read from the
// back. So the numbers are in the back page's own directions, as an offset is, and no flip can
// change their signs. The lines are symmetric about the page's centre, so that they meet the scales
// on either flip; only a dot is not, and it tells the flips apart.
//
// Both pages are drawn around their centre, in millimetres.
package calibrate

import (
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// Width and Height are the size of the printed area, which clears 12.7 mm on A4 and Letter.
const Width, Height = 180.0, 250.0

const left, right, top = -Width / 2, Width / 2, -Height / 2

// A Sheet says what to calibrate.
type Sheet struct {
	Paper frame.Vec
	// PaperName is the value of --paper in the command that saves the result.
	PaperName string
	// Offset moves the back page. The scales are numbered from it, so that what is read is always
	// the whole offset and never a correction to add.
	Offset frame.Vec
}

// Pages returns the front and the back.
func (s Sheet) Pages(library *text.Library) []frame.Page {
	shaper := library.NewShaper("en")
	front, back := &pen{shaper: shaper}, &pen{shaper: shaper}
	front.front()
	back.back(s)
	centred := frame.Translate(s.Paper.X/2, s.Paper.Y/2)
	moved := centred.Then(frame.Translate(s.Offset.X, s.Offset.Y))
	return []frame.Page{
		{Size: s.Paper, Content: &frame.Group{Transform: centred, Items: front.items}},
		{Size: s.Paper, Content: &frame.Group{Transform: moved, Items: back.items}},
	}
}
