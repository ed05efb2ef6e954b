package pdf

import (
	"encoding/binary"

	"github.com/go-text/typesetting/font/opentype"
)

// trueType returns a font file that maps the subset's codes to its glyphs. gofpdf takes nothing
// else, and given this it needs to know nothing of scripts, shaping or the source's format.
func (s *subset) trueType() []byte {
	// Glyph 0 is the missing glyph and glyph 1 the blank.
	glyphs := []*glyph{{grid: 1}, {grid: 1}}
	numbers := make(map[*glyph]int, len(s.symbols))
	byCode := make([]int, s.symbols[len(s.symbols)-1].code-blankCode+1)
	byCode[0] = 1
	size := 0
	for _, symbol := range s.symbols {
		if numbers[symbol.glyph] == 0 {
			numbers[symbol.glyph] = len(glyphs)
			glyphs = append(glyphs, symbol.glyph)
			size += len(symbol.glyph.data)
		}
		byCode[symbol.code-blankCode] = numbers[symbol.glyph]
	}

	// gofpdf pads each glyph as it copies it, so none is padded here.
	glyf := make([]byte, 0, size)
	loca := make([]byte, 4, 4*len(glyphs)+4)
	var hmtx []byte
	var box glyphBox
	var widest, points, contours int
	for _, g := range glyphs {
		glyf = append(glyf, g.data...)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		box = box.union(g.box)
		hmtx = appendWords(hmtx, g.advance/g.grid, g.box.xMin)
		widest, points, contours = max(widest, g.advance/g.grid), max(points, g.points), max(contours, g.contours)
	}

	em := s.unitsPerEm
	head := appendWords(nil,
		1, 0, 1, 0, 0, 0, // version, revision, checksum
		0x5F0F, 0x3CF5, 3, em, // magic number, flags
		0, 0, 0, 0, 0, 0, 0, 0, // dates
		box.xMin, box.yMin, box.xMax, box.yMax,
		0, 8, 2, 1, 0) // style, smallest size, direction, long offsets, format
	hhea := appendWords(nil,
		1, 0, em*88/100, -em*22/100, 0, // version, then the ascent and descent that a selection shows
		widest, box.xMin, 0, box.xMax,
		1, 0, 0, 0, 0, 0, 0, 0, len(glyphs)) // an upright caret, reserved words, format
	maxp := appendWords(nil, 1, 0, len(glyphs), points, contours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)
	post := append(appendWords(nil, 3, 0), make([]byte, 28)...)

	table := func(tag string, content []byte) opentype.Table {
		return opentype.Table{Tag: opentype.MustNewTag(tag), Content: content}
	}
	return opentype.WriteTTF([]opentype.Table{
		table("cmap", cmapTable(byCode)), table("glyf", glyf), table("head", head),
		table("hhea", hhea), table("hmtx", hmtx), table("loca", loca), table("maxp", maxp),
		table("name", appendWords(nil, 0, 0, 6, 0)), table("post", post),
	})
}

// cmapTable maps the codes from blankCode up to glyph numbers, as one segment of format 4.
func cmapTable(byCode []int) []byte {
	b := appendWords(nil,
		0, 1, 3, 1, 0, 12, // one subtable, for Windows Unicode, at offset 12
		4, 32+2*len(byCode), 0, // format, length, language
		4, 4, 1, 0, // search hints for two segments: ours and the closing one
		blankCode+len(byCode)-1, 0xFFFF, 0, // ends
		blankCode, 0xFFFF, // starts
		0, 1, // deltas
		4, 0) // offsets to the glyph numbers
	return appendWords(b, byCode...)
}

// appendWords appends 16-bit numbers, signed or not.
func appendWords(b []byte, words ...int) []byte {
	for _, word := range words {
		b = binary.BigEndian.AppendUint16(b, uint16(word))
	}
	return b
}
