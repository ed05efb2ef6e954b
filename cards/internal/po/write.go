package po

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// lineWidth is the number of characters after which text wraps at a space.
const lineWidth = 79

// Bytes returns the file as UTF-8, with a header that says so. It leaves out an obsolete entry
// that gettext would refuse as a duplicate: one whose context and source another entry has.
//
// Gettext also wants a translation to start and end with a line break just where its source does;
// Bytes writes texts as they are.
func (f *File) Bytes() []byte {
	var w writer
	w.entry(f.HeaderToWrite())
	taken := map[[2]string]bool{{}: true}
	for _, e := range f.Entries {
		if !e.Obsolete {
			taken[[2]string{e.Context, e.ID}] = true
		}
	}
	for _, e := range f.Entries {
		if key := [2]string{e.Context, e.ID}; !e.Obsolete || !taken[key] {
			taken[key] = true
			w.WriteByte('\n')
			w.entry(e)
		}
	}
	if len(f.Trailer) > 0 {
		w.WriteByte('\n')
		w.comments("#", f.Trailer)
	}
	return w.Bytes()
}

// HeaderToWrite returns a header that says that the file is UTF-8.
func (f *File) HeaderToWrite() *Entry {
	if f.Header == nil {
		return NewFile("", "").Header
	}
	header := *f.Header
	(&File{Header: &header}).SetField("Content-Type", utf8Type)
	return &header
}

type writer struct{ bytes.Buffer }

func (w *writer) entry(e *Entry) {
	w.comments("#", e.Comments)
	w.comments("#.", e.Notes)
	w.comments("#:", e.References)
	w.marks(e)
	prefix := ""
	if e.Obsolete {
		prefix = "#~ "
	}
	w.source(prefix, e.Context, e.ID, e.PluralID)
	w.forms(prefix, e)
}

// marks writes the flags, and the source that a fuzzy entry translated.
func (w *writer) marks(e *Entry) {
	flags := e.Flags
	if e.Fuzzy {
		flags = slices.Concat([]string{"fuzzy"}, flags)
	}
	if len(flags) > 0 {
		w.comments("#,", []string{strings.Join(flags, ", ")})
	}
	previous := "#| "
	if e.Obsolete {
		previous = "#~| "
	}
	if e.PreviousContext+e.PreviousID+e.PreviousPluralID != "" {
		w.source(previous, e.PreviousContext, e.PreviousID, e.PreviousPluralID)
	}
}

func (w *writer) forms(prefix string, e *Entry) {
	if e.PluralID == "" {
		w.text(prefix, "msgstr", e.Text)
		return
	}
	for i, text := range slices.Concat([]string{e.Text}, e.Plurals) {
		w.text(prefix, fmt.Sprintf("msgstr[%d]", i), text)
	}
}

// comments marks every line, so that a line break in a comment cannot start an entry.
func (w *writer) comments(mark string, comments []string) {
	for _, comment := range comments {
		for line := range strings.SplitSeq(strings.ReplaceAll(comment, "\r", " "), "\n") {
			// Gettext joins a line that ends in a backslash to the next.
			if line = strings.TrimRight(mark+" "+line, blanks); strings.HasSuffix(line, `\`) {
				line += " "
			}
			w.WriteString(line + "\n")
		}
	}
}

func (w *writer) source(prefix, context, id, pluralID string) {
	if context != "" {
		w.text(prefix, "msgctxt", context)
	}
	w.text(prefix, "msgid", id)
	if pluralID != "" {
		w.text(prefix, "msgid_plural", pluralID)
	}
}

// text writes a string beside its keyword if it fits there, and otherwise on the lines below.
func (w *writer) text(prefix, keyword, text string) {
	const quotes = 2
	room := lineWidth - len(prefix) - quotes
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, wrap(escape(line), room)...)
	}
	first := ""
	if len(lines) == 1 && (utf8.RuneCountInString(lines[0]) < room-len(keyword) || !strings.Contains(text, " ")) {
		first, lines = lines[0], nil
	}
	w.WriteString(prefix + keyword + ` "` + first + "\"\n")
	for _, line := range lines {
		w.WriteString(prefix + `"` + line + "\"\n")
	}
}

// wrap cuts text after spaces into lines of at most width characters, where its words allow.
func wrap(text string, width int) (lines []string) {
	start, end, used := 0, 0, 0
	for word := range strings.SplitAfterSeq(text, " ") {
		length := utf8.RuneCountInString(word)
		if used > 0 && length > 0 && used+length > width {
			lines, start, used = append(lines, text[start:end]), end, 0
		}
		end, used = end+len(word), used+length
	}
	return append(lines, text[start:])
}
