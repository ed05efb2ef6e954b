package yamltree

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A writer gathers the patches of one change, in the order of the text.
type writer struct {
	text string
	json bool
	// sure is set to put every text in double quotes, and to copy no spelling.
	sure bool
	// step is the width of one level of indentation.
	step     int
	original original
	patches  []source.Patch
}

// An original is a value and the place from which its spelling can be copied.
type original struct {
	document *Document
	part     *part
	value    *source.Node
}

func (w *writer) copyFrom(from *Document, path []string, value *source.Node) {
	if from == nil {
		return
	}
	for ; len(path) > 0; path = path[1:] {
		if at, rest := from.find(path); len(rest) == 0 {
			w.original = original{from, at, value}
			return
		}
	}
}

func (w *writer) patch(start, end int, text string) {
	w.patches = append(w.patches, source.Patch{Start: start, End: end, Text: text})
}

// columnOf counts from 0. Only spaces and dashes stand before the places whose column matters.
func columnOf(text string, offset int) int { return offset - lineStartAt(text, offset) }

func (w *writer) startsLine(offset int) bool {
	return strings.Trim(w.text[lineStartAt(w.text, offset):offset], " \t") == ""
}

// assign changes a part from old to value, and leaves what they share as it is written.
func (w *writer) assign(at *part, old, value *source.Node) {
	switch {
	case source.Equal(old, value):
	case at == nil:
		w.begin(value)
	case at.kind == source.Map && value.Kind == source.Map && len(at.parts) == len(old.Entries) && slices.Equal(old.Keys(), value.Keys()):
		for i, inner := range at.parts {
			w.assign(inner, old.Entries[i].Value, value.Entries[i].Value)
		}
	case at.kind == source.List && len(at.parts) > 0 && len(value.Items) > 0 && w.assignItems(at, old.Items, value.Items):
	default:
		w.replace(at, value)
	}
}

// assignItems changes a list item by item, unless it gains or loses more than one.
func (w *writer) assignItems(at *part, old, items []*source.Node) bool {
	same := 0
	for same < min(len(old), len(items)) && source.Equal(old[same], items[same]) {
		same++
	}
	switch {
	case len(items) == len(old):
		for i, inner := range at.parts {
			w.assign(inner, old[i], items[i])
		}
	case len(items) > len(old) && slices.EqualFunc(old[same:], items[same+1:], source.Equal):
		w.insert(at, same, "", items[same])
	case len(items) < len(old) && slices.EqualFunc(old[same+1:], items[same:], source.Equal):
		w.remove(at.parts[same])
	default:
		return false
	}
	return true
}

// begin writes the first value of a file that holds at most comments.
func (w *writer) begin(value *source.Node) {
	text := w.flow(value)
	if !w.json && !isLeaf(value) {
		text = w.block(value, 0)
	}
	if w.text != "" && !strings.HasSuffix(w.text, "\n") {
		text = "\n" + text
	}
	w.patch(len(w.text), len(w.text), text+"\n")
}

// replace writes a part anew. A comment on its first line stays there.
func (w *writer) replace(at *part, value *source.Node) {
	old := w.text[at.start:at.end]
	isBlock := !at.bracketed && len(at.parts) > 0 && !at.inFlow
	isParagraph := at.kind == source.Scalar && (old[:min(len(old), 1)] == "|" || old[:min(len(old), 1)] == ">")
	space := ""
	if at.start == at.opening && at.opening > at.lead && !w.json {
		space = " "
	}
	switch {
	case value.Kind == source.Scalar && !isBlock && !isParagraph:
		w.patch(at.start, at.end, space+w.scalar(value.Text, old, at.inFlow))
		return
	case at.inFlow || at.bracketed && len(at.parts) > 0 || at.parent == nil && isLeaf(value):
		w.patch(at.start, at.end, space+w.flow(value))
		return
	case at.parent == nil:
		w.patch(at.start, at.end, w.block(value, columnOf(w.text, at.start)))
		return
	case isBlock && at.kind == value.Kind && len(value.Items)+len(value.Entries) > 0:
		w.patch(at.start, at.end, w.block(value, columnOf(w.text, at.start)))
		return
	}
	end, comment := at.end, ""
	switch firstEnd := lineEndAt(w.text, at.opening); {
	case isParagraph:
		header, _, _ := strings.Cut(old, "\n")
		comment = strings.TrimLeft(header, "|>+-123456789")
	case at.start > firstEnd:
		comment = w.text[at.opening:firstEnd]
	default:
		end = lineEndAt(w.text, at.end)
		comment = w.text[at.end:end]
	}
	column := columnOf(w.text, at.lead)
	text := w.after(at.parent.kind, value, column, at.bracketed && isLeaf(value))
	if isParagraph && value.Kind == source.Scalar {
		text = " " + w.paragraph(value.Text, old, column)
	}
	first, _, _ := strings.Cut(text, "\n")
	w.patch(at.opening, end, first+comment+text[len(first):])
}

