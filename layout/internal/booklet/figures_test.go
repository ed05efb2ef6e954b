package booklet

import (
	"slices"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// glyphsOf returns the glyphs of the texts in an item that read as chars.
func glyphsOf(item frame.Item, chars string) (ids []uint16) {
	switch item := item.(type) {
	case *frame.Group:
		for _, inner := range item.Items {
			ids = append(ids, glyphsOf(inner, chars)...)
		}
	case *frame.Text:
		if item.Chars == chars {
			for _, g := range item.Glyphs {
				ids = append(ids, g.ID)
			}
		}
	}
	return ids
}

func TestTheRulesTakeTheThemesFigures(t *testing.T) {
	digits := func(theme string) (ids []uint16) {
		for _, page := range pagesOf(t, game+"theme: {fonts: {body: alegreya}, "+theme+"}", "1907") {
			ids = append(ids, glyphsOf(page.Content, "1907")...)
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
