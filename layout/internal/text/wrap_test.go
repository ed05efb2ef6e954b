package text

import (
	"flag"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func wrapped(p *Paragraph, width float64) string {
	var lines []string
	for _, line := range p.Wrap(width, nil) {
		lines = append(lines, visual(p.Draw(nil, line, frame.Vec{}, 1)))
	}
	return strings.Join(lines, "|")
}

func TestBreaks(t *testing.T) {
	for _, c := range []struct {
		lang, text string
		width      float64
		want       string
	}{
		{"en", "one two  three-four 1,000.5 a\u00A0b", 0, "one|two|three-|four|1,000.5|a\u00A0b"},
		{"en", "a\tb\n\n  c\r\nd\n", 99, "a b||  c|d|"},
		{"en", "  a b", 0, "  a|b"},
		{"en", "a unbreakable b c", 2, "a|unbreakable|b c"},
		{"en", "0︐0 a,5", 0, "0︐0|a,|5"},
		{"en", "1)2) 1)2%", 0, "1)2)|1)2%"},
		{"de", "Spiel\u00ADkarte", 3, "Spiel\u00AD-|karte"},
		{"de", "Spiel\u00ADkarte", 9, "Spiel\u00ADkarte"},
		{"de", "ein »Wort« da", 0, "ein|»Wort«|da"},
		{"fr", "un « mot » ici ! oui …", 0, "un|« mot »|ici !|oui …"},
		{"zh-Hant", "他說：「你好。」好", 0, "他|說：|「你|好。」|好"},
		{"zh-Hans", "说“你好”后", 0, "说|“你|好”|后"},
		{"zh-Hant", "一二三，四五", 3, "一二|三，四|五"},
		{"ja", "カード、ちょっと", 0, "カー|ド、|ちょっ|と"},
		{"ko", "카드(3장)를 뽑습니다. 2개", 0, "카드(3장)를|뽑습니다.|2개"},
		{"hi", "एक कार्ड ।", 0, "एक|कार्ड ।"},
		{"th", "การ์ด\u200Bเกม การ์ด", 3, "การ์ด\u200B|เกม|การ์ด"},
		{"th", "เกมน้ำกัน", 0, "เก|ม|น้ำ|กัน"},
		{"he", "אב abc def גד", 3.2, "abc בא|דג def"},
	} {
		if got := wrapped(shape(c.lang, c.text), c.width); got != c.want {
			t.Errorf("%q in %g ems: got %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestWidths(t *testing.T) {
	p := shape("en", "a longest, bit \nb")
	if p.WidestWord() != "longest," || !near(p.MinWidth(), shape("en", "longest,").MaxWidth()) {
		t.Errorf("got %q, %g wide", p.WidestWord(), p.MinWidth())
	}
	if got := wrapped(p, p.MaxWidth()-tolerance/2); got != "a longest, bit|b" {
		t.Errorf("at its own width: got %q", got)
	}
	if got := wrapped(p, p.MaxWidth()-0.001); got != "a longest,|bit|b" {
		t.Errorf("just below its own width: got %q", got)
	}
	if empty := shape("en", ""); empty.Wrap(1, nil) != nil || empty.MaxWidth() != 0 || empty.WidestWord() != "" {
		t.Error("a paragraph with no text has a line or a width")
	}
}

// check runs a property on the same cases every time, unless a seed is given.
func check(t *testing.T, property func(*rapid.T)) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1500", "rapid.nofailfile": "true"} {
			if err := flag.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, property)
}

const (
	plainAlphabet = "    afiVA19.,:;!?()[]-–—'\"“”’«»…\u00A0éжΩ骨門，。「」（）！ーっか한국\u3000１★"
	fullAlphabet  = plainAlphabet + "\n\t/%$+\u00AD\u200B\u200D\u200F\u2067\u2069\u202E\u0301\uFE0F🎲🇻אבְسلامَ٣เก้ำาकि्ष"
)

var testLanguages = []string{"en", "zh-Hant", "ko", "ar"}

func drawSpans(t *rapid.T) []Span {
	alphabet := []rune(rapid.SampledFrom([]string{plainAlphabet, fullAlphabet}).Draw(t, "alphabet"))
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Span {
		span := Span{
			Text:     rapid.StringOfN(rapid.RuneFrom(alphabet), 0, 30, -1).Draw(t, "text"),
			Bold:     rapid.Bool().Draw(t, "bold"),
			Scale:    rapid.SampledFrom([]float64{0, 1.5}).Draw(t, "scale"),
			Tracking: rapid.SampledFrom([]float64{0, 0.1}).Draw(t, "tracking"),
		}
		span.Family, _ = library.Family(rapid.SampledFrom([]string{"", "alegreya"}).Draw(t, "family"))
		if rapid.IntRange(0, 9).Draw(t, "icon") == 5 {
			span.Text, span.Icon = "", &frame.Outline{}
		}
		return span
	}), 1, 4).Draw(t, "spans")
}

