// Package fonttest makes font files for tests, sound and faulty, out of existing ones.
package fonttest

import (
	"encoding/binary"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/fonts"
)

var order = binary.BigEndian

// Bundled returns a bundled font, such as "noto-sans/Bold.ttf".
func Bundled(t testing.TB, path string) []byte {
	t.Helper()
	data, err := fs.ReadFile(fonts.Files(), path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// CFF returns an OpenType font with PostScript outlines for 0, 1, Q and 中.
func CFF(t testing.TB) []byte {
	return fromModule(t, "golang.org/x/image", "font/testdata/CFFTest.otf")
}

// Small returns a TrueType font of two kilobytes, with compound glyphs.
func Small(t testing.TB) []byte {
	return fromModule(t, "golang.org/x/image", "font/testdata/glyfTest.ttf")
}

// Variable returns a copy of a font with a weight axis, and the GDEF of a variable font.
func Variable(font []byte) []byte {
	return Edit(font, func(tables map[string][]byte) {
		tables["fvar"] = slices.Concat(Words(1, 0, 16, 2, 1, 20, 0, 8), []byte("wght"), Words(100, 0, 400, 0, 900, 0, 0, 256))
		tables["GDEF"] = Words(1, 3, 0, 0, 0, 0, 0, 0, 18, 1, 0, 8, 0, 1, 1, 0, 0x4000, 0x4000)
	})
}

func fromModule(t testing.TB, module, path string) []byte {
	t.Helper()
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", module).Output()
	if err != nil {
		t.Skipf("the go command cannot find %s: %v", module, err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), path))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Edit returns a copy of a font with its tables changed, and with no checksums to give that away.
func Edit(font []byte, change func(tables map[string][]byte)) []byte {
	tables := map[string][]byte{}
	for i := range int(order.Uint16(font[4:])) {
		entry := font[12+16*i:]
		tables[string(entry[:4])] = slices.Clone(font[order.Uint32(entry[8:]):][:order.Uint32(entry[12:])])
	}
	change(tables)
	file := make([]byte, 12+16*len(tables))
	copy(file, font[:4])
	order.PutUint16(file[4:], uint16(len(tables)))
	for i, tag := range slices.Sorted(maps.Keys(tables)) {
		copy(file[12+16*i:], tag)
		order.PutUint32(file[20+16*i:], uint32(len(file)))
		order.PutUint32(file[24+16*i:], uint32(len(tables[tag])))
		file = append(append(file, tables[tag]...), make([]byte, -len(tables[tag])&3)...)
	}
	return file
}

// Collection returns a TTC file of the fonts.
func Collection(fonts ...[]byte) []byte {
	file := order.AppendUint32([]byte("ttcf\x00\x01\x00\x00"), uint32(len(fonts)))
	file = append(file, make([]byte, 4*len(fonts))...)
	for n, font := range fonts {
		start := len(file)
		order.PutUint32(file[12+4*n:], uint32(start))
		file = append(append(file, font...), make([]byte, -len(font)&3)...)
		for i := range int(order.Uint16(font[4:])) {
			offset := file[start+20+16*i:]
			order.PutUint32(offset, order.Uint32(offset)+uint32(start))
		}
	}
	return file
}

// Words spells 16-bit numbers.
func Words(words ...int) (b []byte) {
	for _, word := range words {
		b = order.AppendUint16(b, uint16(word))
	}
	return b
}

// Mapping returns a copy of a font whose only characters are the count from first on, which take
// its glyphs from glyph on.
func Mapping(font []byte, first rune, count, glyph int) []byte {
	return Edit(font, func(tables map[string][]byte) {
		tables["cmap"] = Words(0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1)
		for _, n := range []int{int(first), int(first) + count - 1, glyph} {
			tables["cmap"] = order.AppendUint32(tables["cmap"], uint32(n))
		}
	})
}
