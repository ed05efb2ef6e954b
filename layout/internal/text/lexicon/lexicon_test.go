package lexicon

import (
	"slices"
	"strings"
	"testing"
)

func TestHyphens(t *testing.T) {
	for tag, words := range map[string]string{
		"en":    "hy-phen-ation CHAN-DE-LIER ta-ble project ret-ri-bu-tion card",
		"en-GB": "know-ledge",
		"de-AT": "Ge-schwin-dig-keits-be-gren-zung Zu-cker-rübe",
		"fr":    "bi-blio-thèque",
		"es":    "mur-cié-lago",
		"pt-BR": "bi-bli-o-teca",
		"it":    "pi-pi-strello",
		"pl":    "nie-bez-pie-czeń-stwo",
		"da":    "kær-lig-hed",
		"fi":    "kir-jas-tossa",
		"nb":    "kjær-lig-het",
	} {
		for _, want := range strings.Fields(words) {
			word := []rune(strings.ReplaceAll(want, "-", ""))
			for _, i := range slices.Backward(PatternsFor(tag).Hyphens(word)) {
				word = slices.Insert(word, i, '-')
			}
			if string(word) != want {
				t.Errorf("%s: got %s, want %s", tag, string(word), want)
			}
		}
	}
	for _, tag := range []string{"", "und", "ru", "zh-Hant"} {
		if PatternsFor(tag) != nil {
			t.Errorf("%q has patterns", tag)
		}
	}
}

func BenchmarkReadGerman(b *testing.B) {
	for range b.N {
		parsePatterns(read("de-1996"))
	}
}
