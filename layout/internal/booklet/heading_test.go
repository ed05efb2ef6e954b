package booklet

import (
	"math"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestAHeadingsOrnamentClearsItsLetters(t *testing.T) {
	for language, word := range map[string]string{"en": "gypsy", "te": "స్త్రీ", "kn": "ಲಕ್ಷ್ಮಿ", "km": "ស្ត្រី"} {
		page := pagesOf(t, game+"language: "+language+"\n", "# "+word+"\n")[1]
		letters, ornament := 0.0, math.Inf(1)
		var visit func(items []frame.Item, m frame.Matrix)
		visit = func(items []frame.Item, m frame.Matrix) {
			for _, item := range items {
				switch item := item.(type) {
				case *frame.Group:
					visit(item.Items, item.Transform.OrIdentity().Then(m))
				case *frame.Shape:
					ornament = min(ornament, m.ApplyRect(item.Path.Bounds()).Y)
				case *frame.Text:
					if item.Chars != word {
						continue
					}
					for _, g := range item.Glyphs {
						letters = max(letters, item.Font.Outline(g.ID).Transformed(item.GlyphMatrix(g).Then(m)).Bounds().Bottom())
					}
				}
			}
		}
		visit([]frame.Item{page.Content}, frame.Translate(0, 0))
		if gap := ornament - letters; letters == 0 || gap < 0.3 || gap > 3 {
			t.Errorf("in %s, the letters end at %.2f mm and the ornament starts at %.2f mm", language, letters, ornament)
		}
	}
}
