package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/layout"
)

func packCommand() *cobra.Command {
	var options options
	var papers []layout.Paper
	command := &cobra.Command{
		Use: "pack [DECK]", Short: "Write a ZIP for each language, to give to players", Args: oneDeck,
		Long: `Write one ZIP for each language, ready to upload. It holds the cards, the rules
and a box on A4 and Letter, in colour and in low ink, with a one-page guide to
printing them, a cover picture and the credits.

Your saved printer settings are not used, since players have other printers.
If there is an error, nothing is written.`,
		Example: `  pnpress pack mansion
  pnpress pack my-game --lang en,de --strict -o release`,
		RunE: func(command *cobra.Command, args []string) error {
			if len(options.Languages) == 0 {
				options.Languages = []string{plan.AllLanguages}
			}
			return options.produceFiles(command, args, plan.Pack(papers...))
		},
	}
	options.addOutputFlag(command)
	options.addDeckFlags(command, "all")
	addFlag(command, "paper", parsedFlag{"PAPERS", func(text string) error {
		for name := range strings.SplitSeq(text, ",") {
			paper, err := layout.ParsePaper(name)
			if err != nil {
				return err
			}
			papers = append(papers, paper)
		}
		return nil
	}}, offer(paperNames...), "the papers to offer (default a4,letter)")
	options.addMaxSizeFlag(command)
	command.Flags().BoolVar(&options.Strict, "strict", false, "fail on warnings too")
	return command
}

func exportOverviewCommand() *cobra.Command {
	var options options
	command := &cobra.Command{
		Use: "overview [DECK]", Short: "One picture of the whole game, for a shop's page", Args: oneDeck,
		Long: `Write one picture with the title, and every set laid out on a table in the
colours of the deck's theme.`,
		Example: "  pnpress export overview mansion --lang all",
		PreRunE: options.validate,
		RunE: func(command *cobra.Command, args []string) error {
			return options.produceFiles(command, args, plan.Overview)
		},
	}
	options.addOutputFlag(command)
	options.addDeckFlags(command, "the deck's own")
	options.addOnlyFlag(command)
	options.addStrictnessFlags(command)
	return command
}

// produceFiles writes a product, and lists its files.
func (o *options) produceFiles(command *cobra.Command, args []string, product plan.Product) error {
	p, err := o.produce(command, args, product)
	if err == nil {
		say(command.OutOrStdout(), "%s%s", p.Problems.TableSummary(p.Decks...), summary(o.Dir, p.Outputs))
	}
	return err
}
