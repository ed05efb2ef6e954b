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

// startBase returns a file that has its settings and fonts, but no pages yet.
func startBase(doc *Document, res *resources) *gofpdf.Fpdf {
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
	for _, s := range res.subsets {
		f.AddUTF8FontFromBytes(s.family(), "", s.trueType())
	}
	return f
}

// writeBase has gofpdf write the file that the update completes. Contents are compressed already.
func writeBase(f *gofpdf.Fpdf, doc *Document, res *resources, contents [][]byte) (*baseFile, error) {
	level := -1
	for i := range doc.Pages {
		page := &doc.Pages[i]
		f.AddPageFormat("P", sizeOf(page))
		// The newline that gofpdf adds keeps the place of the last byte for declareFilter.
		f.RawWriteStr(string(contents[i][:len(contents[i])-1]))
		addLinks(f, page.Links)
		for _, mark := range page.Bookmarks {
			// gofpdf tangles the outline if a level is skipped, and measures every bookmark
			// against the height of the last page.
			level = max(0, min(mark.Level, level+1))
			y := mark.Y + doc.Pages[len(doc.Pages)-1].Size.Y - page.Size.Y
			f.Bookmark(markedUTF16(mark.Title), level, literalY(y))
		}
	}
	useAllGlyphs(f, res.subsets)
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

// literalY avoids -1, which gofpdf reads as its own current position.
func literalY(y float64) float64 {
	if y == -1 {
		return -1.0001
	}
	return y
}

func addLinks(f *gofpdf.Fpdf, links []frame.Link) {
	for _, link := range links {
		area := link.Area
		if link.URL != "" {
			f.LinkString(area.X, area.Y, area.W, area.H, asciiURL(link.URL))
			continue
		}
		target := f.AddLink()
		f.SetLink(target, literalY(link.Y), link.Page+1)
		f.Link(area.X, area.Y, area.W, area.H, target)
	}
}

// asciiURL percent-encodes what a PDF's links may not hold.
func asciiURL(url string) string {
	var b []byte
	for _, c := range []byte(url) {
		if c <= ' ' || c > '~' {
			b = fmt.Appendf(b, "%%%02X", c)
		} else {
			b = append(b, c)
		}
	}
	return string(b)
}

// useAllGlyphs prints every glyph where nothing shows, as gofpdf embeds only what its own calls print.
func useAllGlyphs(f *gofpdf.Fpdf, subsets []*subset) {
	f.CreateTemplate(func(unplaced *gofpdf.Tpl) {
		for _, s := range subsets {
			unplaced.SetFont(s.family(), "", 1)
			unplaced.Text(0, 0, s.codes())
		}
		f.SetError(unplaced.Error())
	})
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
