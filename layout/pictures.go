package layout

import (
	"fmt"
	"io"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// CheckPictures decodes the pictures of the cards and of the rules, and lists those that are damaged
// inside. Composing reads only each file's structure, and writing finds the same faults as it
// decodes, so this is for a caller that will not write or whose write failed.
func (d *Document) CheckPictures() []cards.Problem {
	if !d.rulesWereSet.Load() {
		d.Rules(RulesOptions{})
	}
	return d.engine.Theme.Images().Damaged(d.ctx)
}

// CheckPictures is [Document.CheckPictures] for the cards alone.
func (s *Sheets) CheckPictures() []cards.Problem {
	return s.document.cardImages.Damaged(s.document.ctx)
}

// writePDF writes a file. If a picture is what stops it, the error gives the picture's name and place.
func (d *Document) writePDF(w io.Writer, file pdf.Document) error {
	file.Title, file.Author = d.edition.Title(), strings.Join(d.edition.Authors(), ", ")
	file.Language, file.RightToLeft = d.edition.Language(), text.RightToLeft(d.edition.Language())
	err := pdf.Write(d.ctx, w, file)
	if err != nil {
		if damaged := d.engine.Theme.Images().Damaged(d.ctx); len(damaged) > 0 {
			return fmt.Errorf("the deck would not print correctly: %s", damaged[0])
		}
	}
	return err
}
