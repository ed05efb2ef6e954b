package layout_test

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// clouds returns noise with detail at every scale, which compresses about as badly as a photograph
// of foliage: each doubling of the size adds a little less contrast than the last.
func clouds(random *rand.Rand, width, height int, contrast float32) []float32 {
	plane := make([]float32, width*height)
	if width <= 4 {
		return plane
	}
	stride := width/2 + 1
	coarse := clouds(random, stride, height/2+1, contrast*1.2)
	for i := range plane {
		x, y := i%width, i/width
		at, right, down := y/2*stride+x/2, x%2, y%2*stride
		plane[i] = (coarse[at]+coarse[at+right]+coarse[at+down]+coarse[at+right+down])/4 + contrast*(random.Float32()-0.5)
	}
	return plane
}

// photograph returns a JPEG of 12 megapixels.
func photograph(b *testing.B, seed uint64, width, height int) []byte {
	random := rand.New(rand.NewPCG(seed, 0))
	img := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	paint := func(plane []uint8, stride int, contrast float32) {
		for i, sample := range clouds(random, stride, len(plane)/stride, contrast) {
			plane[i] = uint8(min(max(128+sample, 0), 255))
		}
	}
	paint(img.Y, img.YStride, 18)
	paint(img.Cb, img.CStride, 5)
	paint(img.Cr, img.CStride, 5)
	return asJPEG(b, img)
}

// BenchmarkTwoHundredPhotographs builds 200 cards, each covered by its own 12-megapixel JPEG, half
// of them upright. It needs about 800 MB of disk.
func BenchmarkTwoHundredPhotographs(b *testing.B) {
	dir, onDisk := b.TempDir(), 0
	save := func(name string, data []byte) {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	originals := [][]byte{photograph(b, 1, 4000, 3000), photograph(b, 2, 3000, 4000)}
	deck := "size: poker\ntemplates: {face: {image: $art, fit: cover}}\nsets:\n  photographs:\n    front: face\n    cards:\n"
	for card := range 200 {
		// Another quantisation table gives other pixels, without the time that encoding takes.
		file := bytes.Clone(originals[card%2])
		table := file[bytes.Index(file, []byte("\xff\xdb"))+5:]
		for bit := range 7 {
			table[6+bit] += byte(card / 2 >> bit & 1)
		}
		save(fmt.Sprint(card, ".jpg"), file)
		onDisk += len(file)
		deck += fmt.Sprintf("      c%d: {art: %d.jpg}\n", card, card)
	}
	save("deck.yaml", []byte(deck))

	var file []byte
	for b.Loop() {
		loaded, problems := cards.Load(dir, cards.Options{})
		wantProblems(b, problems)
		edition, err := loaded.Edition("")
		if err != nil {
			b.Fatal(err)
		}
		file = pdfOf(b, sheetsOf(b, layout.Compose(edition, layout.Options{}), layout.SheetOptions{}))
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(onDisk)/1e6, "MB-of-JPEG")
	b.ReportMetric(float64(len(file))/1e6, "MB-of-PDF")
	b.ReportMetric(float64(memory.Sys)/1e6, "MB-of-memory") // all that was ever taken from the system
}
