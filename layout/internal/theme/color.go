package theme

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/csscolor"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// Color reads a colour: a name from the theme, or a colour of CSS. A faulty one is black.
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
	if strings.EqualFold(strings.TrimSpace(text), "none") {
		return frame.Color{}, true
	}
	return csscolor.Parse(text, true)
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
