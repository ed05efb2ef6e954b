package layout

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/template"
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

// CheckPictures is [Document.CheckPictures] for the cards alone, and just those that Only names.
func (s *Sheets) CheckPictures() []cards.Problem {
	d := s.document
	if len(s.options.Only) == 0 {
		return d.cardImages.Damaged(d.ctx)
	}
	// A theme notes the pictures that it is asked for, so the chosen cards are drawn with a new one.
	chosen, _ := d.selection(s.options.Only) // Sheets has checked the names
	engine, _ := template.New(d.edition, library(), template.Options{})
	composer := engine.NewComposer()
	var faces faceCache
	for _, set := range d.sets {
		for _, card := range set.cards {
			if chosen.has(card.Ref()) {
				faces.compose(composer, card.BoundFront, set.piece, false)
				faces.compose(composer, card.BoundBack, set.piece.Back(), true)
			}
		}
	}
	return engine.Theme.Images().Damaged(d.ctx)
}

// writePDF writes a file. If a picture is what stops it, the error gives the picture's name and place.
func (d *Document) writePDF(w io.Writer, file pdf.Document) error {
	file.Title, file.Author = d.edition.Title(), strings.Join(d.edition.Authors(), ", ")
	file.Language, file.RightToLeft = d.edition.Language(), text.RightToLeft(d.edition.Language())
	file.MaxSize = d.maxSize
	err := pdf.Write(d.ctx, w, file)
	if tooLarge, ok := errors.AsType[pdf.TooLarge](err); ok {
		return &SizeError{tooLarge.Least}
	}
	if err != nil {
		if damaged := d.engine.Theme.Images().Damaged(d.ctx); len(damaged) > 0 {
			return fmt.Errorf("the deck would not print correctly: %s", damaged[0])
		}
	}
	return err
}
