package text

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/text/unicode/norm"
)

// A word is shaped text of one style and direction with no possible break inside. Paragraphs
// share words, so a word never changes. Lengths are ems of the word's own size.
type word struct {
	text string
	// first and last are the characters at the ends of text, or 0 if there is none.
	first, last rune
	// parts is in visual order.
	parts []part
	// only is the storage of parts if there is just one, as is usual. Drawing then finds it close by.
	only    [1]part
	advance float64
	// gaps counts the places that tracking widens: one after each cluster, in reading order.
	gaps int
	// endsInGap is set if the last cluster in reading order has such a place.
	endsInGap bool
	// missing and borrowed have no spans filled in.
	missing  []Missing
	borrowed []Borrowed
}

// A part is the glyphs of a word that come from one font and one script.
type part struct {
	face   face
	glyphs []glyph
	// chars is as in frame.Text.
	chars string
}

type glyph struct {
	id, bytes uint16
	// gaps counts the word's gaps to the left of the glyph.
	gaps int32
	// x and y are from the left end of the word's baseline.
	x, y float32
}

// A wordKey is all that the shape of a word depends on, besides its fontChoice.
type wordKey struct {
	text        string
	rightToLeft bool
	// before and after are neighbouring letters that the word may join, or 0.
	before, after rune
}

// A stretch is the bytes of a word that one call to HarfBuzz shapes.
type stretch struct {
	from, to int
	face     face
	script   language.Script
}

// shapeWord picks a font for each grapheme cluster and shapes the word.
func (s *Shaper) shapeWord(f *fontChoice, key wordKey) *word {
	w := &word{text: key.text}
	w.first, _ = utf8.DecodeRuneInString(key.text)
	w.last, _ = utf8.DecodeLastRuneInString(key.text)
	stretches := s.stretches[:0]
	// The digits of a word such as A4 go with its letters.
	hosted := f.host != nil && !strings.ContainsFunc(key.text, func(r rune) bool { return isWestern(language.LookupScript(r)) })
	from := 0
	for _, to := range s.breaker.clusterEnds(key.text) {
		cluster := key.text[from:to]
		first, _ := utf8.DecodeRuneInString(cluster)
		script := language.LookupScript(first)
		if !script.Strong() || script == language.Unknown {
			script = 0
		}
		var last *stretch
		if len(stretches) > 0 {
			last = &stretches[len(stretches)-1]
		}
		family, whole := s.familyOf(f, cluster, first == '’' && last != nil && last.script == language.Latin && startsLatin(key.text[to:]))
		if hosted {
			if host := s.hostFor(f, cluster, first); host != nil {
				family, whole = host, true
			}
		}
		chosen := family.face(f.emphasis)
		if hasNoItalic(script) {
			chosen.slant = 0
		}
		if lacking := s.passedOver(f, family, first); lacking != nil && whole {
			w.borrowed = append(w.borrowed, Borrowed{Letter: norm.NFC.String(cluster), Font: lacking.label})
		}
		if !whole {
			for _, r := range cluster {
				if lacks(chosen.font, r) {
					w.missing = append(w.missing, Missing{Rune: r})
				}
			}
		}
		switch {
		case last != nil && isIgnorable(first) && to-from == utf8.RuneLen(first):
			last.to = to
		case last != nil && last.face == chosen && (script == 0 || last.script == 0 || script == last.script):
			last.to, last.script = to, max(script, last.script)
		default:
			stretches = append(stretches, stretch{from, to, chosen, script})
		}
		from = to
	}
	s.stretches = stretches
	w.endsInGap = !joins(stretches[len(stretches)-1].script)
	if key.rightToLeft {
		slices.Reverse(stretches)
	}
	w.parts = w.only[:0]
	for _, st := range stretches {
		if features := f.features(st); st.face.font.checked == nil {
			s.runHarfBuzz(key, st, features)
		} else if !s.shapeOwn(key, st, features) && len(w.missing) == 0 {
			first, _ := utf8.DecodeRuneInString(key.text[st.from:])
			w.missing = append(w.missing, Missing{Rune: first, FaultyFont: st.face.font.label})
		}
		placeMarks(s.buffer, st.face.font, key.text[st.from:st.to])
		w.addPart(s.buffer, st, key.rightToLeft)
	}
	return w
}

func startsLatin(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return language.LookupScript(r) == language.Latin
}

