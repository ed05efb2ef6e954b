// Package numfmt applies a spreadsheet's number formats, such as `+0;-0;0`, as LibreOffice does in
// English. It leaves the spelling of dates and times to its caller.
package numfmt

import (
	"math"
	"slices"
	"strings"
)

// A Format is a parsed number format.
type Format struct {
	// numbers holds up to three sections, and text the one for cells that hold text.
	numbers []section
	text    *section
	// faulty is set if the format cannot be told apart into sections.
	faulty bool
}

// A section is the part of a format between semicolons.
type section struct {
	// pattern is the section as written, without its condition.
	pattern   string
	tokens    []token
	condition *condition
	// foreign is set by anything that is not understood.
	foreign bool
}

func (s *section) has(kind kind) bool { return s.index(kind) >= 0 }

func (s *section) index(kind kind) int {
	return slices.IndexFunc(s.tokens, func(t token) bool { return t.kind == kind })
}

// A condition such as [>=10] says which numbers a section is for.
type condition struct {
	operator string
	limit    float64
}

func (c *condition) holds(value float64) bool {
	return value < c.limit && strings.Contains(c.operator, "<") ||
		value > c.limit && strings.Contains(c.operator, ">") ||
		value == c.limit && strings.Contains(c.operator, "=")
}

// choose returns the place of the section for a value, or -1, and the condition that it met.
func (f *Format) choose(value float64) (int, *condition) {
	for i, s := range f.numbers {
		c := s.condition
		switch {
		case c != nil:
		case i == 0 && len(f.numbers) == 2:
			c = &condition{">=", 0}
		case i == 0 && len(f.numbers) == 3:
			c = &condition{">", 0}
		case i == 1 && (len(f.numbers) == 3 || f.numbers[0].condition == nil):
			c = &condition{"<", 0}
		}
		if c == nil || c.holds(value) {
			return i, c
		}
	}
	return -1, nil
}

// DatePattern returns the section for a value if that shows it as a date or time, and else "".
func (f *Format) DatePattern(value float64) string {
	i, _ := f.choose(value)
	if i < 0 || !f.numbers[i].has(date) {
		return ""
	}
	s := f.numbers[i]
	if first := s.index(digit); first == 0 || first > 0 && s.tokens[first-1].kind != point {
		return "" // a date has digits only for parts of a second, so these letters are a unit
	}
	return s.pattern
}

// Number returns a value as the format shows it. If the format cannot be applied, or if Excel and
// LibreOffice apply it differently, it returns the plain number and false.
func (f *Format) Number(value float64) (string, bool) {
	i, met := f.choose(value)
	if i < 0 {
		return General(value), !f.faulty && (value >= 0 || len(f.numbers) == 0)
	}
	text, isZero, ok := f.numbers[i].number(math.Abs(value))
	first := f.numbers[0].condition
	// The second of two sections is then what it would be with no condition.
	usual := len(f.numbers) == 2 && first != nil && first.limit == 0 && first.operator[0] == '>' && met == nil
	forNegatives := usual || met != nil && met.limit == 0 && !met.holds(1)
	switch {
	case !ok || usual && value == 0 && i == 1:
		return General(value), false
	case value >= 0 || isZero || forNegatives:
		return text, true
	case i > 0: // Excel keeps the minus sign here, and LibreOffice drops it
		return General(value), false
	}
	return "-" + text, true
}

// Text returns what the format shows around a text: the text stands between each piece and the next.
func (f *Format) Text() (pieces []string, ok bool) {
	if f.text == nil || f.text.foreign {
		return []string{"", ""}, f.text == nil
	}
	pieces = []string{""}
	for _, t := range f.text.tokens {
		if t.kind == at || t.kind == general {
			pieces = append(pieces, "")
		} else {
			pieces[len(pieces)-1] += t.text
		}
	}
	return pieces, true
}
