// Package lineart redraws finished frames to use little ink: fills become outlines on white,
// patterns hairlines, light lettering dark, and pictures pale. Nothing moves, so whatever was
// verified about a layout still holds.
package lineart

import "github.com/pnpress/pnpress/layout/internal/frame"

// Lengths are millimetres on the paper.
const (
	hairline  = 0.1
	lineWidth = 0.22
	boldLine  = 0.35
	// clearRim is the band inside the trim of a back that stays white: a little more than a
	// printer drifts.
	clearRim = 2.05
	// frameInset lies between that band and the nearest that text should come to the trim.
	frameInset = 2.45
	usualSafe  = 3
)

// cutColor is pale, since a cut along the line leaves some of it on the card.
var cutColor = frame.Color{R: 170, G: 170, B: 170, A: 255}

// An Artist redraws frames, and keeps what they share shared. The zero value is ready for use, by
// one goroutine at a time.
type Artist struct {
	fronts map[*frame.Face]*frame.Face
	placed map[placing]drawing
	bounds map[*frame.Group]frame.Rect
	icons  map[iconKey]*frame.Group
	kept   map[*frame.Group]bool
	// outlines holds the contours of icons, in their own units.
	outlines map[*frame.Outline][][]frame.Vec
}

func (a *Artist) prepare() {
	if a.kept == nil {
		a.fronts, a.placed = map[*frame.Face]*frame.Face{}, map[placing]drawing{}
		a.bounds, a.icons, a.kept = map[*frame.Group]frame.Rect{}, map[iconKey]*frame.Group{}, map[*frame.Group]bool{}
		a.outlines = map[*frame.Outline][][]frame.Vec{}
	}
}

// Keep notes that a face is line art already, so that Page leaves it as it is.
func (a *Artist) Keep(face *frame.Face) {
	a.prepare()
	a.kept[face.Content] = true
}

// Page redraws the content of a page.
func (a *Artist) Page(content *frame.Group, size frame.Vec) *frame.Group {
	a.prepare()
	s := &sketch{Artist: a, trim: frame.Rect{W: size.X, H: size.Y}, cut: frame.Rectangle, paper: plainPaper}
	return s.redraw(content, view{opacity: 1})
}

// Front redraws a card's front, with a faint line to cut along: white cards have no other edge.
func (a *Artist) Front(face *frame.Face) *frame.Face {
	if a.prepare(); face == nil {
		return nil
	}
	if a.fronts[face] == nil {
		drawn, s := a.face(face, false)
		drawn.Content.Items = append(drawn.Content.Items, s.border()...)
		if face.Cut.FillsTrim() { // a token gets its ring on the sheet
			drawn.Content.Items = append(drawn.Content.Items, frame.Traced(face.Cut.Path(s.trim, 0, 0), cutColor, hairline))
		}
		a.fronts[face] = drawn
	}
	return a.fronts[face]
}

func (a *Artist) face(face *frame.Face, clearEdge bool) (*frame.Face, *sketch) {
	s := &sketch{Artist: a, trim: face.Trim(), cut: face.Cut, closer: face.Closer, clearEdge: clearEdge, paper: plainPaper}
	drawn := *face
	// A white ground, since neighbours on a sheet overlap a little.
	drawn.Content = &frame.Group{Items: []frame.Item{
		frame.Filled(s.trim.Inset(-frame.MaxBleed).Path(), frame.White),
		s.redraw(face.Content, view{opacity: 1}),
	}}
	a.kept[drawn.Content] = true
	return &drawn, s
}

// border stands for the colour of a card's ground, unless the design has a frame of its own.
func (s *sketch) border() []frame.Item {
	if s.framed || distance(s.paper.color, frame.White) < tinted || s.trim.Inset(2*s.narrowed(frameInset)).Empty() {
		return nil
	}
	return []frame.Item{frame.Traced(s.inside(frameInset), darkened(s.paper.color, lineContrast), boldLine)}
}

// inside returns the edge of a card or a token, moved inwards. Of a thin piece, nothing may be left.
func (s *sketch) inside(inset float64) frame.Path { return s.cut.Path(s.trim, s.narrowed(inset), 1.2) }

// narrowed shrinks an inset with the safe zone, so that what lies there stays clear of the text.
func (s *sketch) narrowed(inset float64) float64 { return inset * (1 - s.closer/usualSafe) }
