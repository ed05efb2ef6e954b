package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/stats"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

type statsOptions struct {
	options
	by     [][]string
	hand   int
	asJSON bool
}

func statsCommand() *cobra.Command {
	var o statsOptions
	command := &cobra.Command{
		Use:   "stats [DECK]",
		Short: "Count cards by their fields, with the chances in a hand",
		Long: `Count a deck's cards and their copies by the values of their fields.

With --hand, also give the exact chance that a hand holds each kind. The hand is
dealt from all the sets shuffled together, unless --only or --where chooses.`,
		Example: `  pnpress stats my-game
  pnpress stats my-game --by cost --hand 7
  pnpress stats my-game --only units --by faction,cost --json`,
		Args: oneDeck,
		RunE: func(command *cobra.Command, args []string) error { return o.run(command, deckPaths(args)[0]) },
	}
	addFlag(command, "by", parsedFlag{"FIELDS", func(text string) error {
		var fields []string
		err := listFlag("", &fields).Set(text)
		o.by = append(o.by, fields)
		return err
	}}, offer(), "count by these fields together; repeat it for further tables (default: each with few values)")
	addFlag(command, "hand", countFlag(&o.hand, stats.LargestHand), offer(), "give the chances in a hand of this many")
	command.Flags().BoolVar(&o.asJSON, "json", false, "print one JSON object")
	o.addOnlyFlag(command)
	command.Flags().SortFlags, command.ValidArgsFunction = false, completeDecks
	addFlag(command, "root", pathFlag("DIR", &o.Reading.Root), completeFolders, "let the deck read files from this wider folder")
	o.addTableFlags(command)
	return command
}

// countFlag reads a whole number from 1 to most.
func countFlag(count *int, most int) parsedFlag {
	return valueFlag("N", count, func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > most {
			return 0, fmt.Errorf("%q is not a whole number from 1 to %d", text, most)
		}
		return n, nil
	})
}

func (o *statsOptions) run(command *cobra.Command, path string) error {
	deck, found := o.Load(path)
	problems := report.Of(found)
	err := plan.Verdict(problems, nil)
	showProblems(command.ErrOrStderr(), problems, err)
	if err != nil {
		return err
	}
	edition, err := deck.Edition("")
	if err != nil {
		return err
	}
	counted, err := o.count(edition.WithCopies(o.Copies))
	if err != nil {
		return err
	}
	out := command.OutOrStdout()
	if o.asJSON {
		return json.NewEncoder(out).Encode(counted)
	}
	say(out, "%s%s: %s, %s\n%s", problems.TableSummary(deck), terminal.Safe(edition.Title()),
		report.Count(counted.Cards, "card"), report.Count(counted.Pieces, "piece"), counted.Text())
	if o.hand > 0 {
		say(out, "\nThe chances are for a hand of %d, dealt from all %s shuffled together.\n", o.hand, report.Count(counted.Pieces, "piece"))
		if len(edition.Sets()) > 1 && len(o.Sheets.Only) == 0 {
			say(out, "To deal from just some sets, name them with --only.\n")
		}
	}
	return nil
}

func (o *statsOptions) count(edition *cards.Edition) (*stats.Stats, error) {
	pile, err := o.Chosen(edition)
	if err != nil {
		return nil, err
	}
	for _, field := range slices.Concat(o.by...) {
		if err := plan.CheckField(edition, field); err != nil {
			return nil, fmt.Errorf("--by: %w", err)
		}
	}
	if o.by == nil {
		o.by = stats.Telling(pile, edition.Sets())
	}
	return stats.Of(pile, o.by, o.hand)
}
