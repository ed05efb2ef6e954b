package pdf

import (
	"bytes"
	"compress/zlib"
	"io"
	"math/rand/v2"
	"testing"
)

func TestDeflatedPartsAreOneStream(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []int{0, 1, partSize, partSize + 1, 3 * partSize} {
		data := make([]byte, size)
		for i := range data {
			data[i] = byte(random.IntN(16))
		}
		packed, err := deflateLarge(t.Context(), data)
		if err != nil {
			t.Fatal(err)
		}
		reader, err := zlib.NewReader(bytes.NewReader(packed))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, data) {
			t.Errorf("%d bytes came back as %d, with the error %v", size, len(got), err)
		}
	}
}
