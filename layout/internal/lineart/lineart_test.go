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

func TestASharedPatternStaysShared(t *testing.T) {
	tile := []frame.Item{&frame.Group{Items: []frame.Item{fill(frame.Rect{W: 0.8, H: 0.8}, navy)}}}
	field := &frame.Group{Clip: trim.Path()}
	for x := range 60 {
		field.Items = append(field.Items, &frame.Group{Transform: frame.Translate(float64(x), 0), Items: tile})
	}
	var artist Artist
	patterns := map[*frame.Group]int{}
	for i := range 10 {
		face := faceOn(frame.White, field, fill(frame.Rect{X: float64(i), Y: 9, W: 5, H: 5}, navy))
		for _, drawn := range []*frame.Face{artist.Front(face), artist.Backs([]*frame.Face{face})[face]} {
			for _, group := range find[*frame.Group](drawn.Content) {
				if isPattern(group) {
					patterns[group]++
				}
			}
		}
	}
	for _, uses := range patterns {
		if uses == 20 {
			return
		}
	}
	t.Errorf("20 faces have %d patterns", len(patterns))
}

func TestAShadowIsLeftOutButANeighbourIsNot(t *testing.T) {
	for offset, want := range map[float64]int{0.3: 1, 2: 2} {
		page := faceOn(navy,
			&frame.Text{Size: 4, Chars: "1", Origin: frame.Vec{X: 20 + offset, Y: 20}, Color: frame.Black},
			&frame.Text{Size: 4, Chars: "1", Origin: frame.Vec{X: 20, Y: 20}, Color: frame.White})
		texts := find[*frame.Text](new(Artist).Page(page.Content, page.Size))
		if len(texts) != want || texts[want-1].Origin.X != 20 {
			t.Errorf("a copy %g mm off leaves %d texts", offset, len(texts))
		}
	}
}

func TestOnlyAnIconThatIsEmptyOrUnderLetteringBecomesAnOutline(t *testing.T) {
	square := &frame.Outline{Name: "square", Path: frame.Rect{W: 1, H: 1}.Path(), Size: 1}
	icon := func(x float64, c frame.Color) frame.Item {
		return &frame.Stamp{Outline: square, Box: frame.Rect{X: x, Y: 10, W: 6, H: 6}, Color: c}
	}
	word := func(x float64) frame.Item {
		return &frame.Text{Size: 4, Origin: frame.Vec{X: x, Y: 14}, Color: frame.White}
	}
	red := frame.Color{R: 200, A: 255}
	for name, c := range map[string]struct {
		items []frame.Item
		solid int
	}{
		"two bold colours":  {[]frame.Item{icon(10, red), icon(20, navy)}, 2},
		"overlapping twins": {[]frame.Item{icon(10, red), icon(13, red)}, 2},
		"text beside":       {[]frame.Item{icon(10, red), word(16.2)}, 1},
		"text on top":       {[]frame.Item{icon(10, red), word(12)}, 0},
		"a dim twin":        {[]frame.Item{icon(10, red), icon(20, frame.Tint(red, 0.3))}, 1},
	} {
		drawn := new(Artist).Page(&frame.Group{Items: c.items}, frame.Vec{X: 100, Y: 100})
		if got := len(find[*frame.Stamp](drawn)); got != c.solid {
			t.Errorf("%s: %d icons are solid, want %d", name, got, c.solid)
		}
	}
}
