package pdf

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
	"github.com/pnpress/pnpress/layout/internal/text"
)

func TestJustThePagesWithTransparencyHaveAGroup(t *testing.T) {
	box := rect(10, 10, 30, 30)
	ramp := func(c frame.Color) *frame.Gradient {
		return &frame.Gradient{To: vec(50, 0), Stops: evenStops(blue, c)}
	}
	items := func(c frame.Color) []frame.Item {
		letter := shapes(0, 20, 9, "a", frame.Glyph{ID: 2, Bytes: 1})
		letter.Color = c
		shared := group(slices.Repeat([]frame.Item{filled(box, c)}, 9)...)
		return []frame.Item{
			filled(box, c), &frame.Shape{Path: box.Path(), Stroke: pen(c, 1)}, blended(box, ramp(c)), letter, shared, shared,
			&frame.Stamp{Outline: &frame.Outline{Name: "box", Size: 50, Path: box.Path()}, Box: box, Color: c},
			&frame.Image{Picture: &testPicture{id: strconv.Itoa(int(c.A)), img: flatImage(4, 4, c)}, Box: box},
			&frame.Group{Transparency: 1 - float64(c.A)/255, Items: []frame.Item{filled(box, red)}},
		}
	}
	var doc Document
	for _, item := range slices.Concat(items(red), items(half(red))) {
		doc.Pages = append(doc.Pages, onePage(group(item)).Pages...)
	}
	pdf := checked(t, doc)
	pdftest.Validate(t, pdf)
	file := pdftest.File(t, pdf)
	for i := range doc.Pages {
		page := pdftest.Run(t, "qpdf", "--show-object="+strconv.Itoa(pageObject(i)), file)
		if bytes.Contains(page, []byte("/Transparency")) != (i >= len(doc.Pages)/2) {
			t.Errorf("page %d is %s", i+1, page)
		}
	}
}

func TestBookmarksCountWhatIsInsideThem(t *testing.T) {
	doc := onePage()
	for i, level := range []int{0, 1, 2, 2, 1, 0, 3, 0} {
		doc.Pages[0].Bookmarks = append(doc.Pages[0].Bookmarks, frame.Bookmark{Title: strconv.Itoa(i), Level: level})
	}
	doc.Pages[0].Links = []frame.Link{{Area: rect(0, 0, 9, 9), URL: "https://example.com"}, {Area: rect(9, 9, 9, 9)}}
	pdf := checked(t, doc)
	pdftest.Validate(t, pdf)
	var got []string
	for _, entry := range regexp.MustCompile(`"/Count": (\d+), [^{}]*("u:\d"|"/Outlines")`).FindAllStringSubmatch(objects(t, pdf), -1) {
		got = append(got, entry[2]+entry[1])
	}
	if want := []string{`"/Outlines"8`, `"u:0"4`, `"u:1"2`, `"u:5"1`}; !slices.Equal(got, want) {
		t.Errorf("got the counts %s, want %s", got, want)
	}
}

func TestEmbeddedFontsAreWellFormed(t *testing.T) {
	var items []frame.Item
	for _, sample := range samples {
		items = append(items, typeset(library.NewShaper(sample.lang), text.Span{Text: sample.text, Color: red}, rect(2, 9, 96, 0), 3)...)
	}
	doc := onePage(items...)
	pdf := checked(t, doc)
	pdftest.Validate(t, pdf)
	path, all := pdftest.File(t, pdf), objects(t, pdf)
	streams := func(key string) (list [][]byte) {
		for _, entry := range regexp.MustCompile(`"/`+key+`": "(\d+) 0 R"`).FindAllStringSubmatch(all, -1) {
			list = append(list, pdftest.Run(t, "qpdf", "--show-object="+entry[1], "--filtered-stream-data", path))
		}
		return list
	}
	tags := map[string]bool{}
	for _, name := range regexp.MustCompile(`"/FontName": "/([A-Z]{6})\+Noto`).FindAllStringSubmatch(all, -1) {
		tags[name[1]] = true
	}
	files, unicodeMaps := streams("FontFile2"), streams("ToUnicode")
	if want := len(survey(doc.Pages).subsets); len(tags) != want || len(files) != want || len(unicodeMaps) != want {
		t.Fatalf("got %d tags, %d files and %d maps for %d fonts", len(tags), len(files), len(unicodeMaps), want)
	}
	if bytes.Contains(bytes.Join(unicodeMaps, nil), []byte("<>")) {
		t.Error("a code stands for no text, so some readers would take it for a letter")
	}
	for _, file := range files {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		last := parsed.NumGlyphs() - 1
		if id, err := parsed.GlyphIndex(nil, 0xE000+rune(last-1)); err != nil || int(id) != last {
			t.Errorf("the cmap gives glyph %d, not %d: %v", id, last, err)
		}
		// The cmap is the first table, and its one subtable starts after 12 bytes.
		start, size := binary.BigEndian.Uint32(file[20:]), binary.BigEndian.Uint32(file[24:])
		if declared := binary.BigEndian.Uint16(file[start+14:]); uint32(declared) != size-12 {
			t.Errorf("a cmap of %d bytes says that it has %d", size-12, declared)
		}
		if sum := checksum(file); sum != 0xB1B0AFBA {
			t.Errorf("a font adds up to %X", sum)
		}
	}
}

func TestTextComesBackToAReaderThatIgnoresActualText(t *testing.T) {
	const want = "किताब क्षत्रिय"
	pdf := checked(t, onePage(typeset(library.NewShaper("hi"), text.Span{Text: want, Color: red}, rect(2, 9, 96, 0), 5)...))
	plain := pdftest.Run(t, "qpdf", "--stream-data=uncompress", pdftest.File(t, pdf), "-")
	got := pdftest.Text(t, bytes.ReplaceAll(plain, []byte("/ActualText"), []byte("/UnknownKey")), "-raw")
	if got = strings.Join(strings.Fields(strings.ReplaceAll(got, noText, "")), ""); got != strings.ReplaceAll(want, " ", "") {
		t.Errorf("got %q, want %q", got, want)
	}
}
