package cli

import (
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/scaffold"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

func newCommand() *cobra.Command {
	var options options
	var from, extends string
	command := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a deck of your own",
		Long: `Start a deck in the folder DIR: a short, commented starter; with --extends, a
small file that changes another deck; with --from, a full copy of one.

No file that is already there is ever replaced.`,
		Example: `  pnpress new my-game
  pnpress new our-mansion --extends mansion
  pnpress new my-court --from masquerade
  pnpress new my-game --from cards.csv`,
		ValidArgsFunction: completeFolders,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return wrongCall("new takes the name of one folder", "for example: pnpress new my-game")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			files, err := newFiles(args[0], from, extends, &options, command.ErrOrStderr())
			if err != nil {
				return err
			}
			if err := files.Create(args[0]); err != nil {
				return failure(err.Error(), "nothing was changed; choose another folder")
			}
			say(command.OutOrStdout(), "Made %s. Edit it, then run:\n  pnpress build %s\n",
				terminal.Safe(filepath.Join(args[0], "deck.yaml")), terminal.Safe(shellWord(args[0])))
			return nil
		},
	}
	addFlag(command, "extends", pathFlag("DECK", &extends), completeDecks, "change this deck, and follow its later versions")
	addFlag(command, "from", pathFlag("DECK", &from), completeDecks, "copy this deck, to change anything in it")
	options.addTableFlags(command)
	return command
}

func newFiles(dir, from, extends string, options *options, stderr io.Writer) (scaffold.Files, error) {
	table := options.Reading
	forTable := table != cards.Options{}
	switch {
	case from == "" && forTable:
		return nil, wrongCall("--size, --encoding, --sheet, --header-row and --copies-column say how to read a table", "use them with --from and a table's file")
	case from == "" && extends == "":
		return scaffold.Starter(dir), nil
	case from != "" && extends != "":
		return nil, wrongCall("--from and --extends cannot be used together", "--extends changes a deck; --from copies it")
	}
	deck, found := options.Load(from + extends)
	problems := report.Of(found)
	if deck == nil || forTable && problems.HasErrors() {
		say(stderr, "%s", problems)
		return nil, plan.ErrProblems
	}
	if edition, _ := deck.Edition(""); table.Sheet != "" && len(edition.Sets()) > 1 {
		return nil, wrongCall("new starts from one sheet", "name it with --sheet, and then give each further sheet a set of its own, with sheet:")
	}
	start := scaffold.Overlay
	if from != "" {
		start = scaffold.Copy
	}
	files, err := start(dir, deck, from+extends)
	if err != nil {
		return nil, failure(err.Error(), "")
	}
	if slices.ContainsFunc(found, func(p cards.Problem) bool { return p.Code == "no-header" }) {
		table.HeaderRow = "none" // only a bare table is found to have none
	}
	files.AddTableKeys("size", table.Size, "encoding", table.Encoding, "sheet", table.Sheet, "header-row", table.HeaderRow, "copies-column", table.CopiesColumn)
	return files, nil
}
