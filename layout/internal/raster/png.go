package raster

import (
	"bufio"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"io"
	"math"
	"sync"

	"github.com/klauspost/compress/zlib"
)

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	// PNG's numbers for colour types, and for the filter that subtracts the row above. That one
	// filter costs next to nothing and suits flat art, text and gradients.
	pngRGB, pngRGBA = 2, 6
	pngFilterUp     = 2
	// pngLevel trades a little size for much speed.
	pngLevel = 4
)

var compressors = sync.Pool{New: func() any {
	z, _ := zlib.NewWriterLevel(nil, pngLevel) // the level is valid
	return z
}}

// WritePNG writes an image with its resolution, and with alpha only if it has any. The standard
// encoder cannot record a resolution, and takes several times as long as drawing does.
func WritePNG(w io.Writer, img *image.RGBA, dpi float64) error {
	channels, colorType := 4, byte(pngRGBA)
	if img.Opaque() {
		channels, colorType = 3, pngRGB
	}
	pair := func(a, b int) []byte {
		return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(a)), uint32(b))
	}
	perMetre := int(math.Round(dpi / 0.0254))

	// A bufio.Writer keeps its first error, so only the last Flush is checked.
	file := bufio.NewWriter(w)
	_, _ = file.WriteString(pngSignature)
	_, _ = chunks{file, "IHDR"}.Write(append(pair(img.Rect.Dx(), img.Rect.Dy()), 8, colorType, 0, 0, 0))
	_, _ = chunks{file, "pHYs"}.Write(append(pair(perMetre, perMetre), 1))
	data := bufio.NewWriterSize(chunks{file, "IDAT"}, 32<<10)
	if err := compressRows(data, img, channels); err != nil {
		return err
	}
	_ = data.Flush()
	_, _ = chunks{file, "IEND"}.Write(nil)
	return file.Flush()
}

// chunks makes a PNG chunk of each write.
type chunks struct {
	file *bufio.Writer
	kind string
}

func (c chunks) Write(data []byte) (int, error) {
	head := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), c.kind...)
	sum := crc32.Update(crc32.ChecksumIEEE(head[4:]), crc32.IEEETable, data)
	_, _ = c.file.Write(head)
	n, _ := c.file.Write(data)
	_, err := c.file.Write(binary.BigEndian.AppendUint32(nil, sum))
	return n, err
}

func compressRows(w io.Writer, img *image.RGBA, channels int) error {
	z := compressors.Get().(*zlib.Writer)
	defer compressors.Put(z)
	z.Reset(w)
	width := img.Rect.Dx()
	// Each pixel is stored as four bytes, of which the next pixel may overwrite the last.
	out := make([]byte, 1+channels*width+1)
	out[0] = pngFilterUp
	above := make([]byte, 4*width)
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:][:4*width]
		if channels == 4 {
			row = straightAlpha(row)
		}
		subtract(out[1:], row, above, channels)
		if _, err := z.Write(out[:len(out)-1]); err != nil {
			return err
		}
		above = row
	}
	return z.Close()
}

// subtract takes above from row, channel by channel with no borrow between them.
func subtract(out, row, above []byte, channels int) {
	const high = 0x80808080
	for ; len(row) >= 4 && len(above) >= 4; out, row, above = out[channels:], row[4:], above[4:] {
		a, b := binary.LittleEndian.Uint32(row), binary.LittleEndian.Uint32(above)
		binary.LittleEndian.PutUint32(out, ((a|high)-(b&^high))^((a^^b)&high))
	}
}

// straightAlpha returns a copy of a row that is not premultiplied.
func straightAlpha(row []byte) []byte {
	out := append([]byte(nil), row...)
	for p := out; len(p) >= 4; p = p[4:] {
		if p[3] != 0 && p[3] != 255 {
			c := color.NRGBAModel.Convert(color.RGBA{p[0], p[1], p[2], p[3]}).(color.NRGBA)
			p[0], p[1], p[2] = c.R, c.G, c.B
		}
	}
	return out
}
