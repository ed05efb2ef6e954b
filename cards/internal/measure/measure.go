// Package measure reads lengths and card sizes. All results are millimetres.
package measure

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/source"
)

var units = []struct {
	suffix string
	mm     float64
}{{"mm", 1}, {"cm", 10}, {"in", 25.4}, {"pt", 25.4 / 72}}

// longest is the limit of any length, far beyond any paper, so that sums stay finite.
const longest = 10_000

// Length reads a length such as "3mm" or "0.125in". A bare number is millimetres.
func Length(text string) (float64, error) {
	number, scale := splitUnit(text)
	value, ok := Number(number)
	if !ok {
		return 0, fmt.Errorf("%q is not a length such as 3mm, 0.5cm, 0.125in or 9pt", text)
	}
	mm := value * cmp.Or(scale, 1)
	if math.Abs(mm) > longest {
		return 0, fmt.Errorf("%q is longer than 10 metres", text)
	}
	return mm, nil
}

// Number reads plain decimal notation, and none of the other forms that Go knows.
func Number(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	if strings.Trim(text, "0123456789.-+") != "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil
}

// Count reads a whole number from 0 up, also as a spreadsheet writes it ("2.0").
func Count(text string) (int, bool) {
	value, ok := Number(text)
	if !ok || value < 0 || value != math.Trunc(value) || strings.ContainsAny(text, "+-") {
		return 0, false
	}
	return int(min(value, math.MaxInt32)), true
}

// splitUnit returns the text before the unit, and the unit in millimetres or 0 if there is none.
func splitUnit(text string) (string, float64) {
	text = strings.ToLower(strings.TrimSpace(text))
	for _, unit := range units {
		if number, ok := strings.CutSuffix(text, unit.suffix); ok {
			return number, unit.mm
		}
	}
	return text, 0
}

// A Size is the trimmed size of a card.
type Size struct {
	Width, Height float64
	Round         bool
}

// String spells the size as ParseSize reads it.
func (s Size) String() string {
	spell := func(mm float64) string { return strconv.FormatFloat(math.Round(mm*100)/100, 'f', -1, 64) }
	if s.Round {
		return spell(s.Width) + "mm round"
	}
	return spell(s.Width) + "x" + spell(s.Height) + "mm"
}

// Standard is the size of a deck that names none.
var Standard = Size{Width: 63, Height: 88}

type namedSize struct {
	name          string
	width, height float64
}

var namedSizes = []namedSize{
	{"standard", 63, 88}, {"poker", 63.5, 88.9}, {"bridge", 57.15, 88.9}, {"euro", 59, 92},
	{"tarot", 69.85, 120.65}, {"mini", 44.45, 63.5}, {"mini-euro", 45, 68}, {"mini-usa", 41, 63},
	{"square", 88.9, 88.9},
}

// smallest is the shortest side, in millimetres, that scissors can be asked to cut.
const smallest = 5

// SizeNames lists the sizes that have a name.
func SizeNames() []string {
	return source.Names(namedSizes, func(size namedSize) string { return size.name })
}

// ParseSize reads "poker", "poker landscape", "63x88mm", "2.5x3.5in", "25mm round" or "50mm hex",
// which gives the rectangle round the hexagon.
func ParseSize(text string) (Size, error) {
	spelt := strings.ToLower(strings.TrimSpace(text))
	name, landscape := strings.CutSuffix(spelt, " landscape")
	for _, size := range namedSizes {
		if size.name == name && landscape {
			return Size{Width: size.height, Height: size.width}, nil
		} else if size.name == name {
			return Size{Width: size.width, Height: size.height}, nil
		}
	}
	size, ok := measured(spelt)
	if !ok {
		return Size{}, fmt.Errorf("%q is not a card size such as 63x88mm, 25mm round or 50mm hex; %s",
			text, source.Suggestion(name, SizeNames()))
	}
	if min(size.Width, size.Height) < smallest {
		return Size{}, fmt.Errorf("a card of %q is under %d mm across; give the unit, as in 2.5x3.5in", text, smallest)
	}
	return size, nil
}

// HexagonOf returns the shape that a size such as "50mm hex" has, or "" for any other size.
func HexagonOf(size string) string {
	switch _, flatUp, ok := cutHex(size); {
	case !ok:
		return ""
	case flatUp:
		return "M25 0H75L100 50 75 100H25L0 50Z"
	}
	return "hexagon"
}

// cutHex reads the length across a hexagon's flats.
func cutHex(text string) (across float64, flatUp, ok bool) {
	text, flatUp = strings.CutSuffix(strings.ToLower(strings.TrimSpace(text)), " landscape")
	text, ok = strings.CutSuffix(strings.TrimSuffix(strings.TrimSpace(text), "agon"), "hex")
	across, err := Length(text)
	return across, flatUp, ok && err == nil
}

func measured(text string) (Size, bool) {
	if across, flatUp, ok := cutHex(text); ok && flatUp {
		return Size{Width: across * 2 / math.Sqrt(3), Height: across}, true
	} else if ok {
		return Size{Width: across, Height: across * 2 / math.Sqrt(3)}, true
	}
	if across, round := strings.CutSuffix(text, "round"); round {
		diameter, err := Length(across)
		return Size{diameter, diameter, true}, err == nil
	}
	first, second, ok := strings.Cut(strings.ReplaceAll(text, "×", "x"), "x")
	width, errWidth := Length(first)
	height, errHeight := Length(second)
	_, firstUnit := splitUnit(first)
	if _, unit := splitUnit(second); firstUnit == 0 && unit != 0 {
		width *= unit
	}
	return Size{Width: width, Height: height}, ok && errWidth == nil && errHeight == nil
}
