package text

import (
	"bytes"
	"fmt"
	"slices"
	"sync"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/pnpress/pnpress/fonts"
	"github.com/pnpress/pnpress/layout/internal/fontcheck"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A font is one style of a family, read in two steps and no further than it is used. It
// implements frame.Font.
type font struct {
	name string
	// glyphs reads the character map, and outlines one at a time.
	glyphs func() *sfnt.Font
	// layout parses the tables that shaping needs, which costs far more.
	layout func() *gotext.Font
	// checked is set only for a deck's own font, whose outlines have all been drawn once.
	checked *fontcheck.Font
	// label is what the deck calls the font: its file, or its bundled family.
	label string
}

// bundledFont reads nothing yet. The file must be sound: a fault in it is taken for a bug.
func bundledFont(name, path string) *font {
	return &font{name: name, glyphs: readOnce(name, path, parseGlyphs), layout: readOnce(name, path, parseLayout)}
}

// readBeside has another core read a second font when this one is first needed. A card's bold title
// comes before its plain text, and all workers would otherwise wait for each font in turn.
func (f *font) readBeside(next *font) {
	read := f.glyphs
	f.glyphs = sync.OnceValue(func() *sfnt.Font {
		go func() {
			// A panic is kept by OnceValue, and comes again in the worker that needs this font.
			defer func() { _ = recover() }()
			next.glyphs()
			next.layout()
		}()
		return read()
	})
}

func readOnce[T any](name, path string, parse func(opentype.Resource) (T, error)) func() T {
	return sync.OnceValue(func() (parsed T) {
		file, err := fonts.Files().Open(path)
		if err == nil {
			parsed, err = parse(file.(opentype.Resource))
		}
		if err != nil {
			panic(fmt.Sprintf("text: font %s: %v", name, err))
		}
		return parsed
	})
}

func parseGlyphs(file opentype.Resource) (*sfnt.Font, error) { return sfnt.ParseReaderAt(file) }

// shapingTables is in the order of a font's table directory.
var shapingTables = [...]string{"GDEF", "GPOS", "GSUB", "OS/2", "cmap", "head", "hhea", "hmtx", "kern", "maxp"}

// parseLayout hands go-text a font without outlines, because it would parse every one of them.
func parseLayout(file opentype.Resource) (*gotext.Font, error) {
	whole, err := opentype.NewLoader(file)
	if err != nil {
		return nil, err
	}
	var tables []opentype.Table
	for _, name := range shapingTables {
		if tag := opentype.MustNewTag(name); whole.HasTable(tag) {
			content, err := whole.RawTable(tag)
			if err != nil {
				return nil, err
			}
			tables = append(tables, opentype.Table{Tag: tag, Content: content})
		}
	}
	part, err := opentype.NewLoader(bytes.NewReader(opentype.WriteTTF(tables)))
	if err != nil {
		return nil, err
	}
	return gotext.NewFont(part)
}

var sfntBuffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

// glyph returns 0 if the font lacks the character.
func (f *font) glyph(r rune) uint16 {
	if f.checked != nil {
		return f.checked.Glyph(r)
	}
	buffer := sfntBuffers.Get().(*sfnt.Buffer)
	defer sfntBuffers.Put(buffer)
	id, _ := f.glyphs().GlyphIndex(buffer, r)
	return uint16(id)
}

// Name differs between fonts whose files or faces differ.
func (f *font) Name() string { return f.name }

func (f *font) UnitsPerEm() int { return int(f.glyphs().UnitsPerEm()) }

// unscaled is the size at which the raw value of each of sfnt's results is in font units.
func (f *font) unscaled() fixed.Int26_6 { return fixed.Int26_6(f.UnitsPerEm()) }

func (f *font) Advance(glyph uint16) int {
	buffer := sfntBuffers.Get().(*sfnt.Buffer)
	defer sfntBuffers.Put(buffer)
	advance, _ := f.glyphs().GlyphAdvance(buffer, sfnt.GlyphIndex(glyph), f.unscaled(), 0)
	return int(advance)
}

func (f *font) Outline(glyph uint16) frame.Path { return f.AppendOutline(nil, glyph) }

func (f *font) AppendOutline(path frame.Path, glyph uint16) frame.Path {
	if f.checked != nil {
		if outline, ok := f.checked.PostScriptOutline(glyph); ok {
			return append(path, outline...)
		}
	}
	buffer := sfntBuffers.Get().(*sfnt.Buffer)
	defer sfntBuffers.Put(buffer)
	segments, err := f.glyphs().LoadGlyph(buffer, sfnt.GlyphIndex(glyph), f.unscaled(), nil)
	if err != nil || len(segments) == 0 {
		return path
	}
	size := len(segments)
	for _, s := range segments {
		if s.Op == sfnt.SegmentOpMoveTo {
			size++
		}
	}
	path = slices.Grow(path, size)
	at := func(p fixed.Point26_6) frame.Vec { return frame.Vec{X: float64(p.X), Y: float64(p.Y)} }
	for i, s := range segments {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			if i > 0 {
				path.Close()
			}
			path.MoveTo(at(s.Args[0]))
		case sfnt.SegmentOpLineTo:
			path.LineTo(at(s.Args[0]))
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(at(s.Args[0]), at(s.Args[1]))
		case sfnt.SegmentOpCubeTo:
			path.CubicTo(at(s.Args[0]), at(s.Args[1]), at(s.Args[2]))
		}
	}
	path.Close()
	return path
}
