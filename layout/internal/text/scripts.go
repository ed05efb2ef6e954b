package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"
)

// A custom is what a script other than Latin, Greek and Cyrillic asks of type. None of these has an italic.
type custom struct {
	// family is the script's bundled family. That of Han characters depends on the language.
	family string
	// lineHeight is the least distance between baselines, in ems, that keeps stacked marks apart.
	lineHeight float64
	// joined is set if tracking would tear words or conjuncts.
	joined bool
	// yields is set if a deck's other fonts come before family. Decks that were made before it was
	// bundled bring a font for the script, and must keep it.
	yields bool
}

var customs = map[language.Script]custom{
	language.Han:        {lineHeight: 1.25},
	language.Bopomofo:   {lineHeight: 1.25},
	language.Hiragana:   {family: japanese, lineHeight: 1.35},
	language.Katakana:   {family: japanese, lineHeight: 1.35},
	language.Hangul:     {family: korean, lineHeight: 1.25},
	language.Hebrew:     {family: hebrew},
	language.Thai:       {family: thai, lineHeight: 1.5},
	language.Arabic:     {family: arabic, lineHeight: 1.5, joined: true},
	language.Devanagari: {family: devanagari, lineHeight: 1.4, joined: true},
	language.Bengali:    {family: "noto-sans-bengali", lineHeight: 1.45, joined: true, yields: true},
	language.Gujarati:   {family: "noto-sans-gujarati", lineHeight: 1.45, joined: true, yields: true},
	language.Gurmukhi:   {family: "noto-sans-gurmukhi", lineHeight: 1.45, joined: true, yields: true},
	language.Oriya:      {family: "noto-sans-oriya", lineHeight: 1.5, joined: true, yields: true},
	language.Tamil:      {family: "noto-sans-tamil", lineHeight: 1.4, joined: true, yields: true},
	language.Telugu:     {family: "noto-sans-telugu", lineHeight: 1.55, joined: true, yields: true},
	language.Kannada:    {family: "noto-sans-kannada", lineHeight: 1.55, joined: true, yields: true},
	language.Malayalam:  {family: "noto-sans-malayalam", lineHeight: 1.4, joined: true, yields: true},
	language.Sinhala:    {family: "noto-sans-sinhala", lineHeight: 1.45, joined: true, yields: true},
	language.Myanmar:    {family: "noto-sans-myanmar", lineHeight: 1.8, joined: true, yields: true},
	language.Khmer:      {family: "noto-sans-khmer", lineHeight: 1.65, joined: true, yields: true},
	language.Lao:        {family: "noto-sans-lao", lineHeight: 1.55, yields: true},
	language.Georgian:   {family: "noto-sans-georgian", lineHeight: 1.25, yields: true},
	language.Armenian:   {family: "noto-sans-armenian", lineHeight: 1.25, yields: true},
	language.Ethiopic:   {family: "noto-sans-ethiopic", lineHeight: 1.25, yields: true},
	language.Syriac:     {joined: true},
	language.Nko:        {joined: true},
	language.Mandaic:    {joined: true},
	language.Mongolian:  {joined: true},
	language.Adlam:      {joined: true},
	language.Tibetan:    {lineHeight: 1.65, joined: true},
}

// joins reports whether a script's letters touch or combine, so that tracking would tear its words.
func joins(script language.Script) bool { return customs[script].joined }

// hasNoItalic holds for every script but Latin, Greek and Cyrillic. Digits and signs have no script.
func hasNoItalic(script language.Script) bool {
	return script != 0 && script != language.Unknown && script.Strong() && !isWestern(script)
}

// firstEastern lies after the main blocks of Latin, Greek and Cyrillic.
const firstEastern = 0x0530

// A census counts the letters of a text.
type census struct {
	western, other int
	// letter is the first of the others, and script is its script.
	letter rune
	script language.Script
	// lineHeight is the most that any of them asks for.
	lineHeight float64
}

// mainlyOther weighs the other letters double, as most stand for a syllable or more.
func (c *census) mainlyOther() bool { return 2*c.other > c.western }

