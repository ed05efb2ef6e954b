package text

import (
	"slices"
	"testing"

	"github.com/go-text/typesetting/language"

	"github.com/pnpress/pnpress/layout/internal/fontcheck/fonttest"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// inkOfGlyphs returns each glyph's bounds in ems, and fails unless one font prints them all.
func inkOfGlyphs(t *testing.T, p *Paragraph) (ink []frame.Rect) {
	t.Helper()
	runs := texts(draw(p))
	if len(runs) != 1 || len(p.Missing()) > 0 {
		t.Fatalf("got the fonts %v without %v", fontNames(p), p.Missing())
	}
	unit := 1 / float64(runs[0].Font.UnitsPerEm())
	for _, g := range runs[0].Glyphs {
		place := frame.Scale(unit, unit).Then(frame.Translate(float64(g.X), float64(g.Y)))
		ink = append(ink, runs[0].Font.Outline(g.ID).Transformed(place).Bounds())
	}
	return ink
}

func without(t *testing.T, path string, tags ...string) *Family {
	return ownFamily(t, fonttest.Edit(fonttest.Bundled(t, path), func(tables map[string][]byte) {
		for _, tag := range tags {
			delete(tables, tag)
		}
	}), "")
}

func TestAccentsLandOnTheirLetterInAFontWithNoRulesForThem(t *testing.T) {
	for _, path := range []string{"noto-sans/Regular.ttf", "alegreya/Regular.ttf", "playfair-display/Regular.ttf"} {
		for _, family := range []*Family{without(t, path, "GPOS"), without(t, path, "GPOS", "GSUB", "GDEF")} {
			for _, cluster := range []string{"q\u0301", "Q\u0301", "b\u0303", "x\u0301\u0303", "X\u0308\u0301", "q\u0323", "x\u0323"} {
				ink := inkOfGlyphs(t, shapeIn(family, cluster))
				for i, mark := range ink[1:] {
					onLetter := ink[0].X-mark.W/4 <= mark.Center().X && mark.Center().X <= ink[0].Right()+mark.W/4
					clearance := max(ink[i].Y-mark.Bottom(), mark.Y-ink[i].Bottom())
					if !onLetter || clearance < 0 || clearance > 0.3 {
						t.Errorf("%s, %+q: the mark at %.2v is not on %.2v", path, cluster, mark, ink[i])
					}
				}
			}
		}
	}
}

func TestAnAccentDrawnOverTheNextLetterIsMovedBack(t *testing.T) {
	// The font has only c, i and an accent that is drawn after its origin, as a letter is.
	sound := ownFamily(t, fonttest.Bundled(t, "noto-sans/Regular.ttf"), "").styles[0]
	data := fonttest.Edit(fonttest.Bundled(t, "noto-sans/Regular.ttf"), func(tables map[string][]byte) {
		delete(tables, "GPOS")
		delete(tables, "GSUB")
		tables["cmap"] = fonttest.Words(0, 1, 3, 10, 0, 12, 12, 0, 0, 52, 0, 0, 0, 3,
			0, 'c', 0, 'c', 0, int(sound.glyph('c')), 0, 'i', 0, 'i', 0, int(sound.glyph('i')), 0, 0x301, 0, 0x301, 0, int(sound.glyph('´')))
	})
	family := ownFamily(t, data, "")
	for _, spelt := range []string{"ćc", "c\u0301c"} {
		p := shapeIn(family, spelt)
		if ink := inkOfGlyphs(t, p); ink[1].X < ink[0].X || ink[1].Right() > ink[0].Right() || ink[1].Bottom() > ink[0].Y {
			t.Errorf("%+q: the accent at %.2v is not over %.2v", spelt, ink[1], ink[0])
		}
		if want := shapeIn(family, "cc").MaxWidth(); p.MaxWidth() != want {
			t.Errorf("%+q is %g wide, want %g", spelt, p.MaxWidth(), want)
		}
	}
	// The font has no i without its dot.
	if p := shapeIn(family, "ií"); len(fontNames(p)) != 2 || !slices.Equal(p.Borrowed(), []Borrowed{{Letter: "í", Font: "my.ttf"}}) {
		t.Errorf("got the fonts %v, which lend %v", fontNames(p), p.Borrowed())
	}
}

func TestMarksThatAFontPlacesStayWhereTheyAre(t *testing.T) {
	for name, words := range map[string][]string{
		sans: {"q\u0301", "j\u0301", "X\u0308\u0301", "ę\u0301", "o\u0361o", "я\u0301"}, "alegreya": {"Việt", "ọ\u0300"},
		arabic: {"مُستشفى", "بِسْمِ", "اللَّهِ"}, hebrew: {"שָׁלוֹם", "בְּרֵאשִׁית"}, thai: {"น้ำที่", "ปู่", "ญี่ปุ่น"}, devanagari: {"क्षत्रिय", "पढ़ें", "हूँ"},
	} {
		family, _ := library.Family(name)
		s := library.NewShaper("en")
		for _, word := range words {
			first := []rune(word)[0]
			key := wordKey{text: word, rightToLeft: name == arabic || name == hebrew}
			s.runHarfBuzz(key, stretch{to: len(word), face: family.face(0), script: language.LookupScript(first)}, nil)
			want := slices.Clone(s.buffer.Pos)
			if placeMarks(s.buffer, family.styles[0], word); !slices.Equal(s.buffer.Pos, want) {
				t.Errorf("%s, %+q: got %v, want %v", name, word, s.buffer.Pos, want)
			}
		}
	}
}
