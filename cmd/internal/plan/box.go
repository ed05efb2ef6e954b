package plan

import (
	"fmt"
	"slices"

	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/layout"
)

var foldingSteps = slices.Concat(
	step("box-cut", ", on card stock. Cut on the solid lines, and score and fold\nthe dashed ones."),
	step("box-glue", " Glue each hatched tab behind the side whose flap has its\n"+
		"number, then fold in the small flaps and tuck in the bottom and the lid"))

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
	printing := slices.Concat(printerSettings(sheets.Paper, layout.Fronts), foldingSteps)
	file := e.file("box.pdf", contents, printing, box.WritePDF).with(Facts{Kind: "box", Sheets: box.Pages()})
	return holding(layout.GuideFile{Box: box}, file), nil
}
