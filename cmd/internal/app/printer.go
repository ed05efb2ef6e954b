package app

import (
	"bytes"
	"cmp"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/settings"
	"github.com/pnpress/pnpress/layout"
)

// A printerState is the saved settings, or why they cannot be read.
type printerState struct {
	Saved settings.Printer `json:"saved"`
	Error string           `json:"error,omitempty"`
}

func savedPrinter() printerState {
	path, err := settings.Path()
	if err != nil {
		return printerState{Saved: settings.Printer{}} // with no folder, nothing can have been saved
	}
	saved, err := settings.Load(path)
	if err != nil {
		return printerState{settings.Printer{}, err.Error()}
	}
	return printerState{Saved: saved}
}

// readPrinter checks the settings in a request.
func (c *call) readPrinter() (settings.Printer, error) {
	var typed map[string]string
	if err := c.read(&typed); err != nil {
		return nil, err
	}
	printer := settings.Printer{}
	for name, text := range typed {
		if err := printer.Set(name, text); err != nil {
			return nil, refused("%s: %v", name, err)
		}
	}
	return printer, nil
}

// rememberPrinter does what "pnpress settings save" does. Nothing else writes outside a game's folder.
func rememberPrinter(c *call) (any, error) {
	changes, err := c.readPrinter()
	if err != nil {
		return nil, err
	}
	path, err := settings.Path()
	if err != nil {
		return nil, err
	}
	saved, err := settings.Save(path, changes)
	return printerState{Saved: saved}, err
}

func (c *call) calibration() (plan.Output, error) {
	printer, err := c.readPrinter()
	if err != nil {
		return plan.Output{}, err
	}
	// readPrinter has checked these.
	sheet := layout.Calibration{Sides: layout.Sides(printer["sides"])}
	sheet.Paper, _ = layout.ParsePaper(cmp.Or(printer["paper"], "a4"))
	sheet.BackOffset, _ = layout.ParseOffset(cmp.Or(printer["back-offset"], "0,0"))
	if err := sheet.Check(); err != nil {
		return plan.Output{}, refusal(err)
	}
	return plan.Calibration(sheet), nil
}

func planCalibration(c *call) (any, error) { return c.calibration() }

func downloadCalibration(c *call) (any, error) {
	sheet, err := c.calibration()
	if err != nil {
		return nil, err
	}
	var pdf bytes.Buffer
	if err := sheet.Write(&pdf); err != nil {
		return nil, err
	}
	c.sendFile(sheet.Name, pdf.Bytes())
	return nil, nil
}
