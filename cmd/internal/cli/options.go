package cli

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/layout"
)

// allLanguages is the value of --lang that stands for every language of a deck.
const allLanguages = "all"

var (
	paperNames = []string{"a4", "letter", "a3", "legal", "tabloid"}
	sidesNames = []string{"long-edge", "short-edge", "manual", "fold", "sleeves", "fronts"}
)

// deckOptions say how to read a deck, and in which languages.
type deckOptions struct {
	root      string
	languages []string
	table     tableOptions
}

func (o *deckOptions) addFlags(command *cobra.Command, defaultLanguage string) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.Var(listFlag("LANGS", &o.languages), "lang", "languages, such as vi, en,zh-TW, all or pseudo (default: "+defaultLanguage+")")
	flags.Var(folderFlag(&o.root), "root", "let the deck read files from this wider folder")
	o.table.addFlags(command)
	command.ValidArgsFunction = completeDecks
	completeFlag(command, "lang", o.completeFromDecks(languageChoices))
	completeFlag(command, "root", completeFolders)
}

func (o *deckOptions) load(path string) (*cards.Deck, []cards.Problem) {
	return cards.Load(path, cards.Options{
		Bundled: decks.FS(), Root: o.root,
		Size: o.table.size, Encoding: o.table.encoding, Sheet: o.table.sheet, CopiesColumn: o.table.copiesColumn,
	})
}

// chosenLanguages spells out --lang for one deck. The empty name is the deck's own language.
func (o *deckOptions) chosenLanguages(deck *cards.Deck) []string {
	if len(o.languages) == 0 {
		return []string{""}
	}
	var chosen []string
	for _, language := range o.languages {
		if language == allLanguages {
			chosen = append(chosen, deck.Languages()...)
		} else {
			chosen = append(chosen, language)
		}
	}
	return chosen
}

// eachEdition visits the chosen editions of a deck, each once however many names it was given.
func (o *deckOptions) eachEdition(deck *cards.Deck, visit func(*cards.Edition) error) error {
	var visited []string
	for _, language := range o.chosenLanguages(deck) {
		edition, err := deck.Edition(language)
		if err != nil {
			return fmt.Errorf("--lang: %w", err)
		}
		if slices.Contains(visited, edition.Language()) {
			continue
		}
		visited = append(visited, edition.Language())
		if err := visit(edition); err != nil {
			return err
		}
	}
	return nil
}

// printOptions are the flags that build and check share, so that check verifies what build does.
type printOptions struct {
	deckOptions
	sideOptions
	sheets               layout.SheetOptions
	strict, draft        bool
	lowInk, box, sleeved bool
	// changedSince is the path of an earlier build's manifest, or "".
	changedSince string
}

func (o *printOptions) addFlags(command *cobra.Command, defaultLanguage string) {
	o.deckOptions.addFlags(command, defaultLanguage)
	flags := command.Flags()
	flags.Var(listFlag("NAMES", &o.sheets.Only), "only", "just these sets and cards, such as rooms,items/rope")
	flags.Var(parsedFlag{"PAPER", o.setPaper}, "paper", "a4 (default), letter, a3, legal, tabloid, or a size: 200x280mm")
	flags.Var(parsedFlag{"MODE", o.setSides}, "sides", "how backs are printed: long-edge (default), short-edge, manual, fold, sleeves or fronts")
	o.sideOptions.addFlags(command, &o.sheets)
	flags.Var(lengthFlag(&o.sheets.Bleed), "bleed", "how far backgrounds run past the cut (default 2mm or half the gap)")
	flags.Var(lengthFlag(&o.sheets.Gap), "gap", "space between cards (default 0: neighbours share a cut)")
	flags.Var(lengthFlag(&o.sheets.Margin), "margin", "least space from a card to the paper's edge (default 5mm)")
	flags.Var(parsedFlag{"N", o.setDPI}, "dpi", "resolution of pictures, in dots per inch (default 300)")
	flags.Var(parsedFlag{"FILE", folderFlag(&o.changedSince).parse}, "changed-since", "just the cards that differ from an earlier build's manifest")
	flags.BoolVar(&o.lowInk, "low-ink", false, "white grounds and outlines in place of heavy fills")
	flags.BoolVar(&o.box, "box", false, "also make a tuck box that fits the deck")
	flags.BoolVar(&o.sleeved, "sleeved", false, "size the box for cards in sleeves")
	flags.BoolVar(&o.strict, "strict", false, "fail on warnings too")
	flags.BoolVar(&o.draft, "draft", false, "mark layout errors on the cards instead of failing")

	completeFlag(command, "only", o.completeFromDecks(cardChoices))
	completeFlag(command, "paper", cobra.FixedCompletions(paperNames, cobra.ShellCompDirectiveNoFileComp))
	completeFlag(command, "sides", cobra.FixedCompletions(sidesNames, cobra.ShellCompDirectiveNoFileComp))
	for _, name := range []string{"bleed", "gap", "margin", "dpi"} {
		completeFlag(command, name, cobra.NoFileCompletions)
	}
	command.PreRunE = func(*cobra.Command, []string) error { return o.validate() }
	useSavedSettings(command, &o.sheets, nil)
}

func (o *printOptions) validateStrictness() error {
	if o.strict && o.draft {
		return &wrongCall{"--strict and --draft cannot be used together", "use --draft while you work and --strict before you publish"}
	}
	return nil
}

func (o *printOptions) validate() error {
	if err := o.validateStrictness(); err != nil {
		return err
	}
	if o.sleeved && !o.box {
		return &wrongCall{"--sleeved says how large to make the box", "add --box, or for printing into sleeves use --sides sleeves"}
	}
	return o.sideOptions.validate()
}

func (o *printOptions) setPaper(text string) (err error) {
	o.sheets.Paper, err = layout.ParsePaper(text)
	return err
}

func (o *printOptions) setSides(text string) (err error) {
	o.sheets.Sides, err = layout.ParseSides(text)
	return err
}

func (o *printOptions) setDPI(text string) error {
	dpi, err := strconv.Atoi(text)
	if err != nil || dpi <= 0 {
		return fmt.Errorf("%q is not a whole number above 0, such as 300", text)
	}
	o.sheets.DPI = float64(dpi)
	return nil
}
