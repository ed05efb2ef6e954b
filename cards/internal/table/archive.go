package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"path"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/folder"
)

const (
	// maxTags bounds the time and memory that a workbook's XML takes. A filled cell has four tags.
	maxTags = 2_000_000
	// maxSharedText bounds, in bytes of XML, one text that any number of cells may repeat.
	maxSharedText = 256 << 10
)

func (b *book) tooLarge(why string) {
	b.report.Errorf(b.pos(0, 0), "limit", "this workbook %s", why).WithHint("copy just the cards into a new workbook, or save their sheet as CSV UTF-8")
}

// checkArchive refuses a workbook that is too large once unpacked, before any of it is parsed.
func (b *book) checkArchive(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		b.damaged()
		return false
	}
	var size uint64
	for _, part := range archive.File {
		// The zip reader fails on a part that is longer than it says.
		if size += min(part.UncompressedSize64, folder.MaxBytes+1); size > folder.MaxBytes {
			b.tooLarge("is larger than 64 MB when unpacked")
			return false
		}
	}
	tags := 0
	for _, part := range archive.File {
		content, err := unpack(part)
		if err != nil {
			b.damaged()
			return false
		}
		if tags += bytes.Count(content, []byte("<")); tags > maxTags {
			b.tooLarge("has too many cells: about half a million are the most, empty formatted ones included")
			return false
		}
		if strings.HasSuffix(fold(part.Name), "sharedstrings.xml") && hasLongText(content) {
			b.tooLarge("has a cell with far more text than fits on a card")
			return false
		}
	}
	return true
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

// part returns a file of the archive, or nil.
func (b *book) part(name string) []byte {
	stored, _ := b.Pkg.Load(name)
	content, _ := stored.([]byte)
	return content
}

// A relationship links one part of the archive to another.
type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// follow returns the name of the first part that from ("" for the archive) links to and that matches.
func (b *book) follow(from string, match func(relationship) bool) string {
	dir, base := path.Split(from)
	var list struct{ Relationship []relationship }
	_ = xml.Unmarshal(b.part(dir+"_rels/"+base+".rels"), &list) // what cannot be read matches nothing
	for _, link := range list.Relationship {
		if !match(link) {
			continue
		}
		if absolute, ok := strings.CutPrefix(link.Target, "/"); ok {
			return absolute
		}
		return path.Join(dir, link.Target)
	}
	return ""
}

// sheetXML returns the part that holds a sheet, or nil.
func (b *book) sheetXML(name string) []byte {
	workbook := b.follow("", func(link relationship) bool { return strings.HasSuffix(link.Type, "/officeDocument") })
	for _, sheet := range b.WorkBook.Sheets.Sheet {
		if sheet.Name == name {
			return b.part(b.follow(workbook, func(link relationship) bool { return link.ID == sheet.ID }))
		}
	}
	return nil
}
