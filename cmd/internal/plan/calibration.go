package plan

import (
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/layout"
)

// Calibration plans the sheet that measures a printer, which needs no deck.
func Calibration(sheet layout.Calibration) Output {
	printing := printerSettings(sheet.Paper, sheet.Sides)
	if sheet.Sides == layout.Manual {
		printing = append(printing, step("page-by-page", ": page 1 alone, then page 2 on its other side")...)
	}
	name := staging.FileName("calibration", sheet.Paper.String()+".pdf")
	return Output{Name: name, Contents: "1 sheet (2 pages)", Printing: printing.String(), Steps: printing, Write: sheet.WritePDF}
}
