package cli

import (
	"fmt"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

// rulesBooklet plans the two PDFs of an edition's rules. A reprint of some cards needs neither.
func rulesBooklet(p *press, edition *cards.Edition, document *layout.Document) ([]output, error) {
	if len(p.sheets.Only) > 0 {
		return nil, nil
	}
	rules := document.Rules(layout.RulesOptions{Paper: p.sheets.Paper, DPI: p.sheets.DPI})
	if rules == nil {
		return nil, nil
	}
	p.problems.Add(rules.Problems()...)
	pages := terminal.Count(rules.Pages(), "page")
	printing := printerSettings(layout.SheetOptions{Paper: p.sheets.Paper, Sides: layout.ShortEdge}, true) +
		". Keep the sheets in order, fold the\nstack in half with the cover outside, and staple it on the fold"
	return []output{{
		name:     p.fileName(edition, "booklet.pdf"),
		contents: fmt.Sprintf("%s of rules on %s", pages, terminal.Count(rules.Pages()/4, "sheet")),
		printing: printing,
		write:    rules.WriteBooklet,
	}, {
		name:     p.fileName(edition, "rules.pdf"),
		contents: pages + " in reading order, for a screen",
		write:    rules.WritePDF,
	}}, nil
}
