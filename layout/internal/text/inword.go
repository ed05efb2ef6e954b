package text

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pnpress/pnpress/layout/internal/text/lexicon"
)

// This file finds the breaks that no space or punctuation shows.

// longestWord is the most characters that are taken for one word of a script without spaces.
const longestWord = 16

// Parting says which words of a paragraph may be parted.
type Parting struct {
	// Hyphenate allows hyphens in every word but a name.
	Hyphenate bool
	// WiderThan, unless 0, allows breaks in any word or web address that is wider, in ems.
	WiderThan float64
}

// ShapeParted is Shape with breaks inside words.
func (s *Shaper) ShapeParted(spans []Span, parting Parting) *Paragraph {
	s.builder.parting = parting
	defer func() { s.builder.parting = Parting{} }()
	return s.Shape(spans)
}

// findThaiWords allows a break between Thai words. A short stretch beside a typed zero-width space is one word.
func findThaiWords(text []rune, verdicts []verdict) {
	if !slices.Contains(verdicts, lastResort) {
		return
	}
	for from, to := 0, 0; from < len(text); from = to + 1 {
		for to = from; to < len(text) && !isBlank(text[to]); {
			to++
		}
		marked := from > 0 && text[from-1] == zeroWidthSpace || to < len(text) && text[to] == zeroWidthSpace
		if marked && to-from <= longestWord {
			continue
		}
		for i := from; i < to; i++ {
			if verdicts[i] == lastResort && lexicon.StartsThaiWord(text, i) {
				verdicts[i] = mayBreak
			}
		}
	}
}

// addParted adds the characters between two possible breaks, as several pieces if b.parting allows.
func (b *builder) addParted(from, to int, end verdict) {
	runs, pieces, borrowed := len(b.runs), len(b.pieces), len(b.paragraph.borrowed)
	b.addPiece(from, to, end)
	tooWide := b.parting.WiderThan > 0 && b.pieces[pieces].width > b.parting.WiderThan+tolerance
	if !tooWide && !b.parting.Hyphenate || from == to {
		return
	}
	if !b.inAddress(from) {
		b.markHyphens(from, to, tooWide)
	} else if tooWide {
		b.markAddress(from, to)
	}
	b.runs, b.pieces, b.paragraph.borrowed = b.runs[:runs], b.pieces[:pieces], b.paragraph.borrowed[:borrowed]
	for i := from + 1; i < to; i++ {
		switch b.verdicts[i] {
		case noBreak:
			continue
		case hyphenBreak:
			b.addPiece(from, i, hyphenBreak)
			b.addKerning(i)
		default:
			b.addPiece(from, i, b.verdicts[i])
		}
		from = i
	}
	b.addPiece(from, to, end)
}

// inAddress reports whether the character at i lies in a web or mail address, which a hyphen would falsify.
func (b *builder) inAddress(i int) bool {
	const reach = 500 // characters, which bounds the work in text with no spaces
	from, to := i, i
	for from > max(0, i-reach) && !isBlank(b.runes[from-1]) {
		from--
	}
	for to < min(len(b.runes), i+reach) && !isBlank(b.runes[to]) {
		to++
	}
	for n := from + 1; n+2 < to; n++ {
		r, next := b.runes[n], b.runes[n+1]
		if r == '@' || r == ':' && next == '/' ||
			r == '.' && isAlphanumeric(b.runes[n-1]) && unicode.IsLetter(next) && unicode.IsLetter(b.runes[n+2]) {
			return true
		}
	}
	return false
}

func isAlphanumeric(r rune) bool { return r < unicode.MaxASCII && unicode.In(r, unicode.L, unicode.N) }

// markAddress allows a break after a slash, before other punctuation, and at a pinch between any two letters.
func (b *builder) markAddress(from, to int) {
	for i := from + 1; i < to; i++ {
		previous, r := b.runes[i-1], b.runes[i]
		switch {
		case previous == '/' && isAlphanumeric(r), strings.ContainsRune(".@_=&#%+~", r) && i+1 < to && isAlphanumeric(b.runes[i+1]):
			b.verdicts[i] = mayBreak
		case isAlphanumeric(previous) && isAlphanumeric(r):
			b.verdicts[i] = lastResort
		}
	}
}

// markHyphens marks the hyphens of each word, unless it has a soft hyphen that was typed.
func (b *builder) markHyphens(from, to int, tooWide bool) {
	patterns := lexicon.PatternsFor(string(b.shaper.language))
	if patterns == nil || from > 0 && b.runes[from-1] == softHyphen || slices.Contains(b.runes[from:to], softHyphen) {
		return
	}
	for from < to {
		end := from
		for end < to && unicode.In(b.runes[end], unicode.L, unicode.M) && b.styleAt(end).figure == nil {
			end++
		}
		for _, i := range patterns.Hyphens(b.runes[from:end]) {
			// Two letters fill out a line of prose, but look lost as the first line of a title.
			stub := i < 3 && !b.parting.Hyphenate
			if i += from; !stub && unicode.IsLetter(b.runes[i]) && (tooWide || !b.styleAt(i).name) {
				b.verdicts[i] = hyphenBreak
			}
		}
		from = end + 1
	}
}

func (b *builder) styleAt(i int) *style { return &b.paragraph.styles[b.places[i].span] }

// addKerning restores the spacing between the last piece and the letter at i, for where no line ends there.
func (b *builder) addKerning(i int) {
	span := b.places[i].span
	if b.places[i-1].span != span {
		return
	}
	shape := func(from, to int) *word {
		return b.shaper.word(b.choices[span], wordKey{text: b.text[b.places[from].offset:b.places[to].offset]})
	}
	pair := shape(i-1, i+1)
	kerning := pair.advance - shape(i-1, i).advance - shape(i, i+1).advance
	if kerning == 0 || pair.gaps != 2 { // a ligature has one gap
		return
	}
	r := run{word: &word{advance: kerning}, span: span, level: b.level(i)}
	b.runs = append(b.runs, r)
	last := &b.pieces[len(b.pieces)-1]
	last.advance += b.paragraph.advance(r)
	last.runEnd++
}

// Cuts reports whether a line ends inside a word, with no hyphen, for want of any other break.
func (p *Paragraph) Cuts(line Line) bool { return p.pieces[line.last].end == lastResort }

// Hyphenates reports whether a line ends in a hyphen that nobody typed.
func (p *Paragraph) Hyphenates(line Line) bool { return p.pieces[line.last].end == hyphenBreak }

// UnmarkedScript names the script of a paragraph that has a long stretch of Khmer, Lao or Burmese,
// whose words cannot be found, and no zero-width space to part them. It is empty for any other.
func (p *Paragraph) UnmarkedScript() (script string) {
	length := 0
	for _, run := range p.runs {
		for _, r := range run.word.text {
			name := ""
			switch {
			case r < 0x0E80:
			case r == zeroWidthSpace:
				return ""
			case unicode.Is(unicode.Khmer, r):
				name = "Khmer"
			case unicode.Is(unicode.Lao, r):
				name = "Lao"
			case unicode.Is(unicode.Myanmar, r):
				name = "Burmese"
			}
			if length++; name == "" {
				length = 0
			} else if length > longestWord {
				script = name
			}
		}
	}
	return script
}
