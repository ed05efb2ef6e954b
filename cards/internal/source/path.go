package source

import (
	"slices"
	"strconv"
)

// Index returns the place of the key or item that one step of a path names, or -1.
func (n *Node) Index(step string) int {
	if n == nil || n.Kind != List {
		return slices.IndexFunc(n.Pairs(), func(entry Entry) bool { return entry.Key == step })
	}
	if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(n.Items) {
		return i
	}
	return -1
}

// At returns the value that keys and indexes lead to, or nil.
func (n *Node) At(path ...string) *Node {
	for _, step := range path {
		switch i := n.Index(step); {
		case i < 0:
			return nil
		case n.Kind == List:
			n = n.Items[i]
		default:
			n = n.Entries[i].Value
		}
	}
	return n
}

// With returns a copy of the tree that has value at a path, or nothing there if value is nil. A step
// that is not there, or not in a list, becomes a key.
func (n *Node) With(path []string, value *Node) *Node {
	if len(path) == 0 {
		return value
	}
	i, inner := n.Index(path[0]), n.At(path[0]).With(path[1:], value)
	if i >= 0 && n.Kind == List {
		list := &Node{Kind: List, Pos: n.Pos, Items: slices.Clone(n.Items)}
		if list.Items[i] = inner; inner == nil {
			list.Items = slices.Delete(list.Items, i, i+1)
		}
		return list
	}
	changed := &Node{Kind: Map, Entries: slices.Clone(n.Pairs())}
	if n != nil {
		changed.Pos = n.Pos
	}
	switch {
	case inner != nil:
		changed.Put(Entry{Key: path[0], Value: inner})
	case i >= 0:
		changed.Entries = slices.Delete(changed.Entries, i, i+1)
	}
	return changed
}
