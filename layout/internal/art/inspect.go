package art

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/crc32"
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
	// grey is set for a grey picture that is decoded as colours, for the sake of its transparency.
	grey bool
	// profile is the ICC colour profile. It is nil if there is none, and empty if it cannot be unpacked.
	profile []byte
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
		case "IHDR":
			const colorType, hasColor = 13, 2
			h.grey = len(chunk) > colorType && chunk[colorType]&hasColor == 0
		case "iCCP":
			if h.profile == nil { // only the first counts
				h.profile = unpackProfile(chunk[4:])
			}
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

// unpackProfile reads a PNG's iCCP chunk: a name, two zeros, and the compressed profile.
func unpackProfile(chunk []byte) []byte {
	_, packed, _ := bytes.Cut(chunk, []byte{0, 0})
	unpacked, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return []byte{}
	}
	profile, err := io.ReadAll(io.LimitReader(unpacked, maxProfileBytes))
	if err != nil {
		return []byte{}
	}
	return profile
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
		case "ICCP":
			h.profile = data[at+8 : at+8+length]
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
