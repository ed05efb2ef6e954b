package rules

// This file tells the lines of fenced code from the rest, before the text is parsed.

import (
	"bytes"
	"iter"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

var (
	fence = lazy.Regexp("^[-*+>\\d.) \t]*(?:(```+)[^`]*|(~~~+).*)$")
	// itemMarks matches a line up to the words of the list item that it starts.
	itemMarks = lazy.Regexp(`^[> \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)+`)
)

// lines yields the offset and text of each line, or rest of a line, that is neither replaced
// already nor in fenced code. Code that runs to the end of the text is yielded too if evenUnclosed.
func (r *revision) lines(evenUnclosed bool) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		var f fences
		next := 0
		for start := 0; start < len(r.old); {
			line := lineAt(r.old, start)
			inCode := f.holds(line)
			if !inCode && !yield(start, line) {
				return
			}
			start = max(start+len(line)+1, r.done)
			if f.open == nil {
				next = start
			}
		}
		for evenUnclosed && next < len(r.old) {
			line := lineAt(r.old, next)
			if !yield(next, line) {
				return
			}
			next = max(next+len(line)+1, r.done)
		}
	}
}

// fences follows fenced code, which ends at its marks or with the list item or quote that it is in.
type fences struct {
	// open is the marks of the open fence, and quotes counts the quotes around it.
	open   []byte
	quotes int
	// items holds the column at which the words of each open list item start.
	items []int
}

// holds takes the next line, and reports whether it is a fence or lies in one.
func (f *fences) holds(line []byte) bool {
	words := bytes.TrimLeft(line, "> \t")
	margin := line[:len(line)-len(words)]
	quotes := bytes.Count(margin, []byte(">"))
	if quotes < f.quotes {
		f.open = nil
	}
	for len(words) > 0 && len(f.items) > 0 && columns(margin) < f.items[len(f.items)-1] {
		f.open, f.items = nil, f.items[:len(f.items)-1]
	}
	var match [][]byte
	if bytes.ContainsAny(line, "`~") {
		match = fence().FindSubmatch(line)
	}
	if f.open != nil {
		if match != nil && bytes.HasSuffix(bytes.TrimSpace(line), f.open) {
			f.open = nil
		}
		return true
	}
	if marks := itemMarks().Find(line); marks != nil {
		f.items = append(f.items, columns(marks))
	}
	if match != nil {
		f.open, f.quotes = bytes.Join(match[1:], nil), quotes
	}
	return match != nil
}

// columns returns the width of a line's margin, with a tab stop at every fourth column.
func columns(margin []byte) int {
	width := 0
	for _, b := range margin {
		width++
		if b == '\t' {
			width = (width + 3) / 4 * 4
		}
	}
	return width
}
