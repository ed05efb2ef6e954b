package pdf

import (
	"bytes"
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
	"github.com/pnpress/pnpress/layout/internal/text"
)

var library = text.NewLibrary()

// typeset wraps a span in a box, from its top.
func typeset(shaper *text.Shaper, span text.Span, box frame.Rect, size float64) []frame.Item {
	var items []frame.Item
	paragraph := shaper.Shape([]text.Span{span})
	for i, line := range paragraph.Wrap(box.W/size, nil) {
		items = paragraph.Draw(items, line, vec(box.X, box.Y+size*(1+1.3*float64(i))), size)
	}
	return items
}

// words drops the direction marks that pdftotext adds, and evens out white space.
func words(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) }), " ")
}

var samples = []struct{ lang, text string }{
	{"en", `The office (AVATAR) finds “waffles” \ at 50%`},
	{"vi", "Người hầu giấu chiếc chìa khoá ở đâu"},
	{"zh-Hant", "兇手在書房裡，拿著「燭台」。"},
	{"ja", "𠮟る人は図書室にいる"},
	{"en", "Roll 🎲 and take 🗡"},
	{"th", "ผู้เล่นที่ได้น้ำ กำลังซ่อนกุญแจ"},
	{"hi", "खिलाड़ी क्षत्रिय की किताब पढ़ें"},
	{"ar", "يبحث اللاعب في الغرفة عن السلاح"},
	{"he", "השחקן מחפש את המפתח בחדר"},
}

func TestTextComesBack(t *testing.T) {
	var doc Document
	var wants []string
	for _, sample := range samples {
		shaper := library.NewShaper(sample.lang)
		for _, span := range []text.Span{{Color: frame.Black}, {Bold: true, Color: half(red)}, {Bold: true, Italic: true, Color: blue}} {
			span.Text = sample.text
			doc.Pages = append(doc.Pages, onePage(typeset(shaper, span, rect(2, 9, 96, 0), 3.5)...).Pages...)
			wants = append(wants, sample.text)
		}
	}
	pages := strings.Split(pdftest.Text(t, checked(t, doc)), "\f")
	for i, want := range wants {
		if got := words(pages[i]); got != want {
			t.Errorf("page %d: got %q, want %q", i+1, got, want)
		}
	}
}

// shapeFont has 2,048 units to the em. Glyph 1 is a disc made of cubics, and all others are squares.
type shapeFont struct{}

func (shapeFont) Name() string       { return "Shapes (Test)/#1" }
func (shapeFont) UnitsPerEm() int    { return 2048 }
func (shapeFont) Advance(uint16) int { return 2048 }

func (shapeFont) Outline(glyph uint16) frame.Path {
	if glyph == 1 {
		return rect(0, -2048, 2048, 2048).Ellipse()
	}
	return rect(512, -1024, 1024, 1024).Path()
}

func (f shapeFont) AppendOutline(path frame.Path, glyph uint16) frame.Path {
	return append(path, f.Outline(glyph)...)
}

func shapes(x, y, size float64, chars string, glyphs ...frame.Glyph) *frame.Text {
	return &frame.Text{Font: shapeFont{}, Size: size, Origin: vec(x, y), Color: red, Chars: chars, Glyphs: glyphs}
}

