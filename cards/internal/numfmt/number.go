package numfmt

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// precision is how many digits of a number a spreadsheet keeps.
const precision = 15

// largest is where whole numbers stop being exact, and programs start to spell them differently.
const largest = 1 << 53

// General returns a number as a cell with no format shows it.
func General(value float64) string {
	size := math.Abs(value)
	if size >= largest || size < 1e-9 && size > 0 {
		return strconv.FormatFloat(value, 'G', precision, 64)
	}
	whole, decimals := round(size, 0, 2*precision)
	text := strings.TrimSuffix(max(whole, "0")+"."+strings.TrimRight(decimals, "0"), ".")
	if value < 0 {
		return "-" + text
	}
	return text
}

// scientific returns the digits of a number that is not negative, and the power of ten of the first.
func scientific(value float64) (digits string, power int) {
	mantissa, tens, _ := strings.Cut(strconv.FormatFloat(value, 'e', -1, 64), "e")
	power, _ = strconv.Atoi(tens)
	return strings.Replace(mantissa, ".", "", 1), power
}

// round spells value × 10^shift to a number of places, with no leading zero. It rounds the decimal
// digits, so that 1.005 gives 1.01 as it does on paper.
func round(value float64, shift, places int) (whole, decimals string) {
	digits, power := scientific(value)
	switch kept := power + 1 + shift + places; {
	case kept < 0:
		digits = ""
	case kept > precision && len(digits) > precision:
		number, _ := strconv.ParseInt(digits[:precision+1], 10, 64)
		digits = strconv.FormatInt((number+5)/10, 10) + strings.Repeat("0", kept-precision)
	case kept >= len(digits):
		digits += strings.Repeat("0", kept-len(digits))
	default:
		number, _ := strconv.ParseInt(digits[:kept+1], 10, 64)
		digits = strconv.FormatInt((number+5)/10, 10)
	}
	digits = strings.TrimLeft(digits, "0")
	digits = strings.Repeat("0", max(places-len(digits), 0)) + digits
	return digits[:len(digits)-places], digits[len(digits)-places:]
}

// number spells a value that is not negative. isZero is set if no digit but 0 is left of it.
func (s *section) number(value float64) (text string, isZero, ok bool) {
	switch {
	case s.foreign || s.has(date) || s.has(at) || s.has(general) && s.has(digit):
		return "", false, false
	case !s.has(digit):
		for _, t := range s.tokens {
			if t.kind == general {
				t.text = General(value)
			}
			text += t.text
		}
		return text, !s.has(general), !s.has(general) || value < largest
	case s.has(slash):
		return s.fraction(value)
	case s.has(exponent):
		return s.withExponent(value)
	}
	d, ok := readDecimal(s.tokens)
	if s.has(percent) && value < largest { // scaled in binary, as LibreOffice does, which decides a tie
		value, d.shift = value*100, d.shift-2
	}
	text, isZero = d.spell(value)
	return text, isZero, ok
}

// A decimal is a pattern of digits around a point.
type decimal struct {
	whole, decimals []token
	// shift is the power of ten by which per cent signs and trailing commas scale the value.
	shift   int
	grouped bool
}

func readDecimal(tokens []token) (d decimal, ok bool) {
	part, previous, percents := &d.whole, literal, 0
	for i, t := range tokens {
		switch {
		case t.kind == comma && previous == digit:
			if i+1 < len(tokens) && tokens[i+1].kind == digit {
				d.grouped = true
			} else {
				d.shift -= 3
			}
			continue
		case t.kind == point && part == &d.whole:
			part = &d.decimals
		case t.kind == percent:
			d.shift, percents = d.shift+2, percents+1
			*part = append(*part, t)
		case t.kind == digit || t.kind == literal || t.kind == comma:
			*part = append(*part, t)
		default:
			return d, false
		}
		previous = t.kind
	}
	if part == &d.decimals && countDigits(d.whole) == 0 {
		d.whole = append(d.whole, token{digit, "#"})
	}
	pointAlone := part == &d.decimals && countDigits(d.decimals) == 0
	return d, percents < 2 && !pointAlone
}

func countDigits(tokens []token) int {
	count := 0
	for _, t := range tokens {
		if t.kind == digit {
			count++
		}
	}
	return count
}

// padding is what each placeholder shows where the number has no digit for it.
var padding = map[string]string{"0": "0", "?": " ", "#": ""}

func (d decimal) spell(value float64) (text string, isZero bool) {
	whole, decimals := round(value, d.shift, countDigits(d.decimals))
	decimals = strings.TrimRight(decimals, "0")
	isZero = whole+decimals == ""
	mark, after := "", ""
	for _, t := range d.decimals {
		switch {
		case t.kind != digit:
			after += t.text
		case decimals != "":
			mark, after, decimals = ".", after+decimals[:1], decimals[1:]
		case t.text != "#":
			mark, after = ".", after+padding[t.text]
		}
	}
	return fill(d.whole, whole, d.grouped) + mark + after, isZero
}

// fill puts a whole number into placeholders from the right. The first takes all that is left.
func fill(tokens []token, digits string, grouped bool) string {
	var backwards []string
	placed, left := 0, countDigits(tokens)
	place := func(text string) {
		if grouped && placed > 0 && placed%3 == 0 && strings.TrimSpace(text) != "" {
			text += ","
		}
		backwards, placed = append(backwards, text), placed+1
	}
	for _, t := range slices.Backward(tokens) {
		if t.kind != digit {
			backwards = append(backwards, t.text)
			continue
		}
		left--
		if digits == "" {
			place(padding[t.text])
		}
		for more := true; more && digits != ""; more = left == 0 {
			place(digits[len(digits)-1:])
			digits = digits[:len(digits)-1]
		}
	}
	slices.Reverse(backwards)
	return strings.Join(backwards, "")
}

// withExponent spells a value as 1.2E+03. Several places before the point make the exponent a
// multiple of their number.
func (s *section) withExponent(value float64) (text string, isZero, ok bool) {
	e := s.index(exponent)
	d, ok := readDecimal(s.tokens[:e])
	step := countDigits(d.whole)
	if !ok || step == 0 || d.shift != 0 || countDigits(s.tokens[e:]) == 0 {
		return "", false, false
	}
	_, power := scientific(value)
	power -= (power%step + step) % step
	if whole, _ := round(value, -power, countDigits(d.decimals)); len(whole) > step {
		power += step
	}
	d.shift = -power
	text, isZero = d.spell(value)
	mark := strings.TrimSuffix(s.tokens[e].text, "-")
	if power < 0 {
		mark, power = mark[:1]+"-", -power
	}
	return text + mark + fill(s.tokens[e+1:], strconv.Itoa(power), false), isZero, true
}
