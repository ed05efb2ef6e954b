// Package raster draws frames as anti-aliased pixels and writes them as PNG. It is the twin of
// package pdf: it makes no layout decision, and the same frame always gives the same pixels.
//
// Every mark becomes polygons, a scanner turns those into spans of equal coverage, and the spans
// pass through the clip to an ink. Work thus follows the visible part of each mark.
package raster

import (
	"errors"
	"image"
	"math"
	"sync"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

var errNotANumber = errors.New("something to be drawn has a size or position that is not a number")

// A Canvas says which pixels to draw.
type Canvas struct {
	Width, Height int
	// Transform maps the frame's millimetres to pixels.
	Transform frame.Matrix
	// Cutout, if not nil, is the edge of the paper in millimetres. Beyond it all is transparent.
	Cutout frame.Path
	// Finer, if not 0, has pictures decoded as for a canvas so many times finer, so that canvases of
	// several scales share one decoding.
	Finer float64
	// Swap, if not nil, returns what to draw in place of each item: itself, another, or nil.
	Swap func(frame.Item) frame.Item
}

// A painter draws on one image. Its buffers serve one mark after another.
type painter struct {
	target *image.RGBA
	clip   *clip
	finer  float64
	swap   func(frame.Item) frame.Item
	*scanner
	points []vertex
	// row holds the colours of one span of a gradient or a picture.
	row []byte
	// latest is the last picture drawn, which may be too large for the shared cache.
	latest decodedPicture
	err    error
}

var scanners = sync.Pool{New: func() any { return new(scanner) }}

// Draw returns the content, which may be nil, on white paper. It is safe for concurrent use.
func Draw(content *frame.Group, canvas Canvas) (*image.RGBA, error) {
	img := image.NewRGBA(image.Rect(0, 0, canvas.Width, canvas.Height))
	repeat(img.Pix, pixel{255, 255, 255, 255})
	spare := scanners.Get().(*scanner)
	defer scanners.Put(spare)
	p := &painter{target: img, clip: &clip{bounds: img.Rect}, scanner: spare, swap: canvas.Swap, finer: canvas.Finer, row: make([]byte, 4*canvas.Width)}
	p.faulty = false
	p.group(content, canvas.Transform)
	if canvas.Cutout != nil {
		p.cutOut(canvas.Cutout, canvas.Transform)
	}
	if p.faulty {
		return nil, errNotANumber
	}
	if p.err != nil {
		return nil, p.err
	}
	return img, nil
}

// item draws an item whose coordinates m maps to pixels.
func (p *painter) item(item frame.Item, m frame.Matrix) {
	if p.swap != nil {
		item = p.swap(item)
	}
	switch item := item.(type) {
	case *frame.Group:
		p.group(item, m)
	case *frame.Shape:
		p.shape(item, m)
	case *frame.Stamp:
		if item.Color.A > 0 && !item.Box.Empty() && item.Outline.Size > 0 && p.sees(m.ApplyRect(item.Box)) {
			p.fill(item.Outline.Path, item.Matrix().Then(m), false, p.flatInk(item.Color))
		}
	case *frame.Text:
		p.text(item, m)
	case *frame.Image:
		p.image(item, m)
	}
}

func (p *painter) shape(s *frame.Shape, m frame.Matrix) {
	if !p.sees(m.ApplyRect(s.Hull())) {
		return
	}
	if s.Fill.Visible() {
		p.fill(s.Path, m, s.EvenOdd, p.ink(s.Fill, m))
	}
	if s.IsStroked() {
		p.stroke(s.Path, s.Stroke, m)
	}
}

func (p *painter) fill(path frame.Path, m frame.Matrix, evenOdd bool, ink spanFunc) {
	p.begin(p.clip.bounds)
	p.addPath(path, m)
	p.scan(evenOdd, p.clip.through(ink))
}

// sees reports whether any of an area, in pixels, may show through the clip.
func (p *painter) sees(area frame.Rect) bool {
	if math.IsNaN(area.Right() + area.Bottom()) {
		p.faulty = true
		return false
	}
	return !pixelsOf(area).Intersect(p.clip.bounds).Empty()
}

// cutOut makes all that lies outside a path transparent.
func (p *painter) cutOut(edge frame.Path, m frame.Matrix) {
	all := p.target.Rect
	p.begin(all)
	p.addPath(edge, m)
	// By the even-odd rule, one more contour around everything swaps inside and outside.
	p.addPath(rectOf(all).Path(), frame.Matrix{})
	p.scan(true, func(y, from, to int, cover uint8) {
		pixels := p.pixels(y, from, to)
		for i := range pixels {
			pixels[i] = times(pixels[i], 255-cover)
		}
	})
}
