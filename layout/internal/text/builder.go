package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/language"

	"github.com/pnpress/pnpress/layout/internal/text/bidi"
)

// A builder cuts spans into the pieces and runs of a Paragraph. Its slices are working memory
// that the next paragraph reuses.
type builder struct {
	shaper    *Shaper
	paragraph *Paragraph
	text      string
	choices   []*fontChoice // by span
	runs      []run
	pieces    []piece
	parting   Parting
	// spare holds the memory of paragraphs that were released.
	spare []storage
	// rightToLeft is the direction of the paragraph.
	rightToLeft bool

	// These describe each character up to the next forced break.
	runes    []rune
	places   []place // has one more, for the end
	verdicts []verdict
	levels   []uint8 // empty if all are 0
}

// A place is where a character lies in the text, in bytes, and the span that it came from.
type place struct{ offset, span int32 }

func spanText(span *Span) string {
	if span.Icon != nil || span.Picture != nil {
		return iconMark
	}
	// Bad bytes are replaced now, or those of neighbouring spans could fuse into a character.
	return strings.ToValidUTF8(strings.ReplaceAll(span.Text, "\t", " "), "\uFFFD")
}

func styleOf(span *Span) style {
	s := style{
		scale: cmp.Or(span.Scale, 1), tracking: span.Tracking, rise: span.Rise, underline: span.Underline, strike: span.Strike,
		color: span.Color, icon: span.Icon, picture: span.Picture, link: span.Link, name: span.Name,
	}
	if s.icon != nil {
		s.figure = iconWord
	} else if s.picture != nil {
		s.figure = &word{advance: iconSize*s.picture.Aspect + 2*iconBearing}
	}
	return s
}

func (b *builder) build(s *Shaper, spans []Span) *Paragraph {
	p := &Paragraph{styles: make([]style, len(spans))}
	b.shaper, b.paragraph = s, p
	b.choices, b.runs, b.pieces = b.choices[:0], b.runs[:0], b.pieces[:0]
	b.runes, b.places = b.runes[:0], b.places[:0]
	var few [8]string
	texts, ruled := few[:0], false
	for i := range spans {
		texts = append(texts, spanText(&spans[i]))
	}
	b.text = strings.Join(texts, "")
	letters := censusOf(b.text)
	p.lineHeight, b.rightToLeft = letters.lineHeight, s.rightToLeft && !readsLeftToRight(spans)
	if s.Tight {
		p.lineHeight = 0
	}
	for i := range spans {
		span := &spans[i]
		var host *Family
		if letters.other > 0 || (s.native != nil || s.eastAsian != nil) && letters.western == 0 {
			var suited Span
			suited, host = s.suit(*span, letters)
			span, s.Suited = &suited, true
		}
		p.styles[i] = styleOf(span)
		ruled = ruled || span.Underline || span.Strike
		b.choices = append(b.choices, s.choiceFor(span, host))
	}
	if b.text == "" {
		return p
	}
	if ruled {
		p.heights = heightsFor(b.text)
	}
	start := 0
	for span, text := range texts {
		for i, r := range text {
			b.places = append(b.places, place{int32(start + i), int32(span)})
			if r == '\n' || r == '\u2028' || r == '\u2029' {
				if n := len(b.runes); r == '\n' && n > 0 && b.runes[n-1] == '\r' {
					b.runes = b.runes[:n-1]
				}
				b.addBlock()
				continue
			}
			b.runes = append(b.runes, standIn(r, s.eastAsian != nil))
		}
		start += len(text)
	}
	b.places = append(b.places, place{offset: int32(start)})
	b.addBlock()
	room := b.takeSpare()
	p.runs, p.pieces = append(room.runs, b.runs...), append(room.pieces, b.pieces...)
	return p
}

// addBlock adds the characters gathered since the last forced break.
func (b *builder) addBlock() {
	b.analyse()
	add := (*builder).addPiece
	if b.parting != (Parting{}) {
		add = (*builder).addParted
	}
	from := 0
	for i, v := range b.verdicts {
		if v != noBreak {
			add(b, from, i, v)
			from = i
		}
	}
	add(b, from, len(b.runes), mustBreak)
	b.runes, b.places = b.runes[:0], b.places[:0]
}

