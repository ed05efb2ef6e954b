package cli

import (
	"fmt"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
	"github.com/pnpress/pnpress/layout"
)

const foldingSteps = `, on card stock. Cut on the solid lines, and score and fold
the dashed ones. Glue each hatched tab behind the side whose flap has its
number, then fold in the small flaps and tuck in the bottom and the lid`

// tuckBox plans the PDF of a box for all of an edition's cards, if one is asked for.
func tuckBox(p *press, edition *cards.Edition, document *layout.Document) ([]output, error) {
	if !p.box {
		return nil, nil
	}
	box, err := document.Box(layout.BoxOptions{
		Paper: p.sheets.Paper, Sleeved: p.sleeved, Sides: p.sheets.Sides, Margin: p.sheets.Margin, DPI: p.sheets.DPI,
	})
	if err != nil {
		return nil, err
	}
	p.problems.Add(box.Problems()...)
	width, height, depth := box.Size()
	return []output{{
		name: p.fileName(edition, "box.pdf"),
		contents: fmt.Sprintf("%.0f x %.0f x %.0f mm, %s on %s", width, height, depth,
			terminal.Count(box.Pieces(), "piece"), terminal.Count(box.Pages(), "sheet")),
		printing: printerSettings(layout.SheetOptions{Paper: p.sheets.Paper}, false) + foldingSteps,
		write:    box.WritePDF,
	}}, nil
}
