package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// A scanner splits CSV or TSV text into records. encoding/csv either refuses the quote in
// 5" tall or lets a stray one swallow the rows after it; this accepts the one and reports the other.
type scanner struct {
	file      *source.File
	separator byte
	report    *source.Report
	// rest is the text not yet read, which starts at line and column, in row.
	rest              string
	line, column, row int32
	failed            bool
	// spare is where a record grows, so that each is allocated once.
	spare []cell
}

// next returns the next record that holds anything, or false at the end or at a faulty quote.
func (s *scanner) next() (record, bool) {
	for s.rest != "" && !s.failed {
		s.row++
		r := record{row: s.row, cells: s.spare}
		for more := true; more && len(r.cells) <= maxColumns; r.width++ {
			pos := s.pos()
			if text := s.cell(); text != "" {
				r.add(text, r.width, pos)
			}
			if more = s.rest != "" && s.rest[0] == s.separator && !s.failed; s.rest != "" {
				s.skip(1)
			}
		}
		if len(r.cells) > 0 {
			s.spare, r.cells = r.cells[:0], slices.Clone(r.cells)
			return r, !s.failed
		}
	}
	return record{}, false
}

func (s *scanner) pos() source.Pos { return source.Pos{File: s.file, Line: s.line, Column: s.column} }

// skip passes over n bytes and returns them.
func (s *scanner) skip(n int) string {
	passed := s.rest[:n]
	for i := range n {
		if passed[i] == '\n' {
			s.line, s.column = s.line+1, 1
		} else if utf8.RuneStart(passed[i]) {
			s.column++
		}
	}
	s.rest = s.rest[n:]
	return passed
}

// cellEnd returns the offset of the first separator or line end from an offset on.
func (s *scanner) cellEnd(from int) int {
	for from < len(s.rest) && s.rest[from] != s.separator && s.rest[from] != '\n' {
		from++
	}
	return from
}

// cell reads up to the next separator or line end.
func (s *scanner) cell() string {
	end := s.cellEnd(0)
	if end == 0 {
		return ""
	}
	typed := strings.TrimSpace(s.rest[:end])
	if !strings.HasPrefix(typed, `"`) {
		return s.skip(end)
	}
	opening := strings.IndexByte(s.rest, '"')
	closing := closingQuote(s.rest, opening+1)
	if closing < 0 {
		return s.fail("the quotation mark that starts this cell is never closed")
	}
	if after := s.cellEnd(closing + 1); strings.TrimSpace(s.rest[closing+1:after]) == "" {
		return strings.ReplaceAll(s.skip(after)[opening+1:closing], `""`, `"`)
	}
	// Speech at the start of a cell that is not quoted as a whole: "Run!" she said.
	if closing < end && s.rest[closing-1] != '\\' && (s.separator == '\t' || !strings.HasSuffix(typed, `"`)) {
		return s.skip(end)
	}
	return s.fail("the quotation marks of this cell do not pair up")
}

// extent is the File.Extent of a cell, or of a row from its first filled cell on. It leaves out the
// spaces around them. s must stand before the first row.
func (s scanner) extent(n *source.Node) (start, end source.Pos, ok bool) {
	s.report = &source.Report{}
	for s.rest != "" && s.pos() != n.Pos {
		s.skip(1)
	}
	s.skip(len(s.rest) - len(strings.TrimLeft(s.rest, " ")))
	start, after := s.pos(), s
	if n.Kind == source.Map {
		after.next()
	} else {
		after.cell()
	}
	typed := strings.TrimRight(strings.TrimSuffix(s.rest, after.rest), " \n")
	s.skip(len(typed))
	return start, s.pos(), typed != ""
}

func (s *scanner) fail(message string) string {
	s.failed = true
	s.report.Errorf(s.pos(), "syntax", "%s", message).
		WithHint(`put the whole cell in quotes and double each one inside it: "She said ""run"", and ran"`)
	return ""
}

// closingQuote returns the offset of the first quote that is not doubled, or -1.
func closingQuote(text string, from int) int {
	for {
		i := strings.IndexByte(text[from:], '"')
		if i < 0 {
			return -1
		}
		if from += i + 1; !strings.HasPrefix(text[from:], `"`) {
			return from - 1
		}
		from++
	}
}
