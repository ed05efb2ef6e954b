package lineart

import (
	"image"
	"image/color"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

var (
	trim = frame.Rect{W: 63, H: 88}
	navy = frame.Color{R: 10, G: 20, B: 90, A: 255}
)

func fill(r frame.Rect, c frame.Color) *frame.Shape {
	return &frame.Shape{Path: r.Path(), Fill: frame.Paint{Color: c}}
}

func faceOn(ground frame.Color, items ...frame.Item) *frame.Face {
	items = append([]frame.Item{fill(trim.Inset(-frame.MaxBleed), ground)}, items...)
	return &frame.Face{Size: frame.Vec{X: trim.W, Y: trim.H}, Cut: frame.Rectangle, Content: &frame.Group{Items: items}}
}

func find[T frame.Item](item frame.Item) []T {
	var found []T
	if wanted, ok := item.(T); ok {
		found = append(found, wanted)
	}
	if group, ok := item.(*frame.Group); ok {
		for _, inner := range group.Items {
			found = append(found, find[T](inner)...)
		}
	}
	return found
}

func TestTextOfAnyColourOnAnyGroundIsReadable(t *testing.T) {
	var colors []frame.Color
	for i := range 64 {
		colors = append(colors, frame.Color{R: uint8(i % 4 * 85), G: uint8(i / 4 % 4 * 85), B: uint8(i / 16 * 85), A: 255})
	}
	var artist Artist
	for _, ground := range colors {
		for _, ink := range colors {
			word := &frame.Text{Size: 3, Origin: trim.Center(), Color: ink}
			pip := fill(frame.Rect{X: 30, Y: 41, W: 5, H: 5}, ground)
			for _, face := range []*frame.Face{faceOn(ground, word), faceOn(frame.White, pip, word)} {
				drawn := artist.Front(face).Content
				behind := frame.White
				for _, shape := range find[*frame.Shape](drawn) {
					if shape.Fill.Visible() {
						behind = shape.Fill.Color
					}
				}
				if got := find[*frame.Text](drawn)[0].Color; got.A != 255 || contrast(got)/contrast(behind) < 4.5 {
					t.Fatalf("%v on %v became %v on %v", ink, ground, got, behind)
				}
			}
		}
	}
}

func TestLightOnDarkTakesTheColourOfItsGround(t *testing.T) {
	red := frame.Color{R: 160, A: 255}
	face := faceOn(navy, fill(frame.Rect{X: 10, Y: 10, W: 40, H: 20}, red),
		&frame.Text{Size: 3, Origin: frame.Vec{X: 20, Y: 20}, Color: frame.White},
		&frame.Text{Size: 3, Origin: frame.Vec{X: 20, Y: 60}, Color: frame.White})
	if texts := find[*frame.Text](new(Artist).Front(face).Content); texts[0].Color != red || texts[1].Color != navy {
		t.Errorf("got %v and %v", texts[0].Color, texts[1].Color)
	}
}

type dots struct {
	frame.Picture
	pixels []color.NRGBA
}

func (*dots) Lossy() bool { return false }

func (d *dots) Pixels(int, int) (image.Image, error) {
	picture := image.NewNRGBA(image.Rect(0, 0, len(d.pixels), 1))
	for x, pixel := range d.pixels {
		picture.SetNRGBA(x, 0, pixel)
	}
	return picture, nil
}

func TestPicturesAreLightenedButNeverLost(t *testing.T) {
	black, white := color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}
	for name, c := range map[string]struct {
		pixels []color.NRGBA
		want   uint8
	}{
		"black pales":                        {[]color.NRGBA{black, white}, 166},
		"white in an opaque picture stays":   {[]color.NRGBA{white, white}, 255},
		"a white figure on the ground shows": {[]color.NRGBA{white, {}}, 166},
	} {
		face := faceOn(navy, &frame.Image{Picture: &dots{pixels: c.pixels}, Box: trim.Inset(10)})
		pixels, err := find[*frame.Image](new(Artist).Front(face).Content)[0].Picture.Pixels(2, 1)
		if err != nil {
			t.Fatal(err)
		}
		if got := color.GrayModel.Convert(pixels.At(0, 0)).(color.Gray).Y; got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestFullAndEmptyPipsStayApart(t *testing.T) {
	for _, side := range []float64{2, 8, 12} {
		fills := map[frame.Color]bool{}
		for _, color := range []frame.Color{navy, frame.White} {
			face := faceOn(frame.White, fill(frame.Rect{X: 20, Y: 20, W: side, H: side}, color))
			for _, shape := range find[*frame.Shape](new(Artist).Front(face).Content) {
				if shape.Fill.Visible() && shape.Fill.Color != frame.White {
					fills[color] = true
				}
			}
		}
		if !fills[navy] || fills[frame.White] {
			t.Errorf("at %g mm, the pips with a tint are %v", side, fills)
		}
	}
}
