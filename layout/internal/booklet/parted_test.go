package booklet

import (
	"strings"
	"testing"
)

func TestWhatIsTooWideForThePageIsParted(t *testing.T) {
	for markdown, want := range map[string]string{
		strings.Repeat("information", 12):                          "-",
		"<https://example.org" + strings.Repeat("/2024", 40) + ">": "/",
	} {
		pages, problems := Typeset(sourceOf(t, game, markdown))
		parted := false
		for _, page := range pages {
			for _, text := range textsOf(page.Content, want) {
				parted = parted || strings.HasSuffix(text.Chars, want)
			}
		}
		if len(problems) > 0 || !parted {
			t.Errorf("%s: no line ends in %q, or there are problems: %v", markdown, want, problems)
		}
	}
}
