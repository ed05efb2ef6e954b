package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/layout"
)

// sideOptions are the flags that adjust how backs meet their fronts, and which files hold them.
type sideOptions struct {
	split bool
	// filled is what the flags write to, and typed reports whether a flag is on the command line.
	filled *layout.SheetOptions
	typed  func(flag string) bool
}

func (o *sideOptions) addFlags(command *cobra.Command, sheets *layout.SheetOptions) {
	flags := command.Flags()
	o.filled, o.typed = sheets, flags.Changed
	flags.Var(parsedFlag{"X,Y", func(text string) (err error) {
		sheets.BackOffset, err = layout.ParseOffset(text)
		return err
	}}, "back-offset", "millimetres to move the backs right and down, from calibrate")
	flags.BoolVar(&sheets.ReverseBacks, "reverse-backs", false, "with --sides manual: put the last back first")
	flags.BoolVar(&sheets.TurnBacks, "turn-backs", false, "with --sides manual: turn the backs upside down")
	flags.BoolVar(&o.split, "split", false, "one file of cards for each set")
	completeFlag(command, "back-offset", cobra.NoFileCompletions)
}

// validate must run once --sides has its final value.
func (o *sideOptions) validate() error {
	if o.filled.Sides == layout.Manual {
		return nil
	}
	const hint = "add --sides manual, or leave the flag out"
	switch {
	case o.filled.ReverseBacks && o.typed("reverse-backs"):
		return &wrongCall{"--reverse-backs is for a stack that is turned over by hand", hint}
	case o.filled.TurnBacks && o.typed("turn-backs"):
		return &wrongCall{"--turn-backs is for a stack that is turned over by hand", hint}
	}
	return nil
}

// printerSettings says what to choose in the print dialog.
func printerSettings(options layout.SheetOptions, twoSided bool) string {
	sides := "double-sided, flipped on the long edge"
	switch {
	case !twoSided || options.Sides == layout.Manual:
		sides = "single-sided"
	case options.Sides == layout.ShortEdge:
		sides = "double-sided, flipped on the short edge"
	}
	paper := options.Paper.String()
	if slices.Contains(paperNames, paper) {
		paper = strings.ToUpper(paper[:1]) + paper[1:]
	}
	return fmt.Sprintf("on %s paper at actual size (100%%, not \"fit to page\"),\n%s", paper, sides)
}

// printingSteps follow the word "Print" in the summary.
func printingSteps(options layout.SheetOptions, sheets *layout.Sheets) string {
	steps := printerSettings(options, sheets.TwoSided())
	if !sheets.HasBacks() {
		return steps
	}
	switch options.Sides {
	case layout.Manual:
		return steps + turningSteps(options) + offsetNote(options) + ".\nCut from the front, along the marks"
	case layout.Fold:
		steps += ". Then:\n" +
			"  1. Fold each sheet that has a dashed line along it, with the print outside.\n" +
			"  2. Glue the halves together, and let them dry flat under a weight.\n" +
			"  3. Cut through both layers, along the marks"
	case layout.Sleeves:
		steps += ". Then:\n" +
			"  1. Cut out the fronts and the backs, along the marks.\n" +
			"  2. Slip each front and its back into one sleeve, facing outwards. The backs\n" +
			"     of a set follow its fronts, in the same order"
	}
	return steps + offsetNote(options)
}

// turningSteps say how to print both sides by hand.
func turningSteps(options layout.SheetOptions) string {
	backs := "Print the backs file on the blank sides, first page first"
	switch {
	case options.ReverseBacks && options.TurnBacks:
		backs += ". Its pages are\n     already reversed and turned"
	case options.ReverseBacks:
		backs += ". Its pages are\n     already reversed"
	case options.TurnBacks:
		backs += ". Its pages are\n     already turned"
	}
	return ", in two passes:\n" +
		"  1. Print the fronts file.\n" +
		"  2. Put the stack back in the tray, as you did for pnpress calibrate, which\n" +
		"     tells you if you need --reverse-backs or --turn-backs.\n" +
		"  3. " + backs
}

// offsetNote is a further sentence on what became of --back-offset, if there is one.
func offsetNote(options layout.SheetOptions) string {
	switch {
	case options.BackOffset == layout.Offset{}:
		return ""
	case !options.Sides.TwoSided():
		return fmt.Sprintf(".\nThe back offset is not used, since --sides %s needs none", options.Sides)
	}
	return fmt.Sprintf(".\nThe backs are moved by %s mm (right, down)", options.BackOffset)
}
