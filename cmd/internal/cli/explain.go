package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
)

func explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "explain [CODE]",
		Short: "Say what a problem's code means, and how to mend it",
		Long: `Say what a problem means, with an example and its mend. With no CODE, list all
the codes. A report names its codes at the end, and "pnpress check --json" gives
the code of each problem.`,
		Example: "  pnpress explain\n  pnpress explain text-overflow",
		ValidArgsFunction: func(_ *cobra.Command, args []string, typed string) (codes []string, _ cobra.ShellCompDirective) {
			for _, e := range cards.Explanations() {
				if len(args) == 0 && strings.HasPrefix(e.Code, typed) {
					codes = append(codes, cobra.CompletionWithDesc(e.Code, gist(e)))
				}
			}
			return codes, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: explainCodes,
	}
}

func explainCodes(command *cobra.Command, args []string) error {
	if len(args) > 1 {
		return wrongCall("explain takes one code", "for example: pnpress explain text-overflow")
	}
	var codes []string
	for _, e := range cards.Explanations() {
		if len(args) == 0 {
			say(command.OutOrStdout(), "%-21s %s\n", e.Code, gist(e))
		} else if e.Code == args[0] {
			say(command.OutOrStdout(), "%s\n\n%s", e.Code, spellExplanation(e))
			return nil
		}
		codes = append(codes, e.Code)
	}
	if len(args) == 0 {
		return nil
	}
	hint := cmp.Or(cards.Suggest(args[0], codes), `"pnpress explain" lists them all`)
	return wrongCall(fmt.Sprintf("there is no problem code %q", args[0]), hint)
}

// gist is the sentence that sums a code up.
func gist(e cards.Explanation) string {
	first, _, _ := strings.Cut(e.Meaning, "\n")
	return first
}

// spellExplanation gives all but the code itself, for the terminal and for the manual alike.
func spellExplanation(e cards.Explanation) string {
	var severities []string
	for _, severity := range e.Severities {
		severities = append(severities, string(severity))
	}
	draft := ""
	if e.Draftable {
		draft = " With `--draft`, the error becomes a warning."
	}
	return fmt.Sprintf("%s\nSeverity: %s.%s\n\nExample: %s\nMend: %s", e.Meaning, strings.Join(severities, " or "), draft, e.Example, e.Mend)
}
