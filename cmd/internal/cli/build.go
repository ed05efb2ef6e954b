package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

func buildCommand() *cobra.Command {
	var options options
	command := &cobra.Command{
		Use:   "build [DECK...]",
		Short: "Write a deck's cards and rules as PDFs to print",
		Long: `Write one PDF of card sheets for each deck and language. A deck with rules also
gets them in reading order and as a booklet to fold, unless --only, --where or
--copies is given.

Everything is checked first. If there is an error, nothing is written and
earlier files stay as they were. A LENGTH is in millimetres unless it has a
unit: 3, 0.3cm, 0.125in.`,
		Example: `  pnpress build mansion
  pnpress build mansion masquerade --lang all --paper letter
  pnpress build my-game --only rooms,items/rope -o reprints
  pnpress build our-mansion --changed-since mansion
  pnpress build --draft`,
		RunE: func(command *cobra.Command, args []string) error {
			p, err := options.produce(command, args, plan.Print)
			if err != nil {
				return err
			}
			say(command.OutOrStdout(), "%s%s%s%s%s", p.Problems.TableSummary(p.Decks...), changesSummary(p.Changes),
				summary(options.Dir, p.Outputs), replacedSummary(p.Replacements), leftovers(options.Dir, p.Outputs))
			return nil
		},
	}
	options.addOutputFlag(command)
	options.addBuildFlags(command, "the deck's own")
	return command
}

// summary lists the files, those that are used alike together, each group with its steps.
func summary(dir string, outputs []plan.Output) string {
	var settings, groups []string
	files := map[string][][]string{}
	for _, file := range outputs {
		steps := file.Cutting
		if file.Printing != "" {
			steps = fmt.Sprintf("Print %s.", file.Printing)
		}
		if files[steps] == nil {
			settings = append(settings, steps)
		}
		files[steps] = append(files[steps], []string{filepath.Join(dir, file.Name), file.Contents})
	}
	for _, steps := range settings {
		rows := files[steps]
		group := fmt.Sprintf("Wrote %s:\n%s", report.Count(len(rows), "file"), terminal.Table(rows))
		if steps != "" {
			group += steps + "\n"
		}
		groups = append(groups, group)
	}
	return strings.Join(groups, "\n")
}
