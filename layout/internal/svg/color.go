package svg

import (
	"math"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// color reads a colour, and fades it by an opacity.
func (r *reader) color(s *scope, v value, opacity float64) frame.Color {
	if v.is("currentColor") {
		v = r.property(s, "color").or("black")
	}
	// A colour for a press may follow the one for the screen.
	text, _, _ := strings.Cut(strings.ToLower(v.text), "icc-color(")
	text, _, _ = strings.Cut(text, "device-cmyk(")
	color, ok := parseColor(strings.TrimSpace(text))
	if !ok {
		r.invalid(v)
	}
	return faded(color, opacity)
}

func faded(c frame.Color, opacity float64) frame.Color {
	c.A = uint8(math.Round(float64(c.A) * opacity))
	return c
}

func parseColor(text string) (frame.Color, bool) {
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		return frame.HexColor(digits)
	}
	if named, ok := colornames.Map[text]; ok {
		return frame.Color(named), true
	}
	switch text {
	case "transparent":
		return frame.Color{}, true
	case "rebeccapurple":
		return frame.HexColor("639")
	}
	name, inside, _ := strings.Cut(text, "(")
	inside, closed := strings.CutSuffix(inside, ")")
	ranges, known := colorFunctions[strings.TrimSuffix(name, "a")]
	channels, count := [4]float64{3: 1}, 0
	for arg := range strings.FieldsFuncSeq(inside, func(c rune) bool { return strings.ContainsRune(separators+"/", c) }) {
		number, unit, ok := cutNumber(arg)
		if !known || !ok || count == len(channels) || unit != "" && unit != "%" && unit != "deg" {
			return frame.Color{}, false
		}
		if channels[count] = number / ranges[count]; unit == "%" {
			channels[count] = number / 100
		}
		count++
	}
	if strings.HasPrefix(name, "hsl") {
		channels[0], channels[1], channels[2] = fromHSL(channels[0], clamped(channels[1]), clamped(channels[2]))
	}
	level := func(i int) uint8 { return uint8(math.Round(255 * clamped(channels[i]))) }
	return frame.Color{R: level(0), G: level(1), B: level(2), A: level(3)}, closed && count >= 3
}

// colorFunctions gives the number that stands for all of each argument.
var colorFunctions = map[string][4]float64{"rgb": {255, 255, 255, 1}, "hsl": {360, 100, 100, 1}}

func clamped(share float64) float64 { return max(0, min(share, 1)) }

// fromHSL takes the hue in turns.
func fromHSL(hue, saturation, lightness float64) (red, green, blue float64) {
	channel := func(twelfths float64) float64 {
		k := math.Mod(twelfths+12*(hue-math.Floor(hue)), 12)
		return lightness - saturation*min(lightness, 1-lightness)*max(-1, min(k-3, 9-k, 1))
	}
	return channel(0), channel(8), channel(4)
}
