package format

// This file reads the point of a picture that stays in view.

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// edges gives each word's axis, 0 across and 1 down, and its share of the way along it.
var edges = map[string]struct {
	axis  int
	share float64
}{"left": {0, 0}, "right": {0, 1}, "top": {1, 0}, "bottom": {1, 1}}

// focus reads two shares, across and down, or one or two words in either order. Brackets are optional.
func (r *reading) focus(node *source.Node) [2]float64 {
	items := node.AsList()
	if len(items) == 1 {
		only := items[0]
		items = nil
		for _, word := range strings.Fields(strings.ReplaceAll(only.Text, ", ", " ")) {
			items = append(items, source.NewScalar(word, only.Pos))
		}
	}
	point, given := [2]float64{0.5, 0.5}, [2]bool{}
	sound := len(items) == 1 || len(items) == 2
	for i := 0; sound && i < len(items); i++ {
		word := strings.ToLower(items[i].Text)
		switch edge, isEdge := edges[word]; {
		case word == "center" || word == "centre" || word == "middle":
		case isEdge:
			sound = !given[edge.axis]
			point[edge.axis], given[edge.axis] = edge.share, true
		case len(items) == 2 && !given[i]:
			point[i], given[i] = r.share(items[i]), true
		default:
			sound = false
		}
	}
	if !sound {
		r.Errorf(node.Pos, "bad-value", "%s takes two values, or a word for a part of the picture", r.key).
			Hint = "write it like [50%, 20%]: across, then down; or use top, bottom, left, right or center"
	}
	return point
}
