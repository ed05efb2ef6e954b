package bind

import (
	"slices"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// Faults reports the wrong values in a face, each once.
func Faults(root *bound.Box) []*source.Problem {
	var problems []*source.Problem
	var visit func(box *bound.Box)
	visit = func(box *bound.Box) {
		if box == nil {
			return
		}
		for _, setting := range box.Settings {
			for _, problem := range faultsOf(setting, box) {
				if !slices.ContainsFunc(problems, func(known *source.Problem) bool { return known.Pos == problem.Pos && known.Message == problem.Message }) {
					problems = append(problems, problem)
				}
			}
		}
		visit(box.Tile)
		for _, child := range box.Children {
			visit(child)
		}
	}
	visit(root)
	return problems
}

func faultsOf(setting bound.Setting, box *bound.Box) []*source.Problem {
	if setting.Apply != nil {
		return nil
	}
	key := format.Box.Find(setting.Key)
	if key.ImageOnly && (box.Kind != bound.Image || format.NodeOf(box.Content).Text == "") {
		return nil
	}
	_, problems := key.Read(format.NodeOf(setting.Value))
	return problems
}

// Literals returns, for each box of the deck's own templates and styles, a box with just the values
// that are spelt out in it.
func (b *Binder) Literals() []*bound.Box {
	var boxes []*bound.Box
	for _, box := range b.deck.OwnBoxes(b.styles.Boxes()) {
		literals := slices.DeleteFunc(slices.Clone(box.Values), func(value template.Value) bool { return value.Literal == nil })
		own := &bound.Box{At: format.Written(box.Node)}
		b.newPass(nil).bindValues(own, literals, nil)
		boxes = append(boxes, own)
	}
	return boxes
}
