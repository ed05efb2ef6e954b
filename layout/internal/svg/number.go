package svg

import (
	"math"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/pathdata"
)

const separators = ", \t\r\n"

// numbers reads a list, in which a sign or a second point also starts a number.
func (r *reader) numbers(v value) []float64 {
	var list []float64
	for text := v.text; text != ""; text = strings.TrimLeft(text, separators) {
		number, rest, ok := pathdata.CutNumber(text)
		if !ok {
			r.invalid(v)
			return nil
		} else if len(list) > 2*maxSegments {
			r.fail(tooManySegments())
			return nil
		}
		list, text = append(list, number), rest
	}
	return list
}

// share reads a number or a percentage, and keeps it between 0 and 1.
func (r *reader) share(v value, initial float64) float64 {
	if v.text == "" {
		return initial
	}
	number, unit, ok := pathdata.CutNumber(v.text)
	if unit == "%" {
		number /= 100
	} else if !ok || unit != "" {
		r.invalid(v)
	}
	return max(0, min(number, 1))
}

// units gives the absolute units in pixels.
var units = map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "mm": 1 / pixel, "cm": 10 / pixel, "q": 0.25 / pixel}

// defaultFontSize is the em, in pixels, where no font-size is set.
const defaultFontSize = 16

// length reads a length in the element's units, where 100% is whole. An unset one is 0.
func (r *reader) length(s *scope, v value, whole float64) float64 {
	if v.is("", "auto") {
		return 0
	}
	number, unit, ok := pathdata.CutNumber(v.text)
	fontScope := s
	if v.name == "font-size" {
		fontScope = s.outer
	}
	switch unit = strings.ToLower(unit); unit {
	case "%":
		number *= whole / 100
	case "em":
		number *= r.fontSize(fontScope)
	case "ex":
		number *= r.fontSize(fontScope) / 2
	default:
		number, ok = number*units[unit], ok && units[unit] != 0
	}
	if !ok || !(math.Abs(number) <= maxNumber) {
		r.invalid(v)
		return 0
	}
	return number
}

func (r *reader) fontSize(s *scope) float64 {
	for ; s != nil; s = s.outer {
		if v := r.property(s, "font-size"); v.is("medium") {
			break
		} else if strings.HasSuffix(v.text, "%") {
			return r.length(s, v, r.fontSize(s.outer))
		} else if v.text != "" {
			return r.length(s, v, 0)
		}
	}
	return defaultFontSize
}

// across and down read an attribute that is a length along one axis.
func (r *reader) across(s *scope, name string) float64 {
	return r.length(s, r.attribute(s.element, name), s.viewport.X)
}

func (r *reader) down(s *scope, name string) float64 {
	return r.length(s, r.attribute(s.element, name), s.viewport.Y)
}

// diagonal is 100% for a length that follows neither axis.
func (s *scope) diagonal() float64 { return math.Hypot(s.viewport.X, s.viewport.Y) / math.Sqrt2 }

// or returns the value, or if it is unset the given text.
func (v value) or(text string) value {
	if v.is("", "auto") {
		v.text = text
	}
	return v
}

// cutURL splits "url(#a) rest" into the address and the rest.
func cutURL(text string) (address, rest string, ok bool) {
	const start = "url("
	if len(text) < len(start) || !strings.EqualFold(text[:len(start)], start) {
		return "", text, false
	}
	text = text[len(start):]
	end := indexOutside(text, ")")
	if end == len(text) {
		return "", text, false
	}
	return strings.Trim(text[:end], "\"' \t\r\n"), strings.TrimSpace(text[end+1:]), true
}
