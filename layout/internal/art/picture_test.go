package art

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// The samples are 64 by 32 pixels: red and green above, blue and white or amber below.
var (
	red, green, blue = color.NRGBA{200, 40, 40, 255}, color.NRGBA{40, 160, 60, 255}, color.NRGBA{30, 50, 180, 255}
	white, amber     = color.NRGBA{255, 255, 255, 255}, color.NRGBA{255, 200, 0, 128}
	samples          = []string{
		"progressive.jpg", "cmyk.jpg", "deep-interlaced.png", "lossy.webp",
		"deep-alpha.png", "palette-alpha.png", "lossy-alpha.webp", "lossless-alpha.webp",
		"still.gif", "lzw.tif", "deep-alpha.tif", "cmyk.tif", "palette.bmp", "alpha.bmp",
	}
	// inked is the quarters of the CMYK samples, as Little CMS gives them for the press profile.
	inked = [4]color.NRGBA{{196, 73, 50, 255}, {2, 128, 95, 255}, {50, 66, 129, 255}, white}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample(name string) []byte { return must(os.ReadFile("testdata/" + name)) }

func open(data []byte) (frame.Picture, error) {
	return OpenPicture(func() ([]byte, error) { return data, nil })
}

func encodePNG(img image.Image) []byte {
	var data bytes.Buffer
	return must(&data, png.Encode(&data, img)).Bytes()
}

func checkQuarters(t *testing.T, label any, img image.Image, want [4]color.NRGBA) {
	t.Helper()
	size := img.Bounds().Size()
	for i, w := range want {
		got := color.NRGBAModel.Convert(img.At(size.X*(1+i%2*2)/4, size.Y*(1+i/2*2)/4)).(color.NRGBA)
		for _, pair := range [][2]uint8{{got.R, w.R}, {got.G, w.G}, {got.B, w.B}, {got.A, w.A}} {
			if max(pair[0], pair[1])-min(pair[0], pair[1]) > 4 {
				t.Errorf("%v at %v: quarter %d is %v, want %v", label, size, i, got, w)
				break
			}
		}
	}
}

func TestEveryEncodingGivesTheSameColours(t *testing.T) {
	for _, name := range samples {
		p, want := must(open(sample(name))), [4]color.NRGBA{red, green, blue, white}
		if strings.Contains(name, "alpha") {
			want[3] = amber
		}
		if strings.HasPrefix(name, "cmyk") {
			want = inked
		}
		for _, c := range [][4]int{{64, 32, 64, 32}, {900, 900, 64, 32}, {13, 7, 13, 7}} {
			img := must(p.Pixels(c[0], c[1]))
			if img.Bounds() != image.Rect(0, 0, c[2], c[3]) {
				t.Errorf("%s: asked for %v, got %v", name, c[:2], img.Bounds())
			}
			checkQuarters(t, name, img, want)
		}
		if lossy := strings.HasSuffix(name, ".jpg") || name == "lossy.webp"; p.Lossy() != lossy {
			t.Errorf("%s: Lossy is %v", name, p.Lossy())
		}
		if passed := bytes.Equal(must(p.JPEG()), sample(name)); passed != (name == "progressive.jpg") {
			t.Errorf("%s: passed through is %v", name, passed)
		}
	}
}

func TestEXIFOrientation(t *testing.T) {
	for i, want := range [8][4]color.NRGBA{
		{red, green, blue, white}, {green, red, white, blue}, {white, blue, green, red}, {blue, white, red, green},
		{red, blue, green, white}, {blue, red, white, green}, {white, green, blue, red}, {green, white, red, blue},
	} {
		number := string(rune(i + 1))
		for _, exif := range []string{
			"MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + number + "\x00\x00",
			"II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + number + "\x00\x00\x00",
		} {
			segment := append([]byte{0xff, 0xe1, 0, byte(8 + len(exif))}, exifPrefix+exif...)
			p := must(open(slices.Insert(sample("progressive.jpg"), 2, segment...)))
			width, height := p.Size()
			img := must(p.Pixels(width/2, height/2))
			if (height == 64) != (i >= 4) || img.Bounds().Dx() != width/2 || (must(p.JPEG()) != nil) != (i == 0) {
				t.Errorf("orientation %d: wrong size %v, or wrongly passed through", i+1, img.Bounds())
			}
			checkQuarters(t, i+1, img, want)
		}
	}
}

func TestReducingAveragesByArea(t *testing.T) {
	grey := &image.Gray{Pix: []uint8{0, 90, 240}, Stride: 3, Rect: image.Rect(0, 0, 3, 1)}
	if got := must(must(open(encodePNG(grey))).Pixels(2, 1)).(*image.Gray).Pix; !bytes.Equal(got, []uint8{30, 190}) {
		t.Errorf("grey gives %v", got)
	}
	redAndClearGreen := &image.NRGBA{Pix: []uint8{255, 0, 0, 200, 0, 255, 0, 0}, Stride: 8, Rect: image.Rect(0, 0, 2, 1)}
	if got := must(must(open(encodePNG(redAndClearGreen))).Pixels(1, 1)).At(0, 0); got != (color.NRGBA{255, 0, 0, 100}) {
		t.Errorf("a clear pixel tints its neighbour: %v", got)
	}
}

func TestOddSizesKeepAFlatColour(t *testing.T) {
	for ratio := range chromaSteps {
		full := image.NewYCbCr(image.Rect(0, 0, 37, 11), ratio)
		for _, plane := range [][]uint8{full.Y, full.Cb, full.Cr} {
			copy(plane, bytes.Repeat([]byte{128}, len(plane)))
		}
		for width := 1; width <= 37; width++ {
			size := image.Pt(width, 1+width%11)
			if !bytes.Equal(reduce(full, size, false).pix, bytes.Repeat([]byte{128, 128, 128, 255}, size.X*size.Y)) {
				t.Errorf("%v at %v is not flat", ratio, size)
			}
		}
	}
}

func TestEveryTruncationIsRefusedOnOpening(t *testing.T) {
	for _, name := range samples {
		data := sample(name)
		for length := 12; length < len(data); length++ {
			if _, err := open(data[:length]); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%s cut to %d bytes: %v", name, length, err)
			}
		}
	}
}

