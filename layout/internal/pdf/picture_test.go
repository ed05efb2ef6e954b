package pdf

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

type testPicture struct {
	id    string
	img   image.Image
	lossy bool
	file  []byte
	err   error
}

func (p *testPicture) ID() string            { return p.id }
func (p *testPicture) Size() (int, int)      { return p.img.Bounds().Dx(), p.img.Bounds().Dy() }
func (p *testPicture) Lossy() bool           { return p.lossy }
func (p *testPicture) JPEG() ([]byte, error) { return p.file, nil }

func (p *testPicture) Pixels(width, height int) (image.Image, error) {
	if p.img.Bounds().Size() == image.Pt(width, height) {
		return p.img, p.err
	}
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.NearestNeighbor.Scale(out, out.Rect, p.img, p.img.Bounds(), draw.Src, nil)
	return out, p.err
}

func flatImage(width, height int, c frame.Color) *image.NRGBA {
	return &image.NRGBA{Pix: bytes.Repeat([]byte{c.R, c.G, c.B, c.A}, width*height), Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
}

// wantImages compares what poppler lists, once per stored image, as "type width height colour encoding".
func wantImages(t *testing.T, pdf []byte, want ...string) {
	t.Helper()
	var got []string
	seen := map[string]bool{}
	list := strings.TrimSpace(string(pdftest.Run(t, "pdfimages", "-list", pdftest.File(t, pdf))))
	for _, line := range strings.Split(list, "\n")[2:] {
		f := strings.Fields(line)
		if key := f[2] + f[10]; !seen[key] {
			seen[key] = true
			got = append(got, strings.Join([]string{f[2], f[3], f[4], f[5], f[8]}, " "))
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got images %q, want %q", got, want)
	}
}

func TestPicturesKeepTheirPlaceColorAndAlpha(t *testing.T) {
	deep := image.NewNRGBA64(image.Rect(3, 3, 43, 43)) // gofpdf rejects 16 bits
	draw.Draw(deep, image.Rect(3, 3, 23, 23), image.NewUniform(color.NRGBA{255, 0, 0, 255}), image.Point{}, draw.Src)
	draw.Draw(deep, image.Rect(23, 23, 43, 43), image.NewUniform(color.NRGBA{0, 0, 255, 255}), image.Point{}, draw.Src)
	paletted := image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{color.NRGBA{0, 0, 255, 128}}) // and loses this alpha
	pdf := checked(t, onePage(
		filled(rect(0, 90, 5, 5), half(red)),
		&frame.Image{Picture: &testPicture{id: "deep", img: deep}, Box: rect(0, 0, 40, 40)},
		&frame.Image{Picture: &testPicture{id: "paletted", img: paletted, lossy: true}, Box: rect(50, 0, 40, 40)},
		&frame.Image{Picture: &testPicture{id: "grey", img: flatImage(8, 8, rgb(90, 90, 90))}, Box: rect(0, 50, 30, 30)},
		&frame.Image{Picture: &testPicture{id: "photo", img: flatImage(4, 8, green), lossy: true}, Box: rect(50, 50, 30, 30)},
	))
	wantColors(t, pdf, probe{10, 10, red}, probe{30, 10, white}, probe{10, 30, white}, probe{30, 30, blue},
		probe{70, 20, paleBlue}, probe{10, 60, rgb(90, 90, 90)}, probe{60, 60, green})
	wantImages(t, pdf, "image 40 40 rgb image", "smask 40 40 gray image", "image 8 8 rgb image", "smask 8 8 gray image",
		"image 8 8 gray image", "image 4 8 rgb jpeg")
}

func TestAPictureIsStoredOnceAtItsLargestPlacing(t *testing.T) {
	placed := func() *frame.Group {
		return group(&frame.Image{Picture: &testPicture{id: "one", img: flatImage(900, 900, red)}, Box: rect(0, 0, 25.4, 12.7)})
	}
	shared := group(placed())
	doc := onePage(placed(), shared, moved(frame.Scale(2, 2).Then(frame.Rotate(30)), shared))
	wantImages(t, checked(t, doc), "image 600 300 rgb image")
	doc.DPI = 50
	wantImages(t, checked(t, doc), "image 100 50 rgb image")
}

func TestAJPEGPassesThroughUnlessItIsTooFine(t *testing.T) {
	img := flatImage(200, 200, blue)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, nil); err != nil {
		t.Fatal(err)
	}
	doc := onePage(&frame.Image{Picture: &testPicture{img: img, lossy: true, file: file.Bytes()}, Box: rect(0, 0, 25.4, 25.4)})
	pdf := checked(t, doc)
	if !bytes.Contains(pdf, file.Bytes()) {
		t.Error("the JPEG was changed")
	}
	wantColors(t, pdf, probe{10, 10, blue})
	doc.DPI = 100
	wantImages(t, checked(t, doc), "image 100 100 rgb jpeg")
}
