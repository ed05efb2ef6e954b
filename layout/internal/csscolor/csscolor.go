// Package csscolor reads a colour as CSS writes it: a name, hexadecimal digits, rgb() or hsl().
package csscolor

import (
	"encoding/hex"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// Parse reads a colour. As in a browser, a number beyond its range counts as the end of the range.
// If strict, it is refused instead, and rgb() drops the fraction of a level.
func Parse(text string, strict bool) (frame.Color, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	digits, isHex := strings.CutPrefix(text, "#")
	named, isNamed := colornames.Map[text]
	switch {
	case isHex:
		return fromHex(digits)
	case isNamed:
		return frame.Color(named), true
	case text == "rebeccapurple":
		return fromHex("639")
	case text == "transparent":
		return frame.Color{}, true
	}
	return fromFunction(text, strict)
}

func fromHex(digits string) (frame.Color, bool) {
	if len(digits) <= 4 {
		var doubled []rune
		for _, digit := range digits {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	c, err := hex.DecodeString(digits)
	if err != nil || len(c) < 3 || len(c) > 4 {
		return frame.Color{}, false
	}
	c = append(c, 255) // opaque, unless an alpha came first
	return frame.Color{R: c[0], G: c[1], B: c[2], A: c[3]}, true
}

// ranges gives the number that stands for all of each argument of a function.
var ranges = map[string][4]float64{"rgb": {255, 255, 255, 1}, "hsl": {360, 100, 100, 1}}

func fromFunction(text string, strict bool) (frame.Color, bool) {
	name, inside, _ := strings.Cut(text, "(")
	name = strings.TrimSuffix(strings.TrimSpace(name), "a")
	inside, closed := strings.CutSuffix(inside, ")")
	args := strings.Fields(strings.NewReplacer(",", " ", "/", " ").Replace(inside))
	wholes, known := ranges[name]
	if !known || !closed || len(args) < 3 || len(args) > 4 {
		return frame.Color{}, false
	}
	shares := [4]float64{3: 1}
	for i, arg := range args {
		arg, percent := strings.CutSuffix(strings.TrimSuffix(arg, "deg"), "%")
		if percent {
			wholes[i] = 100
		}
		number, err := strconv.ParseFloat(arg, 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) || strict && (number < 0 || number > wholes[i]) {
			return frame.Color{}, false
		}
		if strict && wholes[i] == 255 {
			number = math.Floor(number)
		}
		shares[i] = number / wholes[i]
	}
	if name == "hsl" {
		shares[0], shares[1], shares[2] = fromHSL(shares[0], clamped(shares[1]), clamped(shares[2]))
	}
	level := func(i int) uint8 { return uint8(math.Round(255 * clamped(shares[i]))) }
	return frame.Color{R: level(0), G: level(1), B: level(2), A: level(3)}, true
}

func clamped(share float64) float64 { return max(0, min(share, 1)) }

// fromHSL takes the hue in turns.
func fromHSL(hue, saturation, lightness float64) (red, green, blue float64) {
	channel := func(twelfths float64) float64 {
		k := math.Mod(twelfths+12*(hue-math.Floor(hue)), 12)
		return lightness - saturation*min(lightness, 1-lightness)*max(-1, min(k-3, 9-k, 1))
	}
	return channel(0), channel(8), channel(4)
}