func TestOtherFilesAreNamed(t *testing.T) {
	huge, damaged := sample("deep-alpha.png"), sample("deep-alpha.png")
	binary.BigEndian.PutUint64(huge[16:], 10_001<<32|10_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	damaged[len(damaged)-20]++
	for want, data := range map[string]string{
		"empty": "", "GIF file is cut short": "GIF89a", "PDF": "%PDF-1.7", "HEIC": "\x00\x00\x00\x18ftypheic", "web page": "<!DOCTYPE html>",
		"not a PNG": "hello", "100 megapixels": string(huge), "damaged": string(damaged),
		"animation": "RIFF\x0c\x00\x00\x00WEBPANIM\x00\x00\x00\x00",
	} {
		if _, err := open([]byte(data)); !isFault(err, want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// isFault reports whether an error is a Fault that has a hint, and whose text holds some words.
func isFault(err error, words string) bool {
	fault, ok := errors.AsType[*Fault](err)
	return ok && fault.Hint != "" && strings.Contains(fault.Error(), words)
}

func TestAPanickingDecoderMeansADamagedFile(t *testing.T) {
	p := must(open(encodePNG(image.NewGray(image.Rect(0, 0, 17, 31))))).(*picture)
	p.format = &format{name: "PNG", decode: func(io.Reader) (image.Image, error) { panic("index out of range") }}
	if _, err := p.Pixels(8, 8); !isFault(err, "the PNG file is damaged") {
		t.Errorf("got %v", err)
	}
}

func TestAChangedFileIsAnError(t *testing.T) {
	data := sample("progressive.jpg")
	p := must(OpenPicture(func() ([]byte, error) { return data, nil }))
	data = sample("cmyk.jpg")
	_, pixelsErr := p.Pixels(8, 8)
	if _, err := p.JPEG(); !errors.Is(err, errChanged) || !errors.Is(pixelsErr, errChanged) || p.ID() == must(open(data)).ID() {
		t.Errorf("got %v and %v", err, pixelsErr)
	}
}

func FuzzOpenPicture(f *testing.F) {
	for _, name := range samples {
		f.Add(sample(name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := open(data)
		if err != nil {
			return
		}
		width, height := p.Size()
		if width*height > 1<<18 {
			return
		}
		if img, err := p.Pixels(5, 3); err == nil && img.Bounds().Size() != image.Pt(min(width, 5), min(height, 3)) {
			t.Errorf("%d by %d gives %v", width, height, img.Bounds())
		}
	})
}

func BenchmarkTwelveMegapixels(b *testing.B) {
	full := image.NewYCbCr(image.Rect(0, 0, 4000, 3000), image.YCbCrSubsampleRatio420)
	for i := range full.Y {
		full.Y[i] = uint8(i%4000/20 + i*i%23)
	}
	var data bytes.Buffer
	p := must(open(must(&data, jpeg.Encode(&data, full, nil)).Bytes()))
	for name, step := range map[string]func(){
		"open":   func() { must(open(data.Bytes())) },
		"reduce": func() { reduce(full, image.Pt(1000, 750), false) },
		"pixels": func() { must(p.Pixels(1000, 750)) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				step()
			}
		})
	}
}
