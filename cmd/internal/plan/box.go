package plan

import (
	"fmt"

	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/layout"
)

const foldingSteps = `, on card stock. Cut on the solid lines, and score and fold
the dashed ones. Glue each hatched tab behind the side whose flap has its
number, then fold in the small flaps and tuck in the bottom and the lid`

// tuckBox plans the PDF of a box for all of an edition's cards, if one is asked for.
func (e *Edition) tuckBox() ([]Output, error) {
	if !e.options.Box {
		return nil, nil
	}
	sheets := e.options.Sheets
	box, err := e.Document.Box(layout.BoxOptions{
		Paper: sheets.Paper, Sleeved: e.options.Sleeved, Sides: sheets.Sides, Margin: sheets.Margin, DPI: sheets.DPI,
	})
	if err != nil {
		return nil, err
	}
	e.Problems = append(e.Problems, box.Problems()...)
	width, height, depth := box.Size()
	contents := fmt.Sprintf("%.0f x %.0f x %.0f mm, %s on %s", width, height, depth,
		report.Count(box.Pieces(), "piece"), report.Count(box.Pages(), "sheet"))
	file := e.file("box.pdf", contents, printerSettings(sheets.Paper, layout.Fronts)+foldingSteps, box.WritePDF)
	return holding(layout.GuideFile{Box: box}, file), nil
}
