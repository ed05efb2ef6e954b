package template_test

import (
	"math"
	"strings"
	"testing"
)

const sentence = "Draw two cards, then discard one of them face down."

func TestTextShrinksNoMoreThanItMust(t *testing.T) {
	sizeIn := func(keys string) float64 {
		face := compose(t, "{padding: 5, size: 12pt, min-size: 5pt, column: [{"+keys+"}]}").want(t)
		if face.printed() != unspaced(sentence) {
			t.Fatalf("%s printed %q", keys, face.printed())
		}
		return face.texts[0].points
	}
	text := "text: '" + sentence + "'"
	if got := sizeIn(text); math.Abs(got-12) > 0.01 {
		t.Errorf("with room to spare it is %.2fpt", got)
	}
	// Two lines of 1.25 and 1.15 ems fill 8 mm at 9.45pt.
	if got := sizeIn(text + ", height: 8"); got > 9.46 || got < 8.9 {
		t.Errorf("in 8 mm it is %.2fpt", got)
	}
	one, inherited := sizeIn(text+", max-lines: 1"), sizeIn("max-lines: 1, column: [{"+text+"}]")
	if one > 6 || one != inherited {
		t.Errorf("on one line it is %.2fpt, or inheriting max-lines %.2fpt", one, inherited)
	}
}

func TestFillingTextShrinksBeforeItsNeighbours(t *testing.T) {
	face := compose(t, "{padding: 5, size: 12, min-size: 5, column: [{height: 66}, {text: Title}, {height: fill, text: '"+sentence+"'}]}").want(t)
	if title, body := face.texts[0].points, face.texts[1].points; title < 11.99 || body > 11 {
		t.Errorf("the title is %.1fpt and the body %.1fpt", title, body)
	}
}

func TestOverflowNamesTheField(t *testing.T) {
	for keys, want := range map[string]string{
		"text: $rule, height: 4":                                  `"rule" does not fit at 9pt: it is 3.6 mm too tall`,
		"text: $rule, height: 1, min-size: 8":                     `"rule" does not fit at 8pt`,
		"text: 'Do: $rule', max-lines: 1":                         `"rule" does not fit at 9pt: it takes 2 lines, and max-lines is 1`,
		"text: $name, width: 6":                                   `"name" does not fit at 9pt: "Chandelier" is`,
		"text: $name, width: 10, max-lines: 1":                    `"name" does not fit at 9pt: "Chandelier" is`,
		"height: 9, column: [{text: $name}, {text: $rule}]":       `"rule" does not fit`,
		"height: 5, row: [{text: a}, {text: $rule}]":              `"rule" does not fit`,
		"width: 12, row: [{icon: key, width: 6}, {text: $name}]":  `"name" does not fit`,
		"height: 5, layers: [{column: [{row: [{text: $rule}]}]}]": `"rule" does not fit`,
	} {
		face := trial{box: "{padding: 5, column: [{" + keys + "}]}", fields: "name: Chandelier, rule: '" + sentence + "'"}.compose(t)
		got := face.want(t, "error text-overflow").problems[0]
		if !strings.Contains(got.Message, want) || got.Line != 8 || !strings.Contains(got.Hint, "game.yaml:10") {
			t.Errorf("%s: got %+v, want %q on line 8", keys, got, want)
		}
	}
}

func TestTextMustBeSeen(t *testing.T) {
	const word = "{at: [10, 10], text: Lantern}, "
	for layers, want := range map[string]string{
		"{at: [3, 3], text: Lantern}":                                                   "",
		"{at: [1, 10], text: Lantern}":                                                  "warning text-near-trim",
		"{at: [-2, 10], text: Lantern}":                                                 "error text-overflow",
		"{at: [3, 3], width: 40, text: Lantern, rotate: 90}":                            "error text-overflow",
		word + "{at: [12, 11], text: Rope}":                                             "warning text-overlap",
		word + "{at: [12, 11], text: Rope, rotate: 90}":                                 "warning text-overlap",
		word + "{at: [10.2, 10.2], text: Lantern}":                                      "",
		word + "{at: [12, 11], opacity: 0.2, column: [{text: Rope, size: 20pt}]}":       "",
		word + "{at: [18, 5], width: 9, height: 20, background: red}":                   "error text-hidden",
		word + "{at: [5, 5], width: 40, height: 20, border: 9}":                         "error text-hidden",
		word + "{image: card.jpg}":                                                      "error text-hidden",
		word + "{image: card.png}":                                                      "",
		word + "{image: half.png}":                                                      "error text-hidden",
		word + "{image: half.svg}":                                                      "error text-hidden",
		word + "{image: half.png, flip: vertical}":                                      "",
		word + "{image: half.svg, rotate: 180}":                                         "",
		word + "{image: half.png, opacity: 0.3}":                                        "",
		word + "{background: red, opacity: 0.3}":                                        "",
		word + "{at: [5, 12], height: 0.3, background: red}":                            "",
		word + "{at: [5, 5], width: 40, height: 20, border: 1}":                         "",
		word + "{background: red, shape: 'M100 0V100H0Z'}":                              "",
		"{at: [10, 10], text: Lantern, color: white}":                                   "warning text-invisible",
		"{background: ink}, " + word:                                                    "warning text-invisible",
		"{image: card.jpg}, {at: [10, 10], text: Lantern, color: white}":                "",
		"{icon: key, height: 90}, {at: [25, 40], text: Lantern, color: white}":          "warning text-invisible",
		"{icon: plain-circle, height: 90}, {at: [25, 40], text: Lantern, color: white}": "",
	} {
		t.Run(layers, func(t *testing.T) {
			if face := compose(t, "{layers: ["+layers+"]}"); want == "" {
				face.want(t)
			} else {
				face.want(t, want)
			}
		})
	}
}

func TestRoundTokensHaveARoundSafeZone(t *testing.T) {
	token := func(box string) *result { return trial{size: "30mm round", box: box}.compose(t) }
	token("{padding: 3, text: A}").want(t, "error text-overflow")
	token("{padding: 5, text: A}").want(t, "warning text-near-trim")
	token("{padding: safe, text: A}").want(t)
}

func TestDraftMarksTheFaultyBox(t *testing.T) {
	box := "{padding: 5, column: [{text: fine, height: 10}, {height: 4, text: '" + sentence + "'}]}"
	wantRects(t, trial{box: box, draft: true}.compose(t).want(t, "error text-overflow").shapeBounds(), rects{{5, 15, 50, 4}})
	wantRects(t, compose(t, box).shapeBounds(), nil)
}
