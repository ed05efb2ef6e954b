package text

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/font/sfnt"

	"github.com/pnpress/pnpress/layout/internal/fontcheck"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// An OwnFont is one face of a deck's own font file. The Library never holds it, so it lasts no
// longer than the theme that loaded it.
type OwnFont = font

var notInName = regexp.MustCompile(`[^A-Za-z0-9-]`)

// LoadFont reads a TTF, OTF or TTC file, of which face chooses one font by name or by number from
// 1. label is what messages call the file. Every error is a *fontcheck.Error.
func (l *Library) LoadFont(data []byte, face, label string) (*OwnFont, error) {
	checked, err := fontcheck.Open(data, face)
	if err != nil {
		return nil, err
	}
	var layout *gotext.Font
	if err := fontcheck.Guard("rules for shaping", func() (err error) {
		layout, err = parseLayout(bytes.NewReader(checked.Shaping))
		// go-text drops a table that it finds fault with, which would leave Arabic unjoined.
		if err != nil || len(layout.GSUB.Lookups) < checked.Substitutions || len(layout.GPOS.Lookups) < checked.Positionings {
			return fontcheck.Damaged("its rules for shaping cannot be read")
		}
		return nil
	}); err != nil {
		return nil, err
	}
	layout.Cmap = checkedCharacters{layout.Cmap, checked}
	digest := sha256.Sum256(fmt.Appendf(nil, "%x %d", sha256.Sum256(data), checked.Face))
	f := &font{
		name:    fmt.Sprintf("%.40s-%x", cmp.Or(notInName.ReplaceAllString(checked.Name, ""), "Font"), digest[:8]),
		glyphs:  func() *sfnt.Font { return checked.Glyphs },
		layout:  func() *gotext.Font { return layout },
		checked: checked, label: label,
	}
	if err := l.tryShaping(f); err != nil {
		return nil, err
	}
	return f, nil
}

// checkedCharacters makes shaping find the same glyphs as fallback does.
type checkedCharacters struct {
	gotext.Cmap
	font *fontcheck.Font
}

func (c checkedCharacters) Lookup(r rune) (gotext.GID, bool) {
	id := c.font.Glyph(r)
	return gotext.GID(id), id != 0
}

// tryShaping shapes a sample, so that most faulty rules are found where the font is named.
func (l *Library) tryShaping(f *font) error {
	const sampleSize, wordSize = 1024, 16
	s := l.NewShaper("und")
	sample := f.checked.Characters[:min(sampleSize, len(f.checked.Characters))]
	for word := range slices.Chunk(sample, wordSize) {
		key := wordKey{text: string(word)}
		if err := s.tryHarfBuzz(key, stretch{to: len(key.text), face: face{font: f}}, nil); err != nil {
			return err
		}
	}
	return nil
}

func (s *Shaper) tryHarfBuzz(key wordKey, st stretch, features []harfbuzz.Feature) error {
	err := fontcheck.Guard("rules for shaping", func() error { s.runHarfBuzz(key, st, features); return nil })
	if err != nil {
		s.buffer = harfbuzz.NewBuffer()
	}
	return err
}

// shapeOwn is runHarfBuzz for a deck's own font. If the result cannot be printed, it leaves the
// buffer empty and returns false.
func (s *Shaper) shapeOwn(key wordKey, st stretch, features []harfbuzz.Feature) bool {
	if s.tryHarfBuzz(key, st, features) != nil {
		return false
	}
	const maxGlyphsPerByte = 16
	sound, inked := len(s.buffer.Info) <= maxGlyphsPerByte*(st.to-st.from), false
	for i := range s.buffer.Info {
		id := uint32(s.buffer.Info[i].Glyph)
		state := st.face.font.checked.State(id)
		sound, inked = sound && id != 0 && state != fontcheck.Unusable, inked || state == fontcheck.Inked
	}
	if sound && (inked || !strings.ContainsFunc(key.text[st.from:st.to], fontcheck.LeavesInk)) {
		return true
	}
	s.buffer.Clear()
	return false
}

// Forbids tells whether the font's maker forbids embedding it in a PDF, and embedding a part of it.
func (f *OwnFont) Forbids() (embedding, subsetting bool) {
	return f.checked.NoEmbedding, f.checked.NoSubsetting
}

// Unsupported counts the glyphs that cannot be drawn, whose characters other fonts print.
func (f *OwnFont) Unsupported() int { return f.checked.Unsupported }

// NewFamily makes a family of a deck's own fonts: regular, bold, italic and bold italic. All but
// the first may be nil, and are then imitated.
func NewFamily(styles [4]*OwnFont) *Family {
	family := &Family{styles: styles}
	if regular := family.styles[0]; hasAll(regular, "。") && strings.ContainsFunc("一あ가", func(r rune) bool { return !lacks(regular, r) }) {
		family.kind = eastAsian
	}
	return family
}

// WithSpares returns a family that prints as f does, which may be nil, but takes the characters
// that no bundled font has from the spares.
func WithSpares(f *Family, spares []*Family) *Family {
	if len(spares) == 0 {
		return f
	}
	return &Family{base: f, spares: spares}
}

// IsBundled reports whether a font comes with pnpress, and not from a deck.
func IsBundled(f frame.Font) bool {
	known, ok := f.(*font)
	return ok && known.checked == nil
}
