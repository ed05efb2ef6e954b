package cli

import (
	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/plan"
)

func exportProofCommand() *cobra.Command {
	var options options
	command := &cobra.Command{
		Use: "proof [DECK]", Short: "A translation beside its original, for a proofreader", Args: oneDeck,
		Long: `Write a PDF with each card and each passage of the rules beside its original,
with keys to quote and room for notes.

Text that is not translated, is out of date or does not fit is marked, and does
not stop the proof.`,
		Example: "  pnpress export proof mansion --lang vi",
		RunE: func(command *cobra.Command, args []string) error {
			options.Draft = true
			if len(options.Languages) == 0 {
				options.Languages = []string{plan.AllLanguages}
			}
			p, err := options.produce(command, args, plan.Proof)
			if err != nil {
				return err
			}
			if len(p.Outputs) == 0 {
				return wrongCall("a proof shows a translation beside its original, and there is no translation to show",
					"name one with --lang, or start one: pnpress translate DECK de")
			}
			say(command.OutOrStdout(), "%s", summary(options.Dir, p.Outputs))
			return nil
		},
	}
	options.addOutputFlag(command)
	options.addDeckFlags(command, "every translation")
	options.addOnlyFlag(command)
	command.Flags().Lookup("copies").Usage = "a proof shows each card once, whatever this says"
	options.addPaperFlag(command)
	options.addInkFlag(command)
	command.Flags().BoolVar(&options.Draft, "draft", false, "changes nothing: a proof always marks layout errors")
	return command
}
