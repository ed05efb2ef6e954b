package art

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image/jpeg"
	"io"
)

var (
	errDamaged  = errors.New("damaged")
	errAnimated = &Fault{"the file is an animation", "export one frame of it as a still picture"}
)

// A header is what a walk through a file's structure finds out, beyond what the decoders tell.
type header struct {
	orientation orientation
	// lossy is set for a photograph's compression without transparency.
	lossy bool
}

func inspectPNG(data []byte) (h header, err error) {
	const framing = 12 // length, name and checksum
	pixels := false
	for data = data[len(pngSignature):]; len(data) >= framing; {
		length := int64(binary.BigEndian.Uint32(data))
		if length > int64(len(data)-framing) {
			break
		}
		chunk := data[4 : 8+length]
		if crc32.ChecksumIEEE(chunk) != binary.BigEndian.Uint32(data[8+length:]) {
			return h, errDamaged
		}
		switch string(chunk[:4]) {
		case "eXIf":
			h.orientation = readOrientation(chunk[4:])
		case "IDAT":
			pixels = true
		case "IEND":
			if !pixels {
				return h, errDamaged
			}
			return h, nil
		}
		data = data[framing+length:]
	}
	return h, io.ErrUnexpectedEOF
}

// inspectJPEG steps over each segment, so that a thumbnail's end is not taken for the picture's.
func inspectJPEG(data []byte) (header, error) {
	h, pixels, exif := header{lossy: true}, false, false
	for {
		at := bytes.IndexByte(data, 0xff)
		if at < 0 || at+1 == len(data) {
			return h, io.ErrUnexpectedEOF
		}
		data = data[at+1:]
		marker := data[0]
		switch {
		case marker == 0xd9 && pixels: // end of image
			return h, nil
		case marker == 0xd9:
			return h, errDamaged
		case marker <= 1 || marker == 0xff || marker >= 0xd0 && marker <= 0xd8: // these have no length
			continue
		case len(data) < 3 || int(binary.BigEndian.Uint16(data[1:])) >= len(data):
			return h, io.ErrUnexpectedEOF
		}
		end := max(1+int(binary.BigEndian.Uint16(data[1:])), 3)
		switch segment := data[3:end]; {
		case marker == 0xda: // start of scan
			pixels = true
		case marker == 0xe1 && !exif && hasAt(segment, 0, exifPrefix):
			h.orientation, exif = readOrientation(segment), true
		case marker >= 0xc3 && marker <= 0xcf && marker != 0xc4:
			return h, jpeg.UnsupportedError("lossless or arithmetic coding")
		}
		data = data[end:]
	}
}

func inspectWebP(data []byte) (h header, err error) {
	end := 8 + int64(binary.LittleEndian.Uint32(data[4:]))
	if end > int64(len(data)) {
		return h, io.ErrUnexpectedEOF
	}
	pixels, alpha := false, false
	for at := int64(12); at+8 <= end; {
		length := int64(binary.LittleEndian.Uint32(data[at+4:]))
		if at+8+length > end {
			return h, io.ErrUnexpectedEOF
		}
		switch string(data[at : at+4]) {
		case "ANIM":
			return h, errAnimated
		case "EXIF":
			h.orientation = readOrientation(data[at+8 : at+8+length])
		case "ALPH":
			alpha = true
		case "VP8 ":
			pixels, h.lossy = true, !alpha
		case "VP8L":
			pixels = true
		}
		at += 8 + length + length%2
	}
	if !pixels {
		return h, errDamaged
	}
	return h, nil
}
