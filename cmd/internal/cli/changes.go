package cli

import (
	"fmt"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

// changesSummary tells what --changed-since found.
func changesSummary(editions []*plan.Comparison) string {
	var text string
	for _, changes := range editions {
		if changes.Partial && len(changes.Print) > 0 {
			text += "That manifest is from a build with --only, --where or --copies, so the pieces that it left out count as new.\n"
		}
		if changes.Base() != "" {
			text += describeDifferences(changes)
		} else {
			text += describeChanges(changes.Changes)
		}
	}
	return text
}

func describeChanges(changes *layout.Changes) string {
	text := listPieces("Throw away", changes.Discard, nil) + listPieces("Print and add", changes.Print, changes.Reasons())
	switch {
	case text == "" && !changes.Rules:
		return "Nothing has changed, so there is nothing to print.\n\n"
	case text == "":
		return "No card has changed, but the rules have.\n\n"
	case len(changes.Print) == 0:
		return text + "No card needs printing.\n\n"
	}
	return text + "\n"
}

// describeDifferences tells how to make this game of a printed copy of another.
func describeDifferences(changes *plan.Comparison) string {
	base := terminal.Safe(changes.Base())
	text := listPieces("Take out of the box", changes.Discard, nil) + listPieces("Print and add", changes.Print, changes.Reasons())
	switch {
	case text == "" && !changes.Rules:
		return "Nothing differs from " + base + ", so there is nothing to print.\n\n"
	case text == "":
		return "No card differs from " + base + ", but the rules have changed.\n\n"
	case len(changes.Print) == 0:
		text += "No card needs printing.\n"
	}
	if changes.Rules {
		text += "The rules have changed, so print them again.\n"
	} else if changes.WithRules {
		text += "The rules are the same.\n"
	}
	return "Compared with " + base + ":\n" + text + "\n"
}

func listPieces(verb string, list []layout.Pieces, reasons map[string]string) string {
	if len(list) == 0 {
		return ""
	}
	total := 0
	var rows [][]string
	for _, pieces := range list {
		total += pieces.Count
		rows = append(rows, []string{pieces.Card, fmt.Sprintf("x%d", pieces.Count), pieces.Name, reasons[pieces.Card]})
	}
	return fmt.Sprintf("%s %s:\n%s", verb, report.Count(total, "piece"), terminal.Table(rows))
}