func TestGlyphsLandWhereTheyArePlaced(t *testing.T) {
	square := frame.Glyph{ID: 2, Bytes: 1}
	cluster := shapes(0, 20, 20, "ab", square, frame.Glyph{ID: 2, X: 1, Y: -0.5}, frame.Glyph{ID: 2, Bytes: 1, X: 2.5})
	slanted, bold, faded := shapes(0, 50, 20, "c", square), shapes(30, 50, 20, "d", square), shapes(60, 50, 20, "e", square)
	slanted.Slant, bold.Embolden, faded.Embolden, faded.Color = 1, 0.2, 0.2, half(red)
	pdf := checked(t, onePage(cluster, slanted, bold, faded, shapes(0, 80, 20, "f", square), shapes(30, 90, 10, "g", square)))
	wantColors(t, pdf,
		probe{4.5, 15, white}, probe{5.5, 15, red}, probe{30, 5, red}, probe{30, 15, white}, probe{54.5, 15, white}, probe{55.5, 15, red},
		probe{7, 41, white}, probe{22, 41, red},
		probe{33.5, 45, red}, probe{32.5, 45, white},
		probe{63.5, 45, pink}, probe{66, 45, pink}, probe{70, 45, pink},
		probe{4.5, 75, white}, probe{5.5, 75, red}, probe{35, 87, red}, probe{35, 84, white})
	if got := strings.Join(strings.Fields(pdftest.Text(t, pdf, "-raw")), ""); got != "abcdefg" {
		t.Errorf("got %q, want each letter once", got)
	}
}

// differing counts the pixels whose green is far apart in two renderings.
func differing(a, b image.Image) (count int) {
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			_, g1, _, _ := a.At(x, y).RGBA()
			_, g2, _, _ := b.At(x, y).RGBA()
			if max(g1, g2)-min(g1, g2) > 0xF000 {
				count++
			}
		}
	}
	return count
}

func TestEmbeddedGlyphsMatchTheirOutlines(t *testing.T) {
	items := typeset(library.NewShaper("zh-Hant"), text.Span{Text: "g&ệ鬱S@", Color: red}, rect(2, 0, 96, 0), 28)
	items = append(items, shapes(60, 98, 25, "o", frame.Glyph{ID: 1, Bytes: 1}))
	var paths []frame.Item
	for _, item := range items {
		run := item.(*frame.Text)
		unit := run.Size / float64(run.Font.UnitsPerEm())
		for _, g := range run.Glyphs {
			at := frame.Translate(run.Origin.X+float64(g.X)*run.Size, run.Origin.Y+float64(g.Y)*run.Size)
			paths = append(paths, &frame.Shape{Path: run.Font.Outline(g.ID).Transformed(frame.Scale(unit, unit).Then(at)), Fill: frame.Paint{Color: red}})
		}
	}
	// Placed twice, the text is a form, whose box must not cut it.
	shared := group(items...)
	got, want := pdftest.Render(t, checked(t, onePage(shared, shared)), 0, 150), pdftest.Render(t, written(t, onePage(paths...)), 0, 150)
	if ink := differing(want, pdftest.Render(t, written(t, onePage()), 0, 150)); differing(got, want) > ink/50 || ink == 0 {
		t.Errorf("%d of %d inked pixels differ", differing(got, want), ink)
	}
}

func TestAnotherFontStartsWhenCodesRunOut(t *testing.T) {
	var items []frame.Item
	var want strings.Builder
	for row := range maxSymbols/100 + 2 {
		run := shapes(5, 5+1.4*float64(row), 0.9, "")
		for i := range 100 {
			run.Chars += string(rune(0x20000 + 100*row + i))
			run.Glyphs = append(run.Glyphs, frame.Glyph{ID: uint16(2 + (100*row+i)%5000), Bytes: 4, X: float32(i)})
		}
		items = append(items, run)
		want.WriteString(run.Chars)
	}
	pdf := checked(t, onePage(items...))
	if got := strings.Join(strings.Fields(pdftest.Text(t, pdf, "-raw")), ""); got != want.String() {
		t.Errorf("got %d bytes of text back, which differ from the %d written", len(got), want.Len())
	}
	// So many small glyphs go on the coarse grid, where they must keep their size and place.
	last := items[len(items)-1].(*frame.Text)
	page := pdftest.Render(t, pdf, 0, 508)
	for ems, want := range map[float64]uint8{99.1: 255, 99.5: 0, 99.9: 255} {
		if got := pdftest.ColorAt(page, 508, 5+ems*0.9, last.Origin.Y-0.22).G; got != want {
			t.Errorf("%g ems into the last line: got green %d, want %d", ems, got, want)
		}
	}
	if got := bytes.Count(pdf, []byte("/Subtype/Type0")); got != 2 {
		t.Errorf("got %d fonts, want 2", got)
	}
	if !bytes.Contains(pdf, []byte("/W[1 1 0 2 6001 1000]")) {
		t.Error("symbols of one width are not declared as one run")
	}
}

