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
	return p.decode(image.Point{}, func([]byte, image.Image) {})
}

// decode lends the file and its pixels to use: all of them, or enough to reduce to size.
// They count against the budget until it returns.
func (p *picture) decode(size image.Point, use func(data []byte, full image.Image)) error {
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
	full, err := p.decodeFile(data, size)
	if err != nil {
		return p.format.explain(err)
	}
	p.noteSound()
	use(data, full)
	return nil
}

// decodeFile takes a decoder that panics to have found the file damaged.
func (p *picture) decodeFile(data []byte, size image.Point) (full image.Image, err error) {
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	stored := image.Pt(p.width, p.height)
	if side := shrunkSide(stored, size); p.plainJPEG && side < blockSide {
		if small := shrinkJPEG(data, side); small != nil {
			return small, nil
		}
	}
	full, err = p.format.decode(bytes.NewReader(data))
	if err == nil && full.Bounds() != (image.Rectangle{Max: stored}) {
		return nil, errDamaged
	}
	return full, err
}

// decoding keeps memory from growing with the number of cores: all the pictures being decoded
// have no more pixels together than the largest may have alone.
var decoding = semaphore.NewWeighted(maxPixels)
