package deck

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// isOptional reports whether the set's front has a box for the cards that lack a field, which it
// shows with "unless: $field".
func (r *reader) isOptional(set *Set, field *Field) bool {
	for _, layer := range slices.Backward(r.deck.Layers) {
		if front := layer.root.Get("templates").Get(set.keys.Get("front").String()); front != nil {
			return showsUnless(front, "$"+field.Name)
		}
	}
	return false
}

func showsUnless(box *source.Node, reference string) bool {
	if strings.EqualFold(box.Get("unless").String(), reference) {
		return true
	}
	within := func(inner *source.Node) bool { return showsUnless(inner, reference) }
	return slices.ContainsFunc(box.Items, within) ||
		slices.ContainsFunc(box.Entries, func(entry source.Entry) bool { return within(entry.Value) })
}
