package source

import (
	"fmt"
	"slices"
)

// Severity says whether a problem stops a build.
type Severity string

// The severities, as they are printed.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Notice  Severity = "notice"
)

// A Problem is something wrong, or worth knowing, at a place in a deck.
type Problem struct {
	Severity Severity
	// Code names the kind of problem for scripts, such as "unknown-key", and never changes.
	Code string
	Pos  Pos
	// First is where something that is written twice was written first.
	First Pos
	// Card is "set/id" when the problem belongs to one card.
	Card string
	// Message says what is wrong and Hint what to do; both start in lower case, with no full stop.
	Message, Hint string

	// late is set once the report holds manyProblems.
	late bool
}

// WithHint sets the problem's hint.
func (p *Problem) WithHint(format string, args ...any) *Problem {
	p.Hint = fmt.Sprintf(format, args...)
	return p
}

// Past both of these, searching every candidate for every problem would take quadratic time.
const manyProblems, manyCandidates = 200, 50

// Suggest sets a hint that names the candidate nearest to name, or else lists the candidates.
func (p *Problem) Suggest(name string, candidates []string) *Problem {
	if !p.late || len(candidates) <= manyCandidates {
		p.Hint = Suggestion(name, candidates)
	}
	return p
}

// On names the card that the problem belongs to.
func (p *Problem) On(card string) *Problem {
	p.Card = card
	return p
}

// A Report collects problems, so that one run can show them all. The zero value is empty.
type Report struct{ Problems []*Problem }

// Errorf adds a problem that stops a build.
func (r *Report) Errorf(pos Pos, code, format string, args ...any) *Problem {
	return r.add(Error, pos, code, fmt.Sprintf(format, args...))
}

// Warnf adds a problem that stops only a strict build.
func (r *Report) Warnf(pos Pos, code, format string, args ...any) *Problem {
	return r.add(Warning, pos, code, fmt.Sprintf(format, args...))
}

// Noticef adds a remark on how a file was read, which stops nothing.
func (r *Report) Noticef(pos Pos, code, format string, args ...any) *Problem {
	return r.add(Notice, pos, code, fmt.Sprintf(format, args...))
}

// HasErrors reports whether any problem is an error.
func (r *Report) HasErrors() bool {
	return slices.ContainsFunc(r.Problems, func(p *Problem) bool { return p.Severity == Error })
}

func (r *Report) add(severity Severity, pos Pos, code, message string) *Problem {
	problem := &Problem{Severity: severity, Code: code, Pos: pos, Message: message, late: len(r.Problems) >= manyProblems}
	r.Problems = append(r.Problems, problem)
	return problem
}

// String spells the position as file:line.
func (p Pos) String() string {
	if p.File == nil {
		return ""
	}
	if p.Line == 0 {
		return p.File.Shown()
	}
	return fmt.Sprintf("%s:%d", p.File.Shown(), p.Line)
}
