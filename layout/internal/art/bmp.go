package art

import (
	"encoding/binary"
	"image"
	"io"

	"golang.org/x/image/bmp"
)

func inspectBMP(data []byte) (h header, err error) {
	// These are offsets in the file. Only the latest kind of header, the longest, can name a profile.
	const (
		pixelsAt, headerAt, widthAt, heightAt, depthAt, compressionAt = 10, 14, 18, 22, 28, 30
		colorSpaceAt, profileAt, profileSizeAt                        = 70, 126, 130
		shortestHeader, longestHeader                                 = 40, 124
	)
	size := int64(len(data))
	field := func(at int) int64 { return int64(binary.LittleEndian.Uint32(data[at:])) }
	if size < headerAt+shortestHeader {
		return h, io.ErrUnexpectedEOF
	}
	if field(headerAt) < shortestHeader || field(headerAt) > longestHeader {
		return h, bmp.ErrUnsupported
	}
	if size < headerAt+field(headerAt) {
		return h, io.ErrUnexpectedEOF
	}
	rowSize := (field(widthAt)*int64(data[depthAt]) + 31) / 32 * 4
	height := int64(int32(field(heightAt))) // negative if the top row comes first
	uncompressed := field(compressionAt) == 0 || field(compressionAt) == 3
	if uncompressed && rowSize > 0 && (size-field(pixelsAt))/rowSize < max(height, -height) {
		return h, io.ErrUnexpectedEOF
	}
	if field(headerAt) == longestHeader && hasAt(data, colorSpaceAt, "DEBM") { // "embedded"
		start := min(headerAt+field(profileAt), size)
		h.profile = data[start:min(start+field(profileSizeAt), size)]
	}
	return h, nil
}

// decodeBMP takes a fourth byte that is zero in every pixel for padding, and not for alpha.
func decodeBMP(file io.Reader) (image.Image, error) {
	full, err := bmp.Decode(file)
	colors, ok := full.(*image.NRGBA)
	if err != nil || !ok {
		return full, err
	}
	for i := 3; i < len(colors.Pix); i += 4 {
		if colors.Pix[i] != 0 {
			return colors, nil
		}
	}
	for i := 3; i < len(colors.Pix); i += 4 {
		colors.Pix[i] = 255
	}
	return colors, nil
}
