package text

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// Unicode's combining classes, which say where a mark belongs.
const (
	overlaid           = 1
	attachedBelow      = 202
	attachedAboveRight = 216
	below              = 220
	above              = 230
	aboveRight         = 232
)

// markGap is the space, in ems, between a letter and a mark that is moved clear of it.
const markGap = 0.06

func combiningClass(r rune) uint8 { return norm.NFD.PropertiesString(string(r)).CCC() }

// keepsDot reports whether a deck's font would put an accent over the dot of an i or a j, and not in
// its place.
func (s *Shaper) keepsDot(f face, cluster string) bool {
	if f.font.checked == nil || len(cluster) == 1 {
		return false
	}
	spelt := norm.NFD.String(cluster)
	letter, _ := utf8.DecodeRuneInString(spelt)
	if !unicode.Is(unicode.Soft_Dotted, letter) || !strings.ContainsFunc(spelt, func(r rune) bool { return combiningClass(r) == above }) {
		return false
	}
	shaped := s.shapeOwn(wordKey{text: cluster}, stretch{to: len(cluster), face: f}, nil)
	return shaped && uint16(s.buffer.Info[0].Glyph) == f.font.glyph(letter)
}

// placeMarks moves onto its letter each mark of a shaped text that the font has no rule for, and
// that would land elsewhere. HarfBuzz cannot, as it is given no outlines.
func placeMarks(b *harfbuzz.Buffer, f *font, text string) {
	var classes map[uint16]uint8
	for from, to := 0, 0; from < len(b.Info); from = to {
		for to < len(b.Info) && b.Info[to].Cluster == b.Info[from].Cluster {
			to++
		}
		if to-from == 1 {
			continue
		}
		if classes == nil {
			classes = markClasses(b, f, text)
		}
		placeCluster(f, b.Info[from:to], b.Pos[from:to], classes, b.Props.Direction == harfbuzz.RightToLeft)
	}
}

// markClasses maps the glyphs of a text's marks to their combining classes.
func markClasses(b *harfbuzz.Buffer, f *font, text string) map[uint16]uint8 {
	classes := map[uint16]uint8{}
	for _, r := range norm.NFD.String(text) {
		if unicode.Is(unicode.Mn, r) && !isIgnorable(r) && f.glyph(r) != 0 {
			classes[f.glyph(r)] = combiningClass(r)
		}
	}
	if !isWestern(b.Props.Script) {
		return classes
	}
	// A font may swap an accent for another form, as over capitals. Its height then tells its class.
	for i, g := range b.Info {
		id := uint16(g.Glyph)
		if _, known := classes[id]; known || b.Pos[i].XAdvance != 0 {
			continue
		}
		if ink := f.Outline(id).Bounds(); ink.Bottom() < -float64(f.UnitsPerEm())/3 {
			classes[id] = above
		} else if ink.Y > 0 {
			classes[id] = below
		}
	}
	return classes
}

// placeCluster places the marks of one letter. Lengths are font units, with y running down.
func placeCluster(f *font, glyphs []harfbuzz.GlyphInfo, positions []harfbuzz.GlyphPosition, classes map[uint16]uint8, rightToLeft bool) {
	var marks []int
	unplaced := func(i int) bool {
		// Without a rule, a mark is at most moved back by the width that shaping takes from it.
		p := positions[i]
		return p.YOffset == 0 && (p.XOffset == 0 || int(-p.XOffset) == f.Advance(uint16(glyphs[i].Glyph)))
	}
	for i := range glyphs {
		if _, isMark := classes[uint16(glyphs[i].Glyph)]; isMark {
			marks = append(marks, i)
		}
	}
	if !slices.ContainsFunc(marks, unplaced) {
		return
	}
	for _, i := range marks {
		// Some fonts give an accent a width, as if it were a letter.
		if class := classes[uint16(glyphs[i].Glyph)]; positions[i].XOffset == 0 && (class == above || class == below) {
			positions[i].XAdvance = 0
		}
	}
	ink := make([]frame.Rect, len(glyphs))
	var letter frame.Rect
	pen := 0.0
	for i, p := range positions {
		ink[i] = f.Outline(uint16(glyphs[i].Glyph)).Bounds()
		ink[i].X += pen + float64(p.XOffset)
		ink[i].Y -= float64(p.YOffset)
		pen += float64(p.XAdvance)
		if !slices.Contains(marks, i) && !ink[i].Empty() {
			letter = letter.Union(ink[i])
		}
	}
	if letter.Empty() {
		return
	}
	if rightToLeft {
		slices.Reverse(marks) // the mark nearest to the letter goes first
	}
	// stack grows by each mark, so that the next one clears it.
	stack, gap := letter, markGap*float64(f.UnitsPerEm())
	for _, i := range marks {
		if ink[i].Empty() {
			continue
		}
		if unplaced(i) {
			class := classes[uint16(glyphs[i].Glyph)]
			dx, dy := shiftAcross(ink[i], letter, pen, class), shiftClear(ink[i], stack, gap, class)
			positions[i].XOffset += harfbuzz.Position(math.Round(dx))
			positions[i].YOffset -= harfbuzz.Position(math.Round(dy))
			ink[i].Y += dy
		}
		stack = stack.Union(ink[i])
	}
}

// shiftAcross returns how far right a mark must move to be on a letter that takes up width from 0.
func shiftAcross(mark, letter frame.Rect, width float64, class uint8) float64 {
	middle := mark.Center().X
	if class == above || class == below || class == overlaid || class == attachedBelow {
		// An italic accent leans past its letter, and an ogonek hangs from the edge.
		if reach := mark.W / 4; letter.X-reach <= middle && middle <= letter.Right()+reach {
			return 0
		}
	} else if mark.Right() > min(0, letter.X) && mark.X < max(width, letter.Right()) {
		return 0
	}
	if class == attachedAboveRight || class == aboveRight {
		return letter.Right() - middle
	}
	return letter.Center().X - middle
}

// shiftClear returns how far down a mark must move so as not to run into what it is put on.
func shiftClear(mark, stack frame.Rect, gap float64, class uint8) float64 {
	switch {
	case class == above && mark.Bottom() > stack.Y:
		return stack.Y - gap - mark.Bottom()
	case class == below && mark.Y < stack.Bottom():
		return stack.Bottom() + gap - mark.Y
	}
	return 0
}
