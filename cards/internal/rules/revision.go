package rules

import (
	"bytes"
	"sort"
)

// A revision is a text with some stretches replaced, in order, before it is parsed.
type revision struct {
	old, text []byte
	// done is how much of old has been copied or replaced.
	done    int
	changes []change
}

// A change put the bytes from start to end in the place of those from oldStart to oldEnd.
type change struct{ start, end, oldStart, oldEnd int }

func (r *revision) replace(from, to int, with string) {
	r.text = append(r.text, r.old[r.done:from]...)
	r.changes = append(r.changes, change{len(r.text), len(r.text) + len(with), from, to})
	r.text, r.done = append(r.text, with...), to
}

// finish returns the revised text.
func (r *revision) finish() []byte { return append(r.text, r.old[r.done:]...) }

// origin returns the place in the old text of an offset in the revised one.
func (r *revision) origin(offset int) int {
	i := sort.Search(len(r.changes), func(i int) bool { return r.changes[i].start > offset })
	if i == 0 {
		return offset
	}
	c := r.changes[i-1]
	if offset < c.end {
		return c.oldStart
	}
	return c.oldEnd + offset - c.end
}

// lineAt returns the text from an offset to the end of its line.
func lineAt(text []byte, offset int) []byte {
	line, _, _ := bytes.Cut(text[offset:], []byte("\n"))
	return line
}

// revise replaces the document's text by what an editor makes of it.
func (d *Document) revise(edit func(*revision)) {
	r := &revision{old: d.text}
	edit(r)
	d.text, d.revisions = r.finish(), append(d.revisions, r)
}
