package legible

import (
	"slices"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// An artwork is a group with no mark in it, such as a pattern or a drawing, taken as a whole.
type artwork struct {
	// area is in the coordinates of its items.
	area frame.Rect
	colors
}

// manyItems is the size from which a group is worth taking as a whole, and remembering.
const manyItems = 8

// colors bound what some paint can lay on the face. The zero value paints nothing.
type colors struct {
	spread
	// leastAlpha and mostAlpha run from 0 to 1.
	leastAlpha, mostAlpha float64
}

// anyColors are those of a picture, which only pixels can narrow.
var anyColors = colors{spread{frame.Black, frame.White}, 0, 1}

func colorsOf(paint frame.Paint) colors {
	stops := []frame.Stop{{Color: paint.Color}}
	if paint.Gradient != nil {
		stops = paint.Gradient.Stops
	}
	c := colors{only(stops[0].Color), 1, 0}
	for _, stop := range stops {
		alpha := float64(stop.Color.A) / 255
		c = colors{c.with(only(stop.Color)), min(c.leastAlpha, alpha), max(c.mostAlpha, alpha)}
	}
	return c
}

// and returns the colours of two paints, which may lie on one another unless they are apart.
func (c colors) and(other colors, apart bool) colors {
	switch {
	case other.mostAlpha == 0:
		return colors{c.spread, 0, c.mostAlpha}
	case c.mostAlpha == 0:
		return colors{other.spread, 0, other.mostAlpha}
	case apart:
		return colors{c.with(other.spread), 0, max(c.mostAlpha, other.mostAlpha)}
	}
	return colors{c.with(other.spread), 0, 1 - (1-c.mostAlpha)*(1-other.mostAlpha)}
}

// measure takes a group as a whole, and returns false if it has a mark in it.
func (j *Judge) measure(g *frame.Group) (whole artwork, isArtwork bool) {
	if art, known := j.artwork[g]; known {
		return art, true
	}
	var first frame.Rect
	apart := true
	for i, item := range g.Items {
		part, ok := j.measureItem(item)
		if !ok {
			return artwork{}, false
		}
		// The tiles of a pattern are evenly spaced, so none overlaps another unless one overlaps the first.
		if i == 0 {
			first = part.area.Inset(1e-6)
		} else if !placesTheSame(g.Items[0], item) || !first.Intersect(part.area).Empty() {
			apart = false
		}
		whole = artwork{whole.area.Union(part.area), whole.and(part.colors, apart)}
	}
	if len(g.Items) >= manyItems {
		j.remember(g, whole)
	}
	return whole, true
}

func (j *Judge) measureItem(item frame.Item) (part artwork, isArtwork bool) {
	switch item := item.(type) {
	case *frame.Group:
		if icon := item.Emblem; icon != nil {
			return artwork{icon.Box, anyColors}, icon.Role == frame.Usual || icon.Role == frame.Ornament
		}
		part, isArtwork = j.measure(item)
		part.area, part.mostAlpha = item.Transform.ApplyRect(part.area), part.mostAlpha*(1-item.Transparency)
		return part, isArtwork
	case *frame.Shape:
		part = artwork{item.Hull(), colorsOf(item.Fill)}
		if item.IsStroked() {
			part.colors = part.and(colorsOf(item.Stroke.Paint), false)
		}
		return part, true
	case *frame.Stamp:
		return artwork{item.Box, colorsOf(frame.Paint{Color: item.Color})}, item.Role == frame.Usual || item.Role == frame.Ornament
	case *frame.Text:
		return artwork{textArea(item), colorsOf(frame.Paint{Color: item.Color})}, item.Role == frame.Ornament
	case *frame.Image:
		return artwork{item.Box, anyColors}, true
	}
	return part, true
}

// placesTheSame reports whether two items are groups that hold the same one thing.
func placesTheSame(a, b frame.Item) bool {
	x, _ := a.(*frame.Group)
	y, _ := b.(*frame.Group)
	return x != nil && y != nil && len(x.Items) == 1 && slices.Equal(x.Items, y.Items)
}

func (j *Judge) remember(g *frame.Group, art artwork) {
	if j.artwork == nil {
		j.artwork = map[*frame.Group]artwork{}
	}
	j.artwork[g] = art
}
