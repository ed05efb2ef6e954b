package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/decks"
)

func listCommand() *cobra.Command {
	var options options
	command := &cobra.Command{
		Use:   "list [DECK]",
		Short: "Show a deck's sets and cards, or the bundled decks",
		Long: `Show a deck's languages, sets, cards and copies, by the names that --only takes.
Then show what else a deck that extends it can change: its labels, keywords,
colours, fonts, styles and templates, and the headings of its rules.

With no DECK, outside any deck's folder, show the bundled decks, the designs,
the card sizes and the papers.`,
		Example: `  pnpress list
  pnpress list mansion --lang vi`,
		Args: oneDeck,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 && len(decksAround()) == 0 {
				return listBundled(command.OutOrStdout())
			}
			return listDeck(deckPaths(args)[0], &options, command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	options.addDeckFlags(command, "the deck's own")
	return command
}

func listDeck(path string, options *options, stdout, stderr io.Writer) error {
	deck, found := options.Load(path)
	problems := report.Of(found)
	var editions []*cards.Edition
	var err error
	if deck != nil {
		editions, err = options.Editions(deck)
	}
	err = plan.Verdict(problems, err)
	showProblems(stderr, problems, err)
	if err != nil {
		return err
	}
	say(stdout, "%s", problems.TableSummary(deck))
	var listings []string
	for _, edition := range editions {
		listings = append(listings, listing(deck, edition))
	}
	say(stdout, "%s", strings.Join(listings, "\n"))
	return nil
}

func listing(deck *cards.Deck, edition *cards.Edition) string {
	text := fmt.Sprintf("%s: %s\nLanguages: %s\n", terminal.Safe(edition.Title()),
		totals(setRecords(edition, nil)), strings.Join(deck.Languages(), ", "))
	var records []languageRecord
	for _, language := range deck.Languages()[1:] {
		if language != edition.Language() && !slices.Contains(deck.OwnLanguages(), language) {
			continue
		}
		if translated, err := deck.Edition(language); err == nil {
			records = append(records, recordLanguage(deck, translated))
		}
	}
	text += completeness(records)
	for _, set := range edition.Sets() {
		heading := set.ID()
		if set.Name() != "" && set.Name() != set.ID() {
			heading += " (" + set.Name() + ")"
		}
		heading += fmt.Sprintf(": %s, %s", countSet(set, nil), set.Size())
		if set.Secret() {
			heading += ", secret"
		}
		var rows [][]string
		for _, card := range set.Cards() {
			rows = append(rows, []string{card.Ref(), fmt.Sprintf("x%d", card.Copies()), card.Name()})
		}
		text += "\n" + terminal.Safe(heading) + "\n" + terminal.Table(rows)
	}
	return text + changeable(edition)
}

func listBundled(stdout io.Writer) error {
	var games, sizes [][]string
	for _, name := range decks.Names() {
		deck, _ := cards.LoadFS(decks.FS(), name, cards.Options{Bundled: decks.FS()})
		if deck == nil {
			return failure("cannot read the bundled deck "+name, "")
		}
		games = append(games, []string{name, deck.Title(), strings.Join(deck.Languages(), ", ")})
	}
	for _, name := range cards.SizeNames() {
		size, err := cards.ParseSize(name)
		if err != nil {
			return failure(err.Error(), "")
		}
		sizes = append(sizes, []string{name, size.String()})
	}
	say(stdout, "Bundled decks (pnpress build NAME):\n%s\n", terminal.Table(games))
	say(stdout, "Designs (--design NAME, or design: in a set):\n%s\n", designTable())
	say(stdout, "Card sizes (size: in a deck):\n%s  or your own, such as 63x88mm, 2.5x3.5in or 25mm round\n\n", terminal.Table(sizes))
	say(stdout, "Papers (--paper):\n  %s\n  or your own, such as 200x280mm\n", strings.Join(paperNames, ", "))
	return nil
}
