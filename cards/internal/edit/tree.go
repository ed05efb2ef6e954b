package edit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

// A tree is a map in a YAML or JSON file, and what it is laid over: a whole deck, or one card.
type tree struct {
	file *openFile
	// base leads to the map from the top of the file.
	base           []string
	own, inherited *source.Node
	isCard         bool
}

// mergeAncestors lays the keys of the deck's ancestors over one another.
func (e *Editor) mergeAncestors() *source.Node {
	var root *source.Node
	for _, name := range e.deck.Templates.Names {
		if builtin := deck.BuiltinTemplate(name); builtin != nil {
			root = root.With([]string{"templates", name}, builtin)
		}
	}
	for _, layer := range e.deck.Layers[:len(e.deck.Layers)-1] {
		root = merge(root, layer.Root())
	}
	return root.With([]string{"extends"}, nil)
}

// merge lays the keys of one deck over another's. A template replaces another whole.
func merge(base, over *source.Node) *source.Node {
	merged := source.Merge(base, over)
	for _, entry := range over.Get("templates").Pairs() {
		if !entry.Value.Absent() {
			merged = merged.With([]string{"templates", entry.Key}, entry.Value)
		}
	}
	return merged
}

func (v *view) top() *tree { return &tree{file: v.own, own: v.root, inherited: v.inherited()} }

func (t *tree) isTemplate(path []string) bool {
	return !t.isCard && len(path) == 2 && path[0] == "templates"
}

// inheritedAt includes the templates of designs that the deck does not use, or hides.
func (t *tree) inheritedAt(path []string) *source.Node {
	if len(path) >= 2 && t.isTemplate(path[:2]) {
		return cmp.Or(t.inherited.At(path[:2]...), deck.BuiltinTemplate(path[1])).At(path[2:]...)
	}
	return t.inherited.At(path...)
}

// whole returns the start of a path that leads to an inherited list or template, which can only be
// replaced whole, or nil.
func (t *tree) whole(path []string) []string {
	for n := 1; n <= len(path); n++ {
		if node := t.inheritedAt(path[:n]); node != nil && (node.Kind == source.List || t.isTemplate(path[:n])) {
			return path[:n]
		}
	}
	return nil
}

func (t *tree) read(path []string) Found {
	own, inherited := t.own.At(path...), t.inheritedAt(path)
	found := Found{Node: own, Overrides: !own.Absent() && !inherited.Absent(), Refusal: t.file.refusal}
	if found.Refusal == nil && t.file.document != nil && t.whole(path) == nil {
		found.Refusal = t.file.document.Check(slices.Concat(t.base, path))
	}
	switch whole := t.whole(path); {
	case whole != nil && !t.own.At(whole...).Absent():
		found.Overrides = !source.Equal(own, inherited)
	case own.Absent():
		found.Node, found.Inherited = inherited, !inherited.Absent()
	case !t.isCard && len(path) <= 1:
		found.Node = merge(t.inherited, t.own).At(path...)
	default:
		found.Node = source.Merge(inherited, own)
	}
	return found
}

// put sets a value of the file.
func (t *tree) put(path []string, value *source.Node) *source.Refusal {
	return t.file.keep(t.file.document.Set(slices.Concat(t.base, path), value, nil))
}

// takeOver copies into the file the inherited list or template in which a path lies, if it is not there yet.
func (t *tree) takeOver(path []string) *source.Refusal {
	whole := t.whole(path)
	if whole == nil || !t.own.At(whole...).Absent() {
		return nil
	}
	inherited := t.inheritedAt(whole)
	value := t.file.carry(inherited, nil)
	var from *yamltree.Document
	if t.isTemplate(whole) && source.Equal(value, inherited) {
		from, _ = yamltree.Open(value.Pos.File, nil) // without it, only the comments are lost
	}
	return t.file.keep(t.file.document.Set(slices.Concat(t.base, whole), value, from))
}

// apply makes a change, and returns the path of its value.
func (t *tree) apply(action string, path []string, value *source.Node) ([]string, *source.Refusal) {
	if t.file.refusal != nil {
		return nil, t.file.refusal
	}
	now := t.read(path)
	switch action {
	case set:
		if source.Equal(now.Node, value) {
			return path, nil
		}
		if refusal := t.takeOver(path[:len(path)-1]); refusal != nil {
			return nil, refusal
		}
		return path, t.put(path, value)
	case remove:
		return path, t.remove(path, now)
	case reset:
		return path, t.reset(path)
	}
	return t.insert(action, path, value)
}

func (t *tree) remove(path []string, now Found) *source.Refusal {
	outer := path[:len(path)-1]
	switch inherited := t.inheritedAt(path); {
	case now.Node == nil && t.own.At(path...) == nil:
		return nil
	case t.whole(outer) != nil || inherited.Absent():
		if refusal := t.takeOver(outer); refusal != nil {
			return refusal
		}
		return t.erase(path)
	case inherited.Kind == source.Map:
		return source.Refuse("inherited", "%s is inherited, so it can be changed but not removed", strings.Join(path, "/"))
	default:
		return t.put(path, &source.Node{Kind: inherited.Kind})
	}
}

func (t *tree) reset(path []string) *source.Refusal {
	whole, inherited := t.whole(path[:len(path)-1]), t.inheritedAt(path)
	switch {
	case whole != nil && t.own.At(whole...).Absent():
		return nil
	case whole != nil && inherited != nil:
		return t.put(path, t.file.carry(inherited, nil))
	}
	return t.erase(path)
}

// erase takes a value out of the file, with the maps that are there only to lay it over inherited ones.
func (t *tree) erase(path []string) *source.Refusal {
	root, full := t.file.document.Root, slices.Concat(t.base, path)
	if root.At(full...) == nil {
		return nil
	}
	for n := len(full) - 1; n > 0 && len(root.At(full[:n]...).Pairs()) == 1; n-- {
		if outer := full[min(len(t.base), n):n]; t.inheritedAt(outer) == nil || t.whole(outer) != nil {
			break
		}
		full = full[:n]
	}
	return t.file.keep(t.file.document.Remove(full))
}

// insert adds an item to a list, or copies one.
func (t *tree) insert(action string, path []string, value *source.Node) ([]string, *source.Refusal) {
	outer := path[:len(path)-1]
	index, err := strconv.Atoi(path[len(path)-1])
	list := t.read(outer).Node
	if list == nil || list.Kind != source.List || err != nil {
		outer, list = path, t.read(path).Node
		if index = len(list.AsList()); action == duplicate || len(list.Pairs()) > 0 {
			index = -1
		}
	}
	if action == duplicate {
		index, value = index+1, list.At(strconv.Itoa(index))
	}
	if index < 0 || index > len(list.AsList()) || value == nil {
		return nil, source.Refuse("missing", "%s is no place in a list", strings.Join(path, "/"))
	}
	path, value = append(slices.Clip(outer), strconv.Itoa(index)), t.file.carry(value, nil)
	if refusal := t.takeOver(outer); refusal != nil {
		return nil, refusal
	}
	if list == nil || list.Kind != source.List {
		return path, t.put(outer, &source.Node{Kind: source.List, Items: append(t.file.carry(list, nil).AsList(), value)})
	}
	return path, t.file.keep(t.file.document.Insert(slices.Concat(t.base, outer), index, "", value, action == duplicate))
}
