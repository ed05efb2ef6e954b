package cli

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

func checkCommand() *cobra.Command {
	var options options
	var asJSON bool
	command := &cobra.Command{
		Use:   "check [DECK]",
		Short: "Look for problems in a deck, in every language",
		Long: `Verify all that build does, in every language of the deck, and write no file.
A language that only a deck it extends has is checked when --lang asks for it.

The sheet flags are those of build, since paper and gap decide what fits.`,
		Example: `  pnpress check
  pnpress check my-game --strict --paper letter
  pnpress check my-game --lang vi --json`,
		Args: oneDeck,
		RunE: func(command *cobra.Command, args []string) error {
			options.OwnLanguages = true
			ctx, stop := options.start(command)
			defer stop()
			p, err := plan.Make(ctx, deckPaths(args), options.Options, plan.Check)
			stop()
			return showFindings(p, err, asJSON, command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the sets and problems as one JSON object")
	options.addBuildFlags(command, "all that the deck itself has")
	return command
}

// findings is what check --json prints. Its lists are never null.
type findings struct {
	Sets      []setRecord      `json:"sets"`
	Languages []languageRecord `json:"languages"`
	Problems  []report.Record  `json:"problems"`
}

type setRecord struct {
	ID     string `json:"id"`
	Cards  int    `json:"cards"`
	Pieces int    `json:"pieces"`
}

// showFindings reports on a plan that ended with err.
func showFindings(p *plan.Plan, err error, asJSON bool, stdout, stderr io.Writer) error {
	found := findings{Sets: []setRecord{}, Languages: []languageRecord{}, Problems: p.Problems.Records()}
	var languages []string
	for i, edition := range p.Editions {
		if i == 0 { // in another language, a card may continue on more cards or fewer
			found.Sets = setRecords(edition, p.Parts)
		}
		languages = append(languages, edition.Language())
		found.Languages = append(found.Languages, recordLanguage(p.Decks[0], edition))
	}
	// A wrong call or an interruption leaves no verdict on the deck.
	judged := err == nil || errors.Is(err, plan.ErrProblems) || p.Problems.HasErrors()
	if asJSON && judged && !errors.Is(err, plan.ErrInterrupted) {
		encoder := json.NewEncoder(stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(found); err != nil {
			return failure(err.Error(), "")
		}
		return err
	}
	showProblems(stderr, &p.Problems, err)
	if err == nil {
		say(stdout, "%s", p.Problems.TableSummary(p.Decks...))
		outcome := "no problems"
		if p.Problems.Count(cards.Warning) > 0 {
			outcome = "no errors"
		}
		say(stdout, "%s: %s in %s (%s)\n", terminal.Safe(p.Decks[0].Name()), outcome, strings.Join(languages, ", "), totals(found.Sets))
		say(stdout, "%s", completeness(found.Languages))
	}
	return err
}

func setRecords(edition *cards.Edition, parts map[*cards.Card]int) []setRecord {
	records := []setRecord{}
	for _, set := range edition.Sets() {
		records = append(records, countSet(set, parts))
	}
	return records
}

// countSet takes the number of parts of each card that is known to continue.
func countSet(set *cards.Set, parts map[*cards.Card]int) setRecord {
	record := setRecord{ID: set.ID()}
	for _, card := range set.Cards() {
		record.Cards++
		record.Pieces += card.Copies() * max(1, parts[card])
	}
	return record
}

// totals spells "3 sets, 36 cards, 63 pieces".
func totals(sets []setRecord) string {
	var all setRecord
	for _, set := range sets {
		all.Cards += set.Cards
		all.Pieces += set.Pieces
	}
	return report.Count(len(sets), "set") + ", " + all.String()
}

func (s setRecord) String() string {
	return report.Count(s.Cards, "card") + ", " + report.Count(s.Pieces, "piece")
}
