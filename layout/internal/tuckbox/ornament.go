package tuckbox

import "github.com/pnpress/pnpress/layout/internal/frame"

func (d *decorator) flourish(r frame.Rect) []frame.Item { return Flourish(r.Center(), r.W/54, d.metal) }

// Flourish draws three diamonds between two tapering lines, 38 units wide in all.
func Flourish(center frame.Vec, unit float64, color frame.Color) []frame.Item {
	items := []frame.Item{frame.Diamond(center, 1.1*unit, color)}
	for _, way := range []float64{-unit, unit} {
		at := func(x, y float64) frame.Vec { return frame.Vec{X: center.X + x*way, Y: center.Y + y*unit} }
		items = append(items, frame.Diamond(at(2.4, 0), 0.6*unit, color), frame.Filled(frame.Polygon(at(4, -0.2), at(19, 0), at(4, 0.2)), color))
	}
	return items
}

// fan spreads up to three faces like a hand of cards, as large as fits a rectangle.
func (d *decorator) fan(faces []*frame.Face, r frame.Rect) []frame.Item {
	// The hand is built of cards one unit tall around the origin, and then scaled.
	const degrees, reach = 13.0, 1.9
	faces = faces[:min(len(faces), 3)]
	hand := &frame.Group{}
	var bounds frame.Rect
	// The first face goes down last, in the middle.
	places := [][]float64{nil, {0}, {0.5, -0.5}, {0, -1, 1}}[len(faces)]
	for i := len(faces) - 1; i >= 0; i-- {
		face := faces[i]
		trim, scale := face.Trim(), 1/max(face.Size.X, face.Size.Y)
		edge := face.Cut.Path(trim, 0, 0.04/scale)
		place := frame.Translate(-trim.W/2, -trim.H/2).Then(frame.Scale(scale, scale)).Then(frame.Rotate(degrees * places[i]).About(frame.Vec{Y: reach}))
		bounds = bounds.Union(edge.Transformed(place).Bounds())
		hand.Items = append(hand.Items, &frame.Group{Transform: place, Items: []frame.Item{
			frame.Filled(edge, frame.White), &frame.Group{Clip: edge, Items: []frame.Item{face.Content}}, frame.Traced(edge, d.metal, 0.007/scale),
		}})
	}
	if bounds.Empty() {
		return nil
	}
	scale, from, to := min(r.W/bounds.W, r.H/bounds.H), bounds.Center(), r.Center()
	hand.Transform = frame.Translate(-from.X, -from.Y).Then(frame.Scale(scale, scale)).Then(frame.Translate(to.X, to.Y))
	return []frame.Item{hand}
}
