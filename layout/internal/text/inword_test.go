package text

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPartedWords(t *testing.T) {
	asked, forced := Parting{Hyphenate: true}, Parting{WiderThan: 6}
	for _, c := range []struct {
		lang, text string
		parting    Parting
		width      float64
		want       string
	}{
		{"th", "จั่วการ์ดสองใบแล้วทิ้งหนึ่งใบ", Parting{}, 4.5, "จั่วการ์ด|สองใบแล้ว|ทิ้งหนึ่งใบ"},
		{"en", "ผู้เล่นทุกคนเลือกการ์ด", Parting{}, 3, "ผู้เล่น|ทุกคน|เลือก|การ์ด"},
		{"th", "ผู้เล่น\u200Bทุกคน", Parting{}, 4.2, "ผู้เล่น\u200B|ทุกคน"},
		{"th", "จั่วการ์ด\u2060สองใบ", Parting{}, 4.2, "จั่ว|การ์ด\u2060สอง|ใบ"},
		{"de", "die Spielkarte", Parting{}, 5, "die|Spielkarte"},
		{"de", "die Spielkarte", asked, 5, "die Spiel-|karte"},
		{"de", "die Spielkarte", asked, 9, "die Spielkarte"},
		{"de", "die Spielkarte", forced, 6, "die|Spielkarte"},
		{"de", "„Geschwindigkeit“", forced, 6, "„Geschwin-|digkeit“"},
		{"de", "Spielkarten\u00ADstapel", asked, 0, "Spielkarten\u00AD-|stapel"},
		{"ru", "достопримечательность", forced, 6, "достопримечательность"},
		{"en", "information@example.org", asked, 0, "information@example.org"},
		{"en", "example.org/2024/12345678", forced, 6, "example|.org/2024/|12345678"},
		{"en", "a.org/00000000000000", forced, 6, "a.org/|0000000000|0000"},
	} {
		p := library.NewShaper(c.lang).ShapeParted([]Span{{Text: c.text}}, c.parting)
		if got := wrapped(p, c.width); got != c.want {
			t.Errorf("%q with %+v in %g ems: got %q, want %q", c.text, c.parting, c.width, got, c.want)
		}
	}
}

func TestHyphenatingKeepsNamesAndKerning(t *testing.T) {
	s, asked := library.NewShaper("en"), Parting{Hyphenate: true}
	if got := wrapped(s.ShapeParted([]Span{{Text: "Inquisitor", Name: true}}, asked), 0); got != "Inquisitor" {
		t.Errorf("the name became %q", got)
	}
	spans := []Span{{Text: "ELEVATOR EXCAVATION"}}
	if whole, parted := s.Shape(spans), s.ShapeParted(spans, asked); !near(whole.MaxWidth(), parted.MaxWidth()) || len(parted.pieces) < 4 {
		t.Errorf("%g ems became %g, in %d pieces", whole.MaxWidth(), parted.MaxWidth(), len(parted.pieces))
	}
}

func TestPartingLosesNothing(t *testing.T) {
	all := shapers(false)
	letters := func(p *Paragraph) string {
		var text strings.Builder
		for _, r := range p.runs {
			if !r.hyphen {
				text.WriteString(r.word.text)
			}
		}
		return text.String()
	}
	check(t, func(t *rapid.T) {
		spans := drawSpans(t)
		spans[0].Text += rapid.SampledFrom([]string{"EXCAVATION", "www.example.org/1", "information"}).Draw(t, "word")
		width := rapid.Float64Range(0, 8).Draw(t, "width")
		p := all["en"].ShapeParted(spans, Parting{Hyphenate: rapid.Bool().Draw(t, "asked"), WiderThan: width})
		if got, want := letters(p), letters(all["en"].Shape(spans)); got != want {
			t.Fatalf("%q became %q", want, got)
		}
		lines := p.Wrap(width, nil)
		p.Rebreak(lines, width, true)
		for _, line := range lines {
			line, end := p.Justify(line, width), 0.0
			p.walk(line, func(_ run, _, right float64) { end = right })
			if !near(end, line.Width) || end > max(width, p.MinWidth())+2*tolerance {
				t.Fatalf("%+v ends at %g", line, end)
			}
		}
	})
}
