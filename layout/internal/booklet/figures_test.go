package booklet

import (
	"slices"
	"testing"
)

func TestTheRulesTakeTheThemesFigures(t *testing.T) {
	digits := func(theme string) (ids []uint16) {
		for _, page := range pagesOf(t, game+"theme: {fonts: {body: alegreya}, "+theme+"}", "1907") {
			for _, text := range textsOf(page.Content, "1907") {
				for _, g := range text.Glyphs {
					ids = append(ids, g.ID)
				}
			}
		}
		return ids
	}
	usual, lining := digits(""), digits("figures: lining")
	if len(usual) != 4 || slices.Equal(usual, lining) {
		t.Fatalf("the usual glyphs are %v, and the lining ones %v", usual, lining)
	}
	for theme, want := range map[string][]uint16{
		"languages: {en: {figures: Lining}}":                     lining,
		"languages: {vi: {figures: lining}}":                     usual,
		"figures: lining, languages: {en: {figures: old-style}}": usual,
	} {
		if got := digits(theme); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", theme, got, want)
		}
	}
}
