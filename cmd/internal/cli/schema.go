package cli

import (
	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of a deck, for editors",
		Long: `Print the JSON Schema of deck.yaml. With it, an editor that knows YAML completes
keys, explains them and underlines slips. "pnpress new" sets this up by itself;
otherwise save the schema beside the deck, and start the deck with the line

  # yaml-language-server: $schema=deck.schema.json`,
		Example: "  pnpress schema > deck.schema.json",
		Args:    cobra.NoArgs,
		Run:     func(command *cobra.Command, _ []string) { say(command.OutOrStdout(), "%s", cards.Schema()) },
	}
}
