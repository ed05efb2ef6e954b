package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

func buildCommand() *cobra.Command {
	var options printOptions
	dir := "out"
	command := &cobra.Command{
		Use:   "build [DECK...]",
		Short: "Write a deck's cards and rules as PDFs to print",
		Long: `Write one PDF of card sheets for each deck and language. A deck with rules also
gets them in reading order and as a booklet to fold, unless --only is given.

Everything is checked first. If there is an error, nothing is written and
earlier files stay as they were. A LENGTH is in millimetres unless it has a
unit: 3, 0.3cm, 0.125in.`,
		Example: `  pnpress build mansion
  pnpress build mansion masquerade --lang all --paper letter
  pnpress build my-game --only rooms,items/rope -o reprints
  pnpress build --draft`,
		RunE: func(command *cobra.Command, args []string) error {
			return build(deckPaths(args), dir, &options, command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	command.Flags().VarP(folderFlag(&dir), "output", "o", `folder to write to (default "out")`)
	completeFlag(command, "output", completeFolders)
	options.addFlags(command, "the deck's own")
	return command
}

func build(paths []string, dir string, options *printOptions, stdout, stderr io.Writer) error {
	p := newPress(options, stderr)
	defer p.progress.Stop()
	outputs, err := p.planDecks(paths)
	if err = verdict(&p.problems, err); err == nil {
		err = writeOutputs(dir, outputs)
	}
	if err := p.finish(err, stderr); err != nil {
		return err
	}
	say(stdout, "%s%s", tableSummary(&p.problems), p.changes+summary(dir, outputs)+leftovers(dir, outputs))
	return nil
}

// planDecks plans every file of a build, and keeps none once it is clear that none will be written.
func (p *press) planDecks(paths []string) ([]output, error) {
	var loaded []*cards.Deck
	pathOf := map[string]string{}
	for _, path := range paths {
		deck := p.open(path)
		if deck == nil {
			continue
		}
		name := strings.ToLower(staging.FileName(deck.Name())) // Windows and macOS ignore case
		if other, taken := pathOf[name]; taken {
			return nil, &wrongCall{
				fmt.Sprintf("%s and %s are both called %q, so their files would replace each other", other, path, deck.Name()),
				"rename one, or build them one at a time into different folders with -o",
			}
		}
		pathOf[name] = path
		loaded = append(loaded, deck)
	}
	var outputs []output
	for _, deck := range loaded {
		err := p.eachEdition(deck, func(edition *cards.Edition) error {
			more, err := p.plan(edition)
			if outputs = append(outputs, more...); p.problems.Failed() {
				outputs = nil
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return outputs, nil
}

// summary lists the files, those that print alike together, each group with its printer settings.
func summary(dir string, outputs []output) string {
	var settings, groups []string
	for _, file := range outputs {
		if !slices.Contains(settings, file.printing) {
			settings = append(settings, file.printing)
		}
	}
	for _, printing := range settings {
		var rows [][]string
		for _, file := range outputs {
			if file.printing == printing {
				rows = append(rows, []string{filepath.Join(dir, file.name), file.contents})
			}
		}
		group := fmt.Sprintf("Wrote %s:\n%s", terminal.Count(len(rows), "file"), terminal.Table(rows))
		if printing != "" {
			group += fmt.Sprintf("Print %s.\n", printing)
		}
		groups = append(groups, group)
	}
	return strings.Join(groups, "\n")
}