// analyse finds the block's possible breaks and bidi levels.
func (b *builder) analyse() {
	b.verdicts = slices.Grow(b.verdicts[:0], len(b.runes))[:len(b.runes)]
	b.levels = b.levels[:0]
	b.replaceIcons('a') // an icon breaks like a letter
	breaker := &b.shaper.breaker
	plain := breaker.plainBreaks(b.runes, b.verdicts)
	if !plain {
		breaker.fullBreaks(b.runes, b.verdicts)
		if !b.shaper.Tight {
			findThaiWords(b.runes, b.verdicts)
		}
	}
	forbidBreaks(b.runes, b.verdicts)
	if b.rightToLeft || breaker.thorough || !plain && slices.ContainsFunc(b.runes, bidi.Reorders) {
		b.replaceIcons('\uFFFC') // but it has no direction of its own
		b.levels = bidi.Levels(b.runes, b.rightToLeft)
	}
}

func (b *builder) replaceIcons(with rune) {
	for i := range b.runes {
		if b.paragraph.styles[b.places[i].span].figure != nil {
			b.runes[i] = with
		}
	}
}

// addPiece adds the characters between two possible breaks, the second of which is end.
func (b *builder) addPiece(from, to int, end verdict) {
	inkEnd := to
	for inkEnd > from && isBlank(b.runes[inkEnd-1]) {
		inkEnd--
	}
	for inkEnd > from && inkEnd < to && b.runes[inkEnd] == zeroWidthSpace {
		inkEnd++ // it rides on the glyph before it, and so needs none of its own
	}
	p := piece{end: end}
	p.advance = b.addRuns(from, inkEnd)
	p.inkEnd, p.width = int32(len(b.runs)), p.advance
	if inkEnd > from {
		if end == hyphenBreak || end == mayBreak && inkEnd == to && b.runes[to-1] == softHyphen {
			hyphen := b.runs[len(b.runs)-1]
			hyphen.word = b.shaper.word(b.choices[hyphen.span], wordKey{text: "-", rightToLeft: hyphen.level&1 == 1})
			hyphen.hyphen = true
			b.runs = append(b.runs, hyphen)
			p.inkEnd++
			p.width += b.paragraph.advance(hyphen)
		}
		p.width -= b.paragraph.endGap(b.runs[len(b.runs)-1])
	}
	p.advance += b.addRuns(inkEnd, to)
	p.runEnd = int32(len(b.runs))
	b.pieces = append(b.pieces, p)
}

// addRuns shapes characters, cut wherever the span or the level changes and around each space,
// and returns their advance.
func (b *builder) addRuns(from, to int) (advance float64) {
	for from < to {
		r := run{span: b.places[from].span, level: b.level(from)}
		end := from + 1
		for end < to && b.runes[from] != ' ' && b.runes[end] != ' ' && b.places[end].span == r.span && b.level(end) == r.level {
			end++
		}
		r.word = b.paragraph.styles[r.span].figure
		if r.word == nil {
			key := wordKey{text: b.text[b.places[from].offset:b.places[end].offset], rightToLeft: r.level&1 == 1}
			if key.rightToLeft && key.text != " " {
				key.before, key.after = b.joiningNeighbour(from-1, -1), b.joiningNeighbour(end, 1)
			}
			r.word = b.shaper.word(b.choices[r.span], key)
		}
		for _, missing := range r.word.missing {
			missing.Span = int(r.span)
			b.paragraph.noteMissing(missing)
		}
		for _, borrowed := range r.word.borrowed {
			borrowed.Span = int(r.span)
			b.paragraph.borrowed = append(b.paragraph.borrowed, borrowed)
		}
		b.runs = append(b.runs, r)
		advance += b.paragraph.advance(r)
		from = end
	}
	return advance
}

func (b *builder) level(i int) uint8 {
	if len(b.levels) == 0 {
		return 0
	}
	return b.levels[i]
}

// joiningNeighbour looks past marks for a letter that joins, so that an Arabic word stays joined
// where its colour or weight changes.
func (b *builder) joiningNeighbour(i, step int) rune {
	const tatweel = '\u0640'
	for ; 0 <= i && i < len(b.runes); i += step {
		if r := b.runes[i]; r != softHyphen && !unicode.Is(unicode.Mn, r) {
			if r == tatweel || joins(language.LookupScript(r)) {
				return r
			}
			break
		}
	}
	return 0
}
