package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"
	"golang.org/x/text/unicode/norm"
)

// Characters that steer layout.
const (
	softHyphen     = '\u00AD'
	zeroWidthSpace = '\u200B'
	iconMark       = "\uFFFC" // holds an icon's place in a paragraph's text
)

// sharedPunctuation has one code point for its Western and its East Asian form.
const sharedPunctuation = "“”‘’…‥—–―·"

var (
	hanOrder = []string{traditional, simplified, japanese, korean}
	// lastOrder puts the small fonts first, so that a stray symbol seldom opens a large one.
	lastOrder = []string{
		sans, moreSymbols, symbols, emoji, arabic, hebrew, thai, devanagari, mathematics,
		traditional, simplified, japanese, korean,
	}
)

// chooseFamily returns the first family that has the whole of a grapheme cluster. If none has, it
// returns false and the family that has the cluster's first character, or else the span's own.
// inLatin tells an apostrophe from a closing quote.
func (s *Shaper) chooseFamily(f fontRequest, cluster string, inLatin bool) (*Family, bool) {
	first, size := utf8.DecodeRuneInString(cluster)
	order := s.fallbackOrder(f.family, cluster, first, inLatin)
	for _, family := range order {
		if candidate := family.face(f.emphasis); covers(candidate.font, cluster) && !s.keepsDot(candidate, cluster) {
			return family, true
		}
	}
	for _, family := range order {
		if covers(family.face(f.emphasis).font, cluster[:size]) {
			return family, false
		}
	}
	return order[0], false
}

// familyOf is chooseFamily with a memory for ASCII.
func (s *Shaper) familyOf(f *fontChoice, cluster string, inLatin bool) (*Family, bool) {
	isASCII := len(cluster) == 1 && cluster[0] < utf8.RuneSelf && !s.breaker.thorough
	if isASCII && f.ascii[cluster[0]] != nil {
		return f.ascii[cluster[0]], true
	}
	family, whole := s.chooseFamily(f.fontRequest, cluster, inLatin)
	if isASCII && whole {
		f.ascii[cluster[0]] = family
	}
	return family, whole
}

// passedOver returns the font that the deck chose, if a letter or digit comes from another family
// and the deck's author would not expect that. Otherwise it returns nil.
func (s *Shaper) passedOver(f *fontChoice, used *Family, first rune) *font {
	named := f.family
	if named != nil && named.spares != nil {
		named = named.base
	}
	if named == nil || named == used || used == f.host && first < utf8.RuneSelf || !unicode.IsLetter(first) && !unicode.IsDigit(first) || isEastAsianPunctuation(first) {
		return nil
	}
	// A sign is not a letter, and the deck's other fonts are there to add scripts.
	if used.kind == pictorial || used.styles[0].checked != nil {
		return nil
	}
	chosen := named.face(f.emphasis).font
	// The Noto families are one design in parts. The other bundled ones go with that of the edition's script.
	if chosen.checked == nil && (strings.HasPrefix(chosen.label, "noto-") || used == s.eastAsian || used == s.native) {
		return nil
	}
	return chosen
}

// ScriptIsBundled reports whether the bundled fonts serve the script of a character, or it belongs
// to no one script.
func ScriptIsBundled(r rune) bool {
	switch script := language.LookupScript(r); script {
	case language.Latin, language.Greek, language.Cyrillic, language.Han, language.Bopomofo, language.Unknown:
		return true
	default:
		return !script.Strong() || customs[script].family != ""
	}
}

// fallbackOrder lists the families to try, in a slice that the next call overwrites.
func (s *Shaper) fallbackOrder(named *Family, cluster string, first rune, inLatin bool) []*Family {
	var spares []*Family
	if named != nil && named.spares != nil {
		named, spares = named.base, named.spares
	}
	order := s.order[:0]
	add := func(families ...*Family) {
		for _, family := range families {
			if family != nil {
				order = append(order, family)
			}
		}
	}
	apostrophe := first == '’' && inLatin
	if first >= utf8.RuneSelf || len(cluster) > 1 {
		if wantsEmoji(cluster, first) {
			if named != nil && named.styles[0].checked != nil {
				add(named)
			}
			add(s.library.families[emoji])
		}
		punctuation := isEastAsianPunctuation(first) || strings.ContainsRune(sharedPunctuation, first)
		if punctuation && !apostrophe && (named == nil || named.kind != eastAsian) {
			add(s.eastAsian)
		}
	}
	// Noto Sans has some Devanagari, but not in all its styles, so a script's own font goes first.
	script := language.LookupScript(first)
	custom := customs[script]
	own := s.library.families[custom.family]
	if own == nil || named != s.sans {
		add(named)
	}
	if apostrophe || isWestern(script) && named != nil {
		add(s.sans)
	}
	if custom.yields {
		add(spares...)
	}
	add(s.eastAsian, own)
	if script == language.Han || script == language.Bopomofo || isEastAsianPunctuation(first) {
		add(s.hanFamilies...)
	}
	add(s.lastFamilies...)
	add(spares...)
	s.order = order
	return order
}

func isWestern(script language.Script) bool {
	return script == language.Latin || script == language.Greek || script == language.Cyrillic
}

func isEastAsianPunctuation(r rune) bool {
	return 0x3000 <= r && r <= 0x303F || r == '・' || 0xFE30 <= r && r <= 0xFE6F || 0xFF00 <= r && r <= 0xFFEF
}

// wantsEmoji reports whether a cluster asks for its emoji form, or is usually seen as one.
func wantsEmoji(cluster string, first rune) bool {
	if strings.ContainsRune(cluster, '\uFE0E') {
		return false
	}
	const emojiSelectorAndKeycap = "\uFE0F\u20E3"
	return 0x1F000 <= first && first <= 0x1FAFF || strings.ContainsAny(cluster, emojiSelectorAndKeycap) ||
		unicode.Is(unicode.So, first) && utf8.RuneCountInString(cluster) > 1
}

// covers also accepts the composed and the decomposed spelling, which shaping converts between.
func covers(f *font, cluster string) bool {
	if hasAll(f, cluster) {
		return true
	}
	for _, form := range [...]norm.Form{norm.NFC, norm.NFD} {
		if other := form.String(cluster); other != cluster && hasAll(f, other) {
			return true
		}
	}
	return false
}

func hasAll(f *font, text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return lacks(f, r) })
}

// lacks holds for every control character, although some fonts map a few to a blank, and for
// U+FFFD, which is what a byte that is not UTF-8 reads as.
func lacks(f *font, r rune) bool {
	return unicode.IsControl(r) || r == utf8.RuneError || f.glyph(r) == 0 && !isIgnorable(r)
}

// isIgnorable is Unicode's Default_Ignorable_Code_Point: a character that leaves no mark.
func isIgnorable(r rune) bool {
	if r < softHyphen || 0xFFF9 <= r && r <= 0xFFFB || 0x13430 <= r && r <= 0x1343F {
		return false
	}
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) &&
		!unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}
