package art

import (
	"bytes"
	"encoding/binary"
	"image"
)

const (
	exifPrefix     = "Exif\x00\x00"
	orientationTag = 0x0112
)

// An orientation turns stored pixels upright: it mirrors them, and then swaps x with y.
type orientation struct{ mirrorX, mirrorY, swap bool }

// orientations is indexed by EXIF's number for each.
var orientations = [9]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {mirrorY: true, swap: true},
	7: {mirrorX: true, mirrorY: true, swap: true},
	8: {mirrorX: true, swap: true},
}

// readOrientation finds the orientation in EXIF data. Like picture viewers, it takes data that it
// cannot read to mean upright.
func readOrientation(exif []byte) orientation {
	exif = bytes.TrimPrefix(exif, []byte(exifPrefix))
	if len(exif) < 8 {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(exif[4:]))
	if directory+2 > int64(len(exif)) {
		return orientation{}
	}
	const fieldSize, longType = 12, 4
	count, fields := order.Uint16(exif[directory:]), exif[directory+2:]
	for ; count > 0 && len(fields) >= fieldSize; count, fields = count-1, fields[fieldSize:] {
		value := uint32(order.Uint16(fields[8:]))
		if order.Uint16(fields[2:]) == longType {
			value = order.Uint32(fields[8:])
		}
		if order.Uint16(fields) == orientationTag && value < uint32(len(orientations)) {
			return orientations[value]
		}
	}
	return orientation{}
}

// size converts a stored size to the upright one, or back.
func (o orientation) size(width, height int) (int, int) {
	if o.swap {
		return height, width
	}
	return width, height
}

func (o orientation) upright(stored bitmap) image.Image {
	if o == (orientation{}) {
		return stored.image()
	}
	turned := newBitmap(image.Pt(o.size(stored.size.X, stored.size.Y)), stored.channels)
	n := stored.channels
	for y := range stored.size.Y {
		row := stored.row(y)
		for x := range stored.size.X {
			toX, toY := x, y
			if o.mirrorX {
				toX = stored.size.X - 1 - x
			}
			if o.mirrorY {
				toY = stored.size.Y - 1 - y
			}
			toX, toY = o.size(toX, toY)
			copy(turned.pix[(toY*turned.size.X+toX)*n:], row[x*n:][:n])
		}
	}
	return turned.image()
}
