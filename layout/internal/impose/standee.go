package impose

import "github.com/pnpress/pnpress/layout/internal/frame"

const (
	// A standee's base is this share of its height on each side, and at least leastBase.
	baseShare = 0.3
	leastBase = 8.0
	// baseBleed is how far art runs on past the fold at a standee's feet.
	baseBleed = 1.0
)

func base(size frame.Vec) float64 { return max(leastBase, baseShare*size.Y) }

// StripSize is that of the strip which folds into a standee of a size.
func StripSize(size frame.Vec) frame.Vec { return frame.Vec{X: size.X, Y: 2 * (size.Y + base(size))} }

// Standee returns a piece as one face: from the top a base, the back upside down, the front and
// another base, with a dashed line at each fold. The strip is a rectangle whatever the piece's outline.
func Standee(piece Piece, size frame.Vec) *frame.Face {
	strip := &frame.Face{Size: StripSize(size), Cut: frame.Rectangle, Content: &frame.Group{}}
	ridge := strip.Size.Y / 2
	shown := frame.Rect{X: -frame.MaxBleed, W: size.X + 2*frame.MaxBleed, H: size.Y + baseBleed}.Path()
	add := func(face *frame.Face, toStrip frame.Matrix) {
		if face == nil || face.Content == nil {
			return
		}
		art := face.Content
		if !face.Cut.FillsTrim() {
			art = &frame.Group{Clip: face.Cut.Path(face.Trim(), 0, 0), Items: []frame.Item{art}}
		}
		strip.UsesIcons = strip.UsesIcons || face.UsesIcons
		strip.Content.Items = append(strip.Content.Items, &frame.Group{Transform: toStrip, Clip: shown, Items: []frame.Item{art}})
	}
	add(piece.Front, frame.Translate(0, ridge))
	add(piece.Back, frame.Rotate(180).Then(frame.Translate(size.X, ridge)))

	var folds frame.Path
	for _, y := range []float64{ridge - size.Y, ridge, ridge + size.Y} {
		folds = append(folds, frame.Straight(frame.Vec{Y: y}, frame.Vec{X: size.X, Y: y})...)
	}
	halo, line := frame.Stroked(folds, frame.White, haloWidth), frame.Stroked(folds, frame.Black, markWidth)
	halo.Stroke.Dashes, line.Stroke.Dashes = []float64{2, 1.5}, []float64{2, 1.5}
	strip.Content.Items = append(strip.Content.Items, halo, line)
	return strip
}