func censusOf(text string) (c census) {
	var last language.Script
	for _, r := range text {
		if last == language.Han && isCommonHan(r) { // it changes nothing but the count
			c.other++
			continue
		}
		if !unicode.IsLetter(r) {
			continue
		}
		if r < firstEastern {
			c.western++
			continue
		}
		script := language.LookupScript(r)
		if isWestern(script) {
			c.western++
		} else if hasNoItalic(script) {
			if c.other++; c.other == 1 {
				c.letter, c.script = r, script
			}
			c.lineHeight, last = max(c.lineHeight, customs[script].lineHeight), script
		}
	}
	return c
}

// isCommonHan reports whether a character is in Unicode's main block of ideographs.
func isCommonHan(r rune) bool { return 0x4E00 <= r && r <= 0x9FEF }

// suit fits a span's style to its script, or to that of its paragraph if it has no letters. It
// returns the bundled family that should print the digits and punctuation, if not the span's own.
func (s *Shaper) suit(span Span, paragraph census) (_ Span, host *Family) {
	c := censusOf(spanText(&span))
	if c.western+c.other == 0 {
		c = paragraph
	}
	alone := paragraph.western+paragraph.other == 0 // a number in a table, say, which goes with its edition
	if span.Figures == UsualFigures && !s.Tight && (alone || paragraph.mainlyOther()) {
		span.Figures = Lining // old-style figures are made to stand among small Latin letters
	}
	if !c.mainlyOther() {
		return span, nil
	}
	if joins(c.script) && c.western == 0 {
		span.Tracking = 0 // or only the spaces and the digits would be spread
	}
	own := span.Family
	if own != nil && own.spares != nil {
		own = own.base
	}
	letter := string(c.letter)
	if own == nil || own.styles[italic] == nil || own.styles[italic].checked == nil || !covers(own.styles[italic], letter) {
		if s.Tight {
			span.Underline = span.Underline || span.Stressed
		} else if span.Italic = false; span.Stressed {
			span.Bold, span.Underline = true, span.Underline || span.Bold
		}
	}
	if s.Tight || span.Figures == OldStyle || own != nil && own.styles[0].checked != nil {
		return span, nil
	}
	// Noto Sans has the figures of its sister fonts, but only the danda of Devanagari.
	if (own == nil || own == s.sans) && !customs[c.script].yields {
		return span, nil
	}
	if host, _ = s.chooseFamily(fontRequest{family: span.Family}, letter, false); host.styles[0].checked != nil {
		return span, nil
	}
	return span, host
}

// hostFor returns the family that makes a character of no script look like the letters round it, or nil.
func (s *Shaper) hostFor(f *fontChoice, cluster string, r rune) *Family {
	if r == ' ' {
		if plain := f.host.styles[0]; 3*plain.Advance(plain.glyph(r)) > plain.UnitsPerEm() {
			return s.sans // the Sinhala font's space is half an em
		}
	}
	neutral := '0' <= r && r <= '9' || strings.ContainsRune(" +–।॥", r) || r < utf8.RuneSelf && unicode.IsPunct(r)
	if neutral && covers(f.host.face(f.emphasis).font, cluster) && !wantsEmoji(cluster, r) {
		return f.host
	}
	return nil
}

// UsualLineHeight is the distance between baselines, in ems, that a language has unless a deck gives another.
// tight is as for a [Shaper].
func UsualLineHeight(lang string, tight bool) float64 {
	const plain = 1.25
	script, _ := language.ParseScript(scriptOf(lang)) // an unknown script has no custom
	switch {
	case scriptOf(lang) == "Aran":
		return customs[language.Arabic].lineHeight
	case script == language.Arabic, script == language.Thai, customs[script].yields && !tight:
		return customs[script].lineHeight
	}
	return plain // the others gain their room where there is some to spare
}

// LineHeight is the least distance between baselines that the paragraph's scripts need, in ems, or 0.
func (p *Paragraph) LineHeight() float64 { return p.lineHeight }
