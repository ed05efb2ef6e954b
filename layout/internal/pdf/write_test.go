package pdf

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func vec(x, y float64) frame.Vec         { return frame.Vec{X: x, Y: y} }
func rect(x, y, w, h float64) frame.Rect { return frame.Rect{X: x, Y: y, W: w, H: h} }

func group(items ...frame.Item) *frame.Group { return &frame.Group{Items: items} }

func moved(m frame.Matrix, items ...frame.Item) *frame.Group {
	return &frame.Group{Transform: m, Items: items}
}

// onePage is a document of one page, 100 mm square.
func onePage(items ...frame.Item) Document {
	return Document{Pages: []frame.Page{{Size: vec(100, 100), Content: group(items...)}}}
}

func written(t testing.TB, doc Document) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := Write(context.Background(), &out, doc); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// checked writes a document and has qpdf check it.
func checked(t testing.TB, doc Document) []byte {
	t.Helper()
	pdf := written(t, doc)
	pdftest.Check(t, pdf)
	return pdf
}

// objects returns the file's live objects as qpdf reads them, with single spaces.
func objects(t *testing.T, pdf []byte) string {
	t.Helper()
	out := pdftest.Run(t, "qpdf", "--json=2", "--json-key=qpdf", pdftest.File(t, pdf))
	return strings.Join(strings.Fields(string(out)), " ")
}

func wantAll(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in:\n%s", want, got)
		}
	}
}

func TestCatalogAndInfo(t *testing.T) {
	doc := onePage()
	doc.Title, doc.Author, doc.Language, doc.RightToLeft = `🎲 (𠮷\ 不)`, "Ðặng 😀", "zh-Hant", true
	for duplex, name := range map[Duplex]string{Simplex: "Simplex", LongEdge: "DuplexFlipLongEdge", ShortEdge: "DuplexFlipShortEdge"} {
		doc.Duplex = duplex
		wantAll(t, objects(t, checked(t, doc)), `"/Duplex": "/`+name+`"`, `"/PrintScaling": "/None"`,
			`"/Lang": "u:zh-Hant"`, `"/Direction": "/R2L"`, `"/Version": "/1.7"`, `u:🎲 (𠮷\\ 不)`, "u:Ðặng 😀")
	}
	if got := objects(t, checked(t, onePage())); regexp.MustCompile("/Duplex|/Lang|/Direction|/Title").MatchString(got) {
		t.Errorf("a plain document has entries that nobody asked for:\n%s", got)
	}
}

func TestLinksAndBookmarksOnPagesOfTwoSizes(t *testing.T) {
	const inch = 25.4
	pdf := checked(t, Document{Pages: []frame.Page{
		{
			Size:      vec(4*inch, 10*inch),
			Bookmarks: []frame.Bookmark{{Title: "𠮷 (one)", Level: 1, Y: inch}, {Title: "deep", Level: 4, Y: 2 * inch}},
			Links: []frame.Link{
				{Area: rect(inch, inch, inch, inch), URL: "https://example.com/é (a)"},
				{Area: rect(0, 0, inch, inch), Page: 1, Y: inch},
			},
		},
		{Size: vec(6*inch, 3*inch)},
	}})
	wantAll(t, objects(t, pdf), "u:https://example.com/%C3%A9%20(a)", `"/Rect": [ 72.00, 576.00, 144.00, 648.00 ]`,
		`"5 0 R", "/XYZ", 0, 144.00`, `"3 0 R", "/XYZ", 0, 648.00`, `"3 0 R", "/XYZ", 0, 576.00`, "[ 0, 0, 432.00, 216.00 ]")
	outline := pdftest.Run(t, "qpdf", "--json=2", "--json-key=outlines", pdftest.File(t, pdf))
	if !regexp.MustCompile(`(?s)"kids": \[\s*\{.*"title": "deep".*"title": "𠮷 \(one\)"`).Match(outline) {
		t.Errorf("the second bookmark is not inside the first:\n%s", outline)
	}
	if got := pdftest.Pages(t, pdf); got != 2 {
		t.Errorf("got %d pages, want 2", got)
	}
}