func shapers(thorough bool) map[string]*Shaper {
	all := map[string]*Shaper{}
	for _, lang := range testLanguages {
		all[lang] = library.NewShaper(lang)
		all[lang].breaker.thorough = thorough
	}
	return all
}

func TestShortCutsChangeNothing(t *testing.T) {
	fast, thorough := shapers(false), shapers(true)
	check(t, func(t *rapid.T) {
		lang, spans := rapid.SampledFrom(testLanguages).Draw(t, "lang"), drawSpans(t)
		if got, want := fast[lang].Shape(spans), thorough[lang].Shape(spans); !reflect.DeepEqual(got, want) {
			t.Fatalf("glyphs, positions or breaks differ: got %q, want %q", wrapped(got, 0), wrapped(want, 0))
		}
	})
}

func TestSharedWordsChangeNothing(t *testing.T) {
	first, second, alone := shapers(false), shapers(false), shapers(true)
	for _, lang := range testLanguages {
		words := &SharedWords{}
		first[lang].Share(words)
		second[lang].Share(words)
	}
	check(t, func(t *rapid.T) {
		lang, spans := rapid.SampledFrom(testLanguages).Draw(t, "lang"), drawSpans(t)
		made, got := first[lang].Shape(spans), second[lang].Shape(spans)
		if !reflect.DeepEqual(got, alone[lang].Shape(spans)) {
			t.Fatalf("glyphs, positions or breaks differ in %q", wrapped(got, 0))
		}
		for i, r := range got.runs {
			if r.word != made.runs[i].word {
				t.Fatalf("%q was shaped twice", r.word.text)
			}
		}
	})
}

func TestPlainBreaksMatchTheSegmenter(t *testing.T) {
	var b breaker
	byKind := map[kind][]rune{}
	for r := range rune(len(b.kinds)) {
		byKind[b.kindOf(r)] = append(byKind[b.kindOf(r)], r)
	}
	choices := slices.Repeat([]*rapid.Generator[rune]{rapid.Just(' ')}, 6)
	for k := firstClassKind; k < kindCount; k++ {
		if len(byKind[k]) > 0 {
			choices = append(choices, rapid.SampledFrom(byKind[k]))
		}
	}
	check(t, func(t *rapid.T) {
		text := rapid.SliceOfN(rapid.OneOf(choices...), 8, 30).Draw(t, "text")
		got, want := make([]verdict, len(text)), make([]verdict, len(text))
		if b.fullBreaks(text, want); b.plainBreaks(text, got) && !slices.Equal(got, want) {
			t.Fatalf("%q: got %v, want %v", string(text), got, want)
		}
	})
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	all := shapers(false)
	// ink sorts what must be drawn; hyphens are left out because wrapping may add some.
	ink := func(text string) []rune {
		runes := slices.DeleteFunc([]rune(text), func(r rune) bool { return isBlank(r) || strings.ContainsRune("\n\t-", r) })
		slices.Sort(runes)
		return runes
	}
	check(t, func(t *rapid.T) {
		lang, spans := rapid.SampledFrom(testLanguages).Draw(t, "lang"), drawSpans(t)
		width := rapid.Float64Range(0, 20).Draw(t, "width")
		p := all[lang].Shape(spans)
		var want, got string
		for _, span := range spans {
			want += spanText(&span)
		}
		for _, line := range p.Wrap(width, nil) {
			end := 0.0
			p.walk(line, func(_ run, _, right float64) { end = right })
			if line.Width > max(width+tolerance, p.MinWidth()) || math.Abs(end-line.Width) > tolerance {
				t.Fatalf("a line measures %g and is drawn %g wide", line.Width, end)
			}
			items := p.Draw(nil, line, frame.Vec{}, 1)
			got += strings.Repeat(iconMark, len(items)-len(texts(items)))
			for _, text := range texts(items) {
				rest := text.Chars
				for _, g := range text.Glyphs {
					got, rest = got+rest[:g.Bytes], rest[g.Bytes:]
					if g.ID == 0 && len(p.Missing()) == 0 {
						t.Fatalf("%q has a box that is not reported", text.Chars)
					}
				}
				if rest != "" || text.Glyphs[0].Bytes == 0 {
					t.Fatalf("%q is not shared out among %v", text.Chars, text.Glyphs)
				}
			}
		}
		if !slices.Equal(ink(got), ink(want)) {
			t.Fatalf("got %q, want the characters of %q", got, want)
		}
	})
}
