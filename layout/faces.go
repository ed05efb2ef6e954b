package layout

import (
	"errors"
	"fmt"
	"io"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdf"
)

// FaceOptions say how faces become the pages of a PDF for a print shop.
type FaceOptions struct {
	// Bleed is how far each page reaches beyond the trim on every side, up to 10 mm.
	Bleed float64
	// DPI is the resolution that pictures are reduced to; 0 means 300.
	DPI float64
}

// Turned returns a face as it lies on its piece once that is turned by a quarter. A front turns
// clockwise and a back the other way, so that both keep their top on one edge of the piece.
func (v *View) Turned(isBack bool) *View {
	return &View{document: v.document, face: v.face.LaidOn(frame.Vec{X: v.face.Size.Y, Y: v.face.Size.X}, isBack)}
}

// WriteFaces writes a PDF with one face on each page, a TrimBox and a BleedBox, and no marks. A nil
// face is a blank page, of the size of the first that is not. It writes nothing if the document has a
// problem that is an error.
func (d *Document) WriteFaces(w io.Writer, faces []*View, opts FaceOptions) error {
	if problem, refused := firstError(d.problems); refused {
		return fmt.Errorf("the deck would not print correctly: %s", problem)
	}
	if !(opts.Bleed >= 0 && opts.Bleed <= frame.MaxBleed) {
		return fmt.Errorf("the bleed must be from 0 to %g mm, not %g", frame.MaxBleed, opts.Bleed)
	}
	pageOf := map[*View]frame.Page{}
	for _, face := range faces {
		if _, made := pageOf[face]; made || face == nil {
			continue
		}
		pageOf[face] = facePage(face.face, opts.Bleed)
		if len(pageOf) == 1 {
			blank := pageOf[face]
			blank.Content = &frame.Group{}
			pageOf[nil] = blank
		}
	}
	if len(pageOf) == 0 {
		return errors.New("there are no faces to write")
	}
	pages := make([]frame.Page, len(faces))
	for i, face := range faces {
		pages[i] = pageOf[face]
	}
	return d.writePDF(w, pdf.Document{Pages: pages, DPI: opts.DPI})
}

func facePage(face *frame.Face, bleed float64) frame.Page {
	whole := face.Trim().Inset(-bleed)
	return frame.Page{
		Size:    frame.Vec{X: whole.W, Y: whole.H},
		Trim:    frame.Rect{X: bleed, Y: bleed, W: face.Size.X, H: face.Size.Y},
		Content: &frame.Group{Transform: frame.Translate(bleed, bleed), Clip: whole.Path(), Items: []frame.Item{face.Content}},
	}
}
