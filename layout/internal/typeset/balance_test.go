package typeset

import (
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/text"
)

func TestBalancedLinesAreAsManyAndNearlyEqual(t *testing.T) {
	block, _ := NewSetter(text.NewLibrary(), "en").Set([]cards.Run{{Text: "You win if the murderer goes free."}}, Style{})
	greedy := block.Wrap(block.MaxWidth()-0.5, nil)
	if len(greedy) != 2 || block.Width(greedy[1]) > block.Width(greedy[0])/4 {
		t.Fatal("the text should end on a lone word")
	}
	lines := block.Balance(greedy)
	if len(lines) != 2 {
		t.Fatalf("%d lines, want 2", len(lines))
	}
	if first, second := block.Width(lines[0]), block.Width(lines[1]); min(first, second) < max(first, second)/2 {
		t.Errorf("the lines are %.1f and %.1f ems wide", first, second)
	}
}
