// Package finding holds a problem of layout together with what a report needs to tell of it once.
package finding

import (
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
)

// A Finding is a problem at one place.
type Finding struct {
	cards.Problem
	// Cause, unless nil, is equal for all the findings of a code that one change would mend, wherever
	// they are and whatever their words. It is a [Font], or a box of a template.
	Cause any
	// Letters end the message, and are gathered from all the findings with the cause.
	Letters []string
}

// A Font is the cause of findings about letters that a font lacks, in the words of their message.
type Font string

// Of returns problems as findings with no shared cause.
func Of(problems ...cards.Problem) []Finding {
	var findings []Finding
	for _, p := range problems {
		findings = append(findings, Finding{Problem: p})
	}
	return findings
}

// A Key is equal for findings that are one fault.
type Key struct {
	code          string
	cause         any
	message, file string
	line, column  int
}

// Key is the finding's cause, or else its words and its place.
func (f Finding) Key() Key {
	if f.Cause != nil {
		return Key{code: f.Code, cause: f.Cause}
	}
	return Key{code: f.Code, message: f.Message, file: f.File, line: f.Line, column: f.Column}
}

// mostListed is how many letters a message spells out.
const mostListed = 24

// Join takes in the letters of another finding with the same key.
func (f *Finding) Join(other Finding) {
	for _, letter := range other.Letters {
		if len(f.Letters) <= mostListed && !slices.Contains(f.Letters, letter) {
			f.Letters = append(slices.Clip(f.Letters), letter)
		}
	}
}

// Add appends a finding to a short list, unless the list has its fault already.
func Add(list []Finding, f Finding) []Finding {
	i := slices.IndexFunc(list, func(known Finding) bool { return known.Key() == f.Key() })
	if i < 0 {
		return append(list, f)
	}
	list[i].Join(f)
	return list
}

// Worded returns the problem with its letters in its message.
func (f Finding) Worded() cards.Problem {
	if len(f.Letters) > 0 {
		f.Message += ": " + strings.Join(f.Letters[:min(len(f.Letters), mostListed)], ", ")
	}
	if len(f.Letters) > mostListed {
		f.Message += ", and more"
	}
	return f.Problem
}
