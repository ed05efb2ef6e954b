package pdf

import (
	"cmp"
	"context"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
)

// encode makes the subset's name and streams, once its glyphs are encoded.
func (s *subset) encode(ctx context.Context) (err error) {
	for _, symbol := range s.symbols {
		s.box = s.box.union(symbol.glyph.box)
	}
	file := s.trueType()
	s.fileSize, s.toUnicode = len(file), deflate(s.unicodeMap())
	s.name = fmt.Sprintf("%s+%.100s", subsetTag(file, s.number), notInName.ReplaceAllString(s.font.source.Name(), "-"))
	s.file, err = deflateLarge(ctx, file)
	return err
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9-]`)

// subsetTag returns the six capitals that mark a font as partial. They follow from its content, since
// a program that joins PDFs may take two fonts of one name for the same.
func subsetTag(file []byte, number int) string {
	var tag [6]byte
	sum := crc32.ChecksumIEEE(file) + uint32(number)
	for i := range tag {
		tag[i], sum = 'A'+byte(sum%26), sum/26
	}
	return string(tag[:])
}

// addFont writes the objects of a subset, and returns the number of the one that pages name.
func (u *update) addFont(s *subset) int {
	file := u.add(stream(fmt.Sprintf("/Length1 %d", s.fileSize), s.file))
	descriptor := u.add(fmt.Sprintf(
		"<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox[%d %d %d %d]/ItalicAngle 0/Ascent %d/Descent %d/CapHeight 700/StemV 80/FontFile2 %d 0 R>>",
		s.name, s.thousandths(s.box.xMin), s.thousandths(s.box.yMin), s.thousandths(s.box.xMax), s.thousandths(s.box.yMax),
		ascent, descent, file))
	glyphs := u.add(fmt.Sprintf(
		"<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"+
			"/FontDescriptor %d 0 R/CIDToGIDMap/Identity/W[%s]>>", s.name, descriptor, s.widths()))
	return u.add(fmt.Sprintf("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>",
		s.name, glyphs, u.add(stream("", s.toUnicode))))
}

// widths gives the first code, the last code and the width of each run of equally wide symbols.
func (s *subset) widths() []byte {
	b := fmt.Appendf(nil, "%d %[1]d 0", blankCode)
	for rest := s.symbols; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].width == rest[0].width {
			n++
		}
		b = fmt.Appendf(b, " %d %d %d", rest[0].code, rest[n-1].code, rest[0].width)
		rest = rest[n:]
	}
	return b
}

const (
	toUnicodeStart = `/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
`
	toUnicodeEnd = `endcmap
CMapName currentdict /CMap defineresource pop
end
end
`
	// toUnicodeBlock is the most entries that a CMap allows in one block.
	toUnicodeBlock = 100
)

// noText stands for a glyph whose text another glyph of its cluster carries. Given nothing at all,
// pdf.js takes the glyph's code for a letter; this word joiner it leaves out.
const noText = "\u2060"

// unicodeMap returns the map from codes to text.
func (s *subset) unicodeMap() []byte {
	b := []byte(toUnicodeStart)
	var units []byte
	for block := range slices.Chunk(slices.Concat([]*symbol{{code: blankCode}}, s.symbols), toUnicodeBlock) {
		b = fmt.Appendf(b, "%d beginbfchar\n", len(block))
		for _, symbol := range block {
			units = appendUTF16(units[:0], cmp.Or(symbol.text, noText))
			b = hex.AppendEncode(append(b, '<'), []byte{byte(symbol.code >> 8), byte(symbol.code)})
			b = append(hex.AppendEncode(append(b, "><"...), units), ">\n"...)
		}
		b = append(b, "endbfchar\n"...)
	}
	return append(b, toUnicodeEnd...)
}
