package text

import (
	"slices"
	"testing"
)

func TestFiguresChangeTheGlyphsAndKeepTheDigits(t *testing.T) {
	s := library.NewShaper("en") // one shaper, so that a word cached in one design would show in the next
	set := func(name, digits string, figures Figures, tracking float64) *Paragraph {
		family, _ := library.Family(name)
		p := s.Shape([]Span{{Text: digits, Family: family, Figures: figures, Tracking: tracking}})
		if got := visual(draw(p)); got != digits {
			t.Errorf("%s reads as %q, want %q", name, got, digits)
		}
		return p
	}
	for name, usual := range map[string]Figures{"alegreya": OldStyle, "alegreya-sc": OldStyle, "playfair-display": OldStyle, sans: Lining} {
		for _, tracking := range []float64{0, 0.1} {
			plain := glyphIDs(set(name, "1907", UsualFigures, tracking))
			for _, figures := range []Figures{Lining, OldStyle} {
				if got := glyphIDs(set(name, "1907", figures, tracking)); slices.Equal(got, plain) != (figures == usual) {
					t.Errorf("%s, design %d: glyphs %v, and usually %v", name, figures, got, plain)
				}
			}
		}
	}
	for figures, alike := range map[Figures]bool{Lining: false, Tabular: true} {
		if ones, noughts := set("alegreya", "111", figures, 0).MaxWidth(), set("alegreya", "000", figures, 0).MaxWidth(); near(ones, noughts) != alike {
			t.Errorf("design %d: 111 is %g ems and 000 is %g", figures, ones, noughts)
		}
	}
}

func TestTheTitleSerifPrintsOnlyByNameAndIsNeverThickened(t *testing.T) {
	serif, _ := library.Family(titleSerif)
	s := library.NewShaper("zh-Hant")
	for _, bold := range []bool{false, true} {
		got := texts(draw(s.Shape([]Span{{Text: "「法官」", Family: serif, Bold: bold}})))
		if len(got) != 1 || got[0].Font.Name() != "NotoSerifTC-Bold" || got[0].Embolden != 0 {
			t.Errorf("bold %v: got %+v", bold, got[0])
		}
	}
	if slices.Contains(s.fallbackOrder(nil, "官", '官', false), serif) {
		t.Error("fallback tries the serif")
	}
}
