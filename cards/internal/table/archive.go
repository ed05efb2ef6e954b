package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/source"
)

const (
	// maxTags bounds the time and memory that a workbook's XML takes. A filled cell has four tags.
	maxTags = 2_000_000
	// maxSharedText bounds, in bytes of XML, one text that any number of cells may repeat.
	maxSharedText = 256 << 10
)

const longCell = "has a cell with far more text than fits on a card"

func (b *book) tooLarge(why string) {
	b.report.Errorf(source.Pos{File: b.file}, "limit", "this workbook %s", why).WithHint("copy just the cards into a new workbook, or save their sheet as CSV UTF-8")
}

// An archive holds the files inside a workbook, by their names in lower case.
type archive map[string][]byte

// openArchive refuses a workbook that is too large once unpacked, before any of it is parsed.
func (b *book) openArchive(data []byte) archive {
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		b.damaged()
		return nil
	}
	var size uint64
	for _, part := range zipped.File {
		// The zip reader fails on a part that is longer than it says.
		if size += min(part.UncompressedSize64, folder.MaxBytes+1); size > folder.MaxBytes {
			b.tooLarge("is larger than 64 MB when unpacked")
			return nil
		}
	}
	parts, tags := archive{}, 0
	for _, part := range zipped.File {
		content, err := unpack(part)
		if err != nil {
			b.damaged()
			return nil
		}
		if tags += bytes.Count(content, []byte("<")); tags > maxTags {
			b.tooLarge("has too many cells: about half a million are the most, empty formatted ones included")
			return nil
		}
		if strings.HasSuffix(fold(part.Name), "sharedstrings.xml") && hasLongText(content) {
			b.tooLarge(longCell)
			return nil
		}
		parts[fold(strings.ReplaceAll(part.Name, `\`, "/"))] = content
	}
	return parts
}

func unpack(part *zip.File) ([]byte, error) {
	reader, err := part.Open()
	if err != nil {
		return nil, err
	}
	content := bytes.NewBuffer(make([]byte, 0, part.UncompressedSize64+bytes.MinRead))
	if _, err := io.Copy(content, reader); err != nil {
		return nil, err
	}
	return content.Bytes(), reader.Close()
}

// hasLongText reports whether an item of the shared strings is longer than maxSharedText.
func hasLongText(content []byte) bool {
	length := 0
	for piece := range bytes.SplitSeq(content, []byte("<")) {
		if length += len(piece); length > maxSharedText {
			return true
		}
		if tag, _, _ := bytes.Cut(piece, []byte(">")); bytes.HasPrefix(tag, []byte("/")) && bytes.HasSuffix(tag, []byte("si")) {
			length = 0
		}
	}
	return false
}

// A visitor is told what a piece of XML holds, in order, and may stop the reading with an error.
type visitor interface {
	start(tag xml.StartElement) error
	text(text []byte) error
	end(name string) error
}

// deepest bounds how far tags may lie within one another.
const deepest = 200

var errDamaged = errors.New("damaged workbook")

func walk(content []byte, v visitor) error {
	if len(content) == 0 {
		return errDamaged
	}
	decoder, depth := xml.NewDecoder(bytes.NewReader(content)), 0
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth, err = depth+1, v.start(token)
		case xml.CharData:
			err = v.text(token)
		case xml.EndElement:
			depth, err = depth-1, v.end(token.Name.Local)
		}
		if err != nil {
			return err
		}
		if depth > deepest {
			return errDamaged
		}
	}
}

func attribute(tag xml.StartElement, name string) string {
	for _, attr := range tag.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

func isTrue(value string) bool { return value == "1" || value == "true" }
