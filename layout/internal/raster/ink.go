package raster

import (
	"encoding/binary"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A pixel is red, green, blue and alpha, premultiplied.
type pixel [4]uint8

func pixelOf(c frame.Color) pixel {
	return pixel{times(c.R, c.A), times(c.G, c.A), times(c.B, c.A), c.A}
}

func (c pixel) packed() uint32 { return binary.LittleEndian.Uint32(c[:]) }

// times multiplies two shares of 255, to the nearest.
func times(a, b uint8) uint8 {
	product := uint32(a)*uint32(b) + 128
	return uint8((product + product>>8) >> 8)
}

// lanes leaves each channel of a spread pixel sixteen bits of room.
const lanes = 0x00ff00ff00ff00ff

func spread(packed uint32) uint64 { return (uint64(packed) | uint64(packed)<<24) & lanes }
func gather(wide uint64) uint32   { return uint32(wide | wide>>24) }

// scaled is times for the four channels of a packed pixel at once.
func scaled(packed uint32, share uint8) uint32 {
	product := spread(packed)*uint64(share) + 0x0080008000800080
	return gather((product + product>>8&lanes) >> 8 & lanes)
}

// pixels returns part of a row of the target.
func (p *painter) pixels(y, from, to int) []byte {
	return p.target.Pix[p.target.PixOffset(from, y):][:4*(to-from)]
}

// ink returns the function that paints spans, for a shape whose coordinates m maps to pixels.
func (p *painter) ink(paint frame.Paint, m frame.Matrix) spanFunc {
	if paint.Gradient != nil {
		return p.gradientInk(paint.Gradient, m)
	}
	return p.flatInk(paint.Color)
}

func (p *painter) flatInk(color frame.Color) spanFunc {
	full := pixelOf(color)
	return func(y, from, to int, cover uint8) {
		pixels := p.pixels(y, from, to)
		if cover == 255 && color.A == 255 {
			repeat(pixels, full)
			return
		}
		over := scaled(full.packed(), cover)
		for through := ^uint8(over >> 24); len(pixels) >= 4; pixels = pixels[4:] {
			binary.LittleEndian.PutUint32(pixels, over+scaled(binary.LittleEndian.Uint32(pixels), through))
		}
	}
}

// shadedInk paints with the colours that shade gives for a row of pixels, the first of which has
// its centre at start. Colours that are known to be opaque need no blending.
func (p *painter) shadedInk(opaque bool, shade func(colors []byte, start frame.Vec)) spanFunc {
	return func(y, from, to int, cover uint8) {
		start := frame.Vec{X: float64(from) + 0.5, Y: float64(y) + 0.5}
		if opaque && cover == 255 {
			shade(p.pixels(y, from, to), start)
			return
		}
		colors := p.row[:4*(to-from)]
		shade(colors, start)
		blend(p.pixels(y, from, to), colors, cover)
	}
}

func faded(ink spanFunc, opacity uint8) spanFunc {
	return func(y, from, to int, cover uint8) { ink(y, from, to, times(cover, opacity)) }
}

func repeat(pixels []byte, color pixel) {
	for done := copy(pixels, color[:]); done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}

// blend lays colors over pixels.
func blend(pixels, colors []byte, cover uint8) {
	for ; len(pixels) >= 4 && len(colors) >= 4; pixels, colors = pixels[4:], colors[4:] {
		over := binary.LittleEndian.Uint32(colors)
		if over == 0 {
			continue
		}
		if cover != 255 {
			over = scaled(over, cover)
		}
		if through := ^uint8(over >> 24); through != 0 {
			over += scaled(binary.LittleEndian.Uint32(pixels), through)
		}
		binary.LittleEndian.PutUint32(pixels, over)
	}
}
