package text

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/pnpress/pnpress/layout/internal/fontcheck"
	"github.com/pnpress/pnpress/layout/internal/fontcheck/fonttest"
)

func ownFamily(t *testing.T, data []byte, face string) *Family {
	t.Helper()
	f, err := library.LoadFont(data, face, "my.ttf")
	if err != nil {
		t.Fatal(err)
	}
	return NewFamily([4]*OwnFont{f})
}

func shapeIn(family *Family, text string) *Paragraph {
	return library.NewShaper("en").Shape([]Span{{Text: text, Family: family}})
}

func fontNames(p *Paragraph) (names []string) {
	for _, text := range texts(draw(p)) {
		names = append(names, strings.Split(text.Font.Name(), "-")[0])
	}
	return names
}

func TestABundledFileShapesTheSameAsAnOwnFont(t *testing.T) {
	for name, sample := range map[string]string{
		"alegreya": "AVoffice Việt", arabic: "مُستشفى", devanagari: "क्षत्रिय", thai: "น้ำที่", hebrew: "שָׁלוֹם", japanese: "日本語。",
	} {
		family, _ := library.Family(name)
		own := ownFamily(t, fonttest.Bundled(t, name+"/Regular.ttf"), "")
		got, want := texts(draw(shapeIn(own, sample)))[0], texts(draw(shapeIn(family, sample)))[0]
		if !slices.Equal(got.Glyphs, want.Glyphs) || !reflect.DeepEqual(got.Font.Outline(got.Glyphs[0].ID), want.Font.Outline(want.Glyphs[0].ID)) {
			t.Errorf("%s: got %v, want %v", name, got.Glyphs, want.Glyphs)
		}
		if IsBundled(got.Font) || !IsBundled(want.Font) || own.kind != family.kind {
			t.Errorf("%s is taken for the wrong kind of font", name)
		}
	}
}

func TestOwnFontsAndFallback(t *testing.T) {
	own, cherokee := ownFamily(t, goregular.TTF, ""), ownFamily(t, fonttest.Mapping(gobold.TTF, 'Ꭰ', 1, 40), "")
	spares := []*Family{own, cherokee}
	for family, want := range map[*Family][]string{
		WithSpares(own, spares): {"GoRegular", "NotoSansTC", "Go"},
		WithSpares(nil, spares): {"NotoSans", "NotoSansTC", "Go"},
	} {
		if p := shapeIn(family, "a中Ꭰ"); !slices.Equal(fontNames(p), want) || len(p.Missing()) > 0 {
			t.Errorf("got %v without %v, want %v", fontNames(p), p.Missing(), want)
		}
	}
	if len(shape("en", "Ꭰ").Missing()) != 1 {
		t.Error("a deck's font stayed in the library")
	}
	imitated := texts(draw(library.NewShaper("en").Shape([]Span{{Text: "a", Family: own, Bold: true, Italic: true}})))[0]
	if imitated.Embolden == 0 || imitated.Slant == 0 {
		t.Errorf("bold italic is not imitated: %+v", imitated)
	}
}

func TestNamesFollowContent(t *testing.T) {
	name := func(data []byte, face string) string { return ownFamily(t, data, face).styles[0].name }
	wider := fonttest.Edit(goregular.TTF, func(tables map[string][]byte) { tables["hmtx"][161]++ })
	both := fonttest.Collection(goregular.TTF, wider)
	if name(goregular.TTF, "") != name(goregular.TTF, "1") || name(goregular.TTF, "") == name(wider, "") || name(both, "1") == name(both, "2") {
		t.Error("names must be equal just when files and faces are")
	}
}

func TestMathematicalSignsAreBundled(t *testing.T) {
	if p := shape("en", "↻↺⟶∗≤≥"); !slices.Equal(fontNames(p), []string{"NotoSansMath"}) || len(p.Missing()) > 0 {
		t.Errorf("got %v without %v", fontNames(p), p.Missing())
	}
}

