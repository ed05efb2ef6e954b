package cards

import (
	"maps"
	"slices"

	"github.com/pnpress/pnpress/cards/internal/codes"
)

// An Explanation describes a kind of problem to someone who has met it.
type Explanation struct {
	Code string
	// Severities lists those that a problem with this code can have outside a draft, gravest first.
	Severities []Severity
	// Draftable says that a draft prints in spite of an error with this code.
	Draftable bool
	// Meaning, Example and Mend are English, in Markdown that also reads well as plain text.
	// The first line of Meaning is a sentence that sums it up.
	Meaning, Example, Mend string
}

func explain(code string) Explanation {
	entry := codes.All()[code]
	e := Explanation{Code: code, Draftable: entry.Draftable, Meaning: entry.Meaning, Example: entry.FullExample(), Mend: entry.Mend}
	for _, severity := range entry.Severities {
		e.Severities = append(e.Severities, Severity(severity))
	}
	if entry.Literal {
		e.Severities = []Severity{Error, Warning}
		e.Meaning += "In a template's box that no card shows yet, it is only a warning.\n"
	}
	return e
}

// Explanations describes every code, in alphabetical order.
func Explanations() []Explanation {
	var all []Explanation
	for _, code := range slices.Sorted(maps.Keys(codes.All())) {
		all = append(all, explain(code))
	}
	return all
}

// Draftable reports whether the problem is an error that a draft turns into a warning.
func (p Problem) Draftable() bool { return p.Severity == Error && codes.All()[p.Code].Draftable }
