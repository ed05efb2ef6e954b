package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout"
)

// flags spells the options that change what a file holds and not its name. It is never nil.
func (o Options) flags() []string {
	flags := []string{}
	add := func(given bool, flag string) {
		if given {
			flags = append(flags, flag)
		}
	}
	addText := func(flag, value string) { add(value != "", flag+" "+value) }
	addLength := func(flag string, mm *float64) {
		if mm != nil {
			flags = append(flags, fmt.Sprintf("%s %.4g", flag, *mm))
		}
	}
	sheets := o.Sheets
	add(o.LowInk, "--low-ink")
	addText("--only", strings.Join(slices.Compact(slices.Sorted(slices.Values(sheets.Only))), ","))
	addText("--where", o.whereText())
	add(o.Copies > 0, o.copiesFlag())
	add(o.ChangedSince != "", "--changed-since")
	add(o.Draft, "--draft")
	add(o.Split, "--split")
	add(o.Sleeved, "--sleeved")
	add(cmp.Or(sheets.Sides, layout.LongEdge) != layout.LongEdge, "--sides "+string(sheets.Sides))
	add(sheets.BackOffset != layout.Offset{}, "--back-offset "+sheets.BackOffset.String())
	add(sheets.ReverseBacks, "--reverse-backs")
	add(sheets.TurnBacks, "--turn-backs")
	addLength("--bleed", sheets.Bleed)
	addLength("--gap", sheets.Gap)
	addLength("--margin", sheets.Margin)
	add(o.Marks != "" && o.Marks != o.Cutter.UsualMarks(), "--marks "+string(o.Marks))
	addText("--cutter", string(o.Cutter))
	add(sheets.DPI != 0, fmt.Sprintf("--dpi %g", sheets.DPI))
	add(o.MaxSize != 0, "--max-size "+o.MaxSize.String())
	addText("--size", o.Reading.Size)
	addText("--design", o.Reading.Design)
	addText("--encoding", o.Reading.Encoding)
	addText("--sheet", o.Reading.Sheet)
	addText("--header-row", o.Reading.HeaderRow)
	addText("--copies-column", o.Reading.CopiesColumn)
	return flags
}

func (o Options) copiesFlag() string { return fmt.Sprintf("--copies %d", o.Copies) }