func TestASubstitutionThatLosesALetterIsReported(t *testing.T) {
	sound := ownFamily(t, goregular.TTF, "").styles[0]
	for _, result := range []uint16{0, sound.glyph(' '), 60000} {
		data := fonttest.Edit(goregular.TTF, func(tables map[string][]byte) {
			tables["GSUB"] = slices.Concat(fonttest.Words(1, 0, 10, 30, 44, 1), []byte("latn"), fonttest.Words(8, 4, 0, 0, -1, 1, 0, 1),
				[]byte("ccmp"), fonttest.Words(8, 0, 1, 0, 1, 4, 1, 0, 1, 8, 2, 8, 1, int(result), 1, 1, int(sound.glyph('a'))))
		})
		if got := shapeIn(ownFamily(t, data, ""), "b a").Missing(); !slices.Equal(got, []Missing{{Rune: 'a', FaultyFont: "my.ttf"}}) {
			t.Errorf("with glyph %d: got %v", result, got)
		}
	}
}

// tryFont loads, shapes and draws. It fails if that takes much memory or a letter is lost unreported.
func tryFont(t *testing.T, data []byte) (loaded bool, allocated uint64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f, err := library.LoadFont(data, "1", "my.ttf")
	if _, ok := err.(*fontcheck.Error); err != nil && !ok {
		t.Fatalf("the error %v has no hint", err)
	}
	if err == nil {
		for _, word := range strings.Fields("AVoffice 0 1 Q 6 9 中 שָׁלוֹם น้ำที่ مُستشفى क्षत्रिय") {
			p, segments := shapeIn(NewFamily([4]*OwnFont{f}), word), 0
			for _, text := range texts(draw(p)) {
				for _, g := range text.Glyphs {
					segments += len(text.Font.Outline(g.ID))
				}
			}
			if segments == 0 && len(p.Missing()) == 0 {
				t.Fatalf("%s is blank", word)
			}
		}
	}
	runtime.ReadMemStats(&after)
	if allocated = after.TotalAlloc - before.TotalAlloc; allocated > 512<<20 {
		t.Fatalf("a font of %d bytes took %d MB", len(data), allocated>>20)
	}
	return err == nil, allocated
}

func TestCorruptFonts(t *testing.T) {
	sources := [][]byte{fonttest.CFF(t), fonttest.Small(t)}
	for _, name := range []string{hebrew, thai, arabic, devanagari} {
		sources = append(sources, fonttest.Bundled(t, name+"/Regular.ttf"))
	}
	random := rand.New(rand.NewPCG(1, 2))
	const tries = 300
	refused, most := 0, uint64(0)
	for i := range tries {
		data := fonttest.Edit(sources[i%len(sources)], func(tables map[string][]byte) {
			tags := slices.DeleteFunc(slices.Sorted(maps.Keys(tables)), func(tag string) bool {
				return !strings.Contains("CFF GDEF GPOS GSUB cmap glyf head hhea loca maxp", tag)
			})
			table := tables[tags[random.IntN(len(tags))]]
			for range 1 + random.IntN(8) {
				table[random.IntN(1+random.IntN(len(table)))] = byte(random.IntN(256))
			}
		})
		loaded, allocated := tryFont(t, data)
		if most = max(most, allocated); !loaded {
			refused++
		}
	}
	if t.Logf("%d of %d refused; at most %d MB allocated", refused, tries, most>>20); refused == 0 || refused == tries {
		t.Error("the damage should reach both the check and the shaper")
	}
}

func FuzzOwnFont(f *testing.F) {
	seeds := [][]byte{fonttest.CFF(f), fonttest.Small(f), fonttest.Bundled(f, hebrew+"/Regular.ttf"), fonttest.Bundled(f, thai+"/Regular.ttf")}
	for i := range seeds {
		seeds[i] = fonttest.Edit(seeds[i], func(tables map[string][]byte) { delete(tables, "post"); delete(tables, "name") })
		f.Add(seeds[i])
	}
	f.Add(fonttest.Collection(seeds[0], seeds[1]))
	f.Fuzz(func(t *testing.T, data []byte) { tryFont(t, data) })
}
