package booklet

import (
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// textsOf returns the texts in an item that hold some characters.
func textsOf(item frame.Item, chars string) (texts []*frame.Text) {
	switch item := item.(type) {
	case *frame.Group:
		for _, inner := range item.Items {
			texts = append(texts, textsOf(inner, chars)...)
		}
	case *frame.Text:
		if strings.Contains(item.Chars, chars) {
			texts = append(texts, item)
		}
	}
	return texts
}

func TestChineseAndJapaneseParagraphsAreJustified(t *testing.T) {
	for language, want := range map[string]int{"zh-Hant": 2, "ja": 2, "en": 0} {
		lines, full := 0, 0
		for _, page := range pagesOf(t, game+"language: "+language, strings.Repeat("山川", 45)) {
			for _, line := range textsOf(page.Content, "山川") {
				lines++
				if width := float64(line.Glyphs[len(line.Glyphs)-1].X+1) * line.Size; math.Abs(width-a5.X*0.81) < 0.02 {
					full++
				}
			}
		}
		if lines != 3 || full != want {
			t.Errorf("%s: %d of %d lines fill the column, want %d of 3", language, full, lines, want)
		}
	}
}

func TestANameStaysWholeInTheRules(t *testing.T) {
	deck := strings.Replace(game, "name: Cat", "name: Old Grey Cat", 1)
	for name, whole := range map[string]bool{"$(animals/cat)": true, "Old Grey Cat": false} {
		split := false
		for words := range 40 {
			found := false
			for _, page := range pagesOf(t, deck, strings.Repeat("so ", words)+name+" wins.") {
				found = found || len(textsOf(page.Content, "Old Grey Cat")) > 0
			}
			split = split || !found
		}
		if split == whole {
			t.Errorf("%s: split is %v", name, split)
		}
	}
}
