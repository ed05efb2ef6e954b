package theme

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// Color reads a colour: a name from the theme or from CSS, #rgb or #rrggbb with or without alpha,
// or rgb(r, g, b). A faulty one is black.
func (t *Theme) Color(value cards.Value) (frame.Color, *cards.Problem) {
	return t.colorIn(value.Text(), value)
}

func (t *Theme) colorIn(text string, value cards.Value) (frame.Color, *cards.Problem) {
	if color, ok := t.colors[text]; ok {
		return color, nil
	}
	if color, ok := ParseColor(text); ok {
		return color, nil
	}
	problem := Fault(value, "bad-color", "%q is not a colour", text)
	if _, ok := ParseColor("#" + text); ok {
		problem.Hint = "write \"#" + text + "\""
	} else if strings.Contains(text, "-gradient(") {
		problem.Hint = "only background and border-color take a gradient; to give one a name, put it in a style"
	} else if problem.Hint = cards.Suggest(text, append(slices.Sorted(maps.Keys(t.colors)), colornames.Names...)); problem.Hint == "" {
		problem.Hint = "write it like \"#aa3311\", or name it under theme: colors:"
	}
	return frame.Black, problem
}

// ParseColor reads a colour that needs no theme.
func ParseColor(text string) (frame.Color, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		return frame.HexColor(digits)
	}
	if text == "none" || text == "transparent" {
		return frame.Color{}, true
	}
	if named, ok := colornames.Map[text]; ok {
		return frame.Color(named), true
	}
	name, args := call(text)
	if name != "rgb" && name != "rgba" || len(args) < 3 || len(args) > 4 {
		return frame.Color{}, false
	}
	channels := [4]float64{3: 1}
	for i, arg := range args {
		var err error
		if channels[i], err = strconv.ParseFloat(arg, 64); err != nil || !(channels[i] >= 0 && channels[i] <= 255) {
			return frame.Color{}, false
		}
	}
	return frame.Color{R: uint8(channels[0]), G: uint8(channels[1]), B: uint8(channels[2]), A: uint8(channels[3]*255 + 0.5)}, channels[3] <= 1
}

// call splits "name(a, b(c, d))" into its name and its outermost arguments.
func call(text string) (name string, args []string) {
	name, inside, ok := strings.Cut(text, "(")
	if inside, closed := strings.CutSuffix(inside, ")"); ok && closed {
		depth, start := 0, 0
		for i, c := range inside + "," {
			switch {
			case c == '(':
				depth++
			case c == ')':
				depth--
			case c == ',' && depth == 0:
				args, start = append(args, strings.TrimSpace(inside[start:i])), i+1
			}
		}
	}
	return strings.TrimSpace(name), args
}
