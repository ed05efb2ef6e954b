package cli

import (
	"fmt"
	"io"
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

func translateCommand() *cobra.Command {
	var options options
	var files exchange
	command := &cobra.Command{
		Use:   "translate DECK LANG",
		Short: "Create or update the file that a translator fills in",
		Long: `Create or update translations/LANG.po, with every text that the deck prints.
Fill it in with Poedit, Weblate or a text editor. To work in a spreadsheet instead,
write one with --to, fill in its column "translation", and take it in with --from.

An update keeps your translations and comments, and marks those whose original
has changed. For a bundled deck, a folder of its name is made to hold the file.`,
		Example: `  pnpress translate mansion de
  pnpress translate my-game pt-BR --to texts.xlsx
  pnpress translate my-game pt-BR --from texts.xlsx`,
		ValidArgsFunction: completeDecks,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 3 && slices.Contains([]string{".xlsx", ".ods", ".csv", ".po", ".pot"}, ending(args[2])) {
				return wrongCall("a file's name needs --to or --from before it", "--to writes a file for a translator, and --from takes one in")
			}
			if len(args) != 2 {
				return wrongCall("translate takes a deck and a language", `for example: pnpress translate mansion de ("." is the current folder)`)
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			if err := files.check(); err != nil {
				return err
			}
			return translate(deckPath(args[0]), args[1], files, &options, command.OutOrStdout(), command.ErrOrStderr())
		},
	}
	command.Flags().Var(pathFlag("DIR", &options.Reading.Root), "root", "let the deck read files from this wider folder")
	command.Flags().Var(valueFlag("FILE", &files.to, parseName), "to", "write the texts to an .xlsx, .csv or .pot file for a translator")
	command.Flags().Var(valueFlag("FILE", &files.from, parseName), "from", "take in the translations of an .xlsx, .ods, .csv or .po file")
	options.addTableFlags(command)
	return command
}

func translate(path, language string, files exchange, options *options, stdout, stderr io.Writer) error {
	deck, found := options.Load(path)
	problems := report.Of(found)
	var file *cards.Translation
	var err error
	if deck != nil {
		if file, err = plan.Measured(deck, language).Translation(language); err == nil {
			problems.Add(file.Problems...)
		}
	}
	if err == nil && !problems.Failed() {
		err = files.prepare(file, problems)
	}
	say(stderr, "%s", problems)
	if err := plan.Verdict(problems, err); err != nil {
		return err
	}
	deckWord := terminal.Safe(shellWord(path))
	if files.to != "" {
		return files.write(file, deckWord, stdout)
	}
	if file.Path == "" {
		// The folder takes the deck's name, so that every command goes on finding it by that name.
		if err := saveFile(filepath.Join(deck.Name(), "deck.yaml"), scaffold.StandIn(deck.Name())); err != nil {
			return err
		}
		say(stdout, "Made the folder %s to hold your translations of the bundled game.\n", deck.Name())
		return translate(deck.Name(), language, files, options, stdout, io.Discard)
	}
	if err := saveFile(file.Path, file.Content); err != nil {
		return err
	}
	record := newLanguageRecord(file.Language, file.Completeness)
	next := "Fill it in with Poedit or a text editor, then run"
	if files.from != "" {
		say(stdout, "Took in %s: %d new, %d changed.\n", terminal.Safe(files.from), files.added, files.changed)
		if files.added+files.changed == 0 && ending(files.from) != ".po" {
			say(stdout, "If you expected more, check that the file is saved, and that your words are in its column \"translation\".\n")
		}
		next = "To see the cards, run"
	}
	say(stdout, "Wrote %s: %s\n%s:\n  pnpress build %s --lang %s\n", terminal.Safe(file.Path), record, next, deckWord, file.Language)
	return nil
}

// saveFile replaces one file whole, or leaves it as it was. A link stays a link to it.
func saveFile(path string, content []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return writeOutputs(filepath.Dir(path), []plan.Output{{Name: filepath.Base(path), Write: func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}}})
}

// shellWord quotes a path for a command that the user is to copy.
func shellWord(path string) string {
	if strings.ContainsAny(path, " &()';") {
		return `"` + path + `"`
	}
	return path
}

// A languageRecord is how far one edition is translated.
type languageRecord struct {
	Language string `json:"language"`
	// Original is set for the deck's own language, whose counts are 0.
	Original   bool `json:"original"`
	Translated int  `json:"translated"`
	Stale      int  `json:"stale"`
	Missing    int  `json:"missing"`
}

func newLanguageRecord(language string, c cards.Completeness) languageRecord {
	return languageRecord{Language: language, Translated: c.Translated, Stale: c.Stale, Missing: c.Missing}
}

func recordLanguage(deck *cards.Deck, edition *cards.Edition) languageRecord {
	record := newLanguageRecord(edition.Language(), edition.Completeness())
	record.Original = edition.Language() == deck.Language()
	return record
}

// String spells "95% translated (38 of 40; 1 stale, 1 missing)". It never rounds up to 100%.
func (r languageRecord) String() string {
	total := r.Translated + r.Stale + r.Missing
	if r.Translated == total {
		return fmt.Sprintf("100%% translated (%d of %[1]d)", total)
	}
	return fmt.Sprintf("%d%% translated (%d of %d; %d stale, %d missing)", 100*r.Translated/total, r.Translated, total, r.Stale, r.Missing)
}

// completeness has a line for each translation.
func completeness(records []languageRecord) string {
	var rows [][]string
	for _, record := range records {
		if !record.Original {
			rows = append(rows, []string{record.Language, record.String()})
		}
	}
	return terminal.Table(rows)
}
