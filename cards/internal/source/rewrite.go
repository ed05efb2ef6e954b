package source

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Refusal says why a change cannot be made. cards.Refusal lists the reasons.
type Refusal struct{ Reason, Message string }

// Refuse returns a Refusal.
func Refuse(reason, format string, args ...any) *Refusal {
	return &Refusal{reason, fmt.Sprintf(format, args...)}
}

// A Patch puts Text in the place of a file's text from Start to End, which are offsets.
type Patch struct {
	Start, End int
	Text       string
}

// With returns the file as it would be with other bytes, in the same encoding.
func (f *File) With(saved []byte) *File {
	other := &File{Name: f.Name, Bundled: f.Bundled, Folder: f.Folder}
	other.Decode(saved, f.encoding)
	other.Text = strings.TrimSuffix(other.Text, "\x1a") // with which some old programs end a table
	return other
}

// Patched returns saved, the file's bytes, with patches that are in order. They are given the file's
// encoding and line ends, and every other byte stays.
func (f *File) Patched(saved []byte, patches []Patch) ([]byte, *Refusal) {
	decoded, _ := f.encoding.NewDecoder().Bytes(saved)
	if again, err := f.encoding.NewEncoder().Bytes(decoded); err != nil || !bytes.Equal(again, saved) {
		return nil, Refuse("encoding", "%s must be saved as UTF-8 before it can be changed", f.Name)
	}
	rest := bytes.TrimLeft(decoded, "\uFEFF")
	out := append(make([]byte, 0, len(decoded)+256), decoded[:len(decoded)-len(rest)]...)
	newline, offset := "\n", 0
	if i := bytes.IndexAny(rest, "\r\n"); i >= 0 {
		newline = string(rest[i : i+stepAt(rest[i:])])
	}
	pass := func(to int) []byte {
		n := 0
		for ; offset < to; offset++ {
			n += stepAt(rest[n:])
		}
		passed := rest[:n]
		rest = rest[n:]
		return passed
	}
	for _, patch := range patches {
		out = append(out, pass(patch.Start)...)
		pass(patch.End)
		out = append(out, strings.ReplaceAll(patch.Text, "\n", newline)...)
	}
	encoded, err := f.encoding.NewEncoder().Bytes(append(out, rest...))
	if err != nil {
		return nil, Refuse("encoding", "%s must be saved as UTF-8 before it can hold this text", f.Name)
	}
	return encoded, nil
}

// stepAt returns how many bytes at the start of decoded are one byte of a File's text.
func stepAt(decoded []byte) int {
	switch {
	case decoded[0] != '\r':
	case bytes.HasPrefix(decoded, []byte("\r\r\n")):
		return 3
	case bytes.HasPrefix(decoded, []byte("\r\n")):
		return 2
	}
	return 1
}

// Equal reports whether two values say the same, wherever they are written and in whatever order of keys.
func Equal(a, b *Node) bool {
	if a.Absent() || b.Absent() {
		return a.Absent() == b.Absent()
	}
	if a.Kind != b.Kind || a.Text != b.Text || len(a.Entries) != len(b.Entries) || !slices.EqualFunc(a.Items, b.Items, Equal) {
		return false
	}
	for i, entry := range a.Entries {
		other := b.Entries[i].Value
		if b.Entries[i].Key != entry.Key {
			other = b.Get(entry.Key)
		}
		if other == nil || !Equal(entry.Value, other) {
			return false
		}
	}
	return true
}

// Composed returns a text as keys and printed values are read: in NFC.
func Composed(text string) string { return norm.NFC.String(text) }
