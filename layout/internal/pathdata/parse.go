// Package pathdata reads the path language of SVG, as found in a path's d attribute.
package pathdata

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// maxCoordinate bounds every number, which keeps all later arithmetic finite.
const maxCoordinate = 1e12

// operands spells what each command takes: x and y coordinates, other numbers and flags.
var operands = map[byte]string{
	'm': "xy", 'l': "xy", 'h': "x", 'v': "y", 'c': "xyxyxy", 's': "xyxy", 'q': "xyxy", 't': "xy",
	'a': "nnnffxy", 'z': "",
}

// Parse returns the path that d describes, with arcs as cubic curves and every contour begun by a
// Move. An empty d gives an empty path.
func Parse(d string) (frame.Path, error) {
	s := scanner{text: d}
	var p pen
	var command byte
	for s.skipSpace(); s.offset < len(d); s.skipSpace() {
		if _, ok := operands[d[s.offset]|0x20]; ok {
			command = d[s.offset]
			s.offset++
		} else if command == 0 || command|0x20 == 'z' {
			return nil, s.expected("a command letter")
		}
		if len(p.path) == 0 && command|0x20 != 'm' {
			return nil, fmt.Errorf("the path starts with %c, not with M", command)
		}
		values, err := s.operands(command, p.at)
		if err != nil {
			return nil, err
		}
		p.draw(command|0x20, values)
		if command|0x20 == 'm' {
			command-- // further pairs are lines: M becomes L, and m becomes l
		}
	}
	for i := range p.path {
		for _, point := range p.path[i].Points() {
			if !(math.Abs(point.X) <= maxCoordinate && math.Abs(point.Y) <= maxCoordinate) {
				return nil, fmt.Errorf("the path reaches further than %g units", maxCoordinate)
			}
		}
	}
	return p.path, nil
}

// A pen draws commands whose coordinates are absolute.
type pen struct {
	path               frame.Path
	at, start, control frame.Vec
	last               byte
}

func (p *pen) draw(command byte, v [7]float64) {
	a, b, c := frame.Vec{X: v[0], Y: v[1]}, frame.Vec{X: v[2], Y: v[3]}, frame.Vec{X: v[4], Y: v[5]}
	if p.last == 'z' && command == 'z' {
		return
	}
	if p.last == 'z' && command != 'm' {
		p.path.MoveTo(p.start)
	}
	switch command {
	case 'm':
		p.at, p.start = a, a
		p.path.MoveTo(a)
	case 'l':
		p.at = a
		p.path.LineTo(a)
	case 'h':
		p.at.X = v[0]
		p.path.LineTo(p.at)
	case 'v':
		p.at.Y = v[0]
		p.path.LineTo(p.at)
	case 'c':
		p.path.CubicTo(a, b, c)
		p.control, p.at = b, c
	case 's':
		p.path.CubicTo(p.mirrored('c', 's'), a, b)
		p.control, p.at = a, b
	case 'q':
		p.path.QuadTo(a, b)
		p.control, p.at = a, b
	case 't':
		p.control, p.at = p.mirrored('q', 't'), a
		p.path.QuadTo(p.control, a)
	case 'a':
		to := frame.Vec{X: v[5], Y: v[6]}
		arc{from: p.at, to: to, radii: a, degrees: v[2], large: v[3] != 0, clockwise: v[4] != 0}.appendTo(&p.path)
		p.at = to
	case 'z':
		p.path.Close()
		p.at = p.start
	}
	p.last = command
}

// mirrored returns the control point that carries on the last curve, if that was of the same kind.
func (p *pen) mirrored(full, smooth byte) frame.Vec {
	if p.last != full && p.last != smooth {
		return p.at
	}
	return frame.Vec{X: 2*p.at.X - p.control.X, Y: 2*p.at.Y - p.control.Y}
}

type scanner struct {
	text   string
	offset int
}

// operands reads one command's numbers, and makes its coordinates absolute.
func (s *scanner) operands(command byte, at frame.Vec) (values [7]float64, err error) {
	if command < 'a' {
		at = frame.Vec{}
	}
	for i, kind := range operands[command|0x20] {
		s.skipSpace()
		switch {
		case kind != 'f':
			if values[i], err = s.number(); err != nil {
				return values, err
			}
		case s.take("1"):
			values[i] = 1
		case !s.take("0"):
			return values, s.expected("0 or 1")
		}
		switch kind {
		case 'x':
			values[i] += at.X
		case 'y':
			values[i] += at.Y
		}
		s.skipSpace()
		s.take(",")
	}
	return values, nil
}

// CutNumber reads the number that starts a text. It refuses one that is beyond all measure.
func CutNumber(text string) (number float64, rest string, ok bool) {
	s := scanner{text: text}
	number, err := s.number()
	return number, text[s.offset:], err == nil
}

func (s *scanner) number() (float64, error) {
	start := s.offset
	s.take("+-")
	s.skipDigits()
	if s.take(".") {
		s.skipDigits()
	}
	mantissa := s.offset
	if s.take("eE") {
		s.take("+-")
		if !s.take("0123456789") {
			s.offset = mantissa // the e begins a unit
		}
		s.skipDigits()
	}
	value, err := strconv.ParseFloat(s.text[start:s.offset], 64)
	if math.Abs(value) > maxCoordinate {
		s.offset = start
		return 0, s.expected("a smaller number")
	}
	if err != nil {
		s.offset = start
		return 0, s.expected("a number")
	}
	return value, nil
}

// take passes the next byte if it is one of chars.
func (s *scanner) take(chars string) bool {
	if s.offset < len(s.text) && strings.IndexByte(chars, s.text[s.offset]) >= 0 {
		s.offset++
		return true
	}
	return false
}

func (s *scanner) skipSpace() {
	for s.take(" \t\n\r\f") {
	}
}

func (s *scanner) skipDigits() {
	for s.offset < len(s.text) && s.text[s.offset]-'0' <= 9 {
		s.offset++
	}
}

func (s *scanner) expected(what string) error {
	if s.offset == len(s.text) {
		return fmt.Errorf("the path ends where it needs %s", what)
	}
	found, _ := utf8.DecodeRuneInString(s.text[s.offset:])
	return fmt.Errorf("the path needs %s at character %d, not %q", what, s.offset+1, found)
}
