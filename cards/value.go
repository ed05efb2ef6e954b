package cards

import (
	"errors"
	"iter"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Value is a read-only piece of a deck (a text, a list or a map) and the place where it was
// written. Asking for what a value does not hold gives the zero Value or nothing, never a panic.
// Two Values are == if they are the same piece, so a Value can key a cache.
type Value struct{ node *source.Node }

// ValueOf reads a text or a name of a bound box or block.
func ValueOf(written bound.Written) Value { return Value{format.NodeOf(written)} }

// IsZero reports whether there is no value.
func (v Value) IsZero() bool { return v.node.Absent() }

// Position is where the value was written.
func (v Value) Position() Position {
	if v.node == nil {
		return Position{}
	}
	return position(v.node.Pos)
}

// Text returns a single value as it was spelt, or a printed text without its markup.
func (v Value) Text() string {
	if v.node != nil && v.node.Spans != nil {
		return source.Plain(v.node.Spans)
	}
	return v.node.String()
}

// Get returns the value of a map's key.
func (v Value) Get(key string) Value { return Value{v.node.Get(key)} }

// Entries yields a map's keys and values in the order written.
func (v Value) Entries() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		for _, entry := range v.node.Pairs() {
			if !yield(entry.Key, Value{entry.Value}) {
				return
			}
		}
	}
}

// Items returns a list's items. Any other value that is not blank is a list of one.
func (v Value) Items() []Value {
	nodes := v.node.AsList()
	items := make([]Value, len(nodes))
	for i, node := range nodes {
		items[i] = Value{node}
	}
	return items
}

// ReadFile returns the file whose path the value is. The path starts from the file that wrote it
// and may not leave that deck's folder. If the file cannot be read, the problem says why.
// Of a path such as sheet.svg#wood, it returns the whole file.
func (v Value) ReadFile() ([]byte, *Problem) {
	err := errors.New("a file cannot be named here")
	if v.node != nil && v.node.Pos.File != nil && v.node.Pos.File.Folder != nil {
		var data []byte
		if data, _, err = v.node.Pos.File.Folder.Read(folder.WithoutElement(v.node.Text)); err == nil {
			return data, nil
		}
	}
	problem := publish([]*source.Problem{folder.Explain(err, source.Pos{}, &source.Report{})}, "", "")[0]
	problem.Position = v.Position()
	return nil, &problem
}