func TestSameBytesOnEveryRunAndAnyNumberOfCores(t *testing.T) {
	doc := cardDeck("zh-Hant", 27)
	var items []frame.Item
	for i := range 12 { // gofpdf orders pictures of one width at random
		picture := &testPicture{id: strconv.Itoa(i), img: flatImage(8, 8, frame.Color{R: uint8(20 * i), A: uint8(255 - i%2)})}
		items = append(items, &frame.Image{Picture: picture, Box: rect(float64(8*i), 0, 8, 8)})
	}
	doc.Pages = append(doc.Pages, onePage(items...).Pages...)
	want := checked(t, doc)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2, 8} {
		runtime.GOMAXPROCS(cores)
		if !bytes.Equal(written(t, doc), want) {
			t.Errorf("the file differs on %d cores", cores)
		}
	}
	if !bytes.Contains(want, []byte("/CreationDate (D:20000101000000)\n/ModDate (D:20000101000000)")) {
		t.Error("the dates are not fixed")
	}
}

func TestProgressRisesToTheTotal(t *testing.T) {
	doc, last := cardDeck("en", 18), 0
	doc.Progress = func(done, total int) {
		if done < last || total != len(doc.Pages) {
			t.Errorf("got %d of %d after %d", done, total, last)
		}
		last = done
	}
	if written(t, doc); last != len(doc.Pages) {
		t.Errorf("progress ended at %d of %d", last, len(doc.Pages))
	}
}

func TestFaultsWriteNothing(t *testing.T) {
	broken := &testPicture{img: image.NewGray(image.Rect(0, 0, 1, 1)), err: errors.New("cut short")}
	for want, doc := range map[string]Document{
		"no pages":       {},
		"cannot be 0 by": {Pages: []frame.Page{{}}},
		"-1 dpi":         {DPI: -1, Pages: onePage().Pages},
		"does not exist": {Pages: []frame.Page{{Size: vec(9, 9), Links: []frame.Link{{Page: 1}}}}},
		"not a number":   onePage(filled(rect(math.NaN(), 0, 1, 1), red)),
		"cut short":      onePage(&frame.Image{Picture: broken, Box: rect(0, 0, 9, 9)}),
	} {
		var out bytes.Buffer
		if err := Write(context.Background(), &out, doc); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("got %v and %d bytes, want %q and none", err, out.Len(), want)
		}
	}
}

func TestNumbersAreShort(t *testing.T) {
	for v, want := range map[float64]string{
		0: "0 ", -0.0004: "0 ", 0.5: ".5 ", -0.005: "-.005 ", 100: "100 ", 10.25: "10.25 ", 1.9996: "2 ", 1e30: "2147483647 ",
	} {
		if got := string(appendFixed(nil, toFixed(v, 3), 3)); got != want {
			t.Errorf("%g is written %q, want %q", v, got, want)
		}
	}
}

func TestEveryStreamEndsWhereItSays(t *testing.T) {
	// qpdf overlooks a stray newline after a stream, but other readers warn of it.
	pdf := written(t, cardDeck("en", 10))
	streams := regexp.MustCompile(`/Filter/FlateDecode/Length (\d+)>> *\nstream\n`).FindAllSubmatchIndex(pdf, -1)
	if len(streams) < 4 {
		t.Fatalf("found %d compressed streams for 4 pages", len(streams))
	}
	for _, at := range streams {
		if length, _ := strconv.Atoi(string(pdf[at[2]:at[3]])); !bytes.HasPrefix(pdf[at[1]+length:], []byte("\nendstream")) {
			t.Errorf("the stream at %d does not end after %d bytes", at[1], length)
		}
	}
}
