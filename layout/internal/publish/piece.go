package publish

import "github.com/pnpress/pnpress/layout/internal/frame"

// cardCorner is the radius of a real card's corner, as a share of its shorter side and at most in mm.
const cardCorner, largestCorner = 0.05, 3.5

// within returns the largest rectangle of a size's proportions in the middle of another.
func within(size frame.Vec, r frame.Rect) frame.Rect {
	scale, center := min(r.W/size.X, r.H/size.Y), r.Center()
	return frame.Rect{X: center.X - size.X*scale/2, Y: center.Y - size.Y*scale/2, W: size.X * scale, H: size.Y * scale}
}

// evenly picks up to most items, from the middles of equal stretches of a list.
func evenly[T any](list []T, most int) []T {
	picked := make([]T, min(most, len(list)))
	for i := range picked {
		picked[i] = list[(2*i+1)*len(list)/(2*len(picked))]
	}
	return picked
}

// A lie is how a face lies on the page.
type lie struct {
	// corner is a share of the shorter side, and shade the darkness of each layer of the shadow.
	corner float64
	shade  uint8
	// under is the number of further copies whose edges show.
	under int
}

// draw puts a face in the middle of a rectangle, as a cut piece that casts a shadow.
func (l lie) draw(face *frame.Face, r frame.Rect) *frame.Group {
	const layers = 6
	r = within(face.Size, r)
	short, scale := min(r.W, r.H), r.W/face.Size.X
	edge := face.Cut.Path(r, 0, min(l.corner*short, largestCorner*scale))
	moved := func(by float64) frame.Path { return edge.Transformed(frame.Translate(by, by)) }
	depth, step := short*0.035, short*0.022
	piece := &frame.Group{}
	for i := range layers {
		shadow := frame.Traced(moved(depth*0.5+step*float64(l.under)), frame.Color{A: l.shade}, 2*depth*float64(i+1)/layers)
		piece.Items = append(piece.Items, shadow)
	}
	line := frame.Color{A: 90}
	for i := l.under; i > 0; i-- {
		lower := moved(step * float64(i))
		piece.Items = append(piece.Items, frame.Filled(lower, frame.White.Mix(frame.Black, 0.1*float64(i))), frame.Traced(lower, line, short*0.004))
	}
	content := &frame.Group{Transform: frame.Scale(scale, scale).Then(frame.Translate(r.X, r.Y)), Items: []frame.Item{face.Content}}
	piece.Items = append(piece.Items, frame.Filled(edge, frame.White), &frame.Group{Clip: edge, Items: []frame.Item{content}}, frame.Traced(edge, line, short*0.004))
	return piece
}

// fan spreads up to most of the fronts like a hand of cards, as large as fits a rectangle.
func (a *artist) fan(most int, r frame.Rect) {
	// The hand is built of cards 100 units tall around the origin, and then scaled.
	const reach = 250.0
	faces := evenly(a.Fronts, most)
	degrees := max(11, 36/float64(max(1, len(faces)))) // a small hand hides less of each card
	hand := &frame.Group{}
	var bounds frame.Rect
	// The outer cards go down first, so that the middle one lies on top.
	for n := range faces {
		i := n / 2
		if n%2 == 1 {
			i = len(faces) - 1 - n/2
		}
		turn := degrees * (float64(i) - float64(len(faces)-1)/2)
		if a.Composer.Setter.RightToLeft {
			turn = -turn
		}
		face := faces[i].Upright()
		place := within(face.Size, frame.Rect{X: -50, Y: -50, W: 100, H: 100})
		card := lie{corner: cardCorner, shade: 14}.draw(face, place)
		card.Transform = frame.Rotate(turn).About(frame.Vec{Y: reach})
		bounds, hand.Items = bounds.Union(card.Transform.ApplyRect(place)), append(hand.Items, card)
	}
	if bounds.Empty() {
		return
	}
	to := within(frame.Vec{X: bounds.W, Y: bounds.H}, a.box(r))
	hand.Transform = frame.Translate(-bounds.X, -bounds.Y).Then(frame.Scale(to.W/bounds.W, to.W/bounds.W)).Then(frame.Translate(to.X, to.Y))
	a.add(hand)
}
