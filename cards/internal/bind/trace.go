package bind

// This file notes which of its card's fields each box of a face has read, for an editor.

import (
	"slices"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/format"
	"github.com/pnpress/pnpress/cards/internal/template"
)

// A Trace is given to a Binder that binds one face. Its methods do nothing if it is nil.
type Trace struct {
	// Origins is keyed by the At of each box.
	Origins map[bound.Written]Origin
	// read is a stack of names, with those of the box in hand on top.
	read []string
}

// An Origin is a box as it was written, and the fields that it read: first those that it shows.
type Origin struct {
	Box    *template.Box
	Fields []string
}

func (t *Trace) mark() int {
	if t == nil {
		return 0
	}
	return len(t.read)
}

// take returns the names that were read since a mark, and forgets them.
func (t *Trace) take(mark int) []string {
	if t == nil {
		return nil
	}
	taken := slices.Clone(t.read[mark:])
	t.read = t.read[:mark]
	return taken
}

// promote puts the names that were read since one mark before those since an earlier one.
func (t *Trace) promote(mark, earlier int) {
	if t != nil {
		taken := t.take(mark)
		t.read = slices.Insert(t.read, earlier, taken...)
	}
}

func (p *pass) trace(names ...string) {
	if p.Trace != nil && !p.testing {
		p.Trace.read = append(p.Trace.read, names...)
	}
}

// finish gives a box an At of its own, which its copies keep, and the names that were read since a mark.
func (t *Trace) finish(made *bound.Box, box *template.Box, mark int) {
	if t == nil {
		return
	}
	origin := Origin{Box: box}
	for _, name := range t.take(mark) {
		if !slices.Contains(origin.Fields, name) {
			origin.Fields = append(origin.Fields, name)
		}
	}
	made.At = format.Written(new(*box.Node))
	t.Origins[made.At] = origin
}
