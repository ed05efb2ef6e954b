package layout_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

const viewDeck = `
title: Views
sets:
  tiles: {size: 63x88mm, front: face, back: cover, cards: [{name: One}, {name: Two}]}
  tokens: {size: 25mm round, front: blank, cards: [{name: Coin}]}
templates:
  face: {background: '#0000ff', padding: 8mm, column: [{text: $name, color: white}]}
  cover: {background: '#00ff00'}
  blank: {background: '#0000ff'}
`

// viewsOf returns each card's front and back in turn.
func viewsOf(edition *cards.Edition) []*layout.View {
	document := layout.Compose(edition, layout.Options{})
	var views []*layout.View
	for _, set := range edition.Sets() {
		for _, card := range set.Cards() {
			front, back := document.Faces(card)
			views = append(views, front, back)
		}
	}
	return views
}

func TestViewsShareFacesAndKeepTheirLook(t *testing.T) {
	compose(t, viewDeck)
	views, edited := viewsOf(editionOf(t, viewDeck)), viewsOf(editionOf(t, strings.Replace(viewDeck, "Two", "Too", 1)))
	if views[1] != views[3] || views[5] != nil {
		t.Error("the tiles should share a back, and the token have none")
	}
	if views[0].Look() != edited[0].Look() || views[2].Look() == edited[2].Look() {
		t.Error("only the edited card's look should change")
	}
	if got, want := views[4].Size(), (cards.Size{Width: 25, Height: 25, Round: true}); got != want {
		t.Errorf("got size %v, want %v", got, want)
	}
}

func TestPNGSizeResolutionAndCorners(t *testing.T) {
	views := viewsOf(editionOf(t, viewDeck))
	tile, token := views[0], views[4]
	blue, white := color.RGBA{0, 0, 255, 255}, color.RGBA{255, 255, 255, 255}
	for name, c := range map[string]struct {
		view                    *layout.View
		options                 layout.ImageOptions
		width, height, perMetre int
		corner                  color.RGBA
	}{
		"usual":          {tile, layout.ImageOptions{}, 744, 1039, 11811, blue},
		"rounded up":     {tile, layout.ImageOptions{DPI: 150}, 372, 520, 5906, blue},
		"bleed":          {tile, layout.ImageOptions{DPI: 127, Bleed: 10}, 415, 540, 5000, blue},
		"exact":          {tile, layout.ImageOptions{Width: 822, Height: 1122, Bleed: 1}, 822, 1122, 11811, blue},
		"past the bleed": {tile, layout.ImageOptions{DPI: 127, Width: 500, Height: 600}, 500, 600, 5000, white},
		"square cutout":  {tile, layout.ImageOptions{DPI: 127, Cutout: true}, 315, 440, 5000, blue},
		"round":          {token, layout.ImageOptions{DPI: 127}, 125, 125, 5000, blue},
		"round cutout":   {token, layout.ImageOptions{DPI: 127, Bleed: 2, Cutout: true}, 145, 145, 5000, color.RGBA{}},
	} {
		t.Run(name, func(t *testing.T) {
			var file bytes.Buffer
			drawn, err := c.view.Image(c.options)
			if err := errors.Join(err, c.view.WritePNG(&file, c.options)); err != nil {
				t.Fatal(err)
			}
			perMetre := binary.BigEndian.AppendUint32(nil, uint32(c.perMetre))
			if !bytes.Contains(file.Bytes()[:60], bytes.Join([][]byte{[]byte("pHYs"), perMetre, perMetre, {1}}, nil)) {
				t.Errorf("the file does not record %d pixels a metre", c.perMetre)
			}
			read, err := png.Decode(&file)
			if err != nil || read.Bounds() != image.Rect(0, 0, c.width, c.height) {
				t.Fatalf("got %v and error %v, want %d by %d", drawn.Rect, err, c.width, c.height)
			}
			if first, last := drawn.At(0, 0), drawn.At(c.width-1, c.height-1); first != c.corner || last != c.corner {
				t.Errorf("the corners are %v and %v, want %v", first, last, c.corner)
			}
			for y := range c.height {
				for x := range c.width {
					if got := color.RGBAModel.Convert(read.At(x, y)); got != drawn.At(x, y) {
						t.Fatalf("pixel %d, %d is %v in the file and %v in the image", x, y, got, drawn.At(x, y))
					}
				}
			}
		})
	}
}

