package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

// cardSheets plans the PDF of an edition's cards.
func cardSheets(p *press, edition *cards.Edition, document *layout.Document) ([]output, error) {
	options := p.sheets
	options.Progress = p.step("writing", edition)
	sheets, err := document.Sheets(options)
	if err != nil {
		return nil, err
	}
	p.problems.Add(sheets.Problems()...)
	return []output{{
		name: p.fileName(edition, "cards.pdf"),
		contents: fmt.Sprintf("%s on %s (%s)", terminal.Count(sheets.Pieces(), "piece"),
			terminal.Count(sheets.Count(), "sheet"), terminal.Count(sheets.Pages(), "page")),
		printing: printerSettings(options, sheets.TwoSided()),
		write:    sheets.WritePDF,
	}}, nil
}

// printerSettings says what to choose in the print dialog.
func printerSettings(options layout.SheetOptions, twoSided bool) string {
	sides := "double-sided, flipped on the long edge"
	switch {
	case !twoSided:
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
