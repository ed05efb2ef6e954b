package plan

import "strings"

// A Step is one thing to do with a file, for a page that words it in its reader's language.
type Step struct {
	// Do names the step, such as "long-edge" or "cut-along-marks".
	Do string `json:"do"`
	// With holds what the words need, such as the "paper".
	With map[string]string `json:"with,omitempty"`
	// english is the step's part of the command's summary, with what joins it to the step before.
	english string
}

type steps []Step

// step takes names and values in turn.
func step(do, english string, with ...string) steps {
	s := Step{Do: do, english: english}
	if len(with) > 0 {
		s.With = map[string]string{}
	}
	for i := 0; i < len(with); i += 2 {
		s.With[with[i]] = with[i+1]
	}
	return steps{s}
}

func (s steps) String() string {
	var text strings.Builder
	for _, step := range s {
		text.WriteString(step.english)
	}
	return text.String()
}

// Facts say what a file holds, as Contents does in English.
type Facts struct {
	// Kind is "cards", "fronts", "backs", "box", "booklet", "booklet-fronts", "booklet-backs",
	// "rules", "cut", "credits" or "manifest" for the files of [Print].
	Kind   string `json:"kind,omitempty"`
	Pieces int    `json:"pieces,omitempty"`
	Sheets int    `json:"sheets,omitempty"`
	Pages  int    `json:"pages,omitempty"`
}

func (o Output) with(facts Facts) Output {
	o.Facts = facts
	return o
}
