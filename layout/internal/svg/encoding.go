package svg

import (
	"bytes"
	"compress/gzip"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const gzipStart = "\x1f\x8b"

var (
	xmlDeclaration   = regexp.MustCompile(`^\s*<\?xml\s[^>]*>`)
	declaredEncoding = regexp.MustCompile(`encoding\s*=\s*["']([^"']*)`)
)

// plainText returns a file as UTF-8 with its entities expanded. Every line keeps its number.
func plainText(data []byte) (string, *Fault) {
	if bytes.HasPrefix(data, []byte(gzipStart)) {
		packed, err := gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(packed, maxBytes+1))
		}
		if err != nil {
			return "", &Fault{Message: "it is compressed, and cannot be unpacked", Hint: exportAgain}
		}
	}
	if len(data) > maxBytes {
		return "", tooLarge("it is larger than %d MB", maxBytes>>20)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	unmarked, fault := encodingOf(data)
	if fault != nil {
		return "", fault
	}
	// A decoder replaces what it cannot read, and so does not fail.
	data, _, _ = transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	// The declaration has done its work, and package xml rejects some sound ones.
	declaration := declarationOf(data)
	return expandEntities(strings.Repeat("\n", bytes.Count(declaration, []byte("\n"))) + string(data[len(declaration):]))
}

func declarationOf(data []byte) []byte { return xmlDeclaration.Find(data[:min(len(data), 1024)]) }

// encodingOf returns the encoding of a file that has no byte order mark. Editors change the
// encoding and leave the declaration, so the bytes count for more.
func encodingOf(data []byte) (encoding.Encoding, *Fault) {
	label := declaredEncoding.FindSubmatch(declarationOf(data))
	switch {
	case bytes.HasPrefix(data, []byte("<\x00")):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), nil
	case bytes.HasPrefix(data, []byte("\x00<")):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), nil
	case utf8.Valid(data):
		return encoding.Nop, nil
	case label == nil || bytes.HasPrefix(bytes.ToLower(label[1]), []byte("utf")):
		return charmap.Windows1252, nil
	}
	declared, err := htmlindex.Get(string(label[1]))
	if err != nil {
		return nil, damaged(1, "the encoding %q is unknown", brief(string(label[1])))
	}
	return declared, nil
}
