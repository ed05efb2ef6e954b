package art

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"maps"
	"slices"

	"golang.org/x/image/tiff"
)

// The tags of a TIFF directory, and the values of them that matter here.
const (
	subfileTag, isPreview          = 254, 1
	depthTag                       = 258
	compressionTag                 = 259
	modelTag, rgbModel, cmykModel  = 262, 2, 5
	fillOrderTag, lowBitFirst      = 266, 2
	stripOffsetsTag, stripSizesTag = 273, 279
	samplesTag                     = 277
	planesTag, separatePlanes      = 284, 2
	faxOptionsTag, twoDimensional  = 292, 1
	tileOffsetsTag, tileSizesTag   = 324, 325
	inkSetTag, otherInks           = 332, 2
	extraSamplesTag, straightAlpha = 338, 2
	profileTag, digitalNegativeTag = 34675, 50706
	firstPrivateTag                = 1 << 15
)

// The size of a directory's entry, and the types of values that take more than a byte.
const (
	tiffEntrySize                     = 12
	shortType, longType, fractionType = 3, 4, 5
)

// A directory describes one picture of a TIFF file.
type directory struct {
	file    []byte
	order   binary.ByteOrder
	entries map[uint16][]byte
	// next is the offset of the following directory, or 0.
	next int64
}

func firstDirectory(file []byte) (directory, error) {
	d := directory{file: file, order: binary.BigEndian}
	if len(file) < 8 {
		return d, io.ErrUnexpectedEOF
	}
	if file[0] == 'I' {
		d.order = binary.LittleEndian
	}
	d.next = int64(d.order.Uint32(file[4:]))
	return d.following()
}

func (d directory) following() (directory, error) {
	start := d.next + 2
	if start > int64(len(d.file)) {
		return d, io.ErrUnexpectedEOF
	}
	end := start + tiffEntrySize*int64(d.order.Uint16(d.file[d.next:]))
	if end+4 > int64(len(d.file)) {
		return d, io.ErrUnexpectedEOF
	}
	d.entries, d.next = map[uint16][]byte{}, int64(d.order.Uint32(d.file[end:]))
	for entry := range slices.Chunk(d.file[start:end], tiffEntrySize) {
		d.entries[d.order.Uint16(entry)] = entry
	}
	return d, nil
}

// values returns the bytes of a tag's values, and the size of each. They are nil if the tag is
// missing, and empty if they lie beyond the file.
func (d directory) values(tag uint16) (values []byte, size int) {
	entry := d.entries[tag]
	if entry == nil {
		return nil, 1
	}
	switch d.order.Uint16(entry[2:]) {
	case shortType:
		size = 2
	case longType:
		size = 4
	case fractionType:
		size = 8
	default:
		size = 1
	}
	start, length := int64(d.order.Uint32(entry[8:])), int64(size)*int64(d.order.Uint32(entry[4:]))
	switch {
	case length <= 4:
		return entry[8 : 8+length], size
	case start+length > int64(len(d.file)):
		return []byte{}, size
	}
	return d.file[start : start+length], size
}

// number returns one of a tag's values, or 0 if it has none at that index.
func (d directory) number(tag uint16, index int) int64 {
	values, size := d.values(tag)
	switch {
	case index >= len(values)/size:
		return 0
	case size == 2:
		return int64(d.order.Uint16(values[2*index:]))
	case size == 4:
		return int64(d.order.Uint32(values[4*index:]))
	}
	return int64(values[index])
}

// cutShort reports whether pixels, or the values of a standard tag, lie beyond the file.
func (d directory) cutShort() bool {
	for tag, entry := range d.entries {
		values, _ := d.values(tag)
		if tag < firstPrivateTag && len(values) == 0 && d.order.Uint32(entry[4:]) > 0 {
			return true
		}
	}
	for offsetsTag, sizesTag := range map[uint16]uint16{stripOffsetsTag: stripSizesTag, tileOffsetsTag: tileSizesTag} {
		offsets, size := d.values(offsetsTag)
		for i := range len(offsets) / size {
			if d.number(offsetsTag, i)+d.number(sizesTag, i) > int64(len(d.file)) {
				return true
			}
		}
	}
	return false
}

