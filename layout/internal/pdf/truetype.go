package pdf

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// The reach of a line above and below its baseline, which a selection shows, in thousandths of an em.
const ascent, descent = 880, -220

// trueType returns a font file whose glyph numbers are the subset's codes, whatever the source's format.
func (s *subset) trueType() []byte {
	// The missing glyph and the blank come first.
	glyphs := []*glyph{{grid: 1}, {grid: 1}}
	size := 0
	for _, symbol := range s.symbols {
		glyphs = append(glyphs, symbol.glyph)
		size += len(symbol.glyph.data) + 1
	}

	glyf := make([]byte, 0, size)
	loca := make([]byte, 4, 4*len(glyphs)+4)
	var hmtx []byte
	var widest, points, contours int
	for _, g := range glyphs {
		glyf = padded(append(glyf, g.data...), 2)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		hmtx = appendWords(hmtx, g.advance/g.grid, g.box.xMin)
		widest, points, contours = max(widest, g.advance/g.grid), max(points, g.points), max(contours, g.contours)
	}

	em, box := s.unitsPerEm, s.box
	head := appendWords(nil,
		1, 0, 1, 0, 0, 0, // version, revision, checksum
		0x5F0F, 0x3CF5, 3, em, // magic number, flags
		0, 0, 0, 0, 0, 0, 0, 0, // dates
		box.xMin, box.yMin, box.xMax, box.yMax,
		0, 8, 2, 1, 0) // style, smallest size, direction, long offsets, format
	hhea := appendWords(nil,
		1, 0, em*ascent/1000, em*descent/1000, 0, // version, ascent, descent, line gap
		widest, box.xMin, 0, box.xMax,
		1, 0, 0, 0, 0, 0, 0, 0, len(glyphs)) // an upright caret, reserved words, format
	maxp := appendWords(nil, 1, 0, len(glyphs), points, contours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)
	post := append(appendWords(nil, 3, 0), make([]byte, 28)...)
	// Some readers refuse an empty table, which a font of only spaces would have.
	glyf = append(glyf, 0, 0)

	return fontFile([]table{
		{"cmap", cmapTable(len(glyphs) - blankCode)}, {"glyf", glyf}, {"head", head}, {"hhea", hhea}, {"hmtx", hmtx},
		{"loca", loca}, {"maxp", maxp}, {"name", appendWords(nil, 0, 0, 6)}, {"post", post},
	})
}

// cmapTable gives private characters to count glyphs from the blank on. Pages name glyphs by number,
// but some programs refuse a font that has no such table.
func cmapTable(count int) []byte {
	const first = 0xE000
	return appendWords(nil,
		0, 1, 3, 1, 0, 12, // one subtable, for Windows Unicode, at offset 12
		4, 32, 0, // format, length, language
		4, 4, 1, 0, // search hints for two segments: ours and the closing one
		first+count-1, 0xFFFF, 0, // ends
		first, 0xFFFF, // starts
		blankCode-first, 1, // from character to glyph
		0, 0) // no list of glyphs
}

type table struct {
	tag     string
	content []byte
}

// fontFile joins tables that are in order of tag. go-text's writer would not align them.
func fontFile(tables []table) []byte {
	const headerSize, entrySize = 12, 16
	power := bits.Len(uint(len(tables))) - 1
	file := appendWords(nil, 1, 0, len(tables), entrySize<<power, power, entrySize*(len(tables)-1<<power))
	file = append(file, make([]byte, entrySize*len(tables))...)
	head := 0
	for i, t := range tables {
		start := len(file)
		file = padded(append(file, t.content...), 4)
		entry := file[headerSize+entrySize*i:]
		copy(entry, t.tag)
		binary.BigEndian.PutUint32(entry[4:], checksum(file[start:]))
		binary.BigEndian.PutUint32(entry[8:], uint32(start))
		binary.BigEndian.PutUint32(entry[12:], uint32(len(t.content)))
		if t.tag == "head" {
			head = start
		}
	}
	binary.BigEndian.PutUint32(file[head+8:], fileChecksum-checksum(file))
	return file
}

// fileChecksum is what every font file adds up to.
const fileChecksum = 0xB1B0AFBA

func checksum(data []byte) (sum uint32) {
	for word := range slices.Chunk(data, 4) {
		sum += binary.BigEndian.Uint32(word)
	}
	return sum
}

// padded fills up to a multiple of size, which is a power of two.
func padded(b []byte, size int) []byte { return append(b, make([]byte, -len(b)&(size-1))...) }

// appendWords appends 16-bit numbers, signed or not.
func appendWords(b []byte, words ...int) []byte {
	for _, word := range words {
		b = binary.BigEndian.AppendUint16(b, uint16(word))
	}
	return b
}
