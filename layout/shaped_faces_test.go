package layout_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

const lopsidedCut = "M0 0H40V50H100V100H0Z"

// onePiece has one piece, with some set keys and the keys of its two templates.
func onePiece(keys, front, back string) string {
	return fmt.Sprintf("sets: {things: {%s, front: f, back: b, cards: [One]}}\ntemplates: {f: {%s}, b: {%s}}\n", keys, front, back)
}

func TestShapedFacesFollowTheirOutline(t *testing.T) {
	red, blue, none := color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}, color.RGBA{}
	const framed = "background: '#00f', border: 2mm, border-color: '#f00'"
	type spots map[[2]float64]color.RGBA
	for _, c := range []struct {
		keys, more  string
		front, back spots
	}{
		{"size: 50mm hex", "", spots{{25, 29}: blue, {12.5, 8.4}: red, {12.5, 5.5}: red, {12.5, 3}: none}, nil},
		{"size: 50mm hex", ", shape: hexagon", spots{{12.5, 11}: blue, {12.5, 5.5}: red}, nil},
		{"size: 50mm hex landscape", "", spots{{20, -1}: red, {20, 3}: blue, {1, 10}: none}, nil},
		{"size: 60x60mm, radius: 10mm", "", spots{{0, 0}: none, {3.6, 3.6}: red, {5, 5}: blue}, nil},
		{"size: 60x60mm, cut: " + lopsidedCut, "", spots{{10, 10}: blue, {25, 10}: red, {50, 10}: none}, spots{{50, 10}: blue, {35, 10}: red, {10, 10}: none}},
	} {
		for side, view := range viewsOf(editionOf(t, onePiece(c.keys, framed+c.more, framed))) {
			img, err := view.Image(layout.ImageOptions{DPI: 127, Bleed: 2, Cutout: true})
			if err != nil {
				t.Fatal(err)
			}
			for at, want := range []spots{c.front, c.back}[side] {
				if got := img.RGBAAt(int((at[0]+2)*5), int((at[1]+2)*5)); got != want {
					t.Errorf("%s%s: side %d is %v at %v mm, not %v", c.keys, c.more, side, got, at, want)
				}
			}
		}
	}
}

func TestProblemsOfShapedFaces(t *testing.T) {
	const fill, digit = "padding: safe, text: " + "a b c d e f g h i j k l m n o p q r s t u v w x y z", "padding: safe, text: 8, size: 22pt"
	const lopsided = "size: 60x60mm, cut: " + lopsidedCut
	for _, c := range [][4]string{
		{"size: 0.5x0.5in, safe: 0.8mm", digit, digit, ""},
		{"size: 0.5x0.5in", "padding: 1mm, text: 8", "", "text-near-trim"},
		{"size: 63x88mm, safe: 8mm", "padding: 5mm, text: 8", fill, "text-near-trim"},
		{"size: 50mm hex", "padding: 5mm, text: 8", fill, "text-overflow"},
		{"size: 70x70mm, cut: star", fill, fill, ""},
		{lopsided, fill, fill, ""},
		{lopsided, "padding: 5mm, text: 8", "padding: 5mm, text: 8", "text-overflow"},
		{lopsided, "", "background: red, shape: " + lopsidedCut, "back-outline"},
		{lopsided, "", "background: red, flip: horizontal, shape: " + lopsidedCut, ""},
		{"size: 50mm hex", "", "background: red, shape: triangle", "back-outline"},
		{"size: 50mm hex", "", "background: red, shape: diamond", ""},
		{"size: 60x60mm, cut: M0 0L9 9V0L0 9Z", "", "", "bad-outline"},
		{"size: 60x60mm, cut: star, radius: 25mm", "", "", "bad-outline"},
		{"size: 60x60mm, cut: hexagn", "", "", "bad-value"},
		{"size: 60x5mm, cut: star, secret: true", "background: navy", "background: navy, border: 3mm", ""},
	} {
		for _, language := range []string{"en", "ar"} {
			if language == "ar" && c[3] != "" {
				continue
			}
			edition := editionOf(t, "language: "+language+"\n"+onePiece(c[0], "color: black, "+c[1], "color: black, "+c[2]))
			var codes []string
			for _, problem := range layout.Compose(edition, layout.Options{LowInk: true}).Problems() {
				codes = append(codes, problem.Code)
			}
			if got := strings.Join(codes, " "); got != c[3] {
				t.Errorf("%q in %s gives %q", c, language, got)
			}
		}
	}
}

func TestAChangedOutlineChangesTheLook(t *testing.T) {
	look := func(keys string) string {
		return viewsOf(editionOf(t, onePiece("size: 60x60mm"+keys, "background: red", "background: red")))[0].Look()
	}
	seen := map[string]string{}
	for _, keys := range []string{"", ", radius: 3mm", ", radius: 4mm", ", cut: star", ", cut: shield", ", cut: star, radius: 1mm"} {
		if other, ok := seen[look(keys)]; ok {
			t.Errorf("%q looks like %q", keys, other)
		}
		seen[look(keys)] = keys
	}
	if look(", cut: rectangle, gap: 2mm, sides: fold, safe: 1mm") != look("") {
		t.Error("keys that change no drawing change the look")
	}
}
