package theme

import (
	"maps"
	"math"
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
	} else if problem.Hint = cards.Suggest(text, append(slices.Sorted(maps.Keys(t.colors)), colornames.Names...)); problem.Hint == "" {
		problem.Hint = "write it like \"#aa3311\", or name it under theme: colors:"
	}
	return frame.Black, problem
}

// ParseColor reads a colour that needs no theme.
func ParseColor(text string) (frame.Color, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		return hexColor(digits)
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

func hexColor(digits string) (frame.Color, bool) {
	if len(digits) == 3 || len(digits) == 4 {
		var doubled []byte
		for i := range len(digits) {
			doubled = append(doubled, digits[i], digits[i])
		}
		digits = string(doubled)
	}
	bits, err := strconv.ParseUint(digits, 16, 32)
	if len(digits) == 6 {
		bits = bits<<8 | 0xff
	}
	color := frame.Color{R: uint8(bits >> 24), G: uint8(bits >> 16), B: uint8(bits >> 8), A: uint8(bits)}
	return color, err == nil && (len(digits) == 6 || len(digits) == 8)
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

// A Fill is a colour or a gradient that has not yet been given a box.
type Fill struct {
	color  frame.Color
	stops  []frame.Stop
	radial bool
	// degrees is the direction of a linear gradient, clockwise from upwards as in CSS.
	degrees float64
}

var directions = map[string]float64{"to top": 0, "to right": 90, "to bottom": 180, "to left": 270}

// Fill reads a colour, linear-gradient(180deg, a, b 40%, c) or radial-gradient(a, b).
func (t *Theme) Fill(value cards.Value) (Fill, *cards.Problem) {
	name, args := call(value.Text())
	if name != "linear-gradient" && name != "radial-gradient" {
		color, problem := t.Color(value)
		return Fill{color: color}, problem
	}
	fill := Fill{radial: name == "radial-gradient", degrees: 180}
	if len(args) > 0 && !fill.radial {
		if degrees, ok := directions[args[0]]; ok {
			fill.degrees, args = degrees, args[1:]
		} else if degrees, err := strconv.ParseFloat(strings.TrimSuffix(args[0], "deg"), 64); err == nil && math.Abs(degrees) <= 360 {
			fill.degrees, args = degrees, args[1:]
		}
	}
	if len(args) < 2 {
		problem := Fault(value, "bad-color", "a gradient needs two colours or more")
		problem.Hint = "write it like \"linear-gradient(180deg, #ffffff, accent)\", in quotes"
		return Fill{}, problem
	}
	for i, arg := range args {
		offset := float64(i) / float64(len(args)-1)
		if space := strings.LastIndexByte(arg, ' '); space > 0 && strings.HasSuffix(arg, "%") {
			if percent, err := strconv.ParseFloat(arg[space+1:len(arg)-1], 64); err == nil && percent >= 0 && percent <= 100 {
				offset, arg = percent/100, strings.TrimSpace(arg[:space])
			}
		}
		color, problem := t.colorIn(arg, value)
		if problem != nil {
			return Fill{}, problem
		}
		if i > 0 {
			offset = max(offset, fill.stops[i-1].Offset)
		}
		fill.stops = append(fill.stops, frame.Stop{Offset: offset, Color: color})
	}
	fadeInOwnColor(fill.stops)
	return fill, nil
}

// fadeInOwnColor gives "transparent" its neighbour's colour, so that a fade does not turn grey.
func fadeInOwnColor(stops []frame.Stop) {
	for i := range stops {
		if neighbour := max(i-1, 1-i); stops[i].Color == (frame.Color{}) {
			stops[i].Color = stops[neighbour].Color
			stops[i].Color.A = 0
		}
	}
}

// Visible reports whether the fill leaves any mark.
func (f Fill) Visible() bool { return f.stops != nil || f.color.A > 0 }

// In returns the paint that spreads the fill over a box.
func (f Fill) In(box frame.Rect) frame.Paint {
	if f.stops == nil || box.Empty() {
		return frame.Paint{Color: f.color}
	}
	center := box.Center()
	if f.radial {
		// An ellipse through the box's corners.
		stretch := frame.Scale(box.W/2, box.H/2).Then(frame.Translate(center.X, center.Y))
		return frame.Paint{Gradient: &frame.Gradient{Radial: true, Radius: math.Sqrt2, Transform: stretch, Stops: f.stops}}
	}
	sin, cos := math.Sincos(f.degrees * math.Pi / 180)
	half := (math.Abs(box.W*sin) + math.Abs(box.H*cos)) / 2
	return frame.Paint{Gradient: &frame.Gradient{
		From:  frame.Vec{X: center.X - sin*half, Y: center.Y + cos*half},
		To:    frame.Vec{X: center.X + sin*half, Y: center.Y - cos*half},
		Stops: f.stops,
	}}
}
