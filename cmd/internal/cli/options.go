package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/layout"
)

var (
	paperNames = []string{"a4", "letter", "a3", "legal", "tabloid"}
	sidesNames = []string{"long-edge", "short-edge", "manual", "fold", "sleeves", "fronts"}
)

// options are those of a plan, as flags fill them in.
type options struct{ plan.Options }

func (o *options) addOutputFlag(command *cobra.Command) {
	o.Dir = "out"
	command.Flags().VarP(pathFlag("DIR", &o.Dir), "output", "o", `folder to write to (default "out")`)
	completeFlag(command, "output", completeFolders)
}

// addDeckFlags adds the flags that say how to read a deck, and in which languages.
func (o *options) addDeckFlags(command *cobra.Command, defaultLanguage string) {
	command.Flags().SortFlags = false
	command.ValidArgsFunction = completeDecks
	addFlag(command, "lang", listFlag("LANGS", &o.Languages), o.completeFromDecks(languageChoices),
		"languages, such as vi, en,zh-TW, all or pseudo (default: "+defaultLanguage+")")
	addFlag(command, "root", pathFlag("DIR", &o.Reading.Root), completeFolders, "let the deck read files from this wider folder")
	o.addTableFlags(command)
}

// addOnlyFlag adds the flags that choose cards: --only, --where and --copies.
func (o *options) addOnlyFlag(command *cobra.Command) {
	addFlag(command, "only", listFlag("NAMES", &o.Sheets.Only), o.completeFromDecks(cardChoices), "just these sets and cards, such as rooms,items/rope")
	addFlag(command, "where", parsedFlag{"TEST", func(text string) error {
		tests, err := plan.ParseWhere(text)
		o.Where = append(o.Where, tests...)
		return err
	}}, offer(), "just the cards that match, such as faction=red or cost=1..3")
	addFlag(command, "copies", countFlag(&o.Copies, plan.MostPieces), offer(), "this many of each card, whatever the deck says")
}

func (o *options) addPaperFlag(command *cobra.Command) {
	addFlag(command, "paper", valueFlag("PAPER", &o.Sheets.Paper, layout.ParsePaper), offer(paperNames...),
		"a4 (default), letter, a3, legal, tabloid, or a size: 200x280mm")
}

// addSheetFlags adds the flags that say how cards are put on paper. The command's RunE must be set.
func (o *options) addSheetFlags(command *cobra.Command, defaultLanguage string) {
	o.addDeckFlags(command, defaultLanguage)
	o.addOnlyFlag(command)
	o.addPaperFlag(command)
	addFlag(command, "sides", valueFlag("MODE", &o.Sheets.Sides, layout.ParseSides), offer(sidesNames...),
		"how backs are printed: long-edge (default), short-edge, manual, fold, sleeves or fronts")
	addFlag(command, "back-offset", valueFlag("X,Y", &o.Sheets.BackOffset, layout.ParseOffset), offer(),
		"millimetres to move the backs right and down, from calibrate")
	command.Flags().BoolVar(&o.Sheets.ReverseBacks, "reverse-backs", false, "with --sides manual: put the last back first")
	command.Flags().BoolVar(&o.Sheets.TurnBacks, "turn-backs", false, "with --sides manual: turn the backs upside down")
	command.Flags().BoolVar(&o.Split, "split", false, "one file of cards for each set")
	addFlag(command, "bleed", lengthFlag(&o.Sheets.Bleed), offer(), "how far backgrounds run past the cut (default 2mm or half the gap)")
	addFlag(command, "gap", lengthFlag(&o.Sheets.Gap), offer(), "space between cards (default 0: neighbours share a cut)")
	addFlag(command, "margin", lengthFlag(&o.Sheets.Margin), offer(), "least space from a card to the paper's edge (default 5mm)")
	addFlag(command, "marks", valueFlag("KIND", &o.Marks, layout.ParseMarks), offer("crop", "outline", "none"),
		"lines to cut by: crop (default), outline or none")
	addFlag(command, "cutter", valueFlag("NAME", &o.Cutter, layout.ParseCutter), offer("silhouette", "silhouette-4", "files"),
		"cut files for a machine: silhouette or silhouette-4, with their marks, or just files")
	addFlag(command, "dpi", valueFlag("N", &o.Sheets.DPI, parseDPI), offer(), "resolution of pictures, in dots per inch (default 300)")
	useSavedSettings(command, o, nil)
}

// addBuildFlags adds the flags that build and check share, so that check verifies what build does.
func (o *options) addBuildFlags(command *cobra.Command, defaultLanguage string) {
	o.addSheetFlags(command, defaultLanguage)
	command.Flags().Var(pathFlag("FILE", &o.ChangedSince), "changed-since", "just the cards that differ from an earlier build's manifest, or from a deck such as mansion")
	o.addInkFlag(command)
	o.addMaxSizeFlag(command)
	command.Flags().BoolVar(&o.Box, "box", false, "also make a tuck box that fits the deck")
	command.Flags().BoolVar(&o.Sleeved, "sleeved", false, "size the box for cards in sleeves")
	o.addStrictnessFlags(command)
}

func (o *options) addMaxSizeFlag(command *cobra.Command) {
	addFlag(command, "max-size", valueFlag("SIZE", &o.MaxSize, plan.ParseFileSize), offer("10MB", "25MB", "100MB"),
		"compress photographs until each PDF is no larger, such as 25MB")
}

func (o *options) addInkFlag(command *cobra.Command) {
	command.Flags().BoolVar(&o.LowInk, "low-ink", false, "white grounds and outlines in place of heavy fills")
}

func (o *options) addStrictnessFlags(command *cobra.Command) {
	command.Flags().BoolVar(&o.Strict, "strict", false, "fail on warnings too")
	command.Flags().BoolVar(&o.Draft, "draft", false, "mark layout errors on the cards instead of failing")
}

// validate refuses flags that do not go together. It must run once --sides has its final value.
func (o *options) validate(command *cobra.Command, _ []string) error {
	const byHandHint = "add --sides manual, or leave the flag out"
	byHand, typed := o.Sheets.Sides == layout.Manual, command.Flags().Changed
	inset, _, _ := o.Cutter.Registration()
	switch {
	case o.Strict && o.Draft:
		return wrongCall("--strict and --draft cannot be used together", "use --draft while you work and --strict before you publish")
	case o.Box && o.Copies > 0:
		return wrongCall("--box fits the deck with its own numbers of copies", "make the box in a build without --copies")
	case o.Sleeved && !o.Box:
		return wrongCall("--sleeved says how large to make the box", "add --box, or for printing into sleeves use --sides sleeves")
	case inset > 0 && o.Sheets.Sides == layout.Fold:
		return wrongCall(fmt.Sprintf("--cutter %s cannot be used with --sides fold, since folding hides half of its marks", o.Cutter),
			"use --sides long-edge, manual or sleeves, or cut the folded sheets by hand")
	case !byHand && o.Sheets.ReverseBacks && typed("reverse-backs"):
		return wrongCall("--reverse-backs is for a stack that is turned over by hand", byHandHint)
	case !byHand && o.Sheets.TurnBacks && typed("turn-backs"):
		return wrongCall("--turn-backs is for a stack that is turned over by hand", byHandHint)
	}
	return nil
}

func parseDPI(text string) (float64, error) {
	dpi, err := strconv.Atoi(text)
	if err != nil || dpi <= 0 {
		return 0, fmt.Errorf("%q is not a whole number above 0, such as 300", text)
	}
	return float64(dpi), nil
}
