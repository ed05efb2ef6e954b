package fontcheck

import (
	"errors"
	"math"
	"strings"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A State is what a glyph draws.
type State uint8

// The states of a glyph.
const (
	Unusable State = iota
	Blank
	Inked
)

// State is Unusable for a glyph that the font lacks or that cannot be drawn.
func (f *Font) State(glyph uint32) State {
	if glyph >= uint32(len(f.states)) {
		return Unusable
	}
	return f.states[glyph]
}

// Outlines can call each other, so a few bytes can ask for endless work. These limits are several
// times what the largest fonts need.
const (
	maxPoints    = 1 << 15 // in a glyph
	maxAllPoints = 1 << 26
	maxNesting   = 6
	// Work is counted in the operands of a PostScript outline.
	glyphWork    = 1 << 18
	allWork      = 1 << 29
	operatorWork = 16
)

// readOutlines draws every glyph once, so that none can fail later.
func (f *Font) readOutlines(t tables) (err error) {
	// Stand-ins for tables that sfnt wants and printing does not.
	t["post"], t["OS/2"] = append([]byte{0, 3}, make([]byte, 30)...), append([]byte{0, 2}, make([]byte, 94)...)
	count := u16(t["maxp"], 4)
	signature, tags := trueType, []string{"OS/2", "cmap", "head", "hhea", "hmtx", "maxp", "post"}
	if t.has("glyf") {
		tags, err = append(tags, "glyf", "loca"), t.checkPoints(count)
	} else {
		t["maxp"] = append([]byte{0, 0, 0x50, 0}, t["maxp"][4:6]...)
		signature, tags = postScript, append(tags, "CFF ")
		f.compact, err = readCompactFont(t["CFF "])
	}
	if err != nil {
		return err
	}
	if f.Glyphs, err = sfnt.Parse(t.assemble(signature, tags...)); err != nil {
		return Damaged("%s", strings.TrimPrefix(err.Error(), "sfnt: "))
	}
	f.states = make([]State, count)
	var (
		buffer  sfnt.Buffer
		program drawing
		work    int
	)
	for id := range f.states {
		var box frame.Rect
		if f.compact != nil {
			err = program.run(f.compact, id)
			b := program.pen.Bounds
			box, work = frame.Rect{X: b.Min.X, Y: b.Min.Y, W: b.Max.X - b.Min.X, H: b.Max.Y - b.Min.Y}, work+program.work
		} else {
			var segments sfnt.Segments
			segments, err = f.Glyphs.LoadGlyph(&buffer, sfnt.GlyphIndex(id), fixed.Int26_6(f.Glyphs.UnitsPerEm()), nil)
			b := segments.Bounds()
			box = frame.Rect{X: float64(b.Min.X), Y: float64(b.Min.Y), W: float64(b.Max.X - b.Min.X), H: float64(b.Max.Y - b.Min.Y)}
		}
		switch reach := max(-box.X, -box.Y, box.X+box.W, box.Y+box.H); {
		case work > allWork || math.IsNaN(reach) || reach > math.MaxInt16:
			return Damaged("glyph %d is too large to draw", id)
		case err != nil && isOldAccent(err):
			f.Unsupported++
		case err != nil:
			return Damaged("glyph %d cannot be drawn", id)
		case box.W == 0 || box.H == 0:
			f.states[id] = Blank
		default:
			f.states[id] = Inked
		}
	}
	return nil
}

// isOldAccent spots the two old ways to set an accent on a letter: seac, and matched points, for
// which sfnt has no error value.
func isOldAccent(err error) bool {
	return errors.Is(err, errOldAccent) || err.Error() == "sfnt: unsupported compound glyph"
}

// checkPoints counts the points of TrueType glyphs, with those of their parts, without drawing them.
func (t tables) checkPoints(count int) error {
	loca, glyf := t["loca"], t["glyf"]
	start := func(id int) int { return 2 * u16(loca, 2*id) }
	if t["loca"] = loca[:2*(count+1)]; u16(t["head"], 50) != 0 {
		t["loca"], start = loca[:4*(count+1)], func(id int) int { return u32(loca, 4*id) }
	}
	// points counts each part as a point too, and stops once it is past the limit.
	var points func(id, depth int) int
	points = func(id, depth int) int {
		if id >= count || depth > maxNesting {
			return maxPoints + 1
		}
		g := glyf[start(id):start(id+1)]
		if len(g) == 0 || u16(g, 0) == 0 {
			return 1
		} else if contours := int(int16(u16(g, 0))); contours > 0 {
			return 1 + max(contours, u16(g, 8+2*contours))
		}
		const wideOffsets, oneScale, more, twoScales, matrix = 0x01, 0x08, 0x20, 0x40, 0x80
		total := 1
		for at, flags := 10, more; flags&more != 0 && total <= maxPoints; {
			flags = u16(g, at)
			total += points(u16(g, at+2), depth+1)
			at += 6 + 2*(flags&wideOffsets)
			switch {
			case flags&oneScale != 0:
				at += 2
			case flags&twoScales != 0:
				at += 4
			case flags&matrix != 0:
				at += 8
			}
		}
		return total
	}
	all := 0
	for id := range count {
		n := points(id, 0)
		if all += n; n > maxPoints || all > maxAllPoints {
			return Damaged("glyph %d is too large to draw", id)
		}
	}
	return nil
}
