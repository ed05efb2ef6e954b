package text

import (
	"encoding/json"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

var library = NewLibrary()

func shape(lang, text string) *Paragraph { return library.NewShaper(lang).Shape([]Span{{Text: text}}) }

// draw sets a paragraph on one line with an em of 1.
func draw(p *Paragraph) []frame.Item { return p.Draw(nil, p.Wrap(math.Inf(1), nil)[0], frame.Vec{}, 1) }

func texts(items []frame.Item) (all []*frame.Text) {
	for _, item := range items {
		if text, ok := item.(*frame.Text); ok {
			all = append(all, text)
		}
	}
	return all
}

// visual returns the characters drawn, from left to right.
func visual(items []frame.Item) (chars string) {
	for _, text := range texts(items) {
		chars += text.Chars
	}
	return chars
}

func glyphIDs(p *Paragraph) (ids []uint16) {
	for _, text := range texts(draw(p)) {
		for _, g := range text.Glyphs {
			ids = append(ids, g.ID)
		}
	}
	return ids
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-5 }

// The glyphs are those of hb-shape. Some releases of go-text leave Arabic unjoined.
func TestArabicJoins(t *testing.T) {
	want := []uint16{102, 281, 52, 291, 36, 286, 18, 36, 79}
	if got := glyphIDs(shape("ar", "مستشفى")); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for name, spans := range map[string][]Span{
		"two colours": {{Text: "مست"}, {Text: "شفى", Color: frame.Black}},
		"tracking":    {{Text: "مستشفى", Tracking: 0.2}},
	} {
		p := library.NewShaper("ar").Shape(spans)
		if got := glyphIDs(p); !slices.Equal(got, want) || !near(p.MaxWidth(), shape("ar", "مستشفى").MaxWidth()) {
			t.Errorf("with %s: got %v, %g wide", name, got, p.MaxWidth())
		}
	}
}

func TestWordsMatchHarfBuzz(t *testing.T) {
	if _, err := exec.LookPath("hb-shape"); err != nil {
		t.Skip("hb-shape is not installed")
	}
	for _, c := range []struct{ lang, family, words string }{
		{"en", sans, "AVATAR office To. Ελληνικά Жизнь"},
		{"vi", sans, "Việt Tường Vie\u0323\u0302t"},
		{"vi", "alegreya", "Trường office"},
		{"vi", "playfair-display", "Tru\u031Bo\u031B\u0300ng"},
		{"ar", arabic, "السلام بِسْمِ الله لاعبين"},
		{"he", hebrew, "שלום בְּרֵאשִׁית"},
		{"hi", devanagari, "हिन्दी क्षत्रिय किताब कार्ड"},
		{"th", thai, "น้ำ ที่ ปู่ ญู"},
		{"zh-Hant", traditional, "骨 「門」。"},
		{"zh-Hans", simplified, "骨， “门”"},
		{"ja", japanese, "骨 か\u3099"},
		{"ko", korean, "한국어 \u1112\u1161\u11AB"},
		{"en", emoji, "👨\u200D👩\u200D👧 ❤\uFE0F 🇻🇳 1\uFE0F\u20E3 👍🏽"},
	} {
		family, _ := library.Family(c.family)
		for word := range strings.FieldsSeq(c.words) {
			out, err := exec.Command("hb-shape", "--no-glyph-names", "--output-format=json", "--remove-default-ignorables",
				"--language="+c.lang, "../../../fonts/"+c.family+"/Regular.ttf", word).Output()
			var want []struct{ G, Dx, Dy, Ax float64 }
			if err != nil || json.Unmarshal(out, &want) != nil {
				t.Fatalf("hb-shape: %v: %s", err, out)
			}
			p := library.NewShaper(c.lang).Shape([]Span{{Text: word, Family: family}})
			got := texts(draw(p))[0]
			x, em := 0.0, float64(got.Font.UnitsPerEm())
			same := len(got.Glyphs) == len(want)
			for i := 0; same && i < len(want); i++ {
				g, w := got.Glyphs[i], want[i]
				same = float64(g.ID) == w.G && near(float64(g.X), (x+w.Dx)/em) && near(float64(g.Y), -w.Dy/em)
				x += w.Ax
			}
			if !same || !near(p.MaxWidth(), x/em) {
				t.Errorf("%s in %s: got %v, want %v", word, c.family, got.Glyphs, want)
			}
		}
	}
}

func TestFallback(t *testing.T) {
	for _, c := range []struct{ lang, family, text, want string }{
		{"en", "", "“Hi” Việt Ωж", "NotoSans:“Hi” Việt Ωж"},
		{"zh-Hant", "", "“骨” A1…", "NotoSansTC:“骨” A1…"},
		{"zh-TW", "", "骨", "NotoSansTC:骨"},
		{"zh", "", "骨", "NotoSansSC:骨"},
		{"ja", "", "骨か", "NotoSansJP:骨か"},
		{"ko", "", "骨한", "NotoSansKR:骨한"},
		{"zh-Hant", "alegreya", "A1“骨”—，", "Alegreya:A1|NotoSansTC:“骨”—，"},
		{"zh-Hant", "alegreya", "don’t", "Alegreya:don’t"},
		{"zh-Hant", simplified, "骨，", "NotoSansSC:骨，"},
		{"en", "alegreya", "“a”", "Alegreya:“a”"},
		{"en", "", "骨。们か한", "NotoSansTC:骨。|NotoSansSC:们|NotoSansJP:か|NotoSansKR:한"},
		{"en", "", "कก", "NotoSansDevanagari:क|NotoSansThai:ก"},
		{"en", "", "→★♥✓", "NotoSansSymbols:→|NotoSansSymbols2:★♥✓"},
		{"en", "", "♥\uFE0F🎲1\uFE0F\u20E3🏳\uFE0F\u200D🌈", "NotoEmoji:♥\uFE0F🎲1\uFE0F\u20E3🏳\uFE0F\u200D🌈"},
	} {
		family, _ := library.Family(c.family)
		p := library.NewShaper(c.lang).Shape([]Span{{Text: c.text, Family: family}})
		var got []string
		for _, text := range texts(draw(p)) {
			got = append(got, strings.TrimSuffix(text.Font.Name(), "-Regular")+":"+text.Chars)
		}
		if strings.Join(got, "|") != c.want || len(p.Missing()) > 0 || slices.Contains(glyphIDs(p), 0) {
			t.Errorf("%s in %q: got %q, want %q; missing %v", c.lang, c.family, got, c.want, p.Missing())
		}
	}
}

func TestDecomposedVietnameseLooksComposed(t *testing.T) {
	for _, lang := range []string{"vi", "zh-Hant"} {
		const decomposed = "Vie\u0323\u0302t"
		p := shape(lang, decomposed)
		if !slices.Equal(glyphIDs(p), glyphIDs(shape(lang, "Việt"))) || visual(draw(p)) != decomposed {
			t.Errorf("%s: got %v for %q", lang, glyphIDs(p), visual(draw(p)))
		}
	}
}

func TestEmphasisIsRealOrImitated(t *testing.T) {
	for _, c := range []struct {
		lang, text, font string
		embolden, slant  bool
	}{
		{"en", "a", "NotoSans-BoldItalic", false, false},
		{"zh-Hant", "骨", "NotoSansTC-Bold", false, false},
		{"ja", "骨", "NotoSansJP-Regular", true, false},
		{"en", "🎲", "NotoEmoji-Regular", false, false},
	} {
		got := texts(draw(library.NewShaper(c.lang).Shape([]Span{{Text: c.text, Bold: true, Italic: true}})))[0]
		if got.Font.Name() != c.font || (got.Embolden > 0) != c.embolden || (got.Slant > 0) != c.slant {
			t.Errorf("%s: got %s, embolden %g, slant %g", c.text, got.Font.Name(), got.Embolden, got.Slant)
		}
	}
}

func TestMissing(t *testing.T) {
	p := library.NewShaper("en").Shape([]Span{
		{Text: "a\t\u200D\uFEFF\u00AD\u3164\U000E0041\r\nb"}, {Text: "Ꭰ Ꭰ\x00\r.\xff"}, {Text: "e\u0F71"},
	})
	want := []Missing{{'Ꭰ', 1, ""}, {0, 1, ""}, {'\r', 1, ""}, {'\uFFFD', 1, ""}, {'\u0F71', 2, ""}}
	if !slices.Equal(p.Missing(), want) {
		t.Errorf("got %v, want %v", p.Missing(), want)
	}
}

func TestMixedDirections(t *testing.T) {
	for _, c := range []struct{ lang, text, want string }{
		{"en", "see אבג 123 דהו now", "see והד 123 גבא now"},
		{"he", "אבג abc 12 def דה!", "!הד abc 12 def גבא"},
		{"he", "אב book(s)", "book(s) בא"},
		{"ar", "لعب 3-5", "5-3 بعل"},
		{"he", "Hello!", "Hello!"},
		{"he", "3 cards (or more).", "3 cards (or more)."},
		{"he", "Give it to the אב now.", "Give it to the בא now."},
		{"he", "PDF אבג!", "!גבא PDF"},
		{"he", "3!", "!3"},
	} {
		if got := visual(draw(shape(c.lang, c.text))); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
	if got, want := glyphIDs(shape("he", "(א)"))[0], glyphIDs(shape("en", "("))[0]; got != want {
		t.Errorf("the closing bracket is glyph %d, want the mirrored %d", got, want)
	}
}

func TestRightToLeft(t *testing.T) {
	for lang, want := range map[string]bool{
		"ar": true, "he-IL": true, "fa": true, "ur": true, "az-Arab": true, "ar-Latn": false, "en": false, "": false, "?": false,
	} {
		if RightToLeft(lang) != want {
			t.Errorf("%q: want %v", lang, want)
		}
	}
}

func TestTrackingLiesBetweenLetters(t *testing.T) {
	for lang, word := range map[string]string{"en": "HHH", "he": "םםם"} {
		plain := shape(lang, word).MaxWidth()
		p := library.NewShaper(lang).Shape([]Span{{Text: word, Tracking: 0.1, Scale: 2}})
		got := texts(draw(p))[0]
		if !near(p.MaxWidth(), 2*(plain+0.2)) || got.Size != 2 || !near(got.Origin.X+2*float64(got.Glyphs[0].X), 0) ||
			!near(float64(got.Glyphs[1].X-got.Glyphs[0].X), plain/3+0.1) {
			t.Errorf("%s: %g wide, %+v", lang, p.MaxWidth(), got)
		}
	}
	if got := glyphIDs(library.NewShaper("en").Shape([]Span{{Text: "fi", Tracking: 0.1}})); len(got) != 2 {
		t.Errorf("a tracked fi is %v, want no ligature", got)
	}
}

func TestIconsAndLinks(t *testing.T) {
	coin := &frame.Outline{Name: "coin"}
	p := library.NewShaper("en").Shape([]Span{{Text: "pay "}, {Icon: coin, Link: "x"}, {Text: ", ok", Link: "x"}})
	if lines := p.Wrap(0, nil); len(lines) != 3 || len(p.Draw(nil, lines[1], frame.Vec{}, 1)) != 2 {
		t.Errorf("got %v, want the icon and its comma on the second of three lines", lines)
	}
	line := p.Wrap(99, nil)[0]
	items := p.Draw(nil, line, frame.Vec{X: 10, Y: 20}, 4)
	stamp, links := items[1].(*frame.Stamp), p.Links(line)
	if len(links) != 1 || links[0].Link != "x" || !near(links[0].To, line.Width) {
		t.Fatalf("got links %v", links)
	}
	if box := stamp.Box; stamp.Outline != coin || !near(box.W, 4.4) || !near(box.X, 10.2+4*links[0].From) ||
		!near(box.Bottom(), 20.8) || !near(items[2].(*frame.Text).Origin.X, box.Right()+0.2) {
		t.Errorf("got the icon at %v", box)
	}
}

func TestHugeClusterKeepsItsText(t *testing.T) {
	text := "a" + strings.Repeat("\u200D", 30000)
	got, total := texts(draw(shape("en", text)))[0], 0
	for _, g := range got.Glyphs {
		total += int(g.Bytes)
	}
	if got.Chars != text || total != len(text) {
		t.Errorf("the glyphs stand for %d of %d bytes", total, len(text))
	}
}
