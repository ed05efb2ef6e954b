package cards

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/pnpress/pnpress/cards/internal/source"
)

// Severity says whether a problem stops a build.
type Severity string

// The severities, spelt as they are printed.
const (
	Error   Severity = "error"   // the deck would print wrongly
	Warning Severity = "warning" // it may; a strict build stops
	Notice  Severity = "notice"  // a remark on how a file was read
)

// A Position is a place in one of a deck's files. Line and Column count from 1, and are 0 where
// unknown. Column counts characters, or cells in a spreadsheet.
type Position struct {
	File         string
	Line, Column int

	file *source.File
}

// String spells the position as file:line:column, leaving out what is unknown. The word "bundled"
// stands before a file of a bundled deck.
func (p Position) String() string {
	if p.file != nil && p.file.Name == p.File {
		p.File = p.file.Shown()
	}
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// SourceLine returns the line of the file at the position, or "" if there is none to show. A
// line that runs on for over 100 kB past the position is cut short.
func (p Position) SourceLine() string {
	if p.file == nil {
		return ""
	}
	line := p.file.Line(p.Line)
	if end := p.Column*utf8.UTFMax + 100_000; len(line) > end {
		return strings.ToValidUTF8(line[:end], "")
	}
	return line
}

// Cell names the position as a spreadsheet does, such as "B7", or "Spells!B7" where several
// sheets are read. It is "" outside a workbook.
func (p Position) Cell() string {
	if p.file == nil || p.file.Sheet == "" || p.Column == 0 {
		return ""
	}
	cell := fmt.Sprintf("%s%d", source.ColumnLetters(p.Column), p.Line)
	if p.file.AmongSheets {
		return p.file.Sheet + "!" + cell
	}
	return cell
}

// A Problem is something wrong, or worth knowing, at a place in a deck.
type Problem struct {
	Severity Severity
	// Code names the kind of problem, such as "text-overflow". Codes are stable; messages are not.
	Code string
	Position
	// Card is "set/id" and Language a BCP 47 tag; either is "" if the problem has none.
	Card, Language string
	// Message says what is wrong, and Hint, which may be "", what to do.
	Message, Hint string
}

// String spells the problem on one line, as a compiler would.
func (p Problem) String() string {
	line := strings.TrimPrefix(fmt.Sprintf("%s: %s: %s", p.Position, p.Severity, p.Message), ": ")
	if about := strings.Trim(p.Card+", "+p.Language, ", "); about != "" {
		line += " (" + about + ")"
	}
	return line
}

// Suggest returns a hint for a name that is none of the candidates: the one that was most likely
// meant, else the candidates if they are few, else "".
func Suggest(name string, candidates []string) string { return source.Suggestion(name, candidates) }

func position(pos source.Pos) Position {
	if pos.File == nil {
		return Position{}
	}
	return Position{File: pos.File.Name, Line: int(pos.Line), Column: int(pos.Column), file: pos.File}
}

func (p Position) pos() source.Pos {
	return source.Pos{File: p.file, Line: int32(p.Line), Column: int32(p.Column)}
}

// publish converts problems, giving them a language, and a card to those that have none.
func publish(found []*source.Problem, card, language string) []Problem {
	var problems []Problem
	for _, p := range found {
		problems = append(problems, Problem{Severity(p.Severity), p.Code, position(p.Pos), cmp.Or(p.Card, card), language, p.Message, p.Hint})
	}
	return problems
}
