package plan

import (
	"io"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// lateProblems are problems that show only as a file is written, since a build neither decodes
// its pictures nor weighs its files beforehand.
type lateProblems []cards.Problem

func (d lateProblems) Error() string { return d[0].String() }

// checkPictures decodes the pictures of the printed cards, and of the rules if the product takes them in.
func (e *Edition) checkPictures() []cards.Problem {
	if e.withRules {
		return e.Document.CheckPictures()
	}
	sheets, err := e.Document.Sheets(layout.SheetOptions{Only: e.options.printed()})
	if err != nil { // a name that the deck lacks, which the product has reported
		return nil
	}
	return sheets.CheckPictures()
}

// blamingPictures makes a write that fails on a picture return all the edition's damaged ones.
func (e *Edition) blamingPictures(write func(io.Writer) error) func(io.Writer) error {
	return func(w io.Writer) error {
		err := write(w)
		if err != nil {
			if damaged := e.checkPictures(); len(damaged) > 0 {
				return lateProblems(damaged)
			}
		}
		return err
	}
}
