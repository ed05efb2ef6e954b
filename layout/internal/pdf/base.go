package pdf

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

var errUnknownLayout = errors.New("gofpdf wrote a file that is not laid out as expected")

// A baseFile is gofpdf's output, with the places in it that the update refers to.
type baseFile struct {
	data []byte
	// xref is the offset of the cross-reference table.
	xref int
	// size is one more than the last object's number. The last two are the info and the catalog.
	size int
	// pages holds the entries of each page's dictionary.
	pages [][]byte
	// images holds object numbers and masked tells which have alpha, in the order of the resources' list.
	images []int
	masked []bool
}

// xrefEntrySize is the length of a line of the cross-reference table, which starts with an offset
// of ten digits.
const xrefEntrySize = 20

// pageObject returns the number of a page, counted from 0. Its content is the next object.
func pageObject(page int) int { return 3 + 2*page }

// readBase finds the objects by the cross-reference table, so no content is mistaken for one.
func readBase(data []byte, res *resources, contents [][]byte) (*baseFile, error) {
	base := &baseFile{data: data}
	objects, err := base.objects()
	if err != nil {
		return nil, err
	}
	for i, content := range contents {
		n := pageObject(i)
		if n+1 >= len(objects) || !declareFilter(objects[n+1], content) {
			return nil, errUnknownLayout
		}
		entries, _, found := bytes.Cut(bytes.TrimPrefix(objects[n], []byte("<<")), []byte(">>\nendobj"))
		if !found {
			return nil, errUnknownLayout
		}
		base.pages = append(base.pages, entries)
	}

	var images []int
	for n := 0; n < len(objects); n++ {
		if bytes.HasPrefix(objects[n], []byte("<</Type /XObject\n/Subtype /Image\n")) {
			images = append(images, n)
			if hasMask(objects[n]) {
				n++
				declareLossless(objects[n])
			}
		}
	}
	if len(images) != len(res.pictures) {
		return nil, errUnknownLayout
	}
	base.images, base.masked = make([]int, len(images)), make([]bool, len(images))
	byWidth := func(a, b *picture) int { return cmp.Compare(a.kept.Dx(), b.kept.Dx()) }
	for i, p := range slices.SortedStableFunc(slices.Values(res.pictures), byWidth) {
		base.images[p.number-1], base.masked[p.number-1] = images[i], hasMask(objects[images[i]])
	}
	return base, nil
}

// hasMask reports whether an image has alpha, which is then the next object.
func hasMask(image []byte) bool {
	dictionary, _, _ := bytes.Cut(image, []byte("stream"))
	return bytes.Contains(dictionary, []byte("/SMask"))
}

// declareLossless mends the filter of a JPEG's alpha, to which gofpdf gives that of the colours. The
// two entries are of one length, so nothing in the file moves.
func declareLossless(mask []byte) {
	dictionary, _, _ := bytes.Cut(mask, []byte("stream"))
	if at := bytes.Index(dictionary, []byte("/Filter /DCTDecode\n")); at >= 0 {
		copy(mask[at:], "/Filter/FlateDecode")
	}
}

// pagePreamble is what gofpdf starts every page with. No page relies on it.
const pagePreamble = "0 J\n0 j\n0.57 w\n0.000 G\n0.000 g\n"

// declareFilter marks a page's stream as compressed, for which gofpdf has no call. The entry takes
// the room of the preamble, so nothing in the file moves. It reports whether all was as expected.
func declareFilter(object, content []byte) bool {
	old := fmt.Appendf(nil, "<</Length %d>>\nstream\n%s", len(pagePreamble)+len(content), pagePreamble)
	if !bytes.HasPrefix(object, old) {
		return false
	}
	const keyword = "\nstream\n"
	dictionary := fmt.Sprintf("<</Filter/FlateDecode/Length %d>>", len(content))
	copy(object, fmt.Sprintf("%-*s%s", len(old)-len(keyword), dictionary, keyword))
	copy(object[len(old):], content)
	return true
}

// objects returns, by object number, the file from the start of each object's value onwards.
func (b *baseFile) objects() ([][]byte, error) {
	end := b.data[max(0, bytes.LastIndex(b.data, []byte("startxref"))):]
	if _, err := fmt.Fscanf(bytes.NewReader(end), "startxref\n%d", &b.xref); err != nil || b.xref > len(b.data) {
		return nil, errUnknownLayout
	}
	table := bytes.NewBuffer(b.data[b.xref:])
	if _, err := fmt.Fscanf(table, "xref\n0 %d\n", &b.size); err != nil || b.size*xrefEntrySize > table.Len() {
		return nil, errUnknownLayout
	}
	objects := make([][]byte, b.size)
	for n := 1; n < b.size; n++ {
		offset, err := strconv.Atoi(string(table.Bytes()[n*xrefEntrySize:][:10]))
		if err != nil || offset > b.xref {
			return nil, errUnknownLayout
		}
		_, objects[n], _ = bytes.Cut(b.data[offset:], []byte("\n"))
	}
	return objects, nil
}
