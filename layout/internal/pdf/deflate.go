package pdf

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/adler32"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"

	"github.com/pnpress/pnpress/layout/internal/parallel"
)

// zlibHeader starts a stream for the FlateDecode filter, and a checksum ends it.
var zlibHeader = []byte{0x78, 0x9C}

// deflaters are reused because each holds about a megabyte of tables.
var deflaters = sync.Pool{New: func() any {
	z, _ := flate.NewWriter(nil, flate.DefaultCompression) // fails only for an unknown level
	return z
}}

// deflate compresses a stream for the FlateDecode filter.
func deflate(data []byte) []byte {
	return binary.BigEndian.AppendUint32(appendDeflated(slices.Clip(zlibHeader), data, true), adler32.Checksum(data))
}

// partSize is the bytes that one core compresses at a time. It is fixed, so that a file is the same
// on any number of cores.
const partSize = 128 << 10

// deflateLarge is deflate on every core, for a stream that all else would wait for.
func deflateLarge(ctx context.Context, data []byte) ([]byte, error) {
	if len(data) <= partSize {
		return deflate(data), nil
	}
	parts := slices.Collect(slices.Chunk(data, partSize))
	err := parallel.For(ctx, len(parts), func(i int) error {
		parts[i] = appendDeflated(nil, parts[i], i == len(parts)-1)
		return nil
	})
	checksum := binary.BigEndian.AppendUint32(nil, adler32.Checksum(data))
	return slices.Concat(append(slices.Insert(parts, 0, zlibHeader), checksum)...), err
}

// appendDeflated appends compressed blocks that end on a whole byte. Unless last is set, more may follow.
func appendDeflated(b, data []byte, last bool) []byte {
	out := bytes.NewBuffer(b)
	z := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(z)
	z.Reset(out)
	// Writing to memory cannot fail.
	_, _ = z.Write(data)
	if last {
		_ = z.Close()
	} else {
		_ = z.Flush()
	}
	return out.Bytes()
}
