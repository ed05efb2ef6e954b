package plan

import (
	"fmt"
	"slices"

	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/layout"
)

// rulesBooklet plans the PDFs of an edition's rules.
func (e *Edition) rulesBooklet(rules *layout.Rules) ([]Output, error) {
	sheets := e.options.Sheets
	pages := report.Count(rules.Pages(), "page")
	contents := fmt.Sprintf("%s of rules on %s", pages, report.Count(rules.Pages()/4, "sheet"))
	var outputs []Output
	if sheets.Sides == layout.Manual {
		fronts, backs, err := rules.ManualBooklet(sheets)
		if err != nil {
			return nil, &Error{Message: err.Error(), Hint: "measure the offset again with pnpress calibrate"}
		}
		steps := printerSettings(sheets.Paper, sheets.Sides) + turningSteps(sheets) + ".\n" +
			"Stack the sheets with the page numbers in order, fold the stack in half with\nthe cover outside, and staple it on the fold"
		outputs = []Output{
			e.file("booklet-fronts.pdf", contents, steps, fronts),
			e.file("booklet-backs.pdf", "their backs", steps, backs),
		}
		contents = "the same booklet, for a duplex printer"
	}
	printing := printerSettings(sheets.Paper, layout.ShortEdge) +
		". Keep the sheets in order, fold the\nstack in half with the cover outside, and staple it on the fold"
	return slices.Concat(outputs,
		holding(layout.GuideFile{Booklet: rules}, e.file("booklet.pdf", contents, printing, rules.WriteBooklet)),
		holding(layout.GuideFile{Rules: rules}, e.file("rules.pdf", pages+" in reading order, for a screen", "", rules.WritePDF)),
	), nil
}
