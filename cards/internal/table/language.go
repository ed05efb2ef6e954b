package table

import (
	"unicode"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// sampleLetters is how many letters are enough to tell a table's language.
const sampleLetters = 20_000

// Language returns the tag of the language that the values are plainly in, if it is one whose
// letter forms or direction depend on being known: zh-Hans, zh-Hant, ja, ko, ar or he. Else "".
func (t *Table) Language() string {
	var han []rune
	var kana, hangul, arabic, hebrew, other, letters int
	count := func(text string) {
		for _, r := range text {
			switch {
			case letters >= sampleLetters:
				return
			case !unicode.IsLetter(r):
				continue
			case r <= unicode.MaxLatin1:
				other++
			case unicode.Is(unicode.Han, r):
				han = append(han, r)
			case unicode.In(r, unicode.Hiragana, unicode.Katakana):
				kana++
			case unicode.Is(unicode.Hangul, r):
				hangul++
			case unicode.Is(unicode.Arabic, r):
				arabic++
			case unicode.Is(unicode.Hebrew, r):
				hebrew++
			default:
				other++
			}
			letters++
		}
	}
	for _, row := range t.Rows {
		count(row.Text)
		for _, entry := range row.Entries {
			if fold(entry.Key) != "id" {
				count(entry.Value.Text)
			}
		}
	}
	// One East Asian character says about as much as three letters.
	eastAsian := len(han) + kana + hangul
	half := (3*eastAsian + arabic + hebrew + other) / 2
	switch {
	case arabic > half:
		return "ar"
	case hebrew > half:
		return "he"
	case 3*eastAsian <= half:
		return ""
	case 2*hangul > eastAsian:
		return "ko"
	case 10*kana > eastAsian:
		return "ja"
	}
	return chinese(han)
}

// chinese tells the two scripts apart by which national list of everyday characters holds more.
func chinese(han []rune) string {
	simplified, traditional := simplifiedchinese.GBK.NewEncoder(), traditionalchinese.Big5.NewEncoder()
	lead := 0
	for _, r := range han {
		if code, _ := simplified.String(string(r)); len(code) == 2 && code[0] >= 0xB0 && code[1] >= 0xA1 { // GB 2312
			lead++
		}
		if code, _ := traditional.String(string(r)); len(code) == 2 && code[0] >= 0xA4 && code[0] <= 0xC6 { // Big5, level 1
			lead--
		}
	}
	if lead > 0 {
		return "zh-Hans"
	}
	return "zh-Hant"
}
