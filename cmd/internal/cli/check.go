package cli

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

func checkCommand() *cobra.Command {
	var options printOptions
	var asJSON bool
	command := &cobra.Command{
		Use:   "check [DECK]",
		Short: "Look for problems in a deck, in every language",
		Long: `Verify all that build does, in every language of the deck, and write no file.

The sheet flags are those of build, since paper and gap decide what fits.`,
		Example: `  pnpress check
  pnpress check my-game --strict --paper letter
  pnpress check my-game --lang vi --json`,
		Args: oneDeck,
		RunE: func(command *cobra.Command, args []string) error {
			if len(options.languages) == 0 {
				options.languages = []string{allLanguages}
			}
			return check(deckPaths(args)[0], &options, asJSON, command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the sets and problems as one JSON object")
	options.addFlags(command, allLanguages)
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

func check(path string, options *printOptions, asJSON bool, stdout, stderr io.Writer) error {
	p := newPress(options, stderr)
	p.checking = true
	defer p.progress.Stop()
	found := findings{Sets: []setRecord{}, Languages: []languageRecord{}}
	var languages []string
	var err error
	deck := p.open(path)
	if deck != nil {
		err = p.eachEdition(deck, func(edition *cards.Edition) error {
			found.Sets = setRecords(edition)
			languages = append(languages, edition.Language())
			found.Languages = append(found.Languages, recordLanguage(deck, edition))
			_, err := p.plan(edition)
			return err
		})
	}
	p.progress.Stop()
	calledWrongly := err != nil && !p.problems.HasErrors()
	err = verdict(&p.problems, err)

	if asJSON && !calledWrongly {
		found.Problems = p.problems.Records()
		encoder := json.NewEncoder(stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(found); err != nil {
			return &failure{message: err.Error()}
		}
		return err
	}
	say(stderr, "%s", &p.problems)
	if err == nil {
		outcome := "no problems"
		if p.problems.Warnings() > 0 {
			outcome = "no errors"
		}
		say(stdout, "%s: %s in %s (%s)\n", terminal.Safe(deck.Name()), outcome, strings.Join(languages, ", "), totals(found.Sets))
		say(stdout, "%s", completeness(found.Languages))
	}
	return err
}

func setRecords(edition *cards.Edition) []setRecord {
	records := []setRecord{}
	for _, set := range edition.Sets() {
		records = append(records, countSet(set))
	}
	return records
}

func countSet(set *cards.Set) setRecord {
	record := setRecord{ID: set.ID()}
	for _, card := range set.Cards() {
		record.Cards++
		record.Pieces += card.Copies()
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
	return terminal.Count(len(sets), "set") + ", " + all.String()
}

func (s setRecord) String() string {
	return terminal.Count(s.Cards, "card") + ", " + terminal.Count(s.Pieces, "piece")
}
