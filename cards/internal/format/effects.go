package format

import (
	"math"
	"strings"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/source"
)

var (
	outline = kind[bound.Effect]{shape: One, parse: func(r *reading, node *source.Node) bound.Effect {
		lengths, color := r.effect(node, 1, `write a width and a colour, like 0.3mm black or "0.3mm #402010"`)
		if lengths[0].Amount < 0 {
			r.refuse(node, "its width cannot be less than 0")
		}
		return bound.Effect{Width: lengths[0], Color: color}
	}}
	shadow = kind[bound.Effect]{shape: One, parse: func(r *reading, node *source.Node) bound.Effect {
		lengths, color := r.effect(node, 2, `write how far right, how far down and a colour, like 0.3mm 0.3mm gray or "0.3mm 0.3mm #402010"`)
		return bound.Effect{Offset: lengths, Color: color}
	}}
	lineStyle = oneOf("solid dashed", bound.Solid, bound.Dashed)
)

// An effect reaches at most this many millimetres from its letter, or this percentage of its size.
const farthestEffect, farthestEffectShare = 10, 100

// effect reads none, or some lengths and then a colour. The colour has no default, since YAML
// takes an unquoted #402010 for a comment.
func (r *reading) effect(node *source.Node, count int, hint string) (lengths [2]bound.Extent, color bound.Written) {
	words := strings.Fields(node.Text)
	if len(words) == 1 && strings.EqualFold(words[0], "none") {
		return lengths, color
	}
	// A further length is the blur of CSS.
	if len(words) <= count || len(words) > count+1 && strings.ContainsAny(words[count][:1], "0123456789.") {
		r.refuse(node, hint)
		return lengths, color
	}
	for i := range count {
		var part reading
		lengths[i] = part.offset(source.NewScalar(words[i], node.Pos))
		if part.Problems != nil {
			r.refuse(node, hint)
			break
		}
		if reach := math.Abs(lengths[i].Amount); reach > farthestEffectShare || lengths[i].Mode == bound.Fixed && reach > farthestEffect {
			r.refuse(node, "use at most 10mm, or 100% of the text's size")
			break
		}
	}
	return lengths, Written(source.NewScalar(strings.Join(words[count:], " "), node.Pos))
}
