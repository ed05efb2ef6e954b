package layout

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"math"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/raster"
)

const (
	usualImageDPI = 300.0
	// An image takes four bytes a pixel while it is drawn.
	mostImagePixels = 100_000_000
	// longestImageSide, in pixels, is the most that common programs open.
	longestImageSide = 65_535
)

// A View is a card's face or a page, ready to be drawn as pixels from the same drawing as the PDF.
// Nothing is drawn until it is asked for. It is safe for concurrent use.
type View struct {
	document *Document
	face     *frame.Face

	looked sync.Once
	look   string
}

// ImageOptions say how a view becomes pixels. The zero value gives the trimmed face at 300 dpi.
type ImageOptions struct {
	// DPI is the resolution, from 10 to 2400; 0 means 300.
	DPI float64
	// Bleed is how far the image reaches beyond the trim on every side, up to 10 mm.
	Bleed float64
	// Width and Height, if set, are the exact size in pixels, and Bleed does not change it. The
	// face is centred at DPI, and its art runs on to the edges for up to 10 mm.
	Width, Height int
	// Cutout leaves a piece that is round, or has a cut or a radius, transparent outside its outline
	// and Bleed. Any other image is opaque, on white.
	Cutout bool
}

// Faces returns the views of a card, which may come from any edition of the document's deck. A view
// is nil for no back or a faulty template. Cards that share a face share its view. Of a card that
// continues, these are the first of its [Document.Parts].
func (d *Document) Faces(card *cards.Card) (front, back *View) {
	parts := d.Parts(card)
	if len(parts) == 0 {
		return nil, nil
	}
	return parts[0].Front, parts[0].Back
}

// faceViews maps the ref of each card to its parts.
type faceViews map[string][]Part

func (d *Document) indexViews() faceViews {
	count := 0
	for _, set := range d.sets {
		count += len(set.cards)
	}
	shared := make(map[*frame.Face]*View, count)
	viewOf := func(face *frame.Face) *View {
		if face != nil && shared[face] == nil {
			shared[face] = &View{document: d, face: face}
		}
		return shared[face]
	}
	index := make(faceViews, count)
	for _, set := range d.sets {
		for _, card := range set.cards {
			index[card.Ref()] = append(index[card.Ref()], Part{card.name(), viewOf(card.front.face), viewOf(card.back.face)})
		}
	}
	return index
}

// Views returns a view of each page, in the order of WritePDF, and group by group.
func (s *Sheets) Views() []*View {
	var views []*View
	for _, group := range s.Groups() {
		views = append(views, s.document.pageViews(group.pages())...)
	}
	return views
}

// Views returns a view of each page, in reading order.
func (r *Rules) Views() []*View { return r.document.pageViews(r.pages) }

func (d *Document) pageViews(pages []frame.Page) []*View {
	views := make([]*View, len(pages))
	for i, page := range pages {
		views[i] = &View{document: d, face: &frame.Face{Size: page.Size, Cut: frame.Rectangle, Content: page.Content}}
	}
	return views
}

// Size is the trim of a face or the size of a page, in millimetres.
func (v *View) Size() cards.Size {
	return cards.Size{Width: v.face.Size.X, Height: v.face.Size.Y, Round: v.face.Cut == frame.Circle}
}

// Upright returns the view as it is read. That is the view itself, unless it is of a face that its
// template's orientation lays sideways on the piece.
func (v *View) Upright() *View {
	if v.face.Turn == 0 {
		return v
	}
	return &View{document: v.document, face: v.face.Upright()}
}

// Look is a digest, in hexadecimal, of how the view looks. Views that are drawn alike have the same
// one, in any build.
func (v *View) Look() string {
	v.looked.Do(func() { v.look = digest(&frame.Fingerprinter{}, v.face) })
	return v.look
}

// Image draws the view. It refuses options out of range, an image of over 100 megapixels or 65,535
// pixels a side, and a damaged picture. It does not look at the document's problems.
func (v *View) Image(opts ImageOptions) (*image.RGBA, error) {
	canvas, err := opts.canvas(v.face)
	if err != nil {
		return nil, err
	}
	content := v.face.Content
	if opts.Width > 0 {
		// Only an exact canvas can reach past the bleed, where art is ragged.
		bleed := v.face.Trim().Inset(-frame.MaxBleed)
		content = &frame.Group{Clip: bleed.Path(), Items: []frame.Item{content}}
	}
	img, err := raster.Draw(content, canvas)
	if err != nil {
		if damaged := v.document.engine.Theme.Images().Damaged(context.Background()); len(damaged) > 0 {
			return nil, fmt.Errorf("a picture cannot be drawn: %s", damaged[0])
		}
	}
	return img, err
}

// WritePNG writes the Image as a PNG file that records its resolution. It writes nothing if Image
// refuses.
func (v *View) WritePNG(w io.Writer, opts ImageOptions) error {
	img, err := v.Image(opts)
	if err != nil {
		return err
	}
	return raster.WritePNG(w, img, cmp.Or(opts.DPI, usualImageDPI))
}

// canvas checks the options, and centres the face on the nearest whole number of pixels.
func (o ImageOptions) canvas(face *frame.Face) (raster.Canvas, error) {
	dpi := cmp.Or(o.DPI, usualImageDPI)
	scale := dpi / 25.4
	width, height := float64(o.Width), float64(o.Height)
	if o.Width == 0 && o.Height == 0 {
		width, height = max(1, math.Round((face.Size.X+2*o.Bleed)*scale)), max(1, math.Round((face.Size.Y+2*o.Bleed)*scale))
	}
	switch err := checkDPI(dpi); {
	case err != nil:
		return raster.Canvas{}, err
	case !(o.Bleed >= 0 && o.Bleed <= frame.MaxBleed):
		return raster.Canvas{}, fmt.Errorf("the bleed must be from 0 to %g mm, not %g", frame.MaxBleed, o.Bleed)
	case width < 1 || height < 1:
		return raster.Canvas{}, fmt.Errorf("an image cannot be %d by %d pixels; give both a width and a height, or neither", o.Width, o.Height)
	case width*height > mostImagePixels || max(width, height) > longestImageSide:
		return raster.Canvas{}, fmt.Errorf("the image would be %.0f by %.0f pixels, over the limit of %d megapixels or %d pixels a side; use a lower resolution",
			width, height, mostImagePixels/1_000_000, longestImageSide)
	}
	canvas := raster.Canvas{
		Width: int(width), Height: int(height),
		Transform: frame.Matrix{A: scale, D: scale, E: (width - face.Size.X*scale) / 2, F: (height - face.Size.Y*scale) / 2},
	}
	if o.Cutout && face.Cut != frame.Rectangle {
		canvas.Cutout = face.Cut.Path(face.Trim(), -o.Bleed, 0)
	}
	return canvas, nil
}
