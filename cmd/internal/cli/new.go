package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/scaffold"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

func newCommand() *cobra.Command {
	var options options
	var start startingPoint
	command := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a deck of your own",
		Long: `Start a deck in the folder DIR: a short, commented starter; with --extends, a
small file that changes another deck; with --from, a full copy of one. With
--lang, you write either in one of that deck's other languages. With --design,
it is a small deck in a built-in design, or your table in that design.

No file that is already there is ever replaced.`,
		Example: `  pnpress new my-game
  pnpress new our-mansion --extends mansion
  pnpress new ours --extends attic --extends chef
  pnpress new our-mansion --extends mansion --lang zh-Hant
  pnpress new my-court --from masquerade
  pnpress new my-game --from cards.csv
  pnpress new my-game --design battle
  pnpress new my-game --design battle --from cards.csv --copy-templates`,
		ValidArgsFunction: completeFolders,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return wrongCall("new takes the name of one folder", "for example: pnpress new my-game")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			files, err := newFiles(args[0], start, &options, command.ErrOrStderr())
			if err != nil {
				return err
			}
			if start.copiesTemplates {
				design, _ := cards.FindDesign(options.Reading.Design)
				files.AddTemplates(design)
			}
			if err := files.Create(args[0]); err != nil {
				return failure(err.Error(), "nothing was changed; choose another folder")
			}
			say(command.OutOrStdout(), "Made %s. Edit it, then run:\n  pnpress build %s\n",
				terminal.Safe(filepath.Join(args[0], "deck.yaml")), terminal.Safe(shellWord(args[0])))
			return nil
		},
	}
	addFlag(command, "extends", decksFlag(&start.extends), completeDecks, "change this deck, and follow its later versions; give it again for several")
	addFlag(command, "from", pathFlag("DECK", &start.from), completeDecks, "copy this deck, to change anything in it")
	addFlag(command, "lang", listFlag("LANG", &start.languages), cobra.NoFileCompletions, "write in this language of that deck, such as vi or zh-TW")
	command.Flags().BoolVar(&start.copiesTemplates, "copy-templates", false, "with --design: put its templates into the deck, to change them")
	options.addTableFlags(command)
	return command
}

// A startingPoint is what a new deck is made from.
type startingPoint struct {
	from               string
	extends, languages []string
	copiesTemplates    bool
}

// decksFlag gathers decks. Commas part several, unless they are part of a path.
func decksFlag(paths *[]string) parsedFlag {
	return parsedFlag{"DECK", func(text string) error {
		if _, err := os.Stat(text); err == nil {
			*paths = append(*paths, text)
			return nil
		}
		return listFlag("DECK", paths).Set(text)
	}}
}

func newFiles(dir string, start startingPoint, options *options, stderr io.Writer) (scaffold.Files, error) {
	design, _ := cards.FindDesign(options.Reading.Design)
	switch {
	case start.copiesTemplates && design.Name == "":
		return nil, wrongCall("--copy-templates copies the templates of a design", "name one, as in --design battle")
	case design.Name != "" && start.extends != nil:
		return nil, wrongCall("--design and --extends cannot be used together", "write \"design: "+design.Name+"\" in a set of the new deck")
	case start.from == "" && options.Reading != cards.Loader{Design: design.Name}:
		return nil, wrongCall("--size, --encoding, --sheet, --header-row and --copies-column say how to read a table", "use them with --from and a table's file")
	case start.from != "" && start.extends != nil:
		return nil, wrongCall("--from and --extends cannot be used together", "--extends changes a deck; --from copies it")
	case len(start.languages) > 1:
		return nil, wrongCall("a deck is written in one language", "name just one with --lang; pnpress translate adds others")
	case start.from != "":
		return copyFiles(dir, start, options, stderr)
	case start.extends != nil:
		return overlayFiles(dir, start, options, stderr)
	case start.languages != nil:
		return nil, wrongCall("--lang chooses among the languages of another deck", "use it with --extends or --from; in a starter, change the line \"language:\"")
	case design.Name != "":
		return scaffold.Sample(dir, design), nil
	}
	return scaffold.Starter(dir), nil
}

// language returns the tag of the edition that --lang asks for in the first deck that has it, or "".
func (s startingPoint) language(decks ...*cards.Deck) (string, error) {
	if s.languages == nil {
		return "", nil
	}
	for _, deck := range decks {
		if edition, err := deck.Edition(s.languages[0]); err == nil && slices.Contains(deck.Languages(), edition.Language()) {
			return edition.Language(), nil
		}
	}
	return "", wrongCall(fmt.Sprintf("--lang: %s has no edition in %q; it has %s", decks[0].Name(), s.languages[0], strings.Join(decks[0].Languages(), ", ")),
		"choose one of those, or first translate the deck with pnpress translate")
}

func overlayFiles(dir string, start startingPoint, options *options, stderr io.Writer) (scaffold.Files, error) {
	var parents []scaffold.Parent
	var decks []*cards.Deck
	for _, path := range start.extends {
		deck, found := options.Load(path)
		if deck == nil {
			say(stderr, "%s", report.Of(found))
			return nil, plan.ErrProblems
		}
		parents, decks = append(parents, scaffold.Parent{Deck: deck, Path: path}), append(decks, deck)
	}
	language, err := start.language(decks...)
	if err != nil {
		return nil, err
	}
	files, err := scaffold.Overlay(dir, parents, language)
	if err != nil {
		return nil, failure(err.Error(), "")
	}
	return files, nil
}

func copyFiles(dir string, start startingPoint, options *options, stderr io.Writer) (scaffold.Files, error) {
	table := options.Reading
	deck, found := options.Load(start.from)
	problems := report.Of(found)
	if deck == nil || (table != cards.Loader{} || start.languages != nil) && problems.HasErrors() {
		say(stderr, "%s", problems)
		return nil, plan.ErrProblems
	}
	if edition, _ := deck.Edition(""); table.Sheet != "" && len(edition.Sets()) > 1 {
		return nil, wrongCall("new starts from one sheet", "name it with --sheet, and then give each further sheet a set of its own, with sheet:")
	}
	if slices.ContainsFunc(found, func(p cards.Problem) bool { return p.Code == "no-header" }) {
		table.HeaderRow = "none" // only a bare table is found to have none
	}
	copyTo := func(dir string) (scaffold.Files, error) {
		files, err := scaffold.Copy(dir, deck, start.from)
		if err == nil {
			if design, err := cards.FindDesign(table.Design); err == nil {
				files.UseDesign(design)
			}
			files.AddTableKeys("size", table.Size, "encoding", table.Encoding, "sheet", table.Sheet, "header-row", table.HeaderRow, "copies-column", table.CopiesColumn)
		}
		return files, err
	}
	language, err := start.language(deck)
	if err != nil {
		return nil, err
	}
	var files scaffold.Files
	if language == "" || language == deck.Language() {
		files, err = copyTo(dir)
	} else {
		edition, _ := deck.Edition(language)
		say(stderr, "%s", report.Of(edition.Problems())) // they tell which texts stay in the original
		files, err = scaffold.InLanguage(dir, language, copyTo)
	}
	if errors.Is(err, scaffold.ErrNotRewritten) {
		return nil, failure(err.Error(), "use --extends in place of --from, which takes the text from its translation")
	} else if err != nil {
		return nil, failure(err.Error(), "")
	}
	return files, nil
}
