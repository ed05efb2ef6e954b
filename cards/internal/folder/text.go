package folder

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// Explain reports, at the place that named the file, why it could not be read.
func Explain(err error, at source.Pos, report *source.Report) *source.Problem {
	refusal := &Refusal{Code: "unreadable-file", Message: err.Error()}
	errors.As(err, &refusal)
	return report.Errorf(at, refusal.Code, "%s", refusal.Message).WithHint("%s", refusal.Hint)
}

// ReadText reads a Unicode text file, named at a place, or reports why not and returns nil.
func (f *Folder) ReadText(written string, at source.Pos, report *source.Report) *source.File {
	data, name, err := f.Read(written)
	if err != nil {
		Explain(err, at, report)
		return nil
	}
	file := &source.File{Name: name, Text: Decode(data), Folder: f.Of(written)}
	bad := strings.IndexByte(file.Text, 0)
	if !utf8.ValidString(file.Text) {
		bad = firstInvalid(file.Text)
	}
	if bad < 0 {
		return file
	}
	pos := file.PosAt(bad)
	file.Text = strings.ToValidUTF8(file.Text, "\uFFFD")
	if strings.HasPrefix(file.Text[bad:], "\x00") {
		report.Errorf(pos, "encoding", "this file holds the invisible character U+0000, which text never does").
			WithHint("type this line again, and save the file as plain UTF-8 text")
		return nil
	}
	report.Errorf(pos, "encoding", "this file is not UTF-8 text").
		WithHint("save it again, choosing UTF-8 as the encoding")
	return nil
}

// Decode returns a file's text with "\n" line ends and no byte-order mark, converted from UTF-16
// if it is that. Bytes that are not UTF-8 stay as they are.
func Decode(data []byte) string {
	if order, ok := utf16Order(data); ok {
		if decoded, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	text := strings.TrimLeft(string(data), "\uFEFF")
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	return text
}

// utf16Order recognises UTF-16 by its mark, or by the zero bytes of two ASCII characters.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return unicode.BigEndian, true
	case len(data) < 4:
		return unicode.BigEndian, false
	case data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0:
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0
}

func firstInvalid(text string) int {
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\uFFFD") {
			return i
		}
	}
	return -1
}
