package plan

import (
	"fmt"
	"strings"

	"github.com/pnpress/pnpress/layout"
)

// printerSettings says what to choose in the print dialog.
func printerSettings(paper layout.Paper, sides layout.Sides) string {
	setting := "single-sided"
	switch sides {
	case "", layout.LongEdge:
		setting = "double-sided, flipped on the long edge"
	case layout.ShortEdge:
		setting = "double-sided, flipped on the short edge"
	}
	name := paper.String()
	return fmt.Sprintf("on %s paper at actual size (100%%, not \"fit to page\"),\n%s", strings.ToUpper(name[:1])+name[1:], setting)
}

// printingSteps follow the word "Print" in the summary.
func printingSteps(options layout.SheetOptions, sheets *layout.Sheets) string {
	if !sheets.HasBacks() {
		return printerSettings(options.Paper, layout.Fronts)
	}
	steps := printerSettings(options.Paper, options.Sides)
	switch options.Sides {
	case layout.Manual:
		return steps + turningSteps(options) + offsetNote(options) + ".\nCut from the front" + alongMarks(sheets)
	case layout.Fold:
		steps += ". Then:\n" +
			"  1. Fold each sheet that has a dashed line along it, with the print outside.\n" +
			"  2. Glue the halves together, and let them dry flat under a weight.\n" +
			"  3. Cut through both layers" + alongMarks(sheets)
	case layout.Sleeves:
		steps += ". Then:\n" +
			"  1. Cut out the fronts and the backs" + alongMarks(sheets) + ".\n" +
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

// unusedOffsetNote is a further sentence for sheets that a set has turned over in another way than
// the one that --back-offset was measured for.
func unusedOffsetNote(asked layout.SheetOptions, sheets *layout.Sheets) string {
	own := sheets.Options()
	if !sheets.TwoSided() || own.BackOffset == asked.BackOffset {
		return ""
	}
	return fmt.Sprintf(".\nThe back offset is not used, since the deck has these printed in another way.\n"+
		"If you measured it for this way, add --sides %s", own.Sides)
}

// tilesNote is a further sentence on which lines to cut, if any are slanted.
func tilesNote(sheets *layout.Sheets) string {
	if !sheets.Tiled() {
		return ""
	}
	return ".\nFor hexagons and triangles, cut along every straight line from end to end: first\n" +
		"those parallel to the paper's edge, then the slanted ones. None crosses a piece"
}
