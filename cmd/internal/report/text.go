package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// mostUntranslated is how many missing translations of a language are spelt out. A new edition has
// hundreds, which would bury its errors.
const mostUntranslated = 10

// String spells the problems as a compiler does, names their codes and counts them. With none it is empty.
func (r *Report) String() string {
	if len(r.entries) == 0 {
		return ""
	}
	var text strings.Builder
	var counts []string
	entries := r.sorted()
	for _, severity := range severities {
		text.WriteString(spell(entries, severity))
		if n := r.Count(severity); n > 0 {
			counts = append(counts, Count(n, string(severity)))
		}
	}
	text.WriteString(codesLine(entries))
	text.WriteString(strings.Join(counts, ", "))
	if r.Failed() && !r.HasErrors() {
		text.WriteString(", which --strict does not allow")
	}
	return text.String() + "\n"
}

// spell gives the entries of one severity.
func spell(entries []*entry, severity cards.Severity) string {
	var text strings.Builder
	untranslated := map[string]int{}
	for _, e := range entries {
		if e.Severity != severity {
			continue
		}
		if e.Code == "missing-translation" {
			if untranslated[e.Language]++; untranslated[e.Language] > mostUntranslated {
				continue
			}
		}
		text.WriteString(e.text() + "\n")
	}
	for _, language := range slices.Sorted(maps.Keys(untranslated)) {
		if more := untranslated[language] - mostUntranslated; more > 0 {
			fmt.Fprintf(&text, "pnpress: warning: and %d more not translated (language %s)\n\n", more, terminal.Safe(language))
		}
	}
	return text.String()
}

// codesLine names the codes of the errors and warnings, in the order shown.
func codesLine(entries []*entry) string {
	var codes []string
	for _, e := range entries {
		if e.Severity != cards.Notice && e.Code != "" && !slices.Contains(codes, e.Code) {
			codes = append(codes, e.Code)
		}
	}
	switch len(codes) {
	case 0:
		return ""
	case 1:
		return "To learn more, run: pnpress explain " + codes[0] + "\n"
	}
	return "To learn more, run pnpress explain with one of: " + strings.Join(codes, ", ") + "\n"
}

func (e *entry) text() string {
	place := "pnpress"
	if e.File != "" {
		place = e.Position.String()
	}
	text := terminal.Safe(fmt.Sprintf("%s: %s: %s%s", place, e.Severity, e.Message, e.subject())) + "\n"
	if line := e.SourceLine(); strings.TrimSpace(line) != "" {
		number := strconv.Itoa(e.Line)
		shown, caret := excerpt(line, e.Column)
		text += fmt.Sprintf("  %s | %s\n", number, shown)
		if e.Column > 0 {
			text += fmt.Sprintf("  %*s | %*s^\n", len(number), "", caret, "")
		}
	}
	if e.Hint != "" {
		text += "  hint: " + terminal.Safe(e.Hint) + "\n"
	}
	return text
}

// subject names the cell, card and languages. They go on the first line, the one that editors pick up.
func (e *entry) subject() string {
	var parts []string
	if cell := e.Cell(); cell != "" {
		parts = append(parts, "cell "+cell)
	}
	if e.Card != "" {
		parts = append(parts, "card "+e.Card)
	}
	if len(e.languages) == 1 {
		parts = append(parts, "language "+e.languages[0])
	} else if len(e.languages) > 1 {
		parts = append(parts, "languages "+strings.Join(e.languages, ", "))
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}
