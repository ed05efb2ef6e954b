package art

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/bmp"
	"golang.org/x/image/webp"
)

// A format is a kind of picture file that can be read.
type format struct {
	name    string
	inspect func([]byte) (header, error)
	config  func(io.Reader) (image.Config, error)
	decode  func(io.Reader) (image.Image, error)
	// videoRange is set where luma runs from 16 to 235, which image.YCbCr cannot express.
	videoRange bool
}

var (
	pngFormat  = &format{name: "PNG", inspect: inspectPNG, config: png.DecodeConfig, decode: png.Decode}
	jpegFormat = &format{name: "JPEG", inspect: inspectJPEG, config: jpeg.DecodeConfig, decode: jpeg.Decode}
	webpFormat = &format{name: "WebP", inspect: inspectWebP, config: webp.DecodeConfig, decode: webp.Decode, videoRange: true}
	gifFormat  = &format{name: "GIF", inspect: inspectGIF, config: gif.DecodeConfig, decode: decodeGIF}
	tiffFormat = &format{name: "TIFF", inspect: inspectTIFF, config: configOfTIFF, decode: decodeTIFF}
	bmpFormat  = &format{name: "BMP", inspect: inspectBMP, config: bmp.DecodeConfig, decode: decodeBMP}
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// otherFiles lists what people offer as pictures, by the bytes at an offset.
var otherFiles = []struct {
	offset          int
	signature, name string
}{
	{0, "%PDF", "a PDF document"},
	{0, "%!PS", "a PostScript drawing"},
	{0, "\xc5\xd0\xd3\xc6", "a PostScript drawing"},
	{0, "II+\x00", "a BigTIFF picture"},
	{0, "MM\x00+", "a BigTIFF picture"},
	{0, "8BPS", "a Photoshop document"},
	{0, "gimp xcf", "a GIMP document"},
	{0, "\x00\x00\x01\x00", "a Windows icon"},
	{0, "\xff\x0a", "a JPEG XL picture"},
	{0, "PK\x03\x04", "a ZIP archive or a document"},
	{4, "JXL ", "a JPEG XL picture"},
	{4, "jP  ", "a JPEG 2000 picture"},
	{4, "ftypavi", "an AVIF picture"},
	{4, "ftyphe", "a HEIC picture"},
	{4, "ftypmif1", "a HEIC picture"},
	{4, "ftyp", "a video"},
}

// identify tells a file's format from its content, since file names often lie.
func identify(data []byte) (*format, error) {
	switch {
	case len(data) == 0:
		return nil, &Fault{"the file is empty", "copy, download or export it again"}
	case hasAt(data, 0, pngSignature):
		return pngFormat, nil
	case hasAt(data, 0, "\xff\xd8"):
		return jpegFormat, nil
	case hasAt(data, 0, "RIFF") && hasAt(data, 8, "WEBP"):
		return webpFormat, nil
	case hasAt(data, 0, "GIF8"):
		return gifFormat, nil
	case hasAt(data, 0, "II*\x00"), hasAt(data, 0, "MM\x00*"):
		return tiffFormat, nil
	case hasAt(data, 0, "BM"):
		return bmpFormat, nil
	case hasAt(data, 0, "version https://git-lfs"):
		return nil, &Fault{"the file is only a Git LFS placeholder", "fetch the picture with git lfs pull"}
	}
	for _, other := range otherFiles {
		if hasAt(data, other.offset, other.signature) {
			return nil, &Fault{fmt.Sprintf("the file is %s, which cannot be used", other.name), "export it as PNG, JPEG or WebP"}
		}
	}
	switch start := bytes.ToLower(data[:min(len(data), 1024)]); {
	case bytes.Contains(start, []byte("<html")), bytes.Contains(start, []byte("<!doctype html")):
		return nil, &Fault{"the file is a web page", "open it in a browser and save the picture itself"}
	case bytes.Contains(start, []byte("<svg")):
		return nil, &Fault{"the file is an SVG drawing, not a PNG, JPEG or WebP picture", "open it in an image editor and save it again as PNG or JPEG"}
	}
	return nil, &Fault{"the file is not a PNG, JPEG, WebP, GIF, TIFF or BMP picture", "export it as one of these"}
}

func hasAt(data []byte, offset int, signature string) bool {
	return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(signature))
}
