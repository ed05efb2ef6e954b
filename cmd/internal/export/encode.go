package export

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"slices"
)

// headerEnd is where a PNG's signature and its IHDR chunk end.
const headerEnd = 8 + 25

func white(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	return picture
}

// writePNG writes a picture that was put together here, as RGB if it is opaque. It adds the
// resolution, for which image/png has no option.
func writePNG(w io.Writer, picture *image.RGBA, dpi float64) error {
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture); err != nil {
		return err
	}
	number := func(n uint32) []byte { return binary.BigEndian.AppendUint32(nil, n) }
	perMetre := number(uint32(math.Round(dpi * 1000 / mmPerInch)))
	chunk := slices.Concat([]byte("pHYs"), perMetre, perMetre, []byte{1})
	head := slices.Concat(encoded.Next(headerEnd), number(9), chunk, number(crc32.ChecksumIEEE(chunk)))
	if _, err := w.Write(head); err != nil {
		return err
	}
	_, err := encoded.WriteTo(w)
	return err
}