func TestCutoutIsTheCircleAndItsBleed(t *testing.T) {
	img, err := viewsOf(editionOf(t, viewDeck))[4].Image(layout.ImageOptions{DPI: 254, Bleed: 2, Cutout: true})
	if err != nil {
		t.Fatal(err)
	}
	area := 0.0
	for i := 3; i < len(img.Pix); i += 4 {
		area += float64(img.Pix[i]) / 255 / 100
	}
	if want := math.Pi * 14.5 * 14.5; math.Abs(area-want) > 1 {
		t.Errorf("%.1f square mm are opaque, want %.1f", area, want)
	}
}

func TestImageOptionsOutOfRangeAreRefused(t *testing.T) {
	view := viewsOf(editionOf(t, viewDeck))[0]
	for want, options := range map[string]layout.ImageOptions{
		"from 10 to 2400 dpi, not 2401": {DPI: 2401},
		"dpi, not -300":                 {DPI: -300},
		"dpi, not NaN":                  {DPI: math.NaN()},
		"from 0 to 10 mm, not 11":       {Bleed: 11},
		"mm, not -1":                    {Bleed: -1},
		"both a width and a height":     {Width: 100},
		"limit of 100 megapixels":       {Width: 10001, Height: 10000},
		"65535 pixels a side":           {Width: math.MaxInt32, Height: 1},
	} {
		var file bytes.Buffer
		if err := view.WritePNG(&file, options); err == nil || !strings.Contains(err.Error(), want) || file.Len() > 0 {
			t.Errorf("got %d bytes and error %v, want %q", file.Len(), err, want)
		}
	}
}

func TestWritePNGReportsAFailedWrite(t *testing.T) {
	reader, writer := io.Pipe()
	full := errors.New("the disk is full")
	_ = reader.CloseWithError(full)
	if err := viewsOf(editionOf(t, viewDeck))[0].WritePNG(writer, layout.ImageOptions{}); !errors.Is(err, full) {
		t.Errorf("got error %v, want %v", err, full)
	}
}

const textCard = `
title: Text
sets:
  all: {front: face, cards: [{name: The Night Watch}]}
templates:
  face:
    background: '#f6efdc'
    padding: 6mm
    column:
      - text: $name
      - {icon: fire, width: 20mm, height: 20mm}
      - text: When night falls, look at the top three cards of the deck. Keep one, give one to the
          player on your left and put the last one back. If anyone has more coins than you, they must
          pay you two of them or show you their hand.
`

// BenchmarkPNG draws and encodes fronts in turn, on all cores.
func BenchmarkPNG(b *testing.B) {
	compose(b, textCard)
	for _, c := range []struct {
		name    string
		edition *cards.Edition
		dpi     float64
	}{
		{"text-300dpi", editionOf(b, textCard), 300},
		{"mansion-300dpi", bundledEdition(b, "mansion", "en"), 300},
		{"mansion-150dpi", bundledEdition(b, "mansion", "en"), 150},
		{"masquerade-300dpi", bundledEdition(b, "masquerade", "en"), 300},
	} {
		b.Run(c.name, func(b *testing.B) {
			views := viewsOf(c.edition)
			var next, written atomic.Int64
			b.ResetTimer()
			b.RunParallel(func(pb *testing.PB) {
				var file bytes.Buffer
				for pb.Next() {
					file.Reset()
					if err := views[2*int(next.Add(1))%len(views)].WritePNG(&file, layout.ImageOptions{DPI: c.dpi}); err != nil {
						b.Error(err)
					}
					written.Add(int64(file.Len()))
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "cards/s")
			b.ReportMetric(float64(written.Load())/float64(b.N)/1000, "kB/card")
		})
	}
}
