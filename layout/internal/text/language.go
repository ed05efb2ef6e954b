package text

import (
	"sync"

	"golang.org/x/text/language"
)

// knownScripts maps each tag seen so far to its script, since every face asks.
var knownScripts sync.Map

// scriptOf returns the ISO 15924 code of the script that a BCP 47 tag names or implies.
func scriptOf(lang string) string {
	if script, ok := knownScripts.Load(lang); ok {
		return script.(string)
	}
	script, _ := language.Make(lang).Script()
	knownScripts.Store(lang, script.String())
	return script.String()
}

// RightToLeft reports whether a language, given as a BCP 47 tag, is written from right to left.
func RightToLeft(lang string) bool {
	switch scriptOf(lang) {
	case "Arab", "Aran", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg", "Mand", "Samr":
		return true
	}
	return false
}

// eastAsianFamily names the family with a language's own Han forms, or is empty if it has none.
func eastAsianFamily(lang string) string {
	switch scriptOf(lang) {
	case "Hant", "Hani", "Hanb", "Bopo":
		return traditional
	case "Hans":
		return simplified
	case "Jpan", "Hira", "Kana", "Hrkt":
		return japanese
	case "Kore", "Hang":
		return korean
	}
	return ""
}
