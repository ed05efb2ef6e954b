// Package fontcheck stands between a deck's font file and the libraries that read fonts. It checks
// the file's bounds, counts and outlines, and hands on only the tables that printing needs.
package fontcheck

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"unicode"

	"golang.org/x/image/font/sfnt"
)

// An Error says why a font cannot be used, in words for the deck's author.
type Error struct{ Reason, Hint string }

func (e *Error) Error() string { return e.Reason }

const convertHint = "use the font's TTF or OTF file, which its maker may call the desktop version"

// Damaged returns the error for a fault in a font's data.
func Damaged(format string, args ...any) *Error {
	return &Error{"it is damaged: " + fmt.Sprintf(format, args...), "download or export the font again"}
}

// Guard runs code that reads a part of a font, and turns a panic in it into an error.
func Guard(part string, read func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = Damaged("its %s cannot be read", part)
		}
	}()
	return read()
}

// A Font is one face that has passed the checks. It is safe for concurrent use.
type Font struct {
	// Name is the PostScript name, as the file spells it. It may be empty.
	Name string
	// Face is the font's place in its file, from 1.
	Face int
	// Glyphs holds the widths, and any TrueType outlines.
	Glyphs *sfnt.Font
	// Shaping is a font file of the tables that shaping needs. Its character map is empty: use Glyph.
	Shaping []byte
	// Substitutions and Positionings count the lookups of GSUB and GPOS.
	Substitutions, Positionings int
	// Characters lists what the font can print.
	Characters []rune
	// Unsupported counts the sound glyphs that are built in a way that cannot be drawn.
	Unsupported int
	// NoEmbedding and NoSubsetting tell that the maker forbids a PDF to hold the outlines, or only some.
	NoEmbedding, NoSubsetting bool

	compact *compactFont
	states  []State
	glyphs  map[rune]uint16
}

// Glyph returns a character's glyph, or 0 if the font has none that shows it.
func (f *Font) Glyph(r rune) uint16 { return f.glyphs[r] }

// Open checks a TTF, OTF or TTC file. face is a name or a number from 1, and may be empty unless
// the file has several. Every error is an *Error.
func Open(data []byte, face string) (*Font, error) {
	f := &Font{}
	err := Guard("tables", func() error {
		t, number, err := readFace(data, face)
		if err != nil {
			return err
		}
		f.Name, f.Face = t.name(postScriptName), number
		f.readPermissions(t["OS/2"])
		if err := t.checkKind(); err != nil {
			return err
		}
		if err := t.checkMetrics(); err != nil {
			return err
		}
		if err := Guard("outlines", func() error { return f.readOutlines(t) }); err != nil {
			return err
		}
		if err := f.readCharacters(t); err != nil {
			return err
		}
		return f.readShaping(t)
	})
	if err != nil {
		return nil, err
	}
	return f, nil
}

var errColour = &Error{"it has only coloured or bitmap pictures, and no outlines to print", "use the font's plain outline version"}

func (t tables) has(tags ...string) bool {
	return slices.ContainsFunc(tags, func(tag string) bool { return len(t[tag]) > 0 })
}

func (t tables) hasPictures() bool { return t.has("COLR", "SVG ", "sbix", "CBDT", "EBDT", "bdat") }

func (t tables) checkKind() error {
	switch {
	case t.has("glyf", "CFF "):
	case t.has("CFF2"):
		return &Error{"it is a variable font of a kind (CFF2) that cannot be printed", "use one of the font's static files, or its variable TTF"}
	case t.hasPictures():
		return errColour
	default:
		return Damaged("it has no outlines")
	}
	for _, tag := range []string{"cmap", "head", "hhea", "hmtx", "maxp"} {
		if !t.has(tag) {
			return Damaged("it has no %s table", tag)
		}
	}
	return nil
}

