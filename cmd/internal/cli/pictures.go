package cli

import (
	"io"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// damagedPictures are problems that show only as a file is written, since a build does not decode
// its pictures beforehand.
type damagedPictures []cards.Problem

func (d damagedPictures) Error() string { return d[0].String() }

// blamingPictures makes a write that fails on a picture return all the document's damagedPictures.
func blamingPictures(document *layout.Document, write func(io.Writer) error) func(io.Writer) error {
	return func(w io.Writer) error {
		err := write(w)
		if err != nil {
			if damaged := document.CheckPictures(); len(damaged) > 0 {
				return damagedPictures(damaged)
			}
		}
		return err
	}
}
