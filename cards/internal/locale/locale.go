// Package locale reads and matches language tags.
package locale

import (
	"strings"

	"golang.org/x/text/language"
)

// Canonical returns the usual spelling of a BCP 47 tag, and false if text is none.
func Canonical(text string) (string, bool) {
	tag, err := language.Raw.Parse(strings.ReplaceAll(strings.TrimSpace(text), "_", "-"))
	return tag.String(), err == nil && tag != language.Und
}

// Match returns the tag among have that serves a reader of want: want itself, else one of the
// same language and script, the most general first. So zh-TW finds zh-Hant, and pt-BR finds pt.
func Match(want string, have []string) (string, bool) {
	want, ok := Canonical(want)
	if !ok {
		return "", false
	}
	best := ""
	for _, tag := range have {
		if tag == want {
			return tag, true
		}
		if writing(tag) == writing(want) && (best == "" || len(tag) < len(best)) {
			best = tag
		}
	}
	return best, best != ""
}

// ForFile returns the tag under which a translation for want is kept: that of an existing one if
// it differs only in naming the script, as zh-Hant does from zh-TW, and otherwise want.
func ForFile(want string, have []string) string {
	if tag, ok := Match(want, have); ok && tag == writing(want) {
		return tag
	}
	return want
}

// Pseudo returns the tag of the pseudo-language of a deck in the language own. XA is the region
// that Unicode sets aside for it.
func Pseudo(own string) string {
	base, script, _ := language.Make(own).Raw()
	if base.String() == "zh" {
		script, _ = language.Make(own).Script()
	}
	tag, _ := language.Compose(base, script, language.MustParseRegion("XA"))
	return tag.String()
}

// writing names a tag's language and script, such as "zh-Hant".
func writing(text string) string {
	tag := language.Make(text)
	base, _ := tag.Base()
	script, _ := tag.Script()
	return base.String() + "-" + script.String()
}

// Differ reports whether two tags surely name different languages or scripts. Old and new names of one
// language, such as iw and he, do not, and a bare zh may be in either script.
func Differ(a, b string) bool {
	describe := func(text string) (base language.Base, script language.Script, hasScript bool) {
		tag := (language.Default | language.Macro).Make(text)
		base, _ = tag.Base()
		if base.String() == "nb" { // Norwegian mostly means Bokmål
			base = language.MustParseBase("no")
		}
		script, _ = tag.Script()
		return base, script, strings.Contains(text, "-")
	}
	baseA, scriptA, hasA := describe(a)
	baseB, scriptB, hasB := describe(b)
	return baseA != baseB || hasA && hasB && scriptA != scriptB
}