// checkMetrics also trims the spare bytes that some font editors leave, and sfnt refuses.
func (t tables) checkMetrics() error {
	t["head"], t["hhea"] = t["head"][:54], t["hhea"][:36]
	if em := u16(t["head"], 18); em < 16 || em > 16384 {
		return Damaged("its letters are %d units high", em)
	}
	glyphs, widths := u16(t["maxp"], 4), u16(t["hhea"], 34)
	if widths == 0 || widths > glyphs || len(t["hmtx"]) < 4*widths {
		return Damaged("its widths do not match its glyphs")
	}
	hmtx := make([]byte, 4*widths+2*(glyphs-widths))
	copy(hmtx, t["hmtx"])
	t["hmtx"] = hmtx
	return nil
}

// readPermissions reads fsType. Of its lowest four bits the most generous holds, and the higher ones
// have a meaning from version 2 of the table on.
func (f *Font) readPermissions(table []byte) {
	const usage, restricted, noSubsetting, bitmapsOnly = 0x000E, 0x0002, 0x0100, 0x0200
	if len(table) < 10 {
		return
	}
	fsType := u16(table, 8)
	if u16(table, 0) < 2 {
		fsType &= usage
	}
	f.NoEmbedding = fsType&usage == restricted || fsType&bitmapsOnly != 0
	f.NoSubsetting = fsType&noSubsetting != 0
}

// readCharacters leaves out a character whose glyph is blank or cannot be drawn, so that another
// font prints it. Trial versions of fonts blank their digits and accents.
func (f *Font) readCharacters(t tables) error {
	// A symbol font keeps what the keyboard types at U+F020 and up.
	const symbolPage = 0xF000
	symbolic, last := false, rune(0xFFFE)
	for i := range u16(t["cmap"], 2) {
		symbolic = symbolic || u32(t["cmap"], 4+8*i) == 3<<16
		if at := u32(t["cmap"], 8+8*i); at+2 <= len(t["cmap"]) && u16(t["cmap"], at) == 12 {
			last = unicode.MaxRune
		}
	}
	f.glyphs = map[rune]uint16{}
	var buffer sfnt.Buffer
	inked, blank := 0, 0
	for r := ' '; r <= last; r++ {
		id, err := f.Glyphs.GlyphIndex(&buffer, r)
		if id == 0 && symbolic && r <= 0xFF {
			id, err = f.Glyphs.GlyphIndex(&buffer, symbolPage+r)
		}
		switch state := f.State(uint32(id)); {
		case r == 0xFFFF: // closes a character map, often carelessly
		case err != nil || int(id) >= len(f.states):
			return Damaged("it has no glyph where %U should be", r)
		case id == 0 || state == Unusable:
		case state == Blank && LeavesInk(r):
			blank++
		default:
			f.glyphs[r], f.Characters = uint16(id), append(f.Characters, r)
			if state == Inked {
				inked++
			}
		}
	}
	if t.hasPictures() && blank >= inked {
		return errColour
	} else if inked == 0 {
		return Damaged("it has no characters")
	}
	return nil
}

// LeavesInk reports whether a character must show on paper.
func LeavesInk(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille && !unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// assemble writes a font file of the tables that have these tags.
func (t tables) assemble(signature string, tags ...string) []byte {
	tags = slices.DeleteFunc(slices.Sorted(slices.Values(tags)), func(tag string) bool { return !t.has(tag) })
	file := make([]byte, headerSize+entrySize*len(tags))
	copy(file, signature)
	binary.BigEndian.PutUint16(file[4:], uint16(len(tags)))
	for i, tag := range tags {
		entry := file[headerSize+entrySize*i:]
		copy(entry, tag)
		binary.BigEndian.PutUint32(entry[8:], uint32(len(file)))
		binary.BigEndian.PutUint32(entry[12:], uint32(len(t[tag])))
		file = append(append(file, t[tag]...), bytes.Repeat([]byte{0}, -len(t[tag])&3)...)
	}
	return file
}

// u16 and u32 panic beyond the end, which Guard reports.
func u16(b []byte, at int) int { return int(binary.BigEndian.Uint16(b[at:])) }
func u32(b []byte, at int) int { return int(binary.BigEndian.Uint32(b[at:])) }
