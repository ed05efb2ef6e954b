package text

import (
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestAPictureStandsInTheLineWithItsProportions(t *testing.T) {
	picture := &Picture{Aspect: 2, In: func(box frame.Rect) frame.Item { return &frame.Image{Box: box} }}
	for language, words := range map[string][2]string{"en": {"a", "b"}, "ar": {"ب", "د"}} {
		items := draw(library.NewShaper(language).Shape([]Span{{Text: words[0]}, {Text: "alt", Picture: picture}, {Text: words[1]}}))
		if len(items) != 3 {
			t.Fatalf("%s: got %v", language, items)
		}
		box, right := items[1].(*frame.Image).Box, items[2].(*frame.Text)
		if !near(box.H, iconSize) || !near(box.W, 2*iconSize) || !near(right.Origin.X, box.Right()+iconBearing) {
			t.Errorf("%s: the picture is at %v, and the text after it at %v", language, box, right.Origin)
		}
		if (right.Chars == words[0]) != (language == "ar") {
			t.Errorf("%s: %q is on the right", language, right.Chars)
		}
	}
}