// insert adds a key or an item to a map or list that has some, before the one at an index.
func (w *writer) insert(at *part, index int, key string, value *source.Node) {
	near := at.parts[max(index-1, 0)]
	if near.inFlow {
		w.insertInFlow(at, index, key, value)
		return
	}
	column := columnOf(w.text, near.lead)
	text := "-"
	if at.kind == source.Map {
		text = w.key(key) + ":"
	}
	// Cards and boxes that are written one to a line get another such line.
	inLine := near.bracketed && near.kind == source.Map && value.Kind == source.Map && at.parent != nil && !holdsMap(value)
	text += w.after(at.kind, value, column, inLine)
	gap := "\n" + strings.Repeat(" ", column)
	if index == 0 {
		w.patch(near.lead, near.lead, text+gap)
		return
	}
	end := lineEndAt(w.text, near.end)
	w.patch(end, end, gap+text)
}

func (w *writer) insertInFlow(at *part, index int, key string, value *source.Node) {
	near, text, gap := at.parts[max(index-1, 0)], w.flow(value), " "
	if w.original.part == near && !w.sure {
		text = w.text[near.start:near.end]
	}
	if at.kind == source.Map {
		text = w.key(key) + ": " + text
	}
	if w.startsLine(near.lead) {
		gap = "\n" + w.text[lineStartAt(w.text, near.lead):near.lead]
	}
	end := lineEndAt(w.text, near.end)
	switch rest := w.text[near.end:end]; {
	case index < len(at.parts):
		w.patch(at.parts[index].lead, at.parts[index].lead, text+","+gap)
	case gap != " " && strings.HasPrefix(strings.TrimLeft(rest, ", \t"), "#"): // the comment stays with its line
		if !strings.HasPrefix(strings.TrimSpace(rest), ",") {
			w.patch(near.end, near.end, ",")
		}
		w.patch(end, end, gap+text)
	default:
		w.patch(near.end, near.end, ","+gap+text)
	}
}

// remove takes away a key or an item, with the comment at the end of its line.
func (w *writer) remove(at *part) {
	parent := at.parent
	i, end := slices.Index(parent.parts, at), lineEndAt(w.text, at.end)
	switch {
	case len(parent.parts) == 1 && parent.parent == nil && !parent.bracketed:
		w.patch(at.lead, end, w.flow(&source.Node{Kind: parent.kind}))
	case len(parent.parts) == 1:
		w.replace(parent, &source.Node{Kind: parent.kind})
	case at.inFlow && i < len(parent.parts)-1:
		next := parent.parts[i+1].lead
		if hash := strings.IndexByte(w.text[at.end:next], '#'); hash >= 0 {
			next = at.end + hash
		}
		w.patch(at.lead, next, "")
	case at.inFlow:
		before := parent.parts[i-1]
		if before.kind == source.Null || strings.Contains(w.text[before.end:at.lead], "#") { // the comma before it must stay
			w.patch(at.lead, len(w.text)-len(strings.TrimLeft(w.text[at.end:], " ,")), "")
		} else {
			w.patch(before.end, at.end, "")
		}
	case !w.startsLine(at.lead): // the first key after a dash
		w.patch(at.lead, len(w.text)-len(strings.TrimLeft(w.text[end:], " \n")), "")
	case i > 0:
		w.patch(lineStartAt(w.text, at.lead)-1, end, "")
	default:
		w.patch(lineStartAt(w.text, at.lead), end+1, "")
	}
}
