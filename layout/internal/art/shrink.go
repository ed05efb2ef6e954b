package art

import (
	"encoding/binary"
	"image"
)

// blockSide is the side, in samples, of the squares that a JPEG file codes one by one.
const blockSide = 8

// A shrunk picture was decoded at a fraction of its size. Its last pixels may hang over its edges.
type shrunk struct {
	image.Image
	width, height float64
}

// shrunkSide gives the fewest pixels that the side of a block can be decoded to, if the picture is
// wanted at size. Half as many again are kept, or reducing a second time would soften it.
func shrunkSide(stored, size image.Point) int {
	side := 2 // a single pixel would be blurred, and is hardly quicker
	for side < blockSide && (2*stored.X*side < 3*size.X*blockSide || 2*stored.Y*side < 3*size.Y*blockSide) {
		side *= 2
	}
	return side
}

// A baseline is the commonest kind of JPEG file: a single scan, of grey or of YCbCr.
type baseline struct {
	size       image.Point
	components []component
	steps      [4][blockSide * blockSide]int32 // the quantization tables, in the order of the file
	dc, ac     [2]huffman
	interval   int // units between restart markers, or 0
	scan       []byte
}

type component struct {
	id     byte
	blocks image.Point // in each unit of the scan
	steps  *[blockSide * blockSide]int32
	dc, ac *huffman
}

// shrinkJPEG decodes each block of a plain JPEG file to a side of 2 or 4 pixels, which is several
// times quicker than decoding it whole. The file must have passed OpenPicture. It returns nil for
// anything but a flawless baseline file, so that image/jpeg alone says what is damaged.
func shrinkJPEG(data []byte, side int) image.Image {
	b, regular, at := new(baseline), true, 2
	err := walkJPEG(data, func(s segment) {
		regular = regular && data[at] == 0xff && data[at+1] == s.marker && b.read(s)
		at += 4 + len(s.body) + len(s.pixels)
	})
	if err != nil || !regular || b.scan == nil || !hasAt(data, at, "\xff\xd9") {
		return nil
	}
	return b.decode(side)
}

// read takes in a segment, and reports whether a baseline file may have it there.
func (b *baseline) read(s segment) bool {
	if b.scan != nil || len(s.body) == 0 {
		return false
	}
	switch s.marker {
	case baselineMarker:
		return b.components == nil && b.readFrame(s.body)
	case stepsMarker:
		return b.readSteps(s.body)
	case huffmanMarker:
		return b.readCodes(s.body)
	case intervalMarker:
		if len(s.body) != 2 {
			return false
		}
		b.interval = int(binary.BigEndian.Uint16(s.body))
		return true
	case startOfScan:
		b.scan = s.pixels
		return b.readScan(s.body)
	}
	// OpenPicture did not see what follows the frame, and that might say that the colours are RGB.
	return b.components == nil && (s.marker&0xf0 == jfifMarker || s.marker == commentMarker)
}

// readFrame relies on jpeg.DecodeConfig, which has checked the segment's length and numbers.
func (b *baseline) readFrame(body []byte) bool {
	b.size = image.Pt(int(binary.BigEndian.Uint16(body[3:])), int(binary.BigEndian.Uint16(body[1:])))
	grey := body[5] == 1
	for body, most := body[6:], 2; len(body) > 0; body, most = body[3:], 1 {
		c := component{id: body[0], blocks: image.Pt(int(body[1]>>4), int(body[1]&15)), steps: &b.steps[body[2]]}
		if grey {
			c.blocks = image.Pt(1, 1)
		}
		if max(c.blocks.X, c.blocks.Y) > most {
			return false
		}
		b.components = append(b.components, c)
	}
	return true
}

func (b *baseline) readSteps(body []byte) bool {
	const count = blockSide * blockSide
	for ; len(body) > count && int(body[0]) < len(b.steps); body = body[1+count:] {
		for i, step := range body[1:][:count] {
			b.steps[body[0]][i] = int32(step) << spareBits
		}
	}
	return len(body) == 0
}

func (b *baseline) readCodes(body []byte) bool {
	tables := map[byte]*huffman{0x00: &b.dc[0], 0x01: &b.dc[1], 0x10: &b.ac[0], 0x11: &b.ac[1]}
	for len(body) > 0 {
		table, ok := tables[body[0]]
		if !ok {
			return false
		}
		if body, ok = table.read(body[1:]); !ok {
			return false
		}
	}
	return true
}

func (b *baseline) readScan(body []byte) bool {
	if b.components == nil || int(body[0]) != len(b.components) || len(body) != 4+2*len(b.components) {
		return false
	}
	for i := range b.components {
		c, id, dc, ac := &b.components[i], body[1+2*i], body[2+2*i]>>4, body[2+2*i]&15
		if id != c.id || dc > 1 || ac > 1 {
			return false
		}
		c.dc, c.ac = &b.dc[dc], &b.ac[ac]
	}
	return true
}

// decode gives every plane the same size: a block of chroma that covers more is decoded larger.
func (b *baseline) decode(side int) image.Image {
	unit := b.components[0].blocks.Mul(side) // in pixels of the result
	cover := b.components[0].blocks.Mul(blockSide)
	across, down := (b.size.X+cover.X-1)/cover.X, (b.size.Y+cover.Y-1)/cover.Y
	bounds, stride := image.Rect(0, 0, across*unit.X, down*unit.Y), across*unit.X
	var planes [3][]uint8
	for i := range b.components {
		planes[i] = make([]uint8, stride*bounds.Dy())
	}

	scan := scanReader{rest: b.scan}
	var levels [3]int32 // of each component's last block
	for n := range across * down {
		if n == 0 || b.interval > 0 && n%b.interval == 0 {
			if !scan.restart() {
				return nil
			}
			clear(levels[:])
		}
		corner := n/across*unit.Y*stride + n%across*unit.X
		for i := range b.components {
			c := &b.components[i]
			size := image.Pt(unit.X/c.blocks.X, unit.Y/c.blocks.Y)
			for y := range c.blocks.Y {
				for x := range c.blocks.X {
					var waves block
					if !scan.readBlock(&waves, c, &levels[i]) {
						return nil
					}
					waves.draw(planes[i][corner+y*size.Y*stride+x*size.X:], stride, size)
				}
			}
		}
	}
	if !scan.usedUp() || len(scan.rest) > 0 {
		return nil
	}

	result := shrunk{width: float64(b.size.X*side) / blockSide, height: float64(b.size.Y*side) / blockSide}
	if len(b.components) == 1 {
		result.Image = &image.Gray{Pix: planes[0], Stride: stride, Rect: bounds}
	} else {
		result.Image = &image.YCbCr{Y: planes[0], Cb: planes[1], Cr: planes[2], YStride: stride, CStride: stride, Rect: bounds}
	}
	return result
}
