package translate

import "testing"

func TestPseudoLengthensWordsAndKeepsMarkup(t *testing.T) {
	for text, want := range map[string]string{
		"Candlestick":                       "Çáññđłééšţííçķķ",
		"**Pay** $cost <key> $(a/b).c, $$5": "**PPááýý** $cost <key> $(a/b).c, $$5",
		"[go](#set-up)<br>&amp;":            "[ĝöö](#set-up)<br>&amp;",
		`<u>,</u>\n<a href="x y">,</a>`:     `<u>,</u>\n<a href="x y">,</a>`,
		"命案現場":                              "命案案現場場",
		", ":                                ", ",
	} {
		if got := pseudo(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
