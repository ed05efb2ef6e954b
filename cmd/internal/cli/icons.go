package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/layout"
)

func iconsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "icons WORD",
		Short: "Find bundled icons by name",
		Long: `Print the names of the bundled icons that match WORD, one on each line.

Use a name as "icon: NAME" in a deck, or as <NAME> inside a card's text.`,
		Example: `  pnpress icons sword
  pnpress icons skull`,
		ValidArgsFunction: cobra.NoFileCompletions,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return wrongCall("icons takes one word to look for", "for example: pnpress icons sword")
			}
			return nil
		},
		Run: func(command *cobra.Command, args []string) {
			names := layout.Icons(args[0])
			if len(names) == 0 {
				say(command.ErrOrStderr(), "no icon matches %q\n  hint: icons have English names; try a shorter or more general word\n", args[0])
				return
			}
			say(command.OutOrStdout(), "%s\n", strings.Join(names, "\n"))
		},
	}
}
