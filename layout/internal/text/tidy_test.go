package text

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestTidyBreaks(t *testing.T) {
	for _, c := range []struct {
		lang, text string
		width      float64
		want       string
	}{
		{"zh-Hant", "若你被捕你獲勝。", 6, "若你被捕你|獲勝。"},
		{"zh-Hant", "法官、主教、寡婦", 7, "法官、主教、|寡婦"},
		{"zh-Hant", "一二三\n四", 3, "一二三|四"},
		{"zh-Hant", "一二三", 2, "一二|三"}, // a stub would only move to the line before
		{"vi", "Gián Điệp, Góa Phụ, Ăn Trộm", shape("vi", "Góa Phụ, Ăn Trộm").MaxWidth(), "Gián Điệp,|Góa Phụ, Ăn Trộm"},
		{"zh-Hant", "一二三、四五六、七八九十", 6, "一二三、四五|六、七八九十"}, // whole items would take a third line
	} {
		p := shape(c.lang, c.text)
		var lines []string
		for _, line := range p.WrapTidily(c.width, nil) {
			lines = append(lines, visual(p.Draw(nil, line, frame.Vec{}, 1)))
		}
		if got := strings.Join(lines, "|"); got != c.want {
			t.Errorf("%q in %g ems: got %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestTidyLinesAreAsManyLoseNothingAndFit(t *testing.T) {
	all := shapers(false)
	check(t, func(t *rapid.T) {
		p := all[rapid.SampledFrom(testLanguages).Draw(t, "lang")].Shape(drawSpans(t))
		width := p.MinWidth() + rapid.Float64Range(0, 15).Draw(t, "spare width")
		greedy, tidy := p.Wrap(width, nil), p.WrapTidily(width, nil)
		if len(tidy) != len(greedy) {
			t.Fatalf("%d lines, want %d", len(tidy), len(greedy))
		}
		next := int32(0)
		for _, line := range tidy {
			if line.Width > width+2*tolerance || line.from < next {
				t.Fatalf("%+v is wider than %g, or repeats text", line, width)
			}
			for _, skipped := range p.runs[next:line.from] {
				if !skipped.hyphen && strings.TrimFunc(skipped.word.text, isBlank) != "" {
					t.Fatalf("%q is lost", skipped.word.text)
				}
			}
			next = line.to
		}
		if len(greedy) > 0 && next != greedy[len(greedy)-1].to {
			t.Fatal("the end is lost")
		}
	})
}
