package text

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// withNames shapes a text whose names stand between underscores.
func withNames(lang, text string) *Paragraph {
	var spans []Span
	for i, part := range strings.Split(text, "_") {
		spans = append(spans, Span{Text: part, Name: i%2 == 1})
	}
	return library.NewShaper(lang).Shape(spans)
}

func shown(p *Paragraph, lines []Line) string {
	var all []string
	for _, line := range lines {
		all = append(all, visual(p.Draw(nil, line, frame.Vec{}, 1)))
	}
	return strings.Join(all, "|")
}

func TestBetterBreaks(t *testing.T) {
	widthOf := func(text string) float64 { return shape("vi", text).MaxWidth() + 0.01 }
	for _, c := range []struct {
		lang, text string
		width      float64
		want       string
	}{
		{"vi", "Bạn là một _Nữ Hoàng_ rồi", widthOf("Bạn là một Nữ"), "Bạn là một|Nữ Hoàng rồi"},
		{"vi", "Bạn là một Nữ Hoàng rồi", widthOf("Bạn là một Nữ"), "Bạn là một Nữ|Hoàng rồi"},
		{"vi", "Bạn là một _Nữ Hoàng_ rồi đó", widthOf("Bạn là một Nữ"), "Bạn là một Nữ|Hoàng rồi đó"}, // no third line
		{"vi", "_Người Thẩm Vấn_", widthOf("Người Thẩm"), "Người Thẩm|Vấn"},
		{"vi", "_Nhà Vua_ _Nữ Hoàng_", widthOf("Nhà Vua Nữ"), "Nhà Vua|Nữ Hoàng"},
		{"zh-Hant", "你可以指定_審判官_一次", 7, "你可以指定|審判官一次"},
		{"zh-Hant", "少一個人，繼承人就多分", 6, "少一個人，|繼承人就多分"},
		{"zh-Hant", "少一個人，繼承人就多分到", 6, "少一個人，繼|承人就多分到"},         // no third line
		{"zh-Hant", "若，繼承人就多分到一些", 10, "若，繼承人就多分到一|些"},          // the comma is too far
		{"zh-Hant", "從銀行裡，拿 3 枚金幣", 7.5, "從銀行裡，|拿 3 枚金幣"},       // a space ends no phrase
		{"zh-Hant", "一二三，四五六\n七八九，十一二", 5, "一二三，|四五六|七八九，|十一二"}, // each paragraph by itself
		{"ja", "夜になったら、目を閉じる", 9, "夜になったら、|目を閉じる"},
		{"ja", "山札から\u200Bカードを引く", 7, "山札から\u200B|カードを引く"},
		{"ja", "銀行から三枚のコインを取る", 8, "銀行から三枚の|コインを取る"},
		{"ja", "すぐ左どなりのプレイヤーを選ぶ", 9, "すぐ左どなりの|プレイヤーを選ぶ"},
		{"ja", "銀行から三枚のコインを取って置く", 8, "銀行から三枚のコ|インを取って置く"}, // no third line
		{"ja", "次にトランプゲームをする", 8, "次にトランプゲー|ムをする"},         // the word starts too far back
		{"en", "Draw, then put one card back", shape("en", "Draw, then put one").MaxWidth(), "Draw, then put one|card back"},
	} {
		p := withNames(c.lang, c.text)
		lines := p.Wrap(c.width, nil)
		p.Rebreak(lines, c.width, true)
		if got := shown(p, lines); got != c.want {
			t.Errorf("%q in %.4g ems: got %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestProseKeepsItsEvenEdge(t *testing.T) {
	for count, moves := range map[int]bool{mostPhrased: true, mostPhrased + 4: false} {
		p := shape("zh-Hant", strings.Repeat("一二三四五六七八九十一二三四五六七八，", count))
		lines := p.Wrap(20, nil)
		greedy := slices.Clone(lines)
		if p.Rebreak(lines, 20, true); slices.Equal(lines, greedy) == moves {
			t.Errorf("%d lines became %q", len(lines), shown(p, lines))
		}
	}
}

func TestRebrokenAndJustifiedLinesLoseNothingAndFit(t *testing.T) {
	all := shapers(false)
	check(t, func(t *rapid.T) {
		spans := drawSpans(t)
		for i := range spans {
			spans[i].Name = rapid.Bool().Draw(t, "name")
		}
		p := all[rapid.SampledFrom(testLanguages).Draw(t, "lang")].Shape(spans)
		width := rapid.Float64Range(0, 20).Draw(t, "width")
		greedy := p.Wrap(width, nil)
		lines := slices.Clone(greedy)
		p.Rebreak(lines, width, true)
		first := 0
		for i, line := range lines {
			if line.from != p.firstRun(first) || int(line.last) < first || p.EndsAt(line) != p.EndsAt(greedy[i]) {
				t.Fatalf("%q became %q", shown(p, greedy), shown(p, lines))
			}
			if line.Width > width+2*tolerance && !slices.ContainsFunc(greedy, func(old Line) bool { return old.from == line.from && old.to == line.to }) {
				t.Fatalf("%+v is wider than %g", line, width)
			}
			first = int(line.last) + 1

			justified, end := p.Justify(line, width), 0.0
			p.walk(justified, func(_ run, _, right float64) { end = right })
			if justified != line && !near(end, width) || shown(p, []Line{justified}) != shown(p, []Line{line}) {
				t.Fatalf("justified to %g, %q ends at %g", width, shown(p, []Line{justified}), end)
			}
		}
		if first != len(p.pieces) {
			t.Fatal("the end is lost")
		}
	})
}

func TestJustify(t *testing.T) {
	for _, c := range []struct {
		lang, line, rest string
		spare            float64
		widens           bool
	}{
		{"zh-Hant", "一二三四五六七八九十", "一", 0.8, true},
		{"zh-Hant", "一二三四五六七八九十", "一", 0.9, false},
		{"zh-Hant", "一二三四五六七八九十", "\n一", 0.5, false},
		{"zh-Hant", "一二三四五六七八九十", "", 0.5, false},
		{"zh-Hant", "一二 Mascarade 三四", "一", 0.7, true},
		{"en", "one two three", " seventeen", 1.5, true},
		{"en", "one two three", " seventeen", 1.7, false},
		{"en", "  one", " seventeen", 0.5, false},
		{"ar", "اسحب ورقة واحدة", " المستشفى", 1, true},
	} {
		p := shape(c.lang, c.line+c.rest)
		width := shape(c.lang, c.line).MaxWidth() + c.spare
		line := p.Wrap(width, nil)[0]
		justified := p.Justify(line, width)
		if near(justified.Width, width) != c.widens {
			t.Errorf("%q with %g to spare is %g of %g ems", c.line, c.spare, justified.Width, width)
		}
		// Whatever is added lies between runs, so no word is spaced out or torn.
		widest := 0.0
		p.walk(justified, func(r run, x, right float64) {
			if r.word.text != " " {
				widest = math.Max(widest, right-x-p.advance(r))
			}
		})
		if widest > mostBetweenCharacters+tolerance {
			t.Errorf("%q gains a gap of %g ems", c.line, widest)
		}
	}
}
