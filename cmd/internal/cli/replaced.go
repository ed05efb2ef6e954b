package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// replacedSummary names the PDFs of a different build that this one has written over.
func replacedSummary(replacements []*plan.Replacement) string {
	var text strings.Builder
	for _, r := range replacements {
		var rows [][]string
		for _, path := range r.Paths {
			rows = append(rows, []string{path})
		}
		if rows != nil {
			fmt.Fprintf(&text, "\nThis replaced a different build, made %s:\n%s", terminal.Safe(howMade(r)), terminal.Table(rows))
		}
	}
	if text.Len() > 0 {
		text.WriteString("To keep two builds, give each a folder of its own with -o.\n")
	}
	return text.String()
}

// howMade tells the earlier build from this one: "with --low-ink and without --only".
func howMade(r *plan.Replacement) string {
	if r.Earlier == nil {
		return "by an earlier version of pnpress"
	}
	var with, without, parts []string
	had := map[string]bool{}
	for _, flag := range r.Earlier {
		name, _, _ := strings.Cut(flag, " ")
		had[name] = true
		if !slices.Contains(r.Now, flag) {
			with = append(with, flag)
		}
	}
	for _, flag := range r.Now {
		name, _, _ := strings.Cut(flag, " ")
		if !had[name] {
			without = append(without, name)
		}
	}
	if with != nil {
		parts = append(parts, "with "+strings.Join(with, " "))
	}
	if without != nil {
		parts = append(parts, "without "+strings.Join(without, " or "))
	}
	return strings.Join(parts, " and ")
}
