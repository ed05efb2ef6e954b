package pdf

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// inch returns an image of 300 pixels a side, an inch wide and at a number of inches from the left.
func inch(id string, place float64, at func(x, y int) color.NRGBA) *frame.Image {
	img := image.NewNRGBA(image.Rect(0, 0, 300, 300))
	for i := range 300 * 300 {
		img.SetNRGBA(i%300, i/300, at(i%300, i/300))
	}
	return &frame.Image{Picture: &testPicture{id: id, img: img}, Box: rect(25.4*place, 0, 25.4, 25.4)}
}

func grain() func(x, y int) color.NRGBA {
	random := rand.New(rand.NewPCG(1, 2))
	return func(int, int) color.NRGBA {
		return color.NRGBA{uint8(180 + random.IntN(40)), uint8(80 + random.IntN(40)), uint8(random.IntN(40)), 255}
	}
}

func hatching(x, y int) color.NRGBA {
	if (x+y)%23 < 2 || y%31 == 0 {
		return color.NRGBA{0, 0, 128, 255}
	}
	return color.NRGBA{255, 255, 255, 255}
}

func leastSize(t *testing.T, doc Document) int64 {
	t.Helper()
	var written bytes.Buffer
	doc.MaxSize = 1
	tooLarge, ok := errors.AsType[TooLarge](Write(t.Context(), &written, doc))
	if !ok || written.Len() > 0 {
		t.Fatalf("a file of one byte was not refused, or %d bytes were written", written.Len())
	}
	return tooLarge.Least
}

func TestPhotographsAreCompressedAndThenReducedButLineArtIsNot(t *testing.T) {
	doc := onePage(inch("photo", 0, grain()), inch("lines", 1, hatching))
	usual := checked(t, doc)
	doc.MaxSize = int64(len(usual))
	if !bytes.Equal(checked(t, doc), usual) {
		t.Error("a file that fits was changed")
	}
	doc.MaxSize--
	wantImages(t, checked(t, doc), "image 300 300 rgb jpeg", "image 300 300 rgb image")

	least := leastSize(t, doc)
	doc.MaxSize = least
	wantImages(t, checked(t, doc), "image 150 150 rgb jpeg", "image 300 300 rgb image")
	for before := 0; doc.MaxSize < 8*least; doc.MaxSize *= 2 {
		pdf := checked(t, doc)
		if int64(len(pdf)) > doc.MaxSize || len(pdf) <= before {
			t.Errorf("a limit of %d bytes gave %d, and half of it %d", doc.MaxSize, len(pdf), before)
		}
		if before = len(pdf); !bytes.Equal(pdf, checked(t, doc)) {
			t.Errorf("a limit of %d bytes gave two different files", doc.MaxSize)
		}
	}
}

func TestACompressedPhotographKeepsItsAlpha(t *testing.T) {
	noise := grain()
	doc := onePage(filled(rect(0, 0, 30, 30), blue), inch("cut out", 0, func(x, y int) color.NRGBA {
		if x < 150 {
			return color.NRGBA{0, 255, 0, 0}
		}
		c := noise(x, y)
		return color.NRGBA{255 - c.B/8, c.G / 32, c.R / 64, 255}
	}))
	doc.MaxSize = int64(len(checked(t, doc))) - 1
	pdf := checked(t, doc)
	wantImages(t, pdf, "image 300 300 rgb jpeg", "smask 300 300 gray image")
	wantColors(t, pdf, probe{12, 10, blue})

	stored, err := jpeg.Decode(bytes.NewReader(pdf[bytes.Index(pdf, []byte("\xff\xd8\xff")):]))
	if err != nil {
		t.Fatal(err)
	}
	for _, x := range []int{149, 150} {
		if r, g, _, _ := stored.At(x, 100).RGBA(); r>>8 < 240 || g>>8 > 15 {
			t.Errorf("the hidden green shows at the edge: pixel %d is %v", x, stored.At(x, 100))
		}
	}
}

func TestALowerResolutionThanTheLeastIsKept(t *testing.T) {
	doc := onePage(inch("photo", 0, grain()))
	doc.DPI = 100
	doc.MaxSize = leastSize(t, doc)
	wantImages(t, checked(t, doc), "image 100 100 rgb jpeg")
}
