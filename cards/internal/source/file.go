package source

import (
	"bytes"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// A File is one file of a deck, as text.
type File struct {
	// Name is how messages spell the file.
	Name string
	// Text is the content as UTF-8 with "\n" line ends; it is empty for a binary file.
	Text string
	// Sheet is set for a workbook, whose positions count the rows and columns of that sheet.
	Sheet string
	// AmongSheets is set if other sheets of the workbook give cards too.
	AmongSheets bool
	// Bundled is set for a file of a bundled deck, which the user does not have.
	Bundled bool
	// Folder opens the paths that the file mentions.
	Folder Folder
	// Extent finds where one of the file's values starts and the place just past it, quotes and
	// brackets included. It reads the text again, so that no node need store its end. It is nil for
	// a file whose values cannot be changed, such as a workbook.
	Extent func(*Node) (start, end Pos, ok bool)

	// encoding is the one that the file was saved in.
	encoding encoding.Encoding
	split    sync.Once
	// starts holds the offset of each line, once one is asked for.
	starts []int
}

// A Folder opens paths written in a deck's file, and refuses those that leave the deck.
type Folder interface {
	// Read returns the content of the file at path and the name by which messages call it.
	Read(path string) (data []byte, name string, err error)
}

// UnicodeOf returns the form of Unicode that a file was saved in: UTF-16 if it starts with that
// mark or with two ASCII characters in it, and else UTF-8, whose faulty bytes stay as they are.
// unicode.BOMOverride would not say which form to write a change in.
func UnicodeOf(saved []byte) encoding.Encoding {
	zeroAt := func(i int) bool { return len(saved) >= 4 && saved[i] == 0 }
	switch {
	case bytes.HasPrefix(saved, []byte{0xFF, 0xFE}), !zeroAt(0) && zeroAt(1) && !zeroAt(2) && zeroAt(3):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(saved, []byte{0xFE, 0xFF}), zeroAt(0) && !zeroAt(1) && zeroAt(2) && !zeroAt(3):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return encoding.Nop
}

// Decode sets the file's text from its bytes.
func (f *File) Decode(saved []byte, from encoding.Encoding) {
	decoded := string(saved)
	if from != encoding.Nop {
		decoded, _ = from.NewDecoder().String(decoded) // a decoder writes U+FFFD for what it cannot read
	}
	f.Text, f.encoding = plainText(decoded), from
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// plainText returns text with "\n" line ends and no byte-order mark.
func plainText(text string) string {
	text = strings.TrimLeft(text, "\uFEFF")
	if strings.Contains(text, "\r") {
		return lineEnds.Replace(text)
	}
	return text
}

// LineStarts returns the offset of each line of a text.
func LineStarts(text string) []int {
	starts := make([]int, 1, strings.Count(text, "\n")+1)
	for i := range len(text) {
		if text[i] == '\n' {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// PosAt returns the place of a byte of the text.
func (f *File) PosAt(offset int) Pos {
	before := f.Text[:offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return Pos{File: f, Line: int32(strings.Count(before, "\n") + 1), Column: int32(utf8.RuneCountInString(line) + 1)}
}

// Line returns a line of the text, counting from 1, or "" if there is no such line.
func (f *File) Line(number int) string {
	f.split.Do(func() { f.starts = LineStarts(f.Text) })
	if number < 1 || number > len(f.starts) {
		return ""
	}
	line, _, _ := strings.Cut(f.Text[f.starts[number-1]:], "\n")
	return strings.ToValidUTF8(line, "\uFFFD")
}

// Shown is the file's name as a place in a message, which says so if the file is bundled.
func (f *File) Shown() string {
	if f.Bundled {
		return "bundled " + f.Name
	}
	return f.Name
}
