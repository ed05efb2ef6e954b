package art

import (
	"bytes"
	"context"
	"crypto/sha256"
	"image"

	"golang.org/x/sync/semaphore"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

var errChanged = &Fault{"the picture changed while it was being used", "run the command again"}

// Verify finds damage in a picture's compressed data, which OpenPicture does not look at. It
// decodes the picture unless the same content has been decoded before.
func Verify(opened frame.Picture) error {
	p, ok := opened.(*picture)
	if !ok {
		return nil
	}
	if p.isKnownSound() {
		return nil
	}
	return p.decode(func([]byte, image.Image) {})
}

// decode lends the file and its pixels to use. The pixels count against the budget until it returns.
func (p *picture) decode(use func(data []byte, full image.Image)) error {
	area := int64(p.width * p.height)
	_ = decoding.Acquire(context.Background(), area) // only a context's end makes it fail
	defer decoding.Release(area)
	data, err := p.read()
	if err != nil {
		return err
	}
	if sha256.Sum256(data) != p.digest {
		return errChanged
	}
	full, err := p.format.pixels(data)
	if err != nil || full.Bounds() != image.Rect(0, 0, p.width, p.height) {
		return p.format.explain(err)
	}
	p.noteSound()
	use(data, full)
	return nil
}

// pixels decodes a file. A decoder that panics on it has found it damaged.
func (f *format) pixels(data []byte) (full image.Image, err error) {
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	return f.decode(bytes.NewReader(data))
}

// decoding keeps memory from growing with the number of cores: all the pictures being decoded
// have no more pixels together than the largest may have alone.
var decoding = semaphore.NewWeighted(maxPixels)
