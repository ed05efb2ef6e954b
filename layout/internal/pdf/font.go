package pdf

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/parallel"
)

const (
	// blankCode is each subset's first code, and draws nothing. A code is also its glyph's number in
	// the embedded font, where 0 is the missing glyph.
	blankCode = 1
	// maxSymbols keeps a subset within the 6,400 private characters that its cmap uses.
	maxSymbols = 6000
)

// A font is the part of a typeface that a document uses.
type font struct {
	source     frame.Font
	unitsPerEm int
	// byGlyph holds, for each of the source's glyph numbers, the first symbol that draws it.
	byGlyph []*symbol
	glyphs  []*glyph
	symbols []*symbol
	// ink caches inkBounds.
	ink frame.Rect
}

// A symbol is a glyph together with the text that it stands for.
type symbol struct {
	glyph  *glyph
	text   string
	subset *subset
	code   uint16
	// width is in thousandths of an em, exactly as the file declares it.
	width int
	// next is another symbol of the same glyph.
	next *symbol
}

// A subset is one font of the PDF.
type subset struct {
	font       *font
	number     int
	unitsPerEm int
	symbols    []*symbol

	// These are set by encode. file and toUnicode are compressed, and fileSize is from before that.
	name            string
	box             glyphBox
	file, toUnicode []byte
	fileSize        int
}

func (f *font) find(id uint16, text string) *symbol {
	if int(id) >= len(f.byGlyph) {
		return nil
	}
	s := f.byGlyph[id]
	for s != nil && s.text != text {
		s = s.next
	}
	return s
}

func (f *font) add(id uint16, text string) *symbol {
	if missing := int(id) + 1 - len(f.byGlyph); missing > 0 {
		f.byGlyph = append(f.byGlyph, make([]*symbol, missing)...)
	}
	s := &symbol{text: strings.Clone(text)} // close to the others, since every glyph is compared with one
	if first := f.byGlyph[id]; first != nil {
		s.glyph, s.next, first.next = first.glyph, first.next, s
	} else {
		s.glyph = &glyph{id: id, advance: max(0, min(f.source.Advance(id), math.MaxInt16))}
		f.glyphs = append(f.glyphs, s.glyph)
		f.byGlyph[id] = s
	}
	f.symbols = append(f.symbols, s)
	return s
}

// addSubsets gives each symbol of a surveyed font its subset and code.
func (r *resources) addSubsets(f *font) {
	for _, g := range f.glyphs {
		g.grid = f.gridFor(g)
	}
	// In the font's own order, characters with a radical in common are neighbours and compress well.
	slices.SortStableFunc(f.symbols, func(a, b *symbol) int { return int(a.glyph.id) - int(b.glyph.id) })
	byGrid := map[int]*subset{}
	for _, s := range f.symbols {
		grid := s.glyph.grid
		if byGrid[grid] == nil || len(byGrid[grid].symbols) == maxSymbols {
			byGrid[grid] = &subset{font: f, number: len(r.subsets) + 1, unitsPerEm: f.unitsPerEm / grid}
			r.subsets = append(r.subsets, byGrid[grid])
		}
		byGrid[grid].add(s)
	}
}

// add gives a symbol the next code.
func (s *subset) add(next *symbol) {
	s.symbols = append(s.symbols, next)
	next.subset, next.code = s, uint16(blankCode+len(s.symbols))
	next.width = s.thousandths(next.glyph.advance / next.glyph.grid)
}

// thousandths converts the subset's units to those of a PDF's fonts.
func (s *subset) thousandths(units int) int {
	return int(math.Round(1000 / float64(s.unitsPerEm) * float64(units)))
}

// encodeGlyphs encodes the font's glyphs on every core.
func (f *font) encodeGlyphs(ctx context.Context) error {
	return parallel.ForWorkers(ctx, len(f.glyphs), func() parallel.Task {
		encoder := glyphEncoder{tolerance: float64(f.unitsPerEm) / 2000}
		var outline frame.Path
		return func(i int) error {
			outline = f.source.AppendOutline(outline[:0], f.glyphs[i].id)
			encoder.encode(f.glyphs[i], outline)
			return nil
		}
	})
}

// Thousands of Chinese glyphs make most of a file, and at text sizes they are drawn far more finely
// than any printer can follow. A coarser grid for their points compresses better.
const (
	// manyGlyphs is the size of font up to which outlines are kept exactly.
	manyGlyphs = 1000
	// gridOnPaper, in millimetres, moves no point by as much as half a dot at 1,200 dpi.
	gridOnPaper = 0.02
	// coarseSteps is about how many steps of the coarse grid make an em. Any step then fits a byte.
	coarseSteps = 250
)

// gridFor returns how many font units make one unit of the glyph as it is embedded. An advance that
// falls between two units is rounded too, and the page makes up the difference.
func (f *font) gridFor(g *glyph) int {
	grid := max(1, f.unitsPerEm/coarseSteps)
	if len(f.glyphs) <= manyGlyphs || g.largestEm > gridOnPaper*coarseSteps || f.unitsPerEm%grid != 0 {
		return 1
	}
	return grid
}

// inkBounds returns the rectangle around all the encoded glyphs, in ems with y running down.
func (f *font) inkBounds() frame.Rect {
	if f.ink == (frame.Rect{}) {
		for _, g := range f.glyphs {
			unit := float64(g.grid) / float64(f.unitsPerEm)
			f.ink = f.ink.Union(frame.Rect{
				X: float64(g.box.xMin) * unit, Y: -float64(g.box.yMax) * unit,
				W: float64(g.box.xMax-g.box.xMin) * unit, H: float64(g.box.yMax-g.box.yMin) * unit,
			})
		}
	}
	return f.ink
}
