package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	jpegQuality = 90
	// maxJPEGSide is the most pixels that JPEG readers allow along one side.
	maxJPEGSide = 65500
)

// A picture is a bitmap as the PDF stores it.
type picture struct {
	source frame.Picture
	number int
	// placed is the largest width and height that it has on paper, in millimetres.
	placed frame.Vec
	// shown holds all that shows of it anywhere, from 0 to 1 across and down.
	shown frame.Rect
	// reduced is its size in pixels at the document's resolution, and kept the part that is stored.
	reduced image.Point
	kept    image.Rectangle

	// photograph is set if JPEG suits it, however it is stored.
	photograph bool

	grey bool
	// data is a JPEG file if isJPEG is set, and otherwise compressed rows, as alpha always is.
	isJPEG      bool
	data, alpha []byte
}

func (r *resources) surveyImage(item *frame.Image, scale float64) {
	id := item.Picture.ID()
	p := r.pictureOf[id]
	if p == nil {
		p = &picture{source: item.Picture, number: len(r.pictures) + 1, shown: shareShown(item)}
		r.pictureOf[id] = p
		r.pictures = append(r.pictures, p)
	}
	p.placed = frame.Vec{X: max(p.placed.X, item.Box.W*scale), Y: max(p.placed.Y, item.Box.H*scale)}
	p.shown = p.shown.Union(shareShown(item))
}

func (p *picture) encode() error { return p.cached("usual", p.encodeAnew) }

func (p *picture) encodeAnew() error {
	p.photograph = p.source.Lossy()
	if p.reduced == image.Pt(p.source.Size()) {
		file, err := p.source.JPEG()
		if err != nil {
			return err
		}
		if file != nil {
			return p.useJPEG(file)
		}
	}

	img, err := p.source.Pixels(p.reduced.X, p.reduced.Y)
	if err != nil {
		return err
	}
	img = p.crop(img)
	if !p.source.Lossy() || !isOpaque(img) || max(p.kept.Dx(), p.kept.Dy()) > maxJPEGSide {
		p.useRows(straightAlpha(img))
		return nil
	}
	if n, ok := img.(*image.NRGBA); ok {
		// The two agree where all is opaque, and the encoder is far quicker on RGBA.
		img = &image.RGBA{Pix: n.Pix, Stride: n.Stride, Rect: n.Rect}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: jpegQuality}); err != nil {
		return err
	}
	return p.useJPEG(file.Bytes())
}

func (p *picture) useJPEG(file []byte) error {
	config, err := jpeg.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return fmt.Errorf("a picture is damaged: %w", err)
	}
	p.data, p.isJPEG, p.grey = file, true, config.ColorModel == color.GrayModel
	return nil
}

// useRows stores the pixels without loss.
func (p *picture) useRows(img *image.NRGBA) {
	p.photograph = p.photograph || isPhotograph(img)
	channels := 3
	if p.grey = isGrey(img); p.grey {
		channels = 1
	}
	p.data = deflate(predictedRows(img, 0, channels))
	if !img.Opaque() {
		p.alpha = deflate(predictedRows(img, 3, 1))
	}
}

func isOpaque(img image.Image) bool {
	if img, ok := img.(interface{ Opaque() bool }); ok {
		return img.Opaque()
	}
	return straightAlpha(img).Opaque()
}

func isGrey(img *image.NRGBA) bool {
	for y := range img.Rect.Dy() {
		for row := img.Pix[y*img.Stride:][:4*img.Rect.Dx()]; len(row) > 0; row = row[4:] {
			if row[0] != row[1] || row[1] != row[2] {
				return false
			}
		}
	}
	return true
}

// straightAlpha returns the pixels at eight bits, not premultiplied.
func straightAlpha(img image.Image) *image.NRGBA {
	if img, ok := img.(*image.NRGBA); ok {
		return img
	}
	if img, ok := img.(*image.RGBA); ok && img.Opaque() {
		return &image.NRGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect}
	}
	out := image.NewNRGBA(img.Bounds())
	draw.Draw(out, out.Rect, img, out.Rect.Min, draw.Src)
	return out
}

// paethFilter is PNG's number for the predictor that suits both flat art and photographs.
const paethFilter = 4

// predictedRows returns some of each pixel's four channels as PNG rows, which compress well.
func predictedRows(img *image.NRGBA, first, channels int) []byte {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	out := make([]byte, 0, height*(1+width*channels))
	above := make([]byte, 4*width)
	for y := range height {
		row := img.Pix[y*img.Stride:][:4*width]
		out = append(out, paethFilter)
		for i := first; i < first+channels; i++ {
			out = append(out, row[i]-above[i])
		}
		for pixel := 4 + first; pixel < len(row); pixel += 4 {
			for i := pixel; i < pixel+channels; i++ {
				out = append(out, row[i]-paeth(row[i-4], above[i], above[i-4]))
			}
		}
		above = row
	}
	return out
}

// paeth returns the neighbour that is nearest to left + up - corner.
func paeth(left, up, corner byte) byte {
	a, b := int(up)-int(corner), int(left)-int(corner)
	toLeft, toUp, toCorner := max(a, -a), max(b, -b), max(a+b, -a-b)
	switch {
	case toLeft <= toUp && toLeft <= toCorner:
		return left
	case toUp <= toCorner:
		return up
	}
	return corner
}
