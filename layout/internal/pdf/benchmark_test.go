package pdf

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding/traditionalchinese"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// vocabulary returns 4,000 invented words. The Chinese ones draw on 2,000 common characters.
func vocabulary(lang string, random *rand.Rand) []string {
	var pieces []string
	if lang == "en" {
		for _, consonant := range strings.Fields("b c d f g h l m n p r s t v w st tr") {
			for _, vowel := range "aeiou" {
				pieces = append(pieces, consonant+string(vowel))
			}
		}
	} else {
		for _, n := range random.Perm(34 * 94)[:2000] {
			character, _ := traditionalchinese.Big5.NewDecoder().Bytes([]byte{byte(0xA4 + n/94), byte(0xA1 + n%94)})
			pieces = append(pieces, string(character))
		}
	}
	words := make([]string, 4000)
	for i := range words {
		length := 2
		if lang == "en" {
			length = 1 + random.IntN(3)
		}
		for range length {
			words[i] += pieces[random.IntN(len(pieces))]
		}
	}
	return words
}

// cardDeck returns duplex sheets of distinct cards: a border, a title, an icon and 30 words.
func cardDeck(lang string, cards int) Document {
	random := rand.New(rand.NewPCG(1, 2))
	words, shaper := vocabulary(lang, random), library.NewShaper(lang)
	space, stop := " ", ". "
	if lang != "en" {
		space, stop = "", "。"
	}
	var icons [20]frame.Outline
	for i := range icons {
		anywhere := func() frame.Vec { return vec(512*random.Float64(), 512*random.Float64()) }
		icons[i] = frame.Outline{Name: fmt.Sprint(i), Size: 512}
		icons[i].Path.MoveTo(anywhere())
		for range 60 {
			icons[i].Path.CubicTo(anywhere(), anywhere(), anywhere())
		}
	}
	back := group(filled(rect(0, 0, 63, 88), blue),
		group(typeset(shaper, text.Span{Text: "Murder", Bold: true, Color: white}, rect(18, 40, 40, 0), 7)...))

	var doc Document
	for i := range cards {
		if i%9 == 0 {
			doc.Pages = append(doc.Pages, frame.Page{Size: vec(210, 297), Content: group()}, frame.Page{Size: vec(210, 297), Content: group()})
		}
		var body strings.Builder
		for n := range 30 {
			body.WriteString(words[int(math.Pow(4000, random.Float64()))-1]) // Zipf's law, nearly
			if n%10 == 9 {
				body.WriteString(stop)
			} else {
				body.WriteString(space)
			}
		}
		title := fmt.Sprint(words[random.IntN(len(words))], " ", i)
		ink := rgb(uint8(i%6*40), 95, 139)
		front := group(&frame.Shape{Path: rect(3.5, 3.5, 56, 81).Rounded(3), Stroke: pen(ink, 1)},
			group(typeset(shaper, text.Span{Text: title, Bold: true, Color: frame.Black}, rect(15+random.Float64(), 7, 43, 0), 12*frame.Point)...),
			&frame.Stamp{Outline: &icons[i%20], Box: rect(21.5, 15, 20, 20), Color: frame.Black},
			group(typeset(shaper, text.Span{Text: body.String(), Color: frame.Black}, rect(6, 38, 51, 0), 9*frame.Point)...))
		for side, face := range []*frame.Group{front, back} {
			sheet := doc.Pages[len(doc.Pages)-2+side].Content
			sheet.Items = append(sheet.Items, &frame.Group{
				Transform: frame.Translate(10.5+63*float64(i%3), 16.5+88*float64(i%9/3)),
				Clip:      rect(0, 0, 63, 88).Path(),
				Items:     []frame.Item{face},
			})
		}
	}
	return doc
}

func BenchmarkWrite(b *testing.B) {
	for _, lang := range []string{"en", "zh-Hant"} {
		for _, cards := range []int{100, 1000, 10000} {
			b.Run(fmt.Sprint(lang, "/", cards), func(b *testing.B) {
				doc, size := cardDeck(lang, cards), 0
				b.ReportAllocs()
				for b.Loop() {
					size = len(written(b, doc))
				}
				b.ReportMetric(float64(size)/1000, "kB/file")
			})
		}
	}
}

func TestAThousandCardsMakeASmallFile(t *testing.T) {
	for lang, limit := range map[string]int{"en": 750_000, "zh-Hant": 950_000} {
		if size := len(written(t, cardDeck(lang, 1000))); size > limit {
			t.Errorf("%s: got %d bytes, want at most %d", lang, size, limit)
		}
	}
}
