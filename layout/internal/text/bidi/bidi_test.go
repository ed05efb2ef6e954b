package bidi

import (
	"slices"
	"strings"
	"testing"
)

// The levels are FriBidi's. A dot stands for a control character whose level is not defined.
func TestLevels(t *testing.T) {
	for _, c := range []struct {
		name, text  string
		rightToLeft bool
		want        string
	}{
		{"number in Hebrew in English", "a \u05D0 12 \u05D1 b", false, "0011221100"},
		{"number after a Latin letter", "\u05D0 a 12", true, "112222"},
		{"separators", "\u05D0 1,2+3 $4 5,", true, "1122222122121"},
		{"digits after Arabic", "\u0633 1+2 \u0663,\u0663$", true, "1121212221"},
		{"brackets follow their context", "\u05D0 a(b)", true, "112222"},
		{"brackets hold the paragraph's direction", "a \u05D0(\u05D1 b)\u05D2", false, "001010001"},
		{"unpaired bracket", "\u05D0 a(b]", true, "112221"},
		{"mark", "a\u05D0\u0301!", false, "0110"},
		{"override", "a\u202Eb1\u202Cc", false, "0.11.0"},
		{"embedding", "a\u202Bb!\u202Cc", false, "0.21.0"},
		{"isolate", "\u05D0\u2066a!\u2069 1", false, "1122112"},
		{"isolate of first letter", "a\u2068!\u05D0\u2069b", false, "001100"},
		{"stray closers", "a\u2069\u202C\u05D0", true, "21.1"},
	} {
		got := Levels([]rune(c.text), c.rightToLeft)
		for i, want := range []byte(c.want) {
			if want != '.' && got[i] != want-'0' {
				t.Errorf("%s: got %v, want %s", c.name, got, c.want)
				break
			}
		}
	}
}

func TestDepthIsLimited(t *testing.T) {
	levels := Levels([]rune(strings.Repeat("\u202B\u2066", 200)+"1"), false)
	if got := slices.Max(levels); got != maxDepth+1 {
		t.Errorf("the deepest level is %d", got)
	}
}

func TestVisualOrder(t *testing.T) {
	levels := []uint8{0, 1, 2, 2, 1, 0, 2, 2}
	got := VisualOrder(len(levels), func(i int) uint8 { return levels[i] })
	if want := []int{0, 4, 2, 3, 1, 5, 6, 7}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
