package text

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// BenchmarkFontLoad is the cost of the first character in a font.
func BenchmarkFontLoad(b *testing.B) {
	for _, c := range [][2]string{{"en", "a"}, {"zh-Hant", "骨"}, {"zh-Hans", "骨"}, {"ar", "س"}} {
		b.Run(c[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				NewLibrary().NewShaper(c[0]).Shape([]Span{{Text: c[1]}})
			}
		})
	}
}

// cardTexts returns three sentences of ten words per card, drawn by Zipf's law from 4,000.
func cardTexts(lang string, count int) []string {
	random := rand.New(rand.NewPCG(1, 1))
	var common []rune
	for r := '一'; len(common) < 2000; r++ {
		if library.families[traditional].styles[0].glyph(r) != 0 {
			common = append(common, r)
		}
	}
	words := make([]string, 4000)
	for i := range words {
		if lang != "en" {
			words[i] = string([]rune{common[random.IntN(len(common))], common[random.IntN(len(common))]})
			continue
		}
		for range 1 + random.IntN(3) {
			words[i] += string([]byte{"bcdfghlmnprstvw"[random.IntN(15)], "aeiou"[random.IntN(5)]})
		}
	}
	zipf := rand.NewZipf(random, 1.01, 1, uint64(len(words)-1))
	cards := make([]string, count)
	for i := range cards {
		var card strings.Builder
		for n := 1; n <= 30; n++ {
			card.WriteString(words[zipf.Uint64()])
			switch {
			case lang == "en" && n%10 == 0:
				card.WriteString(". ")
			case lang == "en":
				card.WriteString(" ")
			case n%10 == 0:
				card.WriteString("。")
			case n%5 == 0:
				card.WriteString("，")
			}
		}
		cards[i] = card.String()
	}
	return cards
}

// BenchmarkDeck shapes, wraps and draws a deck's text on one goroutine, from a cold library.
func BenchmarkDeck(b *testing.B) {
	for _, lang := range []string{"en", "zh-Hant"} {
		cards := cardTexts(lang, 10000)
		for _, count := range []int{100, 10000} {
			b.Run(fmt.Sprintf("%s/%d", lang, count), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					shaper := NewLibrary().NewShaper(lang)
					var lines []Line
					var items []frame.Item
					for _, card := range cards[:count] {
						title := string([]rune(card)[:4])
						for _, span := range []Span{{Text: title, Bold: true}, {Text: card}} {
							p := shaper.Shape([]Span{span})
							lines = p.Wrap(16, lines[:0])
							for _, line := range lines {
								items = p.Draw(items[:0], line, frame.Vec{}, 3)
							}
						}
					}
				}
			})
		}
	}
}
