package text

import (
	"math"
	"testing"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"github.com/pnpress/pnpress/fonts"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// go-text's own reader is the second opinion on sfnt's, composite glyphs included.
func TestGlyphsMatchAFullParse(t *testing.T) {
	for _, name := range FamilyNames() {
		family, _ := library.Family(name)
		for e, f := range family.styles {
			if f == nil {
				continue
			}
			file, err := fonts.Files().Open(name + "/" + styleNames[e] + ".ttf")
			if err != nil {
				t.Fatal(err)
			}
			full, err := gotext.ParseTTF(file.(opentype.Resource))
			if err != nil {
				t.Fatal(err)
			}
			for chars := full.Cmap.Iter(); chars.Next(); {
				if r, id := chars.Char(); f.glyph(r) != uint16(id) {
					t.Fatalf("%s: %U is glyph %d, want %d", f.name, r, f.glyph(r), id)
				}
			}
			step := 1
			if family.kind == eastAsian {
				step = 17
			}
			for id := 0; id < f.glyphs().NumGlyphs(); id += step {
				if got, want := f.Advance(uint16(id)), full.HorizontalAdvance(gotext.GID(id)); float32(got) != want {
					t.Fatalf("%s: glyph %d advances %d, want %g", f.name, id, got, want)
				}
				var got, want []frame.Vec
				for _, s := range f.Outline(uint16(id)) {
					got = append(got, s.Points()...)
				}
				for _, s := range full.GlyphData(gotext.GID(id)).(gotext.GlyphOutline).Segments {
					for _, p := range s.ArgsSlice() {
						want = append(want, frame.Vec{X: float64(p.X), Y: float64(-p.Y)})
					}
				}
				if !samePoints(got, want) || !samePoints(want, got) {
					t.Errorf("%s: glyph %d has the wrong outline", f.name, id)
					break
				}
			}
		}
	}
}

// samePoints reports whether each of a is within rounding of one of b.
func samePoints(a, b []frame.Vec) bool {
	at := 0
	for _, p := range a {
		for tries := 0; len(b) == 0 || math.Abs(p.X-b[at].X) > 1.5 || math.Abs(p.Y-b[at].Y) > 1.5; tries++ {
			if tries == len(b) {
				return false
			}
			at = (at + 1) % len(b)
		}
	}
	return true
}
