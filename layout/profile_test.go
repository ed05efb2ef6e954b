package layout_test

import (
	"bytes"
	"image/color"
	"slices"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

// withSegment puts a segment at the start of a JPEG file.
func withSegment(file []byte, marker byte, body string) []byte {
	size := len(body) + 2
	return slices.Concat(file[:2], []byte{0xff, marker, byte(size >> 8), byte(size)}, []byte(body), file[2:])
}

func TestCMYKPrintsAsAPressWouldPrintIt(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"cmyk.jpg", "cmyk.tif"} {
		p := proofOf(t, "{background: black, layers: [{at: [10, 10], width: 8, image: "+name+"}]}",
			deckFiles{name: sampleFile(t, "internal/art/testdata/"+name)})
		// The colours are those of Little CMS.
		p.shows(color.RGBA{196, 73, 50, 255}, 12, 11)
		p.shows(color.RGBA{2, 128, 95, 255}, 16, 11)
		p.shows(color.RGBA{50, 66, 129, 255}, 12, 13)
		p.shows(white, 16, 13)
	}
}

func TestADamagedProfileIsAWarningAndThePicturePrints(t *testing.T) {
	t.Parallel()
	file := withSegment(asJPEG(t, striped(600, 800, artRed)), 0xe2, "ICC_PROFILE\x00\x01\x01damaged")
	proofOf(t, "{image: a.jpg}", deckFiles{"a.jpg": file}, "warning color-profile a/b").shows(artRed, 30, 40)
}

func TestAPhotographsNotesStayOutOfThePDF(t *testing.T) {
	t.Parallel()
	const secret = "48.85 N, 2.29 E, by Ada"
	plain := asJPEG(t, striped(600, 800, artRed, artBlue))
	file := append(withSegment(withSegment(plain, 0xe1, "Exif\x00\x00"+secret), 0xfe, secret), secret...)
	document, problems := composeWith(t, oneFace("{image: a.jpg}"), deckFiles{"a.jpg": file})
	wantProblems(t, problems)
	printed := pdfOf(t, sheetsOf(t, document, layout.SheetOptions{}))
	if bytes.Contains(printed, []byte(secret)) || !bytes.Contains(printed, plain) {
		t.Error("the PDF holds the notes, or its picture was compressed again")
	}
}
