package typeset

import (
	"math"
	"slices"
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/text"
)

func TestExcerptsAgreeOnTheirBreaksWhateverTheirRoom(t *testing.T) {
	block, _ := NewSetter(text.NewLibrary(), "zh-Hant").Set([]cards.Run{{Text: "一二三四，五六七八九，十一二"}}, Style{})
	lines := block.Wrap(6, nil)
	var widths []float64
	for i := range lines {
		excerpt, room := block.Excerpt(lines, i, i+1), float64(6+5*i)
		shown := excerpt.Wrap(room, nil)
		excerpt.Refine(shown, room, false)
		widths = append(widths, math.Round(excerpt.Width(shown[0])))
	}
	if want := []float64{5, 6, 3}; !slices.Equal(widths, want) {
		t.Errorf("the lines are %v ems wide, want %v", widths, want)
	}
}
