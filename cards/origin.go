package cards

import (
	"slices"
	"strconv"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/bind"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// Traced binds a side of the card again, as BoundFront and BoundBack do, and gives the origin of each
// of its boxes. path is where a template has the box, such as templates, room, column, 2, with items
// counted from 0; it is nil for a box that pnpress added. fields names the card's fields that the box
// shows, and then those that only style or repeat it.
func (c *Card) Traced(isBack bool) (root *bound.Box, origin func(*bound.Box) (path, fields []string)) {
	e, side := c.edition, c.model.Front
	if isBack {
		side = c.model.Back
	}
	binder := bind.New(e.deck.model, e.theme, e.chooseWords(), e.translation.Translate)
	binder.Trace = &bind.Trace{Origins: map[bound.Written]bind.Origin{}}
	root, _ = binder.Face(c.model, side) // BoundFront and BoundBack have its problems
	paths := map[*template.Box][]string{}
	for _, name := range e.deck.model.Templates.Names {
		notePaths(paths, e.deck.model.Templates.Get(name), []string{"templates", name})
	}
	return root, func(box *bound.Box) (path, fields []string) {
		found := binder.Trace.Origins[box.At]
		return slices.Clone(paths[found.Box]), slices.Clone(found.Fields)
	}
}

// notePaths gives a box and those inside it their paths. One that YAML's aliases share keeps its first.
func notePaths(paths map[*template.Box][]string, box *template.Box, path []string) {
	if paths[box] != nil {
		return
	}
	paths[box] = path
	for _, value := range box.Values {
		for i, inner := range value.Boxes {
			keys := append(slices.Clip(path), value.Key.Name)
			if value.Node.Kind == source.List {
				keys = append(keys, strconv.Itoa(i))
			}
			notePaths(paths, inner, keys)
		}
	}
}
