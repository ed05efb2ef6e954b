package table

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/pnpress/pnpress/cards/internal/source"
)

const commonEncodings = "windows-1252 (Western), windows-1251 (Cyrillic), big5, gbk, shift-jis or euc-kr"

// The first bytes of a zip archive, and of an .xls or password-protected workbook.
var zipMark, compoundMark = []byte("PK\x03\x04"), []byte("\xd0\xcf\x11\xe0")

// otherEncodingNames are what Windows and macOS call encodings that the web knows by other names.
var otherEncodingNames = map[string]string{
	"cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5", "cp874": "windows-874",
	"latin-1": "latin1", "mac-roman": "macintosh", "macroman": "macintosh", "utf-8-sig": "utf-8",
}

func findEncoding(name string) (encoding.Encoding, error) {
	name = fold(name)
	return htmlindex.Get(cmp.Or(otherEncodingNames[strings.ReplaceAll(name, "_", "-")], name))
}

func isASCII(data []byte) bool {
	return !slices.ContainsFunc(data, func(b byte) bool { return b >= utf8.RuneSelf })
}

// isIn reports whether a file is read in the encoding that is named for it. One that has since been
// saved as Unicode outranks the name. ISO-2022-JP is all ASCII bytes.
func isIn(old encoding.Encoding, data []byte) bool {
	name, _ := htmlindex.Name(old)
	isUnicode := source.UnicodeOf(data) != encoding.Nop || utf8.Valid(data)
	return !isUnicode || name == "iso-2022-jp" && isASCII(data)
}

// EncodingOf returns the encoding in which a table is read. name is what its set says, or "".
func EncodingOf(data []byte, name string) encoding.Encoding {
	if old, err := findEncoding(name); err == nil && isIn(old, data) {
		return old
	}
	return source.UnicodeOf(data)
}

// decode sets a file's text. It never guesses at an old encoding, since most bytes are valid in
// several and a wrong guess would print as plausible nonsense.
func decode(file *source.File, data []byte, named *source.Node, report *source.Report) bool {
	if bytes.HasPrefix(data, zipMark) || bytes.HasPrefix(data, compoundMark) {
		report.Errorf(source.Pos{File: file}, "table-format", "this file is not text: it looks like a workbook under another name").
			WithHint(saveAgain)
		return false
	}
	from := source.UnicodeOf(data)
	problem, hint := "this file is not UTF-8 text",
		"save it as CSV UTF-8, or name its encoding with --encoding (in a set, encoding:), such as "+commonEncodings
	if named != nil {
		old, err := findEncoding(named.Text)
		if err != nil {
			report.Errorf(named.Pos, "encoding", "there is no encoding called %q", named.Text).WithHint("try utf-8, %s", commonEncodings)
			return false
		}
		name, _ := htmlindex.Name(old) // whatever Get finds has a name
		if isIn(old, data) {
			from = old
			problem, hint = "this file is not "+named.Text+" text", "save it as CSV UTF-8, or try another encoding: "+commonEncodings
		} else if !isASCII(data) && !strings.HasPrefix(name, "utf-") {
			report.Noticef(named.Pos, "encoding", "%s is Unicode text, and was not read as %s", file.Name, named.Text).
				WithHint("leave the encoding out")
		}
	}
	file.Decode(data, from) // a bad byte is found below
	// Some old programs end a file with Ctrl-Z.
	file.Text = strings.TrimSuffix(file.Text, "\x1a")
	bad := strings.IndexFunc(file.Text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
	if bad < 0 {
		return true
	}
	if file.Text[bad] == 0 {
		problem, hint = "the invisible character U+0000 cannot be used here", "type the text again, and save the file as UTF-8"
	} else if named == nil && strings.HasPrefix(file.Text[bad:], "\uFFFD") {
		problem, hint = "a character was lost here when the file was saved, and U+FFFD took its place", "type it again, and save the file as UTF-8"
	}
	report.Errorf(file.PosAt(bad), "encoding", "%s", problem).WithHint("%s", hint)
	return false
}
