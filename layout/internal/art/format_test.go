package art

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"maps"
	"slices"
	"testing"

	"golang.org/x/image/tiff"
)

func encodeTIFF(img image.Image) []byte {
	var data bytes.Buffer
	return must(&data, tiff.Encode(&data, img, nil)).Bytes()
}

// withTag gives a TIFF file a new directory, in which one tag is set.
func withTag(file []byte, tag, kind uint16, count, value int) []byte {
	d := must(firstDirectory(slices.Clone(file)))
	entry := must(binary.Append(nil, d.order, []uint16{tag, kind}))
	entry = must(binary.Append(entry, d.order, []uint32{uint32(count), uint32(value)}))
	if kind == shortType {
		d.order.PutUint16(entry[8:], uint16(value))
	}
	d.entries[tag] = entry
	d.order.PutUint32(d.file[4:], uint32(len(file)))
	file = must(binary.Append(d.file, d.order, uint16(len(d.entries))))
	for _, tag := range slices.Sorted(maps.Keys(d.entries)) {
		file = append(file, d.entries[tag]...)
	}
	return append(file, 0, 0, 0, 0)
}

// followedBy makes the directory of a little-endian TIFF that withTag wrote lead on to another.
func followedBy(file []byte, subfile uint32) []byte {
	binary.LittleEndian.PutUint32(file[len(file)-4:], uint32(len(file)))
	return must(binary.Append(file, binary.LittleEndian, []uint16{1, subfileTag, longType, 1, 0, uint16(subfile), 0, 0, 0}))
}

func shortTag(tag uint16, value int) []byte {
	return withTag(sample("lzw.tif"), tag, shortType, 1, value)
}

func encodeGIF(frames ...*image.Paletted) []byte {
	var data bytes.Buffer
	all := &gif.GIF{Image: frames, Delay: make([]int, len(frames)), Config: image.Config{Width: 4, Height: 2}}
	return must(&data, gif.EncodeAll(&data, all)).Bytes()
}

func TestKindsThatCannotBeReadAreNamedOnOpening(t *testing.T) {
	frame := image.NewPaletted(image.Rect(0, 0, 4, 2), color.Palette{red, blue})
	hugeGIF, packedBMP := sample("still.gif"), sample("palette.bmp")
	copy(hugeGIF[6:], "\xff\xff\xff\xff")
	packedBMP[30] = 1
	for _, c := range []struct {
		want string
		file []byte
	}{
		{"animation", encodeGIF(frame, frame)},
		{"100 megapixels", hugeGIF},
		{"100 megapixels", withTag(shortTag(256, 60000), 257, shortType, 1, 60000)},
		{"JPEG compression", shortTag(compressionTag, 7)},
		{"rare compression", shortTag(compressionTag, 50000)},
		{"rare compression", shortTag(fillOrderTag, lowBitFirst)},
		{"each colour by itself", shortTag(planesTag, separatePlanes)},
		{"raw camera", shortTag(subfileTag, isPreview)},
		{"extra channels", shortTag(samplesTag, 5)},
		{"CMYK TIFF with", withTag(sample("cmyk.tif"), samplesTag, shortType, 1, 5)},
		{"rare kind of TIFF", shortTag(modelTag, 8)},
		{"several pages", followedBy(shortTag(subfileTag, 0), 0)},
		{"cut short", withTag(sample("lzw.tif"), stripSizesTag, longType, 1, 1<<20)},
		{"BigTIFF", []byte("II+\x00")},
		{"rare kind of BMP", packedBMP},
		{"AVIF", []byte("\x00\x00\x00\x18ftypavif")},
	} {
		if _, err := open(c.file); !isFault(err, c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestATIFFIsTurnedUprightAndMayHaveAPreview(t *testing.T) {
	p := must(open(followedBy(shortTag(orientationTag, 6), isPreview)))
	if width, height := p.Size(); width != 32 || height != 64 {
		t.Errorf("the size is %d by %d", width, height)
	}
	checkQuarters(t, "turned", must(p.Pixels(16, 32)), [4]color.NRGBA{blue, red, white, green})
}

func TestAGIFIsClearBeyondItsFrame(t *testing.T) {
	p := must(open(encodeGIF(image.NewPaletted(image.Rect(2, 1, 4, 2), color.Palette{red, blue}))))
	checkQuarters(t, "GIF", must(p.Pixels(4, 2)), [4]color.NRGBA{3: red})
}

func TestABMPWhoseFourthBytesAreAllZeroIsOpaque(t *testing.T) {
	file := sample("alpha.bmp")
	for i := int(file[10]) + 3; i < len(file); i += 4 {
		file[i] = 0
	}
	checkQuarters(t, "BMP", must(must(open(file)).Pixels(8, 4)), [4]color.NRGBA{red, green, blue, {255, 200, 0, 255}})
}

func TestACopiedJPEGKeepsItsPixelsAndNothingElse(t *testing.T) {
	const (
		secret = "48.85 N, 2.29 E, by Ada"
		jfif   = "JFIF\x00\x01\x01\x00\x00\x01\x00\x01"
		adobe  = "Adobe\x00\x64\x00\x00\x00\x00\x01"
	)
	progressive := sample("progressive.jpg")
	var baseline bytes.Buffer
	must(0, jpeg.Encode(&baseline, must(jpeg.Decode(bytes.NewReader(progressive))), nil))
	notes := slices.Concat(jpegSegment(0xfe, secret), []byte(secret), jpegSegment(exifMarker, exifPrefix+secret+baseline.String()))
	for marker := range byte(16) {
		notes = append(notes, jpegSegment(jfifMarker+marker, secret)...)
	}
	for _, file := range [][]byte{progressive, baseline.Bytes()} {
		start, lastScan := file[:2], bytes.LastIndex(file, []byte{0xff, startOfScan})
		laden := slices.Concat(start, jpegSegment(jfifMarker, jfif+"\x02\x01thumbs"), jpegSegment(adobeMarker, adobe+secret),
			notes, file[2:lastScan], notes, file[lastScan:len(file)-2], notes, file[len(file)-2:], []byte(secret), progressive)
		want := slices.Concat(start, jpegSegment(jfifMarker, jfif+"\x00\x00"), jpegSegment(adobeMarker, adobe), file[2:])
		if got := must(must(open(laden)).JPEG()); !bytes.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
	}
}
