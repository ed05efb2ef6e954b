package art

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// maxPixels is the size of the largest picture that is decoded.
const maxPixels = 100_000_000

// A picture remembers a file's header but none of its bytes, so that a deck may have thousands.
type picture struct {
	read   func() ([]byte, error)
	digest [sha256.Size]byte
	format *format
	header header
	// width and height are as stored, before the picture is turned upright.
	width, height int
	// plainJPEG is set for a JPEG in grey or YCbCr, which every PDF reader shows alike.
	plainJPEG bool
	// colors is nil if the stored colours are sRGB.
	colors *conversion
	// unusedProfile is why the file's colour profile is not applied, or nil.
	unusedProfile *ProfileFault
}

// OpenPicture checks the picture file that read returns, without decoding it. It calls
// read again, from any goroutine, whenever the picture's content is wanted. Errors from read are
// returned as they are; every other is a *Fault.
//
// Pixels gives sRGB: an *image.NRGBA for a picture with transparency, and otherwise an *image.RGBA
// or, for most grey ones, an *image.Gray.
func OpenPicture(read func() ([]byte, error)) (frame.Picture, error) {
	data, err := read()
	if err != nil {
		return nil, err
	}
	format, err := identify(data)
	if err != nil {
		return nil, err
	}
	header, err := format.inspect(data)
	if err != nil {
		return nil, format.explain(err)
	}
	config, err := format.config(bytes.NewReader(data))
	if err != nil || config.Width < 1 || config.Height < 1 {
		return nil, format.explain(err)
	}
	if int64(config.Width)*int64(config.Height) > maxPixels {
		return nil, &Fault{fmt.Sprintf("the picture is %d by %d pixels, over the limit of %d megapixels",
			config.Width, config.Height, maxPixels/1_000_000), "save a smaller copy"}
	}
	colors, unusedProfile := chooseConversion(header.profile, spaceOf(config.ColorModel, header))
	header.profile = nil // it would keep the file in memory
	return &picture{
		colors: colors, unusedProfile: unusedProfile,
		read: read, digest: sha256.Sum256(data), format: format, header: header,
		width: config.Width, height: config.Height,
		plainJPEG: format == jpegFormat && (config.ColorModel == color.GrayModel || config.ColorModel == color.YCbCrModel),
	}, nil
}

// ID tells converted colours from stored ones, so that a card printed in the stored ones counts as changed.
func (p *picture) ID() string {
	digest := p.digest
	if p.colors != nil {
		digest = sha256.Sum256(append(digest[:], "to sRGB"...))
	}
	return hex.EncodeToString(digest[:])
}

func (p *picture) Size() (width, height int) { return p.header.orientation.size(p.width, p.height) }

func (p *picture) Lossy() bool { return p.header.lossy }

func (p *picture) Pixels(width, height int) (upright image.Image, err error) {
	width, height = p.header.orientation.size(width, height)
	size := image.Pt(min(max(width, 1), p.width), min(max(height, 1), p.height))
	err = p.decode(size, func(_ []byte, full image.Image) {
		upright = p.header.orientation.upright(p.colors.reduce(full, size, p.format.videoRange))
	})
	return upright, err
}

func (p *picture) JPEG() (file []byte, err error) {
	if !p.plainJPEG || p.colors != nil || p.header.orientation != (orientation{}) {
		return nil, nil
	}
	// Only decoding shows that the compressed data is sound.
	err = p.decode(image.Point{}, func(data []byte, _ image.Image) { file = withoutMetadata(data) })
	return file, err
}

// explain puts a decoder's failure in plain words.
func (f *format) explain(err error) error {
	var unsupported jpeg.UnsupportedError
	switch {
	case errors.As(err, new(*Fault)):
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return &Fault{fmt.Sprintf("the %s file is cut short", f.name), "copy, download or export it again"}
	case errors.As(err, &unsupported):
		return &Fault{"the file is a rare kind of JPEG that cannot be read", "save it again as an ordinary RGB JPEG or a PNG"}
	case errors.As(err, new(tiff.UnsupportedError)), errors.Is(err, bmp.ErrUnsupported):
		return &Fault{fmt.Sprintf("the file is a rare kind of %s that cannot be read", f.name), "save it again as PNG or JPEG"}
	}
	return &Fault{fmt.Sprintf("the %s file is damaged", f.name), "copy, download or export it again"}
}
