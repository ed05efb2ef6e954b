package layout

import (
	"context"
	"fmt"
	"io"
	"math"

	"github.com/pnpress/pnpress/layout/internal/calibrate"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdf"
)

// A Calibration is a two-sided sheet, in English, from which a person reads how a printer turns
// paper and the BackOffset that it needs. The zero value gives A4, flipped on the long edge.
type Calibration struct {
	Paper Paper
	// Sides is LongEdge, ShortEdge or Manual. It sets only what the PDF asks of the print dialog,
	// since the same pages measure all three.
	Sides Sides
	// BackOffset moves the back page, to confirm an earlier reading.
	BackOffset Offset
}

// Check says why the sheet cannot be made, or returns nil.
func (c Calibration) Check() error {
	const clearance = 2 * defaultMargin
	size := c.Paper.size()
	roomX, roomY := (size.X-calibrate.Width)/2, (size.Y-calibrate.Height)/2
	if _, ok := duplexOf[c.Sides]; !ok {
		return fmt.Errorf("there is nothing to calibrate for %q, only for %s, %s and %s", c.Sides, LongEdge, ShortEdge, Manual)
	}
	if min(roomX, roomY) < defaultMargin {
		return fmt.Errorf("the calibration sheet needs paper of at least %gx%gmm, and %s is smaller",
			calibrate.Width+clearance, calibrate.Height+clearance, c.Paper)
	}
	if fits := math.Abs(c.BackOffset.X) <= roomX && math.Abs(c.BackOffset.Y) <= roomY; !fits {
		return fmt.Errorf("a back offset of %s,%s pushes the calibration sheet off %s paper",
			millimetres(c.BackOffset.X), millimetres(c.BackOffset.Y), c.Paper)
	}
	return nil
}

// WritePDF writes the front and the back. It writes nothing if Check fails.
func (c Calibration) WritePDF(w io.Writer) error {
	if err := c.Check(); err != nil {
		return err
	}
	sheet := calibrate.Sheet{Paper: c.Paper.size(), PaperName: c.Paper.String(), Offset: frame.Vec{X: c.BackOffset.X, Y: c.BackOffset.Y}}
	return pdf.Write(context.Background(), w, pdf.Document{
		Title: "Printer calibration", Language: "en", Duplex: duplexOf[c.Sides], Pages: sheet.Pages(library()),
	})
}
