package cli

import (
	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/licences"
)

func licencesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licences",
		Aliases: []string{"licenses"},
		Short:   "Show the licences and authors of all that is bundled",
		Long: `Show who made pnpress, its games, icons and fonts, and the Go code that it is
built with. The full text of their licences follows.`,
		Example: "  pnpress licences > licences.txt",
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				return wrongCall("licences takes no names", "it shows them all")
			}
			text, err := licences.Text()
			if err != nil {
				return failure(err.Error(), "")
			}
			say(command.OutOrStdout(), "%s", text)
			return nil
		},
	}
}
