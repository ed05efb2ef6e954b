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

// choose returns the section for a value, or nil if there is none. signed is false where the section
// is the one for negative numbers, and so writes the sign in its own way.
func (f *Format) choose(value float64) (chosen *section, signed bool) {
	conditions := make([]*condition, 3)
	for i := range f.numbers {
		conditions[i] = f.numbers[i].condition
	}
	switch {
	case len(f.numbers) == 2 && conditions[0] == nil:
		conditions[0] = &condition{">=", 0}
	case len(f.numbers) == 3 && conditions[0] == nil:
		conditions[0] = &condition{">", 0}
	}
	if len(f.numbers) == 3 && conditions[1] == nil {
		conditions[1] = &condition{"<", 0}
	}
	for i := range f.numbers {
		if conditions[i] != nil && !conditions[i].holds(value) {
			continue
		}
		aboutZero := !slices.ContainsFunc(conditions, func(c *condition) bool { return c != nil && c.limit != 0 })
		forNegatives := aboutZero && (i == 0 && conditions[0] != nil && !conditions[0].holds(1) || i == 1 && conditions[0].holds(1))
		return &f.numbers[i], !forNegatives
	}
	return nil, true
}

// DatePattern returns the section for a value if that shows it as a date or time, and else "".
func (f *Format) DatePattern(value float64) string {
	s, _ := f.choose(value)
	if s == nil || !s.has(date) {
		return ""
	}
	return s.pattern
}

// Number returns a value as the format shows it. If the format cannot be applied, it returns the
// plain number and false.
func (f *Format) Number(value float64) (string, bool) {
	s, signed := f.choose(value)
	if s == nil {
		return General(value), !f.faulty
	}
	text, isZero, ok := s.number(math.Abs(value))
	if !ok {
		return General(value), false
	}
	if value < 0 && signed && !isZero {
		text = "-" + text
	}
	return text, true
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
