package typeset

import (
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/fontcheck/fonttest"
	"github.com/pnpress/pnpress/layout/internal/text"
)

var fontLibrary = text.NewLibrary()

func problemsIn(family *text.Family, language, words string) []finding.Finding {
	_, problems := NewSetter(fontLibrary, language).Set([]cards.Run{{Text: words}}, Style{Family: family})
	return problems
}

func TestFallbackIsNoticedOnlyWhereItSurprises(t *testing.T) {
	own := func(data []byte) *text.Family {
		font, err := fontLibrary.LoadFont(data, "", "my.ttf")
		if err != nil {
			t.Fatal(err)
		}
		return text.NewFamily([4]*text.OwnFont{font})
	}
	playfair, _ := fontLibrary.Family("playfair-display")
	sans, _ := fontLibrary.Family("noto-sans")
	mine, cherokee := own(goregular.TTF), own(fonttest.Mapping(gobold.TTF, 'Ꭰ', 1, 40))
	for _, test := range []struct {
		family                         *text.Family
		language, words, font, letters string
	}{
		{playfair, "en", "Gate Φύλακας", "playfair-display", "Φ, ύ, λ, α, κ, ς"},
		{playfair, "en", "Gate 門", "playfair-display", "門"},
		{mine, "zh-Hant", "門，門。", "my.ttf", "門"},
		{text.WithSpares(mine, []*text.Family{mine}), "vi", "cổng", "my.ttf", "ổ"},
		{cherokee, "en", "Ꭰ 7", "my.ttf", "7"},
		{playfair, "zh-Hant", "Gate 門", "", ""},
		{playfair, "en", "Gate → ♥ 🎲 ≤ 1️⃣", "", ""},
		{text.WithSpares(playfair, []*text.Family{cherokee}), "en", "Gate Ꭰ", "", ""},
		{mine, "en", "Gate Φ", "", ""},
		{sans, "en", "Gate 門 باب", "", ""},
		{nil, "en", "Gate 門 باب", "", ""},
	} {
		got := problemsIn(test.family, test.language, test.words)
		if test.font == "" {
			if len(got) > 0 {
				t.Errorf("%s: got %v", test.words, got)
			}
		} else if len(got) != 1 || got[0].Severity != cards.Notice || !strings.Contains(got[0].Message, test.font) ||
			!strings.HasSuffix(got[0].Worded().Message, ": "+test.letters) {
			t.Errorf("%s: got %#v, want %s from another font than %s", test.words, got, test.letters, test.font)
		}
	}
}

func TestAMissingScriptIsTheSameErrorEverywhere(t *testing.T) {
	first, second := problemsIn(nil, "chr", "ᏣᎳᎩ ᏣᎳᎩᎤ"), problemsIn(nil, "chr", "ᎳᎩ ᏏᏲ ᚠ")
	if len(first) != 1 || len(second) != 2 || first[0].Key() != second[0].Key() || !strings.Contains(second[1].Message, "Runic") {
		t.Fatalf("got %v and %v", first, second)
	}
	joined := finding.Add(first, second[0])[0].Worded()
	for _, want := range []string{"Ꮳ (U+13E3), Ꮃ (U+13B3), Ꭹ (U+13A9), Ꭴ (U+13A4), Ꮟ (U+13CF), Ᏺ (U+13F2)", "theme: {fonts: {cherokee: NotoSansCherokee-Regular.ttf}}"} {
		if joined.Severity != cards.Error || !strings.Contains(joined.Message+joined.Hint, want) {
			t.Errorf("no %s in %#v", want, joined)
		}
	}
	if got := problemsIn(nil, "zh", "門\U0002A6A5"); len(got) != 1 || !strings.Contains(got[0].Message, "U+2A6A5") || got[0].Key() == first[0].Key() {
		t.Errorf("a rare character of a bundled script gives %v", got)
	}
}

func TestALongListOfLettersIsCutShort(t *testing.T) {
	var many []rune
	for r := 'Ꭰ'; len(many) < 48; r++ {
		many = append(many, r)
	}
	got := finding.Add(problemsIn(nil, "chr", string(many)), problemsIn(nil, "chr", "Ᏻ")[0])
	if message := got[0].Worded().Message; len(got) != 1 || strings.Count(message, "U+") != 24 || !strings.HasSuffix(message, ", and more") {
		t.Errorf("got %v", message)
	}
}