// runHarfBuzz leaves the stretch's glyphs in s.buffer, with byte offsets in the word as clusters.
func (s *Shaper) runHarfBuzz(key wordKey, st stretch, features []harfbuzz.Feature) {
	b := s.buffer
	b.Clear()
	b.Flags = harfbuzz.RemoveDefaultIgnorables
	b.Props = harfbuzz.SegmentProperties{Language: s.language, Script: st.script, Direction: harfbuzz.LeftToRight}
	if st.script == 0 {
		b.Props.Script = s.neutralScript
	}
	if key.rightToLeft {
		b.Props.Direction = harfbuzz.RightToLeft
	}
	if st.from == 0 && key.before != 0 {
		b.AddRunes([]rune{key.before}, 1, 0)
	}
	opened := shapingKey{st.face.font, st.script == language.Myanmar && !strings.ContainsFunc(key.text[st.from:st.to], isAlias)}
	for i, r := range key.text[st.from:st.to] {
		// HarfBuzz would draw a box for these few ignorable characters.
		if isIgnorable(r) && (unicode.IsLetter(r) || 0x1BCA0 <= r && r <= 0x1BCA3) {
			continue
		}
		if opened.aliased {
			r = aliasOf(r, key.text[st.from+i:st.to])
		}
		b.AddRune(r, st.from+i)
	}
	if st.to == len(key.text) && key.after != 0 {
		b.AddRunes([]rune{key.after}, 0, 0)
	}
	shaping := s.shapingFonts[opened]
	if shaping == nil {
		shaping = opened.open()
		s.shapingFonts[opened] = shaping
	}
	if len(b.Info) > 0 {
		b.Shape(shaping, features)
	}
}

// addPart appends the glyphs in b at the word's right end, and shares the stretch's text among them.
func (w *word) addPart(b *harfbuzz.Buffer, st stretch, rightToLeft bool) {
	p := part{face: st.face, glyphs: make([]glyph, 0, len(b.Info)), chars: w.text[st.from:st.to]}
	em := float64(st.face.font.UnitsPerEm())
	spaced := !joins(st.script)
	var visual strings.Builder
	// rest is the text not yet given to a cluster.
	restFrom, restTo := st.from, st.to
	for i := 0; i < len(b.Info); {
		next := i + 1
		for next < len(b.Info) && b.Info[next].Cluster == b.Info[i].Cluster {
			next++
		}
		chars := w.text[restFrom:restTo]
		if next < len(b.Info) && rightToLeft {
			chars, restTo = w.text[b.Info[i].Cluster:restTo], b.Info[i].Cluster
		} else if next < len(b.Info) {
			chars, restFrom = w.text[restFrom:b.Info[next].Cluster], b.Info[next].Cluster
		}
		if rightToLeft {
			visual.WriteString(chars)
			if spaced {
				w.gaps++
			}
		}
		chars = w.addBlanks(&p, chars, math.MaxUint16)
		for ; i < next; i++ {
			pos := &b.Pos[i]
			p.glyphs = append(p.glyphs, glyph{
				id: uint16(b.Info[i].Glyph), bytes: uint16(len(chars)), gaps: int32(w.gaps),
				x: float32(w.advance + float64(pos.XOffset)/em), y: float32(float64(-pos.YOffset) / em),
			})
			w.advance += float64(pos.XAdvance) / em
			chars = ""
		}
		if spaced && !rightToLeft {
			w.gaps++
		}
	}
	if len(b.Info) == 0 {
		w.addBlanks(&p, p.chars, 0)
		w.endsInGap = w.endsInGap && w.gaps > 0
	} else if rightToLeft {
		p.chars = visual.String()
	}
	w.parts = append(w.parts, p)
}

// addBlanks gives text to blank glyphs of no width until at most keep bytes are left, and returns
// those. It serves text that is all invisible, and a cluster too long for one glyph to carry.
func (w *word) addBlanks(p *part, text string, keep int) string {
	for len(text) > keep {
		n := min(len(text), math.MaxUint16)
		for n < len(text) && n > math.MaxUint16-utf8.UTFMax && !utf8.RuneStart(text[n]) {
			n--
		}
		p.glyphs = append(p.glyphs, glyph{id: p.face.font.glyph(' '), bytes: uint16(n), gaps: int32(w.gaps), x: float32(w.advance)})
		text = text[n:]
	}
	return text
}
