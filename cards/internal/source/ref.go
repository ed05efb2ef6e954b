package source

// A Ref lets a public package hold a node without showing it.
type Ref struct{ node *Node }

// RefTo returns the Ref of a node, which is the zero Ref for nil.
func RefTo(node *Node) Ref { return Ref{node} }

// Node returns the node, or nil.
func (r Ref) Node() *Node { return r.node }
