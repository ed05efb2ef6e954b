package raster

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/draw"
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/keep"
)

type pictureKey struct {
	id   string
	size image.Point
}

type decodedPicture struct {
	key    pictureKey
	pixels *image.RGBA
}

var pictures = cache[pictureKey, *image.RGBA]{limit: 64 << 20}

func (p *painter) image(item *frame.Image, m frame.Matrix) {
	box := item.Box
	if box.Empty() || !p.sees(m.ApplyRect(box)) {
		return
	}
	// place maps the picture, as a square of side 1, to pixels.
	exact := frame.Matrix{A: box.W, D: box.H, E: box.X, F: box.Y}.Then(m)
	place := snapped(exact)
	wanted := place
	if p.finer != 0 {
		wanted = snapped(exact.Then(frame.Scale(p.finer, p.finer)))
	}
	toSquare, ok := place.Invert()
	if !ok {
		return
	}
	width, height := item.Picture.Size()
	source := p.decode(item.Picture, image.Pt(
		int(min(math.Ceil(math.Hypot(wanted.A, wanted.B)), float64(width))),
		int(min(math.Ceil(math.Hypot(wanted.C, wanted.D)), float64(height))),
	))
	if source == nil {
		return
	}
	// Whole numbers are the centres of the source's pixels.
	toSource := toSquare.Then(frame.Matrix{A: float64(source.Rect.Dx()), D: float64(source.Rect.Dy()), E: -0.5, F: -0.5})
	p.fill(box.Path(), m, false, p.shadedInk(false, func(row []byte, start frame.Vec) {
		for at := toSource.Apply(start); len(row) >= 4; row, at.X, at.Y = row[4:], at.X+toSource.A, at.Y+toSource.B {
			binary.LittleEndian.PutUint32(row, interpolate(source, at))
		}
	}))
}

// snapped puts an upright or quarter-turned picture on whole pixels, where it stays sharp. Its size
// does not depend on its position, so one decoding serves every placement.
func snapped(place frame.Matrix) frame.Matrix {
	whole := func(length float64) float64 { return math.Copysign(max(1, math.Round(math.Abs(length))), length) }
	var to frame.Matrix
	switch {
	case place.B == 0 && place.C == 0:
		to.A, to.D = whole(place.A), whole(place.D)
	case place.A == 0 && place.D == 0:
		to.B, to.C = whole(place.B), whole(place.C)
	default:
		return place
	}
	to.E = math.Round(place.E + (place.A+place.C-to.A-to.C)/2)
	to.F = math.Round(place.F + (place.B+place.D-to.B-to.D)/2)
	return to
}

// decode returns nil, and fails the drawing, if the picture cannot be read.
func (p *painter) decode(picture frame.Picture, size image.Point) *image.RGBA {
	key := pictureKey{picture.ID(), size}
	if p.latest.key == key {
		return p.latest.pixels
	}
	pixels, ok := pictures.get(key)
	if !ok {
		var err error
		if pixels, err = reduced(picture, size); err != nil {
			p.err = err
			return nil
		}
		pictures.put(key, pixels, len(pixels.Pix))
	}
	p.latest = decodedPicture{key, pixels}
	return pixels
}

// reduced returns a picture's pixels at a size, from an earlier run if it can.
func reduced(picture frame.Picture, size image.Point) (*image.RGBA, error) {
	key := fmt.Sprintln("pixels", picture.ID(), size)
	if pix, ok := keep.Get(key); ok && len(pix) == 4*size.X*size.Y {
		return &image.RGBA{Pix: pix, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}, nil
	}
	img, err := picture.Pixels(size.X, size.Y)
	if err != nil {
		return nil, err
	}
	pixels, ok := img.(*image.RGBA)
	if !ok {
		pixels = image.NewRGBA(img.Bounds())
		draw.Draw(pixels, pixels.Rect, img, pixels.Rect.Min, draw.Src)
	}
	keep.Put(key, pixels.Pix)
	return pixels, nil
}

// interpolate blends the four pixels around a point. The picture's rim runs on beyond its edges.
func interpolate(source *image.RGBA, at frame.Vec) uint32 {
	x, right := straddle(at.X, source.Rect.Dx())
	y, down := straddle(at.Y, source.Rect.Dy())
	pix := source.Pix[y*source.Stride+4*x:]
	color := mixAcross(pix, right)
	if down > 0 {
		color = mix(color, mixAcross(pix[source.Stride:], right), down)
	}
	return gather(color)
}

// straddle returns the pixel at or before v, and the next one's weight out of 256.
func straddle(v float64, count int) (int, uint64) {
	if v >= float64(count-1) {
		return count - 1, 0
	}
	if v > 0 {
		fixed := int64(v*256 + 0.5)
		return int(fixed >> 8), uint64(fixed & 255)
	}
	return 0, 0
}

func mixAcross(pix []byte, weight uint64) uint64 {
	color := spread(binary.LittleEndian.Uint32(pix))
	if weight == 0 {
		return color
	}
	return mix(color, spread(binary.LittleEndian.Uint32(pix[4:])), weight)
}

func mix(a, b, weight uint64) uint64 {
	return (a*(256-weight) + b*weight + 0x0080008000800080) >> 8 & lanes
}
