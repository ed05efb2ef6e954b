package template_test

import (
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestAnOutlineGrowsLettersAndAShadowMovesThem(t *testing.T) {
	for keys, want := range map[string][3]float64{
		"outline: 0.5mm red":                      {0, 0, 1},
		"outline: '5% rgb(200, 0, 0)'":            {0, 0, 1},
		"shadow: 1mm -2mm red":                    {1, -2, 0},
		"shadow: 1mm 1mm red, outline: 0.5mm red": {1, 1, 1},
	} {
		r := compose(t, "{padding: 9mm, size: 10mm, "+keys+", column: [{text: H}]}").want(t)
		if r.printed() != "H" {
			t.Errorf("%s prints %q", keys, r.printed())
		}
		letter, width := r.texts[0].area, 0.0
		wantRects(t, r.shapeBounds()[:1], rects{{letter.X + want[0], letter.Y + want[1], letter.W, letter.H}})
		if stroke := r.shapes[0].Stroke; stroke != nil {
			width = stroke.Width
		}
		if width != want[2] {
			t.Errorf("%s has a stroke of %g", keys, width)
		}
	}
	if r := compose(t, "{padding: 9mm, outline: 1mm red, column: [{text: H, outline: none}]}").want(t); r.shapes != nil {
		t.Error("none leaves an outline")
	}
}

func TestLegibilityAllowsForOutlinesAndShadows(t *testing.T) {
	for keys, legible := range map[string]bool{
		"color: white":                                           false,
		"color: white, outline: 0.12mm black":                    true,
		"color: white, outline: 0.5mm black":                     true,
		"color: white, outline: 0.02mm black":                    false,
		"color: white, outline: 0.12mm ivory":                    false,
		"color: white, outline: '0.5mm #00000010'":               false,
		"color: black, outline: 0.12mm black":                    true,
		"color: black, outline: 0.8mm black":                     false,
		"color: black, outline: 0.8mm white, background: black":  true,
		"color: white, shadow: 0.3mm 0.3mm black":                true,
		"color: white, shadow: 3mm 3mm black":                    false,
		"color: black, shadow: 0.3mm 0.3mm black":                true,
		"color: white, outline: 0.5mm black, opacity: 0.1":       false,
		"color: red, outline: 0.8mm red, shadow: 0.3 0.3 yellow": false,
	} {
		r := compose(t, "{padding: 9mm, size: 12pt, text: Two words on each of two lines, "+keys+"}")
		if (len(r.problems) == 0) != legible || !legible && r.problems[0].Code != "text-invisible" {
			t.Errorf("%s: %v", keys, r.problems)
		}
	}
}

func TestWrongOutlinesAndShadowsAreErrorsAtTheirLine(t *testing.T) {
	for _, key := range []string{
		"outline: 0.3mm", "outline: black", "outline: black 0.3mm", "outline: -1mm red", "outline: 11mm red", "outline: true",
		"outline: 0.3mm blak", "outline: NaN% red", "shadow: 1mm gray", "shadow: 1mm 1mm 2mm gray", "shadow: 1mm 1mm", "border-style: dash",
	} {
		problems := compose(t, "{padding: 9mm, text: Word, "+key+"}").problems
		if len(problems) == 0 || !strings.HasPrefix(problems[0].Code, "bad-") || problems[0].Line != 10 || problems[0].Hint == "" {
			t.Errorf("%s: %v", key, problems)
		}
	}
}

func TestDashesMeetEvenlyAtCorners(t *testing.T) {
	for _, keys := range []string{"radius: 0", "radius: 4mm", "shape: ellipse", "shape: hexagon", "shape: lozenge"} {
		r := compose(t, "{layers: [{at: [10, 10], width: 37.3, height: 21.7, border: 0.5mm, border-style: dashed, "+keys+"}]}").want(t)
		dashes := r.shapes[0].Path.Flatten(0.01)
		var ends []frame.Vec
		for _, dash := range dashes {
			length := 0.0
			for i, p := range dash[1:] {
				length += math.Hypot(p.X-dash[i].X, p.Y-dash[i].Y)
			}
			if length < 1.3 || length > 1.7 {
				t.Errorf("%s: a dash is %.2f mm long", keys, length)
			}
			ends = append(ends, dash[0], dash[len(dash)-1])
		}
		if len(dashes) < 30 {
			t.Errorf("%s has %d dashes", keys, len(dashes))
		}
		// Every end has its twin in both mirror images of the box.
		for _, p := range ends {
			for _, twin := range []frame.Vec{{X: 57.3 - p.X, Y: p.Y}, {X: p.X, Y: 41.7 - p.Y}} {
				nearest := math.Inf(1)
				for _, q := range ends {
					nearest = min(nearest, math.Hypot(q.X-twin.X, q.Y-twin.Y))
				}
				if nearest > 0.01 {
					t.Fatalf("%s: the dash that ends at %.2f has no twin", keys, p)
				}
			}
		}
	}
}

func TestOrientationSwapsTheSidesOfTheOutermostBoxOnly(t *testing.T) {
	for _, c := range []struct {
		size, orientation string
		width, height     float64
	}{{"60x90mm", "landscape", 80, 50}, {"60x90mm", "portrait", 50, 80}, {"90x60mm", "landscape", 80, 50}, {"90x60mm", "portrait", 50, 80}} {
		r := trial{size: c.size, box: "{orientation: " + c.orientation + ", padding: 5mm, layers: [{background: red}]}"}.compose(t).want(t)
		wantRects(t, r.shapeBounds(), rects{{5, 5, c.width, c.height}})
	}
	compose(t, "{padding: 5mm, layers: [{orientation: landscape, text: Word}]}").want(t, "error bad-value")
	long := compose(t, "{orientation: landscape, padding: 5mm, continue: true, text: '"+strings.Repeat(tale, 12)+"'}").want(t)
	if len(long.further) == 0 || long.further[0].texts[0].area.Right() < 70 {
		t.Error("the further part is not landscape")
	}
}
