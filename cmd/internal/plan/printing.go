package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout"
)

// printerSettings say what to choose in the print dialog.
func printerSettings(paper layout.Paper, sides layout.Sides) steps {
	setting := step("one-side", "single-sided")
	switch sides {
	case "", layout.LongEdge:
		setting = step("long-edge", "double-sided, flipped on the long edge")
	case layout.ShortEdge:
		setting = step("short-edge", "double-sided, flipped on the short edge")
	}
	name := strings.ToUpper(paper.String()[:1]) + paper.String()[1:]
	return slices.Concat(step("actual-size", fmt.Sprintf("on %s paper at actual size (100%%, not \"fit to page\"),\n", name), "paper", name), setting)
}

// printingSteps follow the word "Print" in the summary.
func printingSteps(options layout.SheetOptions, sheets *layout.Sheets) steps {
	if !sheets.HasBacks() {
		return printerSettings(options.Paper, layout.Fronts)
	}
	settings, offset := printerSettings(options.Paper, options.Sides), offsetNote(options)
	switch options.Sides {
	case layout.Manual:
		return slices.Concat(settings, turningSteps(options), offset, step("cut-from-front", ".\nCut from the front"+alongMarks(sheets)))
	case layout.Fold:
		return slices.Concat(settings,
			step("fold", ". Then:\n  1. Fold each sheet that has a dashed line along it, with the print outside.\n"),
			step("glue", "  2. Glue the halves together, and let them dry flat under a weight.\n"),
			step("cut-both-layers", "  3. Cut through both layers"+alongMarks(sheets)), offset)
	case layout.Sleeves:
		return slices.Concat(settings,
			step("cut-apart", ". Then:\n  1. Cut out the fronts and the backs"+alongMarks(sheets)+".\n"),
			step("sleeve", "  2. Slip each front and its back into one sleeve, facing outwards. The backs\n"+
				"     of a set follow its fronts, in the same order"), offset)
	}
	return slices.Concat(settings, offset, step("cut-from-front", "")) // which the summary leaves unsaid
}

// turningSteps say how to print both sides by hand.
func turningSteps(options layout.SheetOptions) steps {
	var arranged steps
	switch {
	case options.ReverseBacks && options.TurnBacks:
		arranged = step("backs-reversed-turned", ". Its pages are\n     already reversed and turned")
	case options.ReverseBacks:
		arranged = step("backs-reversed", ". Its pages are\n     already reversed")
	case options.TurnBacks:
		arranged = step("backs-turned", ". Its pages are\n     already turned")
	}
	return slices.Concat(
		step("print-fronts", ", in two passes:\n  1. Print the fronts file.\n"),
		step("put-back", "  2. Put the stack back in the tray, as you did for pnpress calibrate, which\n"+
			"     tells you if you need --reverse-backs or --turn-backs.\n"),
		step("print-backs", "  3. Print the backs file on the blank sides, first page first"), arranged)
}

// offsetNote is a further sentence on what became of --back-offset, if there is one.
func offsetNote(options layout.SheetOptions) steps {
	switch {
	case options.BackOffset == layout.Offset{}:
		return nil
	case !options.Sides.TwoSided():
		return step("offset-needless", fmt.Sprintf(".\nThe back offset is not used, since --sides %s needs none", options.Sides))
	}
	right, down, _ := strings.Cut(options.BackOffset.String(), ",")
	return step("offset", fmt.Sprintf(".\nThe backs are moved by %s mm (right, down)", options.BackOffset), "right", right, "down", down)
}

// unusedOffsetNote is a further sentence for sheets that a set has turned over in another way than
// the one that --back-offset was measured for.
func unusedOffsetNote(asked layout.SheetOptions, sheets *layout.Sheets) steps {
	own := sheets.Options()
	if !sheets.TwoSided() || own.BackOffset == asked.BackOffset {
		return nil
	}
	return step("offset-unused", fmt.Sprintf(".\nThe back offset is not used, since the deck has these printed in another way.\n"+
		"If you measured it for this way, add --sides %s", own.Sides))
}

// tilesNote is a further sentence on which lines to cut, if any are slanted.
func tilesNote(sheets *layout.Sheets) steps {
	if !sheets.Tiled() {
		return nil
	}
	return step("tiles", ".\nFor hexagons and triangles, cut along every straight line from end to end: first\n"+
		"those parallel to the paper's edge, then the slanted ones. None crosses a piece")
}
