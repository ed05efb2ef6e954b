// Package text turns styled spans into lines of placed glyphs, in any script.
//
// A [Shaper] cuts the text into pieces at the places where a line may break, picks a font for each
// character and shapes the words. The resulting [Paragraph] is measured in ems, so one shaping
// serves every size and width that is tried. No kerning or ligature reaches across a space or a
// possible break, which is why words can be cached and wrapping is only addition.
package text

import (
	"io/fs"

	"github.com/pnpress/pnpress/fonts"
)

// The families that fallback knows by name.
const (
	sans        = "noto-sans"
	traditional = "noto-sans-tc"
	simplified  = "noto-sans-sc"
	japanese    = "noto-sans-jp"
	korean      = "noto-sans-kr"
	arabic      = "noto-sans-arabic"
	hebrew      = "noto-sans-hebrew"
	thai        = "noto-sans-thai"
	devanagari  = "noto-sans-devanagari"
	symbols     = "noto-sans-symbols"
	moreSymbols = "noto-sans-symbols-2"
	mathematics = "noto-sans-math"
	emoji       = "noto-emoji"
)

// titleSerif has one weight, the bold, which serves as its regular too. Fallback never picks it.
const titleSerif = "noto-serif-tc"

type familyKind uint8

const (
	alphabetic familyKind = iota
	eastAsian             // has its own full-width punctuation
	pictorial             // is never emboldened or slanted
)

var bundled = [...]struct {
	name, fontName string
	kind           familyKind
}{
	{sans, "NotoSans", alphabetic},
	{"alegreya", "Alegreya", alphabetic},
	{"alegreya-sc", "AlegreyaSC", alphabetic},
	{"playfair-display", "PlayfairDisplay", alphabetic},
	{traditional, "NotoSansTC", eastAsian},
	{simplified, "NotoSansSC", eastAsian},
	{japanese, "NotoSansJP", eastAsian},
	{korean, "NotoSansKR", eastAsian},
	{titleSerif, "NotoSerifTC", eastAsian},
	{arabic, "NotoSansArabic", alphabetic},
	{hebrew, "NotoSansHebrew", alphabetic},
	{thai, "NotoSansThai", alphabetic},
	{devanagari, "NotoSansDevanagari", alphabetic},
	{"noto-sans-bengali", "NotoSansBengali", alphabetic},
	{"noto-sans-gujarati", "NotoSansGujarati", alphabetic},
	{"noto-sans-gurmukhi", "NotoSansGurmukhi", alphabetic},
	{"noto-sans-oriya", "NotoSansOriya", alphabetic},
	{"noto-sans-tamil", "NotoSansTamil", alphabetic},
	{"noto-sans-telugu", "NotoSansTelugu", alphabetic},
	{"noto-sans-kannada", "NotoSansKannada", alphabetic},
	{"noto-sans-malayalam", "NotoSansMalayalam", alphabetic},
	{"noto-sans-sinhala", "NotoSansSinhala", alphabetic},
	{"noto-sans-myanmar", "NotoSansMyanmar", alphabetic},
	{"noto-sans-khmer", "NotoSansKhmer", alphabetic},
	{"noto-sans-lao", "NotoSansLao", alphabetic},
	{"noto-sans-georgian", "NotoSansGeorgian", alphabetic},
	{"noto-sans-armenian", "NotoSansArmenian", alphabetic},
	{"noto-sans-ethiopic", "NotoSansEthiopic", alphabetic},
	{symbols, "NotoSansSymbols", pictorial},
	{moreSymbols, "NotoSansSymbols2", pictorial},
	{mathematics, "NotoSansMath", pictorial},
	{emoji, "NotoEmoji", pictorial},
}

// An emphasis is a set of bold and italic.
type emphasis uint8

const (
	bold emphasis = 1 << iota
	italic
)

var styleNames = [...]string{0: "Regular", bold: "Bold", italic: "Italic", bold | italic: "BoldItalic"}

// A Family is a typeface in up to four styles.
type Family struct {
	kind familyKind
	// styles is indexed by emphasis. Only the regular one is always there.
	styles [len(styleNames)]*font
	// alwaysBold is set if the regular style is bold already, and so is never thickened.
	alwaysBold bool
	// A family with spares has no styles, and stands for base; see WithSpares.
	base   *Family
	spares []*Family
}

// How a missing bold and a missing italic are imitated; see frame.Text.
const (
	imitationBold  = 0.03
	imitationSlant = 0.2
)

// A face is a font and what is done to it to stand in for a style that its family lacks.
type face struct {
	font            *font
	embolden, slant float64
}

func (f *Family) face(want emphasis) face {
	var have emphasis
	for _, e := range [...]emphasis{want, want & bold, want & italic} {
		if e != 0 && f.styles[e] != nil {
			have = e
			break
		}
	}
	chosen := face{font: f.styles[have]}
	if f.kind == pictorial {
		return chosen
	}
	if want&^have&bold != 0 && !f.alwaysBold {
		chosen.embolden = imitationBold
	}
	if want&^have&italic != 0 {
		chosen.slant = imitationSlant
	}
	return chosen
}

// A Library holds font families and loads each font when a character first needs it. It is safe
// for concurrent use.
type Library struct {
	families map[string]*Family
}

// NewLibrary returns a library of the bundled families.
func NewLibrary() *Library {
	l := &Library{families: make(map[string]*Family, len(bundled))}
	for _, b := range bundled {
		family := &Family{kind: b.kind}
		for e, style := range styleNames {
			path := b.name + "/" + style + ".ttf"
			if _, err := fs.Stat(fonts.Files(), path); err == nil {
				family.styles[e] = bundledFont(b.fontName+"-"+style, path)
				family.styles[e].label = b.name
			}
		}
		if heavy := family.styles[bold]; heavy != nil {
			heavy.readBeside(family.styles[0])
		} else if b.name == titleSerif {
			family.alwaysBold, family.styles[0].name = true, b.fontName+"-Bold"
		}
		l.families[b.name] = family
	}
	return l
}

// FamilyNames lists the bundled families, the default first.
func FamilyNames() []string {
	names := make([]string, len(bundled))
	for i, b := range bundled {
		names[i] = b.name
	}
	return names
}

// Family returns the family of that name.
func (l *Library) Family(name string) (*Family, bool) {
	family, ok := l.families[name]
	return family, ok
}
