// Package po reads and writes gettext translation files, keeping all that translators and their
// tools put in them.
package po

import "strings"

// A File is a translation file.
type File struct {
	// Header is the entry with an empty ID, whose Text holds "Name: value" lines. It is nil in a
	// file that has none.
	Header  *Entry
	Entries []*Entry
	// Trailer holds the translator's comments that follow the last entry.
	Trailer []string
}

// An Entry is one source text and its translation. Texts are in composed form (NFC).
type Entry struct {
	// Context, ID and Text are msgctxt, msgid and msgstr. An empty Context is the same as none.
	Context, ID, Text string
	// Fuzzy marks a translation that needs review, and Obsolete an entry that is kept after #~.
	Fuzzy, Obsolete bool
	// Flags holds those after "#," other than fuzzy.
	Flags []string
	// Comments are the translator's ("# "), Notes are for the translator ("#."), and References
	// are places in the source ("#:"). Each string is one line.
	Comments, Notes, References []string
	// PreviousContext, PreviousID and PreviousPluralID are the source that Text translated ("#|").
	PreviousContext, PreviousID, PreviousPluralID string
	// PluralID is msgid_plural. Where it is set, Text is msgstr[0] and Plurals holds the others.
	PluralID string
	Plurals  []string
	// Line is that of the entry's msgctxt or else msgid, and TextLine that of its msgstr.
	Line, TextLine int
}

// NewFile returns a file with only a header. Gettext wants a revision date, and a fixed one keeps
// the output the same on every run.
func NewFile(project, language string) *File {
	f := &File{}
	for _, field := range [][2]string{
		{"Project-Id-Version", project},
		{"PO-Revision-Date", "1970-01-01 00:00+0000"},
		{"Last-Translator", ""},
		{"Language-Team", ""},
		{"Language", strings.ReplaceAll(language, "-", "_")},
		{"MIME-Version", "1.0"},
		{"Content-Type", utf8Type},
		{"Content-Transfer-Encoding", "8bit"},
	} {
		f.SetField(field[0], field[1])
	}
	return f
}

const utf8Type = "text/plain; charset=UTF-8"

// Field returns the value of a header field such as "Language", or "".
func (f *File) Field(name string) string {
	if f.Header == nil {
		return ""
	}
	for line := range strings.Lines(f.Header.Text) {
		if key, value, _ := strings.Cut(line, ":"); strings.EqualFold(key, name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// SetField sets a header field, in its place if the header has it already.
func (f *File) SetField(name, value string) {
	if f.Header == nil {
		f.Header = &Entry{}
	}
	field := name + ": " + strings.Join(strings.Fields(value), " ") + "\n"
	var text strings.Builder
	for line := range strings.Lines(f.Header.Text) {
		if key, _, _ := strings.Cut(line, ":"); strings.EqualFold(key, name) {
			line, field = field, ""
		}
		if line != "" {
			text.WriteString(strings.TrimSuffix(line, "\n") + "\n")
		}
	}
	f.Header.Text = text.String() + field
}