func TestEveryCodeIsDeclaredWithItsOwnWidth(t *testing.T) {
	var sample []rune
	for r := rune(0x21); r < 0x370; r++ { // letters, figures of one width, and marks of none
		sample = append(sample, r)
	}
	paragraph := text.NewLibrary().NewShaper("en").Shape([]text.Span{{Text: string(sample), Color: frame.Black}})
	var items []frame.Item
	for _, line := range paragraph.Wrap(1e6, nil) {
		items = paragraph.Draw(items, line, frame.Vec{X: 5, Y: 5}, 0.1)
	}
	doc := onePage(items...)
	pdf := checked(t, doc)
	subsets, tables := survey(doc.Pages).subsets, regexp.MustCompile(`/W\[([ \d]*)\]`).FindAllSubmatch(pdf, -1)
	if len(tables) != len(subsets) {
		t.Fatalf("got %d plain tables of widths for %d fonts", len(tables), len(subsets))
	}
	for i, s := range subsets {
		table := tables[i]
		declared := map[int]int{}
		for entries := bytes.NewReader(table[1]); ; {
			var first, last, width int
			if _, err := fmt.Fscan(entries, &first, &last, &width); err != nil {
				break
			}
			for code := first; code <= last; code++ {
				declared[code] = width
			}
		}
		for _, symbol := range s.symbols {
			if width, ok := declared[int(symbol.code)]; !ok || width != symbol.width {
				t.Errorf("%s: %q is declared %d wide, not %d", s.font.source.Name(), symbol.text, width, symbol.width)
			}
		}
	}
}

func TestConsecutiveLinesShareOneTextObject(t *testing.T) {
	square := frame.Glyph{ID: 2, Bytes: 1}
	doc := onePage(shapes(5, 10, 3, "aa", square, frame.Glyph{ID: 2, Bytes: 1, X: 0.95}), shapes(5, 14.5, 3, "a", square))
	got := string(pdftest.Run(t, "qpdf", "--show-object=4", "--filtered-stream-data", pdftest.File(t, checked(t, doc))))
	want := "cm\n1 0 0 rg\nBT\n1 0 0 -1 5 10 Tm\n/F1 3 Tf\n[(\x00\x02)50(\x00\x02)]TJ\n0 -4.5 Td\n[(\x00\x02)]TJ\nET\n"
	if !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want it to end in %q", got, want)
	}
}

func TestOnlySmallGlyphsOfLargeFontsAreRounded(t *testing.T) {
	for _, test := range []struct {
		glyphs int
		em     float64
		want   int
	}{{1000, 3, 1}, {1001, 0.5, 4}, {1001, 4.3, 4}, {1001, 7, 1}, {1001, 25, 1}} {
		f := &font{unitsPerEm: 1000, glyphs: make([]*glyph, test.glyphs)}
		if got := f.gridFor(&glyph{largestEm: test.em, advance: 333}); got != test.want {
			t.Errorf("%d glyphs at %g mm: got a grid of %d units, want %d", test.glyphs, test.em, got, test.want)
		}
	}
	shared := group(shapes(0, 0, 3, "a", frame.Glyph{ID: 2, Bytes: 1}))
	if got := survey(onePage(shared, moved(frame.Scale(5, 5), shared)).Pages).fonts[0].glyphs[0].largestEm; got != 15 {
		t.Errorf("the glyph is taken to be %g mm at most, want 15", got)
	}
}
