package markup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// spelt parses pieces, and spells each span as [styles:text] and each problem as its code.
func spelt(pieces ...source.Span) string {
	var out strings.Builder
	var report source.Report
	for _, s := range Parse(pieces, &report) {
		styles := ""
		for i, set := range []bool{s.Bold, s.Italic, s.Underline, s.Strike, s.Superscript, s.Subscript, s.Icon != "", s.Marker} {
			if set {
				styles += "bius^_@#"[i : i+1]
			}
		}
		if styles == "" {
			out.WriteString(s.Text)
		} else {
			fmt.Fprintf(&out, "[%s:%s]", styles, s.Text)
		}
	}
	for _, problem := range report.Problems {
		out.WriteString(" !" + problem.Code)
	}
	return out.String()
}

func TestMarkupOfOtherTools(t *testing.T) {
	for typed, want := range map[string]string{
		"<b>a</b> <STRONG>b</strong> <i>c</I> <em >d</em>":  "[b:a] [b:b] [i:c] [i:d]",
		"<u>a</u> <s>b</s> <del>c</del> <strike>d</strike>": "[u:a] [s:b] [s:c] [s:d]",
		"H<sub>2</sub>O<sup>a<sub>b</sub>c</sup>":           "H[_:2]O[^:a][_:b][^:c]",
		"<b>a<b>b</b>c<i>d</b>e</i>":                        "[b:abc][bi:d][i:e]",
		"<u>a\nb<br>c</u>":                                  "[u:a\n][u:b\n][u:c]",
		"<s>*a* <key></s>":                                  "[is:a][s: ][s@:<key>]",
		"a<sup>*</sup> b<sup>*</sup>":                       "a[^:*] b[^:*]",
		"<b>- a\n- b</b>":                                   "[b#:•][b:a\n][b#:•][b:b]",
		"a<b></b>":                                          "a",
		"<b>a":                                              "[@:<b>]a",
		"<key> <key>a</key>":                                "[@:<key>] <key>a</key> !unknown-tag",
		`<span size="small"><b>a</b></span>`:                `<span size="small">[b:a]</span> !unknown-tag`,
		"<color=red>a</color>":                              "<color=red>a</color> !unknown-tag",
		`<u color="red">a</u>`:                              `<u color="red">a</u> !unknown-tag`,
		"&amp; &times; &#9733; &#x41; &amp;lt;":             "& × ★ A &lt;",
		"&lt;b&gt;a&lt;/b&gt; &lt;key> &ast;a&ast;":         "<b>a</b> <key> *a*",
		`\<b>a</b> \<x y="1">b\</x> \<key> \<br> \&amp;`:    `<b>a</b> <x y="1">b</x> <key> <br> &amp;`,
		"Do:\n- a\n- b":                                     "Do:\n[#:•]a\n[#:•]b",
	} {
		if got := spelt(source.Span{Text: typed}); got != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestWhatOnlyLooksLikeMarkupStays(t *testing.T) {
	for _, typed := range []string{
		"AT&T", "R&D; Q&A;", "a&copy b &notes; &ltx; &#0;", "a < b > c", "a <b and c> d", "a</b>", `C:\new`, `\ < \& \&D; \<3`,
		"Penalty:\n- 1 life", "a\n* only at night", "- 1 life\n+ 2 gold\n- 3 wood",
	} {
		if got := spelt(source.Span{Text: typed}); got != typed {
			t.Errorf("%q gives %q", typed, got)
		}
	}
}

func TestTagsReachAcrossPiecesButNotIntoVerbatimOnes(t *testing.T) {
	got := spelt(source.Span{Text: "<u>"}, source.Span{Text: "<b>&lt;</b>", Verbatim: true}, source.Span{Text: "a</"},
		source.Span{Text: "u>b", Strike: true}, source.Span{Text: "*c*\n", Image: &source.Node{}})
	if want := "[u:<b>&lt;</b>][u:a][s:b]*c*\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPairedTagsAreNoPlaceholders(t *testing.T) {
	got, prose := Placeholders(`<b>$name</b>s <key> <x y="1">t</x>`)
	if !slices.Equal(got, []string{"$name", "<key>"}) || strings.Join(strings.Fields(prose), " ") != "s t" {
		t.Errorf("got %q between %q", got, prose)
	}
}

func TestUntagged(t *testing.T) {
	for typed, want := range map[string]string{"<b>R</b>ope &amp; <x y=1>hook</x>": "Rope & hook", "a<br>b <key> *c*": "", `\<b>a</b>`: ""} {
		if got := Untagged(typed); got != cmp.Or(want, typed) {
			t.Errorf("%q gives %q", typed, got)
		}
	}
}
