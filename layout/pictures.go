package layout

import (
	"fmt"
	"io"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/pdf"
)

// CheckPictures decodes the pictures of the cards, and of the rules if Rules has been called, and
// lists those that are damaged inside. Compose reads only each file's structure, and writing finds
// the same faults as it decodes, so this is for a caller that will not write or whose write failed.
func (d *Document) CheckPictures() []cards.Problem { return d.engine.Theme.DamagedImages() }

// writePDF writes a file. If a picture is what stops it, the error gives the picture's name and place.
func (d *Document) writePDF(w io.Writer, file pdf.Document) error {
	err := pdf.Write(w, file)
	if err != nil {
		if damaged := d.CheckPictures(); len(damaged) > 0 {
			return fmt.Errorf("the deck would not print correctly: %s", damaged[0])
		}
	}
	return err
}
