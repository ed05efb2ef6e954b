package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/layout"
)

// cardSheets plans the PDFs of a document's cards.
func (e *Edition) cardSheets(document *layout.Document) (outputs []Output, err error) {
	options := e.options.CutOptions()
	options.Progress = e.step("writing")
	if e.Sheets, err = document.SheetsToCut(options); err != nil {
		return nil, err
	}
	e.Problems = append(e.Problems, e.Sheets.Problems()...)
	if !e.options.Split {
		for _, group := range e.Sheets.Groups() {
			outputs = append(outputs, e.sheetFiles(groupPrefix(group.Options().Sides, options.Sides), group)...)
		}
		return outputs, nil
	}
	names := setFileNames(e.Source.Sets())
	for i, set := range e.Source.Sets() {
		if part := e.Sheets.OfSet(set.ID()); part != nil {
			e.Problems = append(e.Problems, part.Problems()...)
			outputs = append(outputs, e.sheetFiles(names[i]+"-", part)...)
		}
	}
	return outputs, nil
}

// groupPrefix sets apart the files of sets that are not printed in the way that was asked for. It
// does not depend on which other sets are printed.
func groupPrefix(sides, asked layout.Sides) string {
	switch sides {
	case cmp.Or(asked, layout.LongEdge):
		return ""
	case layout.Fronts:
		return "single-sided-"
	}
	return string(sides) + "-"
}

// sheetFiles plans one file, or two for printing by hand. The prefix goes before their endings.
func (e *Edition) sheetFiles(prefix string, sheets *layout.Sheets) []Output {
	sheets = sheets.WithCutPrefix(prefix)
	pieces := fmt.Sprintf("%s on %s", report.Count(sheets.Pieces(), "piece"), report.Count(sheets.Count(), "sheet"))
	printing := slices.Concat(printingSteps(sheets.Options().SheetOptions, sheets), tilesNote(sheets), assemblyNote(sheets), unusedOffsetNote(e.options.Sheets, sheets))
	facts := func(kind string) Facts { return Facts{Kind: kind, Pieces: sheets.Pieces(), Sheets: sheets.Count()} }
	if sheets.Options().Sides != layout.Manual {
		pdf := e.file(prefix+"cards.pdf", fmt.Sprintf("%s (%s)", pieces, report.Count(sheets.Pages(), "page")), printing, sheets.WritePDF).with(facts("cards"))
		return append(holding(layout.GuideFile{Sheets: sheets}, pdf), e.cutFiles(sheets)...)
	}
	outputs := []Output{e.file(prefix+"fronts.pdf", pieces, printing, sheets.WriteFronts).with(facts("fronts"))}
	if sheets.TwoSided() {
		outputs = append(outputs, e.file(prefix+"backs.pdf", "their backs", printing, sheets.WriteBacks).with(facts("backs")))
	}
	return append(holding(layout.GuideFile{Sheets: sheets}, outputs...), e.cutFiles(sheets)...)
}

// longestSetName is the most bytes that a set adds to a file's name, which may have 255 in all.
const longestSetName = 80

// setFileNames gives each set a part of a file name that no file system confuses with another's,
// or with the booklet's. It takes all the sets, so that a name does not depend on what is printed.
func setFileNames(sets []*cards.Set) []string {
	taken := map[string]bool{"booklet": true}
	names := make([]string, len(sets))
	for i, set := range sets {
		stem := staging.FileName(set.ID())
		stem = strings.ToValidUTF8(stem[:min(len(stem), longestSetName)], "")
		names[i] = stem
		for n := 2; taken[staging.NameKey(names[i])]; n++ {
			names[i] = fmt.Sprintf("%s-%d", stem, n)
		}
		taken[staging.NameKey(names[i])] = true
	}
	return names
}
