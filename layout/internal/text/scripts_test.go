package text

import (
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gobold"

	"github.com/pnpress/pnpress/layout/internal/fontcheck/fonttest"
)

func TestNoScriptGetsAFalseItalic(t *testing.T) {
	alegreya, _ := library.Family("alegreya")
	for lang, words := range map[string]string{"ar": "خذ 3!", "th": "รับ 3!", "zh-Hant": "拿 3!", "bn": "নিন 3!", "he": "קח 3!"} {
		set := func(span Span) *Paragraph {
			span.Text, span.Family = words, alegreya
			return library.NewShaper(lang).Shape([]Span{span})
		}
		for name, pair := range map[string][2]Span{
			"an italic box":  {{Italic: true}, {}},
			"stress":         {{Italic: true, Stressed: true}, {Bold: true}},
			"stress in bold": {{Italic: true, Stressed: true, Bold: true}, {Bold: true, Underline: true}},
		} {
			got, want := set(pair[0]), set(pair[1])
			if !slices.Equal(fontNames(got), fontNames(want)) || len(draw(got)) != len(draw(want)) || texts(draw(got))[0].Slant != 0 {
				t.Errorf("%s, %s: got %v, want %v", lang, name, fontNames(got), fontNames(want))
			}
		}
	}
	mixed := library.NewShaper("en").Shape([]Span{{Text: "It means 門", Italic: true, Family: alegreya}})
	if got := texts(draw(mixed)); got[0].Font.Name() != "Alegreya-Italic" || got[1].Slant != 0 {
		t.Errorf("English with one Chinese character is in %v, slanted by %g", fontNames(mixed), got[1].Slant)
	}
}

func TestFiguresMatchTheirScript(t *testing.T) {
	alegreya, _ := library.Family("alegreya")
	set := func(lang, text string, figures Figures) *Paragraph {
		return library.NewShaper(lang).Shape([]Span{{Text: text, Family: alegreya, Figures: figures}})
	}
	for _, c := range []struct{ lang, text, font string }{
		{"th", "รับ 13 เหรียญ", "NotoSansThai"}, {"ja", "コイン13枚", "NotoSansJP"}, {"bn", "13টি নিন।", "NotoSansBengali"},
		{"ar", "خذ 13.", "NotoSansArabic"}, {"th", "Take 13 coins", "Alegreya"},
	} {
		p := set(c.lang, c.text, UsualFigures)
		if got := slices.Compact(fontNames(p)); !slices.Equal(got, []string{c.font}) || len(p.Borrowed()) > 0 {
			t.Errorf("%s is in %v, and borrows %v", c.text, got, p.Borrowed())
		}
	}
	lining, oldStyle := glyphIDs(set("en", "13", Lining)), glyphIDs(set("en", "13", UsualFigures))
	if slices.Equal(lining, oldStyle) || !slices.Equal(glyphIDs(set("th", "13", UsualFigures)), lining) {
		t.Error("a number alone in a Thai edition lacks lining figures")
	}
	if !slices.Equal(glyphIDs(set("th", "13 ใบ", OldStyle))[:2], oldStyle) {
		t.Error("old-style figures were asked for, and not given")
	}
}

func TestSinhalaWordsAreAnOrdinarySpaceApart(t *testing.T) {
	alegreya, _ := library.Family("alegreya")
	p := library.NewShaper("si").Shape([]Span{{Text: "ලකුණු ලකුණු", Family: alegreya}})
	if got, want := p.MaxWidth()-2*shape("si", "ලකුණු").MaxWidth(), shape("en", "l l").MaxWidth()-shape("en", "ll").MaxWidth(); !near(got, want) {
		t.Errorf("the space is %g ems, want %g", got, want)
	}
}

func TestTrackingLeavesJoinedScriptsAlone(t *testing.T) {
	for lang, words := range map[string]string{"ar": "خذ 13 عملة", "gu": "ક્ષત્રિય દ્વાર", "km": "ខ្មែរ ស្ត្រី", "my": "မြန်မာ", "ml": "സ്ത്രീ"} {
		plain, tracked := shape(lang, words), library.NewShaper(lang).Shape([]Span{{Text: words, Tracking: 0.2}})
		if !near(plain.MaxWidth(), tracked.MaxWidth()) || !slices.Equal(glyphIDs(plain), glyphIDs(tracked)) {
			t.Errorf("%s is %g wide, and %g when tracked", words, plain.MaxWidth(), tracked.MaxWidth())
		}
	}
}

func TestADecksFontForAScriptComesBeforeTheBundledOne(t *testing.T) {
	own := ownFamily(t, fonttest.Mapping(gobold.TTF, 'ሀ', 1, 40), "")
	if got := texts(draw(shapeIn(WithSpares(nil, []*Family{own}), "ሀ")))[0]; IsBundled(got.Font) {
		t.Errorf("got %s", got.Font.Name())
	}
}

func TestATranslatedNameDoesNotTurnItsSentence(t *testing.T) {
	p := library.NewShaper("he").Shape([]Span{{Text: "אבג", Name: true}, {Text: " wins."}})
	if got := visual(draw(p)); got != "גבא wins." {
		t.Errorf("got %q", got)
	}
}
