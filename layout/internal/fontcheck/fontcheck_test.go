package fontcheck_test

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/pnpress/pnpress/layout/internal/fontcheck"
	"github.com/pnpress/pnpress/layout/internal/fontcheck/fonttest"
)

type tables = map[string][]byte

func open(t *testing.T, data []byte, face string) *fontcheck.Font {
	t.Helper()
	font, err := fontcheck.Open(data, face)
	if err != nil {
		t.Fatal(err)
	}
	return font
}

// withGlyphs gives a font the outlines that glyph returns.
func withGlyphs(t tables, glyph func(id int) []byte) {
	t["glyf"], t["loca"], t["head"][51] = nil, make([]byte, 4), 1
	for id := range int(binary.BigEndian.Uint16(t["maxp"][4:])) {
		t["glyf"] = append(t["glyf"], glyph(id)...)
		t["loca"] = binary.BigEndian.AppendUint32(t["loca"], uint32(len(t["glyf"])))
	}
}

func TestRefusals(t *testing.T) {
	words := fonttest.Words
	edit := func(change func(tables)) []byte { return fonttest.Edit(goregular.TTF, change) }
	flipped := slices.Clone(goregular.TTF)
	flipped[len(flipped)/3] ^= 1
	// Each of 30,000 lookups is the same one, and so is each of its 30,000 subtables.
	const n = 30000
	unfolding := slices.Concat(words(1, 0, 0, 0, 10, n), bytes.Repeat(words(2+2*n), n), words(1, 0, n), bytes.Repeat(words(6+2*n), n), words(1, 6, 0, 1, 0))
	for _, c := range []struct {
		name, want string
		data       []byte
	}{
		{"empty", "not a TTF", nil},
		{"web page", "not a TTF", []byte("<!doctype html>")},
		{"WOFF", "web font", []byte("wOFF\x00\x01\x00\x00")},
		{"WOFF2", "web font", []byte("wOF2OTTO")},
		{"PFA", "Type 1", []byte("%!PS-AdobeFont-1.0")},
		{"PFB", "Type 1", []byte("\x80\x01\x10\x00\x00\x00%!")},
		{"ZIP", "ZIP", []byte("PK\x03\x04")},
		{"truncated", "cut short", goregular.TTF[:len(goregular.TTF)-9]},
		{"one bit", "checksum", flipped},
		{"many faces", "claims to hold", []byte("ttcf\x00\x01\x00\x00\xff\xff\xff\xff")},
		{"no face chosen", "holds 2 fonts", fonttest.Collection(goregular.TTF, gobold.TTF)},
		{"bitmaps", "no outlines to print", edit(func(t tables) { t["EBDT"] = t["glyf"]; delete(t, "glyf") })},
		{"colours", "no outlines to print", edit(func(t tables) {
			t["COLR"] = words(0, 0)
			withGlyphs(t, func(int) []byte { return words(0, 0, 0, 0, 0) })
		})},
		{"CFF2", "variable font", edit(func(t tables) { t["CFF2"] = t["glyf"]; delete(t, "glyf") })},
		{"no widths", "no hmtx", edit(func(t tables) { delete(t, "hmtx") })},
		{"no em", "0 units", edit(func(t tables) { clear(t["head"][18:20]) })},
		{"glyph out of range", "no glyph where U+0041", fonttest.Mapping(goregular.TTF, 'A', 1, 60000)},
		{"outline cut short", "cannot be drawn", edit(func(t tables) { withGlyphs(t, func(int) []byte { return words(1, 0, 0, 9, 9, 40, 0) }) })},
		{"glyph made of itself", "too large", edit(func(t tables) { withGlyphs(t, func(id int) []byte { return words(-1, 0, 0, 0, 0, 2, id, 0) }) })},
		{"glyphs that multiply", "too large", edit(func(t tables) {
			withGlyphs(t, func(id int) []byte {
				if id > 4 {
					return nil
				}
				return slices.Concat(words(-1, 0, 0, 0, 0), bytes.Repeat(words(0x22, id+1, 0), 60), words(2, id+1, 0))
			})
		})},
		{"lookups that multiply", "GSUB table", edit(func(t tables) { t["GSUB"] = unfolding })},
	} {
		_, err := fontcheck.Open(c.data, "")
		if cause, ok := err.(*fontcheck.Error); !ok || !strings.Contains(cause.Reason, c.want) || cause.Hint == "" {
			t.Errorf("%s: got %v, want %q and a hint", c.name, err, c.want)
		}
	}
}

func TestChoosingAFace(t *testing.T) {
	collection := fonttest.Collection(goregular.TTF, gobold.TTF)
	for face, want := range map[string]int{"1": 1, "2": 2, "go bold": 2, "Go-Bold": 2, "Go Regular": 1} {
		if got := open(t, collection, face).Face; got != want {
			t.Errorf("%s is face %d, want %d", face, got, want)
		}
	}
	_, err := fontcheck.Open(collection, "3")
	if cause, ok := err.(*fontcheck.Error); !ok || !strings.HasSuffix(cause.Hint, `1 "Go Regular", 2 "Go Bold"`) {
		t.Errorf("got %#v", err)
	}
}

func TestABlankGlyphIsNoLetter(t *testing.T) {
	space := int(open(t, goregular.TTF, "").Glyph(' '))
	font := open(t, fonttest.Mapping(goregular.TTF, 'A', 2, space), "")
	if font.Glyph('A') != 0 || font.Glyph('B') == 0 {
		t.Errorf("A is glyph %d and B is glyph %d", font.Glyph('A'), font.Glyph('B'))
	}
}

func TestASymbolFontAnswersToTheKeyboard(t *testing.T) {
	font := open(t, fonttest.Edit(goregular.TTF, func(t tables) {
		t["cmap"] = fonttest.Words(0, 1, 3, 0, 0, 12, 6, 12, 0, 0xF041, 1, 40)
	}), "")
	if font.Glyph('A') != 40 {
		t.Errorf("A is glyph %d", font.Glyph('A'))
	}
}