// unreadableKind names a kind of TIFF that the decoder would misread or call damaged, or returns "".
func (d directory) unreadableKind() string {
	const jpegOld, jpegNew, fax3, fax4 = 6, 7, 3, 4
	known := []int64{0, 1, fax3, fax4, 5, 8, 32773, 32946} // also none, LZW, Deflate and PackBits
	compression, model, samples := d.number(compressionTag, 0), d.number(modelTag, 0), d.number(samplesTag, 0)
	switch {
	case d.number(subfileTag, 0)&isPreview != 0, d.entries[digitalNegativeTag] != nil, hasAt(d.file, 8, "CR\x02"):
		return "a raw camera picture, or a TIFF that starts with a preview"
	case compression == jpegOld, compression == jpegNew:
		return "a TIFF with JPEG compression"
	case !slices.Contains(known, compression), compression == fax3 && d.number(faxOptionsTag, 0)&twoDimensional != 0,
		compression != fax3 && compression != fax4 && d.number(fillOrderTag, 0) == lowBitFirst:
		return "a TIFF with a rare compression"
	case samples > 1 && d.number(planesTag, 0) == separatePlanes:
		return "a TIFF that stores each colour by itself"
	case model == cmykModel && (samples != 4 || d.number(depthTag, 0) != 8 || d.number(inkSetTag, 0) == otherInks):
		return "a CMYK TIFF with 16 bits, transparency or other inks"
	case model == rgbModel && (samples > 4 || samples == 4 && d.number(extraSamplesTag, 0) == 0):
		return "a TIFF with extra channels"
	}
	return ""
}

func inspectTIFF(data []byte) (h header, err error) {
	d, err := firstDirectory(data)
	if err != nil {
		return h, err
	}
	if d.cutShort() {
		return h, io.ErrUnexpectedEOF
	}
	kind := d.unreadableKind()
	if kind != "" {
		return h, &Fault{"the file is " + kind + ", which cannot be used", "export it as PNG or JPEG"}
	}
	// Each directory may be followed by a preview or two, so the first few tell whether there are pages.
	for later, looked := d, 0; later.next != 0 && looked < 16; looked++ {
		if later, err = later.following(); err != nil {
			return h, err
		}
		if later.number(subfileTag, 0)&isPreview == 0 {
			return h, &Fault{"the file is a TIFF of several pages", "export the page that you want as a picture of its own"}
		}
	}
	h.orientation = readOrientation(data)
	h.profile, _ = d.values(profileTag)
	return h, nil
}

// forDecoder returns a file that the TIFF decoder reads. The decoder knows no CMYK, so four inks
// are given a new directory that calls them red, green, blue and alpha.
func forDecoder(file io.Reader) (readable io.Reader, isCMYK bool, err error) {
	var data bytes.Buffer
	if _, err := io.Copy(&data, file); err != nil {
		return nil, false, err
	}
	d, err := firstDirectory(data.Bytes())
	if err != nil || d.number(modelTag, 0) != cmykModel {
		return bytes.NewReader(d.file), false, err
	}
	for tag, value := range map[uint16]uint16{modelTag: rgbModel, extraSamplesTag: straightAlpha} {
		entry := make([]byte, tiffEntrySize)
		d.order.PutUint16(entry, tag)
		d.order.PutUint16(entry[2:], shortType)
		d.order.PutUint32(entry[4:], 1)
		d.order.PutUint16(entry[8:], value)
		d.entries[tag] = entry
	}
	added := make([]byte, 2)
	d.order.PutUint16(added, uint16(len(d.entries)))
	for _, tag := range slices.Sorted(maps.Keys(d.entries)) {
		added = append(added, d.entries[tag]...)
	}
	d.order.PutUint32(d.file[4:], uint32(len(d.file)))
	return bytes.NewReader(append(d.file, added...)), true, nil
}

func configOfTIFF(file io.Reader) (image.Config, error) {
	readable, isCMYK, err := forDecoder(file)
	if err != nil {
		return image.Config{}, err
	}
	config, err := tiff.DecodeConfig(readable)
	if isCMYK {
		config.ColorModel = color.CMYKModel
	}
	return config, err
}

func decodeTIFF(file io.Reader) (image.Image, error) {
	readable, isCMYK, err := forDecoder(file)
	if err != nil {
		return nil, err
	}
	full, err := tiff.Decode(readable)
	if inks, ok := full.(*image.NRGBA); ok && isCMYK {
		return (*image.CMYK)(inks), err
	}
	return full, err
}
