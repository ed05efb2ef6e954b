package template_test

import (
	"strings"
	"testing"
)

// red spells out the R that stands for a visible box in these tests.
var red = strings.NewReplacer("R,", "background: red,", "R}", "background: red}")

func TestBoxesFindTheirPlaces(t *testing.T) {
	for name, test := range map[string]struct {
		keys string
		want rects
	}{
		"column":            {"gap: 2, column: [{R, height: 10}, {R, height: 1cm, width: 20}]", rects{{5, 5, 50, 10}, {5, 17, 20, 10}}},
		"column fill":       {"column: [{R, height: fill}, {height: 20}, {R, height: fill}]", rects{{5, 5, 50, 30}, {5, 55, 50, 30}}},
		"percentages":       {"column: [{R, width: 50%, height: 25%}]", rects{{5, 5, 25, 20}}},
		"column aligned":    {"align: end, valign: middle, column: [{R, width: 10, height: 10}]", rects{{45, 40, 10, 10}}},
		"row":               {"gap: 2, row: [{R, width: 10}, {R, width: fill, height: 5}]", rects{{5, 5, 10, 80}, {17, 5, 38, 5}}},
		"row aligned":       {"align: center, valign: bottom, row: [{R, width: 10, height: 10}]", rects{{25, 75, 10, 10}}},
		"wrap":              {"gap: 2, wrap: true, row: [{R, width: 20, height: 5, repeat: 3}]", rects{{5, 5, 20, 5}, {27, 5, 20, 5}, {5, 12, 20, 5}}},
		"layers":            {"layers: [{R}, {R, at: [50%, 10], width: 8, height: 4}]", rects{{5, 5, 50, 80}, {30, 10, 8, 4}}},
		"fit to content":    {"column: [{R, width: fit, padding: [1, 2], row: [{width: 7, height: 3}]}]", rects{{5, 5, 11, 5}}},
		"three paddings":    {"column: [{padding: [1, 2, 3], column: [{R, height: 4}]}, {R, height: 1}]", rects{{7, 6, 46, 4}, {5, 13, 50, 1}}},
		"blank has no gap":  {"gap: 9, column: [{text: ''}, {row: []}, {R, height: 1}]", rects{{5, 5, 50, 1}}},
		"rotated":           {"layers: [{R, at: [20, 20], width: 20, height: 4, rotate: 90}]", rects{{28, 12, 4, 20}}},
		"centred, yet fill": {"align: center, column: [{row: [{R, width: fill, height: 2}]}]", rects{{5, 5, 50, 2}}},
	} {
		t.Run(name, func(t *testing.T) {
			wantRects(t, compose(t, red.Replace("{padding: 5, "+test.keys+"}")).want(t).shapeBounds(), test.want)
		})
	}
}

func TestRightToLeftEditionsAreMirrored(t *testing.T) {
	for name, test := range map[string]struct {
		keys string
		want rects
	}{
		"row":         {"row: [{R, width: 10}, {R, width: 5}]", rects{{45, 5, 10, 80}, {40, 5, 5, 80}}},
		"at":          {"layers: [{R, at: [8, 8], width: 10, height: 5}]", rects{{42, 8, 10, 5}}},
		"padding":     {"column: [{padding: [0, 0, 0, 7], column: [{R, height: 5}]}]", rects{{5, 5, 43, 5}}},
		"left":        {"align: left, column: [{R, width: 10, height: 5}]", rects{{5, 5, 10, 5}}},
		"kept row":    {"mirror: false, row: [{R, width: 10}, {R, width: 5}]", rects{{5, 5, 10, 80}, {15, 5, 5, 80}}},
		"kept layer":  {"layers: [{R, mirror: false, at: [8, 8], width: 10, height: 5}]", rects{{8, 8, 10, 5}}},
		"drawn shape": {"layers: [{R, shape: 'M0 0H50V100H0Z'}]", rects{{30, 5, 25, 80}}},
	} {
		t.Run(name, func(t *testing.T) {
			face := trial{language: "ar", box: red.Replace("{padding: 5, " + test.keys + "}")}.compose(t)
			wantRects(t, face.want(t).shapeBounds(), test.want)
		})
	}
	face := trial{language: "ar", box: `{padding: 5, text: سلام, background: "linear-gradient(to right, pink, white)"}`}.compose(t).want(t)
	if right := face.texts[0].area.Right(); right < 54 || right > 55.2 {
		t.Errorf("the text starts at %.1f mm", right)
	}
	if g := face.shapes[0].Fill.Gradient; g.From.X < g.To.X {
		t.Errorf("the gradient runs from %v to %v", g.From, g.To)
	}
}

func TestBoxesThatDoNotFitAreErrors(t *testing.T) {
	for keys, want := range map[string]string{
		"column: [{height: 50}, {height: 40}]":                           "10.0 mm too tall",
		"row: [{icon: key, width: 20, repeat: 3}]":                       "10.0 mm too wide",
		"row: [{text: a}, {icon: key, width: 5, height: 82}]":            "2.0 mm too tall",
		"wrap: true, row: [{text: a, width: 40, height: 50, repeat: 2}]": "20.0 mm too tall",
	} {
		if got := compose(t, "{padding: 5, "+keys+"}").want(t, "error box-overflow").problems[0]; !strings.Contains(got.Message, want) {
			t.Errorf("%s: got %q, want %q", keys, got.Message, want)
		}
	}
}

func TestBadValuesAreNamed(t *testing.T) {
	for _, keys := range []string{
		"width: wide", "height: -1", "padding: [1, 2, 3, 4, 5]", "at: [1]", "at: [1, 1]", "align: centre", "valign: center",
		"rotate: NaN", "opacity: 2", "size: 0", "size: 50%", "line-height: 12", "max-lines: 1.5", "flip: over",
		"shape: blob", "image: wide.png, fit: squash", "tile: {icon: key}", "tile: {width: 2, height: 2, tile: {width: 2, height: 2}}",
	} {
		t.Run(keys, func(t *testing.T) {
			got := compose(t, "{padding: 5, column: [{"+keys+"}]}").want(t, "error bad-value").problems[0]
			if got.Line != 10 {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func nested(depth int) string {
	box := "{text: some words that wrap, min-size: 2pt}"
	for i := range depth {
		open := []string{"{row: [", "{height: fill, column: [", "{wrap: true, row: [", "{align: center, layers: ["}[i%4]
		box = open + box + ", {text: x, min-size: 2pt, opacity: 0.3}]}"
	}
	return "{padding: 5, column: [" + box + "]}"
}

// Were the work to double with each level, this would outlast the test's timeout.
func TestDeepNestingEnds(t *testing.T) {
	if got := compose(t, nested(38)).printed(); got != "somewordsthatwrap"+strings.Repeat("x", 38) {
		t.Errorf("printed %q", got)
	}
	if got := compose(t, nested(45)).problems[0]; got.Code != "limit" {
		t.Errorf("got %+v", got)
	}
}

func BenchmarkDeepNesting(b *testing.B) {
	for b.Loop() {
		compose(b, nested(38))
	}
}
