package cli

import (
	"fmt"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

// rulesBooklet plans the PDFs of an edition's rules.
func rulesBooklet(p *press, edition *cards.Edition, rules *layout.Rules) ([]output, error) {
	pages := terminal.Count(rules.Pages(), "page")
	contents := fmt.Sprintf("%s of rules on %s", pages, terminal.Count(rules.Pages()/4, "sheet"))
	var outputs []output
	if p.sheets.Sides == layout.Manual {
		fronts, backs, err := rules.ManualBooklet(p.sheets)
		if err != nil {
			return nil, &failure{err.Error(), "measure the offset again with pnpress calibrate"}
		}
		steps := printerSettings(p.sheets, true) + turningSteps(p.sheets) + ".\n" +
			"Stack the sheets with the page numbers in order, fold the stack in half with\nthe cover outside, and staple it on the fold"
		outputs = []output{
			{name: p.fileName(edition, "booklet-fronts.pdf"), contents: contents, printing: steps, write: fronts},
			{name: p.fileName(edition, "booklet-backs.pdf"), contents: "their backs", printing: steps, write: backs},
		}
		contents = "the same booklet, for a duplex printer"
	}
	printing := printerSettings(layout.SheetOptions{Paper: p.sheets.Paper, Sides: layout.ShortEdge}, true) +
		". Keep the sheets in order, fold the\nstack in half with the cover outside, and staple it on the fold"
	return append(outputs,
		output{name: p.fileName(edition, "booklet.pdf"), contents: contents, printing: printing, write: rules.WriteBooklet},
		output{name: p.fileName(edition, "rules.pdf"), contents: pages + " in reading order, for a screen", write: rules.WritePDF},
	), nil
}
