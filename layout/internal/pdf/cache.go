package pdf

import (
	"encoding/binary"
	"fmt"

	"github.com/pnpress/pnpress/layout/internal/keep"
)

// An encodingHeader comes before a picture's data and alpha in the cache.
type encodingHeader struct {
	Photograph, Grey, IsJPEG bool
	DataSize                 int64
}

// cached encodes a settled picture, unless an earlier run has done so in the way that is named.
func (p *picture) cached(way string, encode func() error) error {
	key := fmt.Sprintln("pdf", p.source.ID(), p.reduced, p.kept, way)
	var h encodingHeader
	if value, ok := keep.Get(key); ok {
		if n, err := binary.Decode(value, binary.LittleEndian, &h); err == nil {
			p.photograph, p.grey, p.isJPEG = h.Photograph, h.Grey, h.IsJPEG
			p.data, p.alpha = value[n:][:h.DataSize:h.DataSize], nil
			if alpha := value[n:][h.DataSize:]; len(alpha) > 0 {
				p.alpha = alpha
			}
			return nil
		}
	}
	if err := encode(); err != nil {
		return err
	}
	header, err := binary.Append(nil, binary.LittleEndian, encodingHeader{p.photograph, p.grey, p.isJPEG, int64(len(p.data))})
	if err == nil {
		keep.Put(key, header, p.data, p.alpha)
	}
	return err
}
