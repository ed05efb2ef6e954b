package art

import (
	"bytes"
	"encoding/binary"
	"image/jpeg"
	"io"
	"slices"
)

// The markers of JPEG segments.
const (
	baselineMarker = 0xc0
	huffmanMarker  = 0xc4
	startOfImage   = 0xd8
	endOfImage     = 0xd9
	startOfScan    = 0xda
	stepsMarker    = 0xdb
	intervalMarker = 0xdd
	jfifMarker     = 0xe0 // the first of those that are left to applications
	exifMarker     = 0xe1
	iccMarker      = 0xe2
	adobeMarker    = 0xee
	commentMarker  = 0xfe
)

const iccPrefix = "ICC_PROFILE\x00"

// A segment is one part of a JPEG file. Compressed pixels follow the body of a start of scan.
type segment struct {
	marker       byte
	body, pixels []byte
}

// walkJPEG steps over each segment, so that a thumbnail's end is not taken for the picture's.
func walkJPEG(data []byte, visit func(segment)) error {
	for {
		data = data[nextMarker(data):]
		if len(data) < 2 {
			return io.ErrUnexpectedEOF
		}
		s := segment{marker: data[1]}
		data = data[2:]
		switch {
		case s.marker == endOfImage:
			return nil
		case s.marker == 1 || s.marker == startOfImage: // these have no length
			continue
		case len(data) < 2 || int(binary.BigEndian.Uint16(data)) > len(data):
			return io.ErrUnexpectedEOF
		}
		end := max(int(binary.BigEndian.Uint16(data)), 2)
		s.body, data = data[2:end], data[end:]
		if s.marker == startOfScan {
			end = nextMarker(data)
			s.pixels, data = data[:end], data[end:]
		}
		visit(s)
	}
}

// nextMarker returns where the next segment starts, or the length of the data. It passes over
// padding, and the escapes and restart markers within compressed pixels.
func nextMarker(data []byte) int {
	for at := 0; ; {
		skipped := bytes.IndexByte(data[at:], 0xff)
		at += skipped + 1
		if skipped < 0 || at == len(data) {
			return len(data)
		}
		if next := data[at]; next != 0 && next != 0xff && (next < 0xd0 || next > 0xd7) {
			return at - 1
		}
	}
}

func inspectJPEG(data []byte) (header, error) {
	h := header{lossy: true}
	var pixels, exif, rare bool
	var profileParts [][]byte
	err := walkJPEG(data, func(s segment) {
		switch {
		case s.marker == startOfScan:
			pixels = true
		case s.marker == exifMarker && !exif && hasAt(s.body, 0, exifPrefix):
			h.orientation, exif = readOrientation(s.body), true
		case s.marker == iccMarker && hasAt(s.body, 0, iccPrefix):
			profileParts = append(profileParts, s.body[len(iccPrefix):])
		case s.marker >= 0xc3 && s.marker <= 0xcf && s.marker != huffmanMarker:
			rare = true
		}
	})
	switch {
	case rare:
		return h, jpeg.UnsupportedError("lossless or arithmetic coding")
	case err == nil && !pixels:
		return h, errDamaged
	}
	h.profile = joinProfile(profileParts)
	return h, err
}

// joinProfile puts together the parts of a profile, each of which starts with its number and their count.
func joinProfile(parts [][]byte) (profile []byte) {
	slices.SortFunc(parts, bytes.Compare)
	for _, part := range slices.CompactFunc(parts, bytes.Equal) {
		if len(part) <= 2 {
			return []byte{}
		}
		profile = append(profile, part[2:]...)
	}
	return profile
}

// withoutMetadata copies only what a decoder needs of a sound JPEG file. The pixels stay as they are.
func withoutMetadata(data []byte) []byte {
	// Both headers say how the colours are coded. A thumbnail's size and pixels follow that of JFIF.
	const headerSize = 12
	file := append(make([]byte, 0, len(data)), 0xff, startOfImage)
	_ = walkJPEG(data, func(s segment) { // the same bytes passed inspectJPEG
		switch {
		case s.marker == jfifMarker && hasAt(s.body, 0, "JFIF\x00"):
			noThumbnail := make([]byte, headerSize+2)
			copy(noThumbnail[:headerSize], s.body)
			s.body = noThumbnail
		case s.marker == adobeMarker && hasAt(s.body, 0, "Adobe") && len(s.body) >= headerSize:
			s.body = s.body[:headerSize]
		case s.marker >= jfifMarker:
			return
		}
		file = binary.BigEndian.AppendUint16(append(file, 0xff, s.marker), uint16(len(s.body)+2))
		file = append(append(file, s.body...), s.pixels...)
	})
	return append(file, 0xff, endOfImage)
}
