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
	facts := func(kind string) Facts { return Facts{Kind: kind, Pages: rules.Pages(), Sheets: rules.Pages() / 4} }
	var outputs []Output
	if sheets.Sides == layout.Manual {
		fronts, backs, err := rules.ManualBooklet(sheets)
		if err != nil {
			return nil, &Error{Message: err.Error(), Hint: "measure the offset again with pnpress calibrate"}
		}
		byHand := slices.Concat(printerSettings(sheets.Paper, sheets.Sides), turningSteps(sheets), step("staple", ".\n"+
			"Stack the sheets with the page numbers in order, fold the stack in half with\nthe cover outside, and staple it on the fold"))
		outputs = []Output{
			e.file("booklet-fronts.pdf", contents, byHand, fronts).with(facts("booklet-fronts")),
			e.file("booklet-backs.pdf", "their backs", byHand, backs).with(facts("booklet-backs")),
		}
		contents = "the same booklet, for a duplex printer"
	}
	printing := slices.Concat(printerSettings(sheets.Paper, layout.ShortEdge),
		step("staple", ". Keep the sheets in order, fold the\nstack in half with the cover outside, and staple it on the fold"))
	return slices.Concat(outputs,
		holding(layout.GuideFile{Booklet: rules}, e.file("booklet.pdf", contents, printing, rules.WriteBooklet).with(facts("booklet"))),
		holding(layout.GuideFile{Rules: rules}, e.file("rules.pdf", pages+" in reading order, for a screen", nil, rules.WritePDF).with(Facts{Kind: "rules", Pages: rules.Pages()})),
	), nil
}
