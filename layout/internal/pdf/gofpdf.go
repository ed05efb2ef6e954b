package pdf

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"image"
	"image/jpeg"
	"time"

	"github.com/jung-kurt/gofpdf"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// fixedDate stands in for the time of writing, so that the same document gives the same bytes.
var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// startBase returns a file that has its settings, but no pages yet.
func startBase(doc *Document) *gofpdf.Fpdf {
	f := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "mm", Size: sizeOf(&doc.Pages[0])})
	// gofpdf would build a compressor of over a megabyte for every page, on one core, which takes
	// several times as long as all the rest of the writing.
	f.SetCompression(false)
	f.SetCatalogSort(true)
	f.SetCreationDate(fixedDate)
	f.SetModificationDate(fixedDate)
	f.SetProducer("gofpdf", false)
	f.SetCreator("pnpress", false)
	if doc.Title != "" {
		f.SetTitle(markedUTF16(doc.Title), false)
	}
	if doc.Author != "" {
		f.SetAuthor(markedUTF16(doc.Author), false)
	}
	return f
}

// writeBase has gofpdf write the file that the update completes. Contents are compressed already.
func writeBase(doc *Document, res *resources, contents [][]byte) (*baseFile, error) {
	f := startBase(doc)
	for i := range doc.Pages {
		f.AddPageFormat("P", sizeOf(&doc.Pages[i]))
		// The newline that gofpdf adds keeps the place of the last byte for declareFilter.
		f.RawWriteStr(string(contents[i][:len(contents[i])-1]))
	}
	if err := addPictures(f, res.pictures); err != nil {
		return nil, err
	}

	var out bytes.Buffer
	if err := f.Output(&out); err != nil {
		return nil, err
	}
	return readBase(out.Bytes(), res, contents)
}

func sizeOf(page *frame.Page) gofpdf.SizeType {
	return gofpdf.SizeType{Wd: page.Size.X, Ht: page.Size.Y}
}

// addPictures registers a stand-in for each picture and then replaces its content. gofpdf's own
// readers reject some sound JPEGs, and unpack and repack a PNG with alpha on one core.
func addPictures(f *gofpdf.Fpdf, pictures []*picture) error {
	if len(pictures) == 0 {
		return nil
	}
	var standIn bytes.Buffer
	if err := jpeg.Encode(&standIn, image.NewGray(image.Rect(0, 0, 1, 1)), nil); err != nil {
		return err
	}
	for _, p := range pictures {
		info := f.RegisterImageOptionsReader(fmt.Sprint(p.number), gofpdf.ImageOptions{ImageType: "jpg"},
			bytes.NewReader(standIn.Bytes()))
		if f.Err() {
			return f.Error()
		}
		fields, err := p.imageInfo()
		if err != nil {
			return err
		}
		if err := info.GobDecode(fields); err != nil {
			return err
		}
		p.data, p.alpha = nil, nil
	}
	return nil
}

// imageInfo encodes the picture as the fields of a gofpdf.ImageInfoType.
func (p *picture) imageInfo() ([]byte, error) {
	space, channels := "DeviceRGB", 3
	if p.grey {
		space, channels = "DeviceGray", 1
	}
	filter, parameters := "DCTDecode", ""
	if !p.isJPEG {
		filter = "FlateDecode"
		parameters = fmt.Sprintf("/Predictor 15 /Colors %d /Columns %d", channels, p.kept.Dx())
	}
	// gofpdf orders images by width, and equal ones at random. It drops this fraction on writing.
	width := float64(p.kept.Dx()) + float64(p.number)*1e-7

	var b bytes.Buffer
	encoder := gob.NewEncoder(&b)
	for _, field := range []any{
		p.data, p.alpha, 0, width, float64(p.kept.Dy()), space,
		[]byte(nil), 8, filter, parameters, []int(nil), 1.0, 72.0, // palette, bits, colour key, scale, dpi
	} {
		if err := encoder.Encode(field); err != nil {
			return nil, err
		}
	}
	return b.Bytes(), nil
}
