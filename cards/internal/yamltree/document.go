package yamltree

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A Document is a YAML or JSON file that is open for changes. Each change gives another Document,
// which has been read back and found to differ in nothing else.
type Document struct {
	File  *source.File
	Saved []byte
	// Root holds texts as they were typed, which need not be in composed form.
	Root *source.Node

	// top is nil for a file that holds no value.
	top    *part
	errors int
}

// Open reads a file whose bytes are saved. They may be nil if it is not to be changed.
func Open(file *source.File, saved []byte) (*Document, *source.Refusal) {
	d, report := &Document{File: file, Saved: saved}, &source.Report{}
	if d.Root = readTree(file, report, d); d.Root == nil {
		return nil, source.Refuse("syntax", "%s cannot be read as it stands: %s", file.Name, report.Problems[0].Message)
	}
	if isJSON(file) && strings.Trim(file.Text, jsonSpace) != "" {
		decoder := json.NewDecoder(strings.NewReader(file.Text))
		decoder.UseNumber()
		d.top = outlineJSON(&page{text: file.Text}, decoder, nil)
	}
	for _, problem := range report.Problems {
		if problem.Severity == source.Error {
			d.errors++
		}
	}
	return d, nil
}

// find returns the last part that is written along a path, and the steps that are left.
func (d *Document) find(path []string) (*part, []string) {
	at := d.top
	for ; at != nil && len(path) > 0; path = path[1:] {
		i := slices.IndexFunc(at.parts, func(p *part) bool { return p.key == path[0] })
		if n, err := strconv.Atoi(path[0]); at.kind == source.List {
			if i = n; err != nil || n >= len(at.parts) {
				i = -1
			}
		}
		if i < 0 {
			break
		}
		at = at.parts[i]
	}
	return at, path
}

// Check returns why no value can be set at a path, or nil.
func (d *Document) Check(path []string) *source.Refusal {
	at, rest := d.find(path)
	if at == nil {
		return nil
	}
	found := path[:len(path)-len(rest)]
	shared := len(rest) > 0 && at.alias || len(rest) > 1 && d.Root.At(path[:len(found)+1]...) != nil // the second by <<
	for outer := at; outer != nil; outer = outer.parent {
		shared = shared || outer.repeated
	}
	switch {
	case shared:
		return d.refuseAlias()
	case len(rest) > 0 && (at.kind == source.List || d.Root.At(found...).String() != ""):
		return source.Refuse("missing", "%s has no %q", strings.Join(found, "/"), rest[0])
	}
	return nil
}

func (d *Document) refuseAlias() *source.Refusal {
	return source.Refuse("alias", "%s uses this value in several places, with & and *, so it must be changed in the file itself", d.File.Name)
}

// Set puts a value at a path, with the maps that lead to it. If from is not nil, it has the value at
// the same path or at its end, and its comments and spelling are copied where they fit.
func (d *Document) Set(path []string, value *source.Node, from *Document) (*Document, *source.Refusal) {
	if source.Equal(d.Root.At(path...), value) {
		return d, nil
	}
	if refusal := d.Check(path); refusal != nil {
		return nil, refusal
	}
	at, rest := d.find(path)
	found := path[:len(path)-len(rest)]
	return d.change(d.Root.With(path, value), func(w *writer) {
		w.copyFrom(from, path, value)
		if at != nil && at.kind == source.Map && len(at.parts) > 0 && len(rest) > 0 {
			w.insert(at, len(at.parts), rest[0], new(source.Node).With(rest[1:], value))
		} else {
			w.assign(at, d.Root.At(found...), new(source.Node).With(rest, value))
		}
	})
}

// Insert puts a value into the list or map at a path, before the one at an index. A list takes no key.
// With copied set, the value is that of the one before, and is spelt like it.
func (d *Document) Insert(path []string, index int, key string, value *source.Node, copied bool) (*Document, *source.Refusal) {
	old := d.Root.At(path...)
	whole := &source.Node{Kind: old.Kind}
	if old.Kind == source.List {
		whole.Items = slices.Insert(slices.Clone(old.Items), index, value)
	} else {
		whole.Entries = slices.Insert(slices.Clone(old.Entries), index, source.Entry{Key: key, Value: value})
	}
	at, rest := d.find(path)
	if d.Check(path) != nil || len(rest) > 0 || len(at.parts) == 0 || len(at.parts) != len(old.Items)+len(old.Entries) {
		return d.Set(path, whole, nil)
	}
	return d.change(d.Root.With(path, whole), func(w *writer) {
		if copied {
			w.original = original{d, at.parts[index-1], value}
		}
		w.insert(at, index, key, value)
	})
}

// Remove takes away the key or item at a path, if there is one.
func (d *Document) Remove(path []string) (*Document, *source.Refusal) {
	if d.Root.At(path...) == nil {
		return d, nil
	}
	at, rest := d.find(path)
	if len(rest) > 0 || at.repeated || d.Check(path) != nil {
		return nil, d.refuseAlias()
	}
	return d.change(d.Root.With(path, nil), func(w *writer) { w.remove(at) })
}

// change makes the patches that write gives, first in the file's own style and then in the surest
// spelling, until the file reads as wanted.
func (d *Document) change(wanted *source.Node, write func(*writer)) (*Document, *source.Refusal) {
	for _, sure := range []bool{false, true} {
		w := &writer{text: d.File.Text, json: isJSON(d.File), sure: sure, step: d.indentStep()}
		write(w)
		saved, refusal := d.File.Patched(d.Saved, w.patches)
		if refusal != nil {
			return nil, refusal
		}
		if after, _ := Open(d.File.With(saved), saved); after != nil && after.errors <= d.errors && source.Equal(after.Root, wanted) {
			return after, nil
		}
	}
	if d.top != nil && d.top.holdsAlias() {
		return nil, d.refuseAlias()
	}
	return nil, source.Refuse("unsafe", "this cannot be written into %s without changing something else, so it must be changed in the file itself", d.File.Name)
}

func (p *part) holdsAlias() bool { return p.alias || slices.ContainsFunc(p.parts, (*part).holdsAlias) }

// indentStep is how far the file indents the keys under a key.
func (d *Document) indentStep() int {
	if d.top != nil {
		for _, p := range d.top.parts {
			if step := columnOf(d.File.Text, p.start) - columnOf(d.File.Text, p.lead); p.kind == source.Map && !p.bracketed && step > 0 {
				return step
			}
		}
	}
	return 2
}
