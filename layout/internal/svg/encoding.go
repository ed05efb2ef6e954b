package svg

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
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
	if len(data) <= maxBytes {
		var fault *Fault
		if data, fault = toUTF8(data); fault != nil {
			return "", fault
		}
	}
	if len(data) > maxBytes {
		return "", tooLarge("it is larger than %d MB", maxBytes>>20)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	// The declaration has done its work, and package xml rejects some sound ones.
	declaration := declarationOf(data)
	return expandEntities(strings.Repeat("\n", bytes.Count(declaration, []byte("\n"))) + string(data[len(declaration):]))
}

func declarationOf(data []byte) []byte { return xmlDeclaration.Find(data[:min(len(data), 1024)]) }

func toUTF8(data []byte) ([]byte, *Fault) {
	var from encoding.Encoding = charmap.Windows1252
	switch start := string(data[:min(len(data), 2)]); {
	case start == "\xff\xfe" || start == "<\x00":
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case start == "\xfe\xff" || start == "\x00<":
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return data, nil // editors change the encoding and leave the declaration
	default:
		label := declaredEncoding.FindSubmatch(declarationOf(data))
		if label != nil && !bytes.HasPrefix(bytes.ToLower(label[1]), []byte("utf")) {
			var err error
			if from, err = htmlindex.Get(string(label[1])); err != nil {
				return nil, damaged(1, "the encoding %q is unknown", brief(string(label[1])))
			}
		}
	}
	data, err := from.NewDecoder().Bytes(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil {
		return nil, &Fault{Message: fmt.Sprintf("it is not in the encoding that it states: %v", err), Hint: exportAgain}
	}
	return data, nil
}
