package locale

import "golang.org/x/text/language"

// RightToLeft reports whether a language is written from right to left.
func RightToLeft(tag string) bool {
	switch script, _ := language.Make(tag).Script(); script.String() {
	case "Arab", "Aran", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg", "Mand", "Samr":
		return true
	}
	return false
}
