package folder

import (
	"errors"
	"strings"
	"unicode/utf8"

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
	file := &source.File{Name: name, Bundled: f.Bundled, Folder: f.Of(written)}
	file.Decode(data, source.UnicodeOf(data))
	if strings.HasPrefix(file.Text, `{\rtf`) {
		report.Errorf(source.Pos{File: file}, "encoding", "this file was saved as rich text, with fonts and colours, and not as plain text").
			WithHint("in TextEdit choose Format, then Make Plain Text, and save it again; in WordPad or Word, save it as a text file")
		return nil
	}
	for i, r := range file.Text {
		if r == utf8.RuneError && !strings.HasPrefix(file.Text[i:], "\uFFFD") {
			report.Errorf(file.PosAt(i), "encoding", "this file is not UTF-8 text").
				WithHint("save it again, choosing UTF-8 as the encoding")
			return nil
		}
	}
	if i := strings.IndexByte(file.Text, 0); i >= 0 {
		report.Errorf(file.PosAt(i), "encoding", "this file holds the invisible character U+0000, which text never does").
			WithHint("type this line again, and save the file as plain UTF-8 text")
		return nil
	}
	return file
}
