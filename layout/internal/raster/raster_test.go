package raster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/raster/rastertest"
)

// Scenes are 40 mm square, at ten pixels to the millimetre.
var (
	canvas = Canvas{Width: 400, Height: 400, Transform: frame.Scale(10, 10)}
	square = frame.Rect{X: 5, Y: 5, W: 30, H: 30}
	middle = square.Center()
	skew   = frame.Matrix{A: 0.8, B: 0.25, C: -0.3, D: 0.6}.About(middle)

	red, blue = frame.Color{R: 200, G: 20, B: 30, A: 255}, frame.Color{R: 10, G: 60, B: 190, A: 255}
	mist      = frame.Color{G: 120, B: 40, A: 128}

	star   = frame.Polygon(at(20, 3), at(31, 36), at(3, 15), at(37, 15), at(9, 36))
	zigzag = frame.Polygon(at(6, 30), at(11, 14), at(16, 30), at(24, 24), at(33, 30), at(33, 8))[:6]
)

func at(x, y float64) frame.Vec { return frame.Vec{X: x, Y: y} }

func group(m frame.Matrix, items ...frame.Item) *frame.Group {
	return &frame.Group{Transform: m, Items: items}
}

func filled(path frame.Path, c frame.Color) *frame.Shape {
	return &frame.Shape{Path: path, Fill: frame.Paint{Color: c}}
}

func traced(path frame.Path, s frame.Stroke) *frame.Shape {
	if !s.Paint.Visible() {
		s.Paint.Color = blue
	}
	return &frame.Shape{Path: path, Stroke: &s}
}

func blended(g frame.Gradient) frame.Paint {
	if g.Stops == nil {
		g.Stops = []frame.Stop{{Offset: 0.1, Color: red}, {Offset: 0.6, Color: frame.White}, {Offset: 0.6, Color: frame.Black}, {Offset: 1, Color: blue}}
	}
	return frame.Paint{Gradient: &g}
}

// ringFont has one glyph, a ring on a stem whose contours overlap.
type ringFont struct{}

func (ringFont) Name() string       { return "Ring" }
func (ringFont) UnitsPerEm() int    { return 1000 }
func (ringFont) Advance(uint16) int { return 700 }
func (ringFont) Outline(uint16) frame.Path {
	hole := frame.Rect{X: -500, Y: -400, W: 300, H: 300}.Ellipse().Transformed(frame.Scale(-1, 1))
	return slices.Concat(frame.Rect{X: 100, Y: -500, W: 500, H: 500}.Ellipse(), hole, frame.Rect{X: 80, Y: -800, W: 100, H: 800}.Path())
}

func (f ringFont) AppendOutline(path frame.Path, glyph uint16) frame.Path {
	return append(path, f.Outline(glyph)...)
}

func run(size, embolden, slant float64, c frame.Color) *frame.Text {
	return &frame.Text{
		Font: ringFont{}, Size: size, Origin: at(4, 30), Color: c, Embolden: embolden, Slant: slant, Chars: "bb",
		Glyphs: []frame.Glyph{{ID: 1, Bytes: 1}, {ID: 1, Bytes: 1, X: 0.6, Y: -0.2}},
	}
}

// A swatch is a picture with a different colour in each corner.
type swatch struct {
	side  int
	alpha uint8
	asked []image.Point
	err   error
}

func (s *swatch) ID() string            { return fmt.Sprint(s.side, s.alpha, s.err) }
func (s *swatch) Size() (int, int)      { return s.side, s.side }
func (s *swatch) Lossy() bool           { return false }
func (s *swatch) JPEG() ([]byte, error) { return nil, nil }
func (s *swatch) Pixels(width, height int) (image.Image, error) {
	s.asked = append(s.asked, image.Pt(width, height))
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, color.NRGBA{uint8(255 * x / width), uint8(200 * (2 * y / height)), 90, s.alpha})
		}
	}
	return img, s.err
}

func draws(t testing.TB, items ...frame.Item) *image.RGBA {
	t.Helper()
	img, err := Draw(&frame.Group{Items: items}, canvas)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func features() map[string]frame.Item {
	photo := func(side int, alpha uint8) frame.Item {
		return &frame.Image{Picture: &swatch{side: side, alpha: alpha}, Box: square}
	}
	shaded := func(g frame.Gradient) frame.Item { return &frame.Shape{Path: square.Path(), Fill: blended(g)} }
	faded := func(items ...frame.Item) *frame.Group { return &frame.Group{Transparency: 0.4, Items: items} }
	pair := []frame.Item{filled(star, red), traced(square.Ellipse(), frame.Stroke{Width: 3})}
	cone := frame.Gradient{Radial: true, From: at(8, 20), To: at(26, 20), Radius: 7}
	return map[string]frame.Item{
		"nonzero":            filled(star, mist),
		"even-odd":           &frame.Shape{Path: star, Fill: frame.Paint{Color: red}, EvenOdd: true},
		"open fill":          filled(zigzag, red),
		"off every edge":     group(frame.Scale(2, 2).About(middle), pair...),
		"mitres":             traced(zigzag, frame.Stroke{Width: 3}),
		"mitre limit":        traced(zigzag, frame.Stroke{Width: 3, MiterLimit: 2}),
		"round":              traced(zigzag, frame.Stroke{Width: 3, Cap: frame.RoundCap, Join: frame.RoundJoin}),
		"square and bevel":   traced(zigzag, frame.Stroke{Width: 3, Cap: frame.SquareCap, Join: frame.BevelJoin}),
		"skewed stroke":      group(skew, traced(zigzag, frame.Stroke{Width: 4, Cap: frame.RoundCap})),
		"mirrored stroke":    group(frame.Scale(-1, 1).About(middle), traced(star, frame.Stroke{Width: 1.5})),
		"translucent stroke": &frame.Shape{Path: star, Fill: frame.Paint{Color: red}, Stroke: &frame.Stroke{Width: 3, Paint: frame.Paint{Color: mist}}},
		"dashes":             group(skew, traced(zigzag, frame.Stroke{Width: 2, Dashes: []float64{5, 2, 1}, DashOffset: -3})),
		"dashed curve":       traced(square.Ellipse(), frame.Stroke{Width: 2, Dashes: []float64{4, 3}}),
		"dots":               traced(zigzag, frame.Stroke{Width: 2, Cap: frame.RoundCap, Dashes: []float64{0, 4}}),
		"dashes from afar":   traced(frame.Polygon(at(-90, 3), at(130, 20), at(130, 90), at(10, -50)), frame.Stroke{Width: 2, Dashes: []float64{3, 2}}),
		"lone dot":           traced(frame.Straight(middle, middle), frame.Stroke{Width: 9, Cap: frame.RoundCap}),
		"linear":             group(skew, shaded(frame.Gradient{From: at(10, 8), To: at(30, 22)})),
		"radial":             shaded(frame.Gradient{Radial: true, From: middle, To: middle, Radius: 14}),
		"focus":              shaded(frame.Gradient{Radial: true, From: at(13, 16), To: middle, Radius: 14, Transform: skew}),
		"focus outside":      shaded(cone),
		"gradient alpha": group(frame.Matrix{}, filled(star, frame.Black), shaded(frame.Gradient{
			From: at(5, 0), To: at(35, 0), Stops: []frame.Stop{{Color: red}, {Offset: 1, Color: frame.Color{G: 255}}},
		})),
		"gradient stroke": group(skew, traced(zigzag, frame.Stroke{Width: 4, Paint: blended(frame.Gradient{To: at(40, 0)})})),
		"nested clips": &frame.Group{Clip: star, ClipEvenOdd: true, Items: []frame.Item{
			filled(square.Path(), mist), &frame.Group{Transform: skew, Clip: square.Ellipse(), Items: pair},
		}},
		"nested fades":     faded(filled(square.Path(), mist), group(skew, faded(pair...))),
		"clipped fade":     &frame.Group{Clip: square.Inset(1).Ellipse(), Transparency: 0.3, Items: pair},
		"stamp":            group(skew, &frame.Stamp{Outline: &frame.Outline{Name: "star", Path: star, Size: 40}, Box: frame.Rect{X: 2, Y: 8, W: 36, H: 20}, Color: red}),
		"text":             run(9, 0, 0, red),
		"large text":       run(26, 0.03, 0.2, blue),
		"bold and slanted": group(skew, run(15, 0.06, 0.25, red)),
		"faded bold text":  run(18, 0.15, 0, mist),
		"picture":          photo(900, 255),
		"enlarged picture": photo(150, 255),
		"mirrored picture": group(frame.Scale(-1, 1).About(middle), photo(900, 255)),
		"turned picture":   group(frame.Rotate(90).About(middle), photo(900, 255)),
		"skewed picture":   group(skew, filled(star, frame.Black), photo(900, 160)),
	}
}

func TestFeaturesMatchPoppler(t *testing.T) {
	// tolerance is in levels out of 255, for the worst pixel.
	const tolerance = 12
	scenes := features()
	names := slices.Sorted(maps.Keys(scenes))
	var pages []frame.Page
	for _, name := range names {
		pages = append(pages, frame.Page{Size: at(40, 40), Content: group(frame.Matrix{}, scenes[name])})
	}
	var file bytes.Buffer
	if err := pdf.Write(context.Background(), &file, pdf.Document{Pages: pages}); err != nil {
		t.Fatal(err)
	}
	popplers, worst := rastertest.Render(t, file.Bytes(), 254), 0
	for i, name := range names {
		ours := draws(t, scenes[name])
		levels, where := rastertest.Difference(t, ours, popplers[i])
		if worst = max(worst, levels); levels > tolerance {
			t.Errorf("%s: differs by %d levels at pixel %v", name, levels, where)
		}
		if levels, _ := rastertest.Difference(t, draws(t), popplers[i]); levels <= tolerance {
			t.Errorf("%s: blank paper passes too", name)
		}
		if !bytes.Equal(ours.Pix, draws(t, scenes[name]).Pix) {
			t.Errorf("%s: differs the second time", name)
		}
	}
	t.Logf("%d scenes differ by %d levels at most", len(names), worst)
}

// inkedArea is in square millimetres, for black ink.
func inkedArea(img *image.RGBA) (area float64) {
	for i := 0; i < len(img.Pix); i += 4 {
		area += float64(255-img.Pix[i]) / 255 / 100
	}
	return area
}

func TestCoverageIsTrueToArea(t *testing.T) {
	black := frame.Paint{Color: frame.Black}
	line := func(reach float64, dashes ...float64) frame.Item {
		return traced(frame.Straight(at(-reach, 20), at(reach, 20)), frame.Stroke{Paint: black, Width: 2, Dashes: dashes})
	}
	sliver := frame.Rect{X: 3.03, Y: 5, W: 0.05, H: 30}.Path()
	for name, c := range map[string]struct {
		item frame.Item
		want float64
	}{
		"disc":             {filled(square.Ellipse(), frame.Black), math.Pi * 15 * 15},
		"hairline ring":    {traced(square.Ellipse(), frame.Stroke{Paint: black, Width: 0.03}), math.Pi * 30 * 0.03},
		"doubled contour":  {filled(slices.Concat(sliver, sliver), frame.Black), 1.5},
		"vast square":      {filled(square.Inset(-1e30).Path(), frame.Black), 1600},
		"vast disc":        {filled(square.Inset(-1e12).Ellipse(), frame.Black), 1600},
		"vast pen":         {traced(square.Ellipse(), frame.Stroke{Paint: black, Width: 1e9, Join: frame.RoundJoin}), 1600},
		"far away":         {group(frame.Translate(1e200, 0), filled(star, frame.Black), run(9, 0, 0, red)), 0},
		"endless dashes":   {line(1e12, 1, 3), 20},
		"dashes like dust": {line(100, 1e-12, 3e-12), 20},
		"dashes all zero":  {line(100, 0, 0), 80},
		"negative dashes":  {line(100, 2, -1), 80},
		"squashed":         {group(frame.Scale(1, 0), line(100)), 0},
		"empty clip":       {&frame.Group{Clip: frame.Path{}, Items: []frame.Item{line(100)}}, 0},
	} {
		if got := inkedArea(draws(t, c.item)); math.Abs(got-c.want) > c.want/100 {
			t.Errorf("%s: inked %.3f square mm, want %.3f", name, got, c.want)
		}
	}
}

func TestBandsOfAFadeLeaveNoSeam(t *testing.T) {
	content := &frame.Group{Transparency: 0.6, Items: []frame.Item{filled(square.Inset(-9).Path(), frame.Black)}}
	img, err := Draw(content, Canvas{Width: 1600, Height: 2 * layerPixels / 1500, Transform: canvas.Transform.Then(frame.Scale(4, 4))})
	if err != nil {
		t.Fatal(err)
	}
	if grey := []byte{153, 153, 153, 255}; !bytes.Equal(img.Pix, bytes.Repeat(grey, len(img.Pix)/4)) {
		t.Error("the grey is uneven")
	}
}

func TestPicturesAreDecodedOnceAndNoLargerThanNeeded(t *testing.T) {
	pictures.young, pictures.old = nil, nil
	large, small, hidden := &swatch{side: 5000, alpha: 255}, &swatch{side: 20, alpha: 255}, &swatch{side: 30}
	for _, shift := range []float64{0, 0.04, 0.07} {
		draws(t, group(frame.Translate(shift, shift),
			&frame.Image{Picture: large, Box: frame.Rect{W: 12.03, H: 8}},
			&frame.Image{Picture: small, Box: square},
			&frame.Group{Clip: frame.Rect{W: 2, H: 2}.Path(), Items: []frame.Item{&frame.Image{Picture: hidden, Box: square}}},
		))
	}
	if got, want := fmt.Sprint(large.asked, small.asked, hidden.asked), "[(120,80)] [(20,20)] []"; got != want {
		t.Errorf("decoded %s, want %s", got, want)
	}
}

func TestFaultsFailTheDrawing(t *testing.T) {
	damaged, nan := errors.New("damaged"), math.NaN()
	for name, c := range map[string]struct {
		item frame.Item
		want error
	}{
		"picture":   {&frame.Image{Picture: &swatch{side: 9, err: damaged}, Box: square}, damaged},
		"point":     {filled(frame.Polygon(at(1, 1), at(nan, 9), at(9, 9)), red), errNotANumber},
		"infinity":  {filled(frame.Polygon(at(1, 1), at(math.Inf(1), 9), at(9, 9)), red), errNotANumber},
		"transform": {group(frame.Scale(nan, 1), run(9, 0, 0, red)), errNotANumber},
	} {
		if img, err := Draw(group(frame.Matrix{}, c.item), canvas); img != nil || !errors.Is(err, c.want) {
			t.Errorf("%s: got error %v, want %v", name, err, c.want)
		}
	}
}

func TestCacheKeepsWhatIsUsedWithinItsLimit(t *testing.T) {
	c := cache[int, int]{limit: 100}
	c.put(-1, 0, 51)
	for i := range 1000 {
		c.put(i, i, 10)
		if _, kept := c.get(0); !kept || len(c.young)+len(c.old) > 10 {
			t.Fatalf("after %d values: first kept %v, %d held", i+1, kept, len(c.young)+len(c.old))
		}
		if _, kept := c.get(-1); kept {
			t.Fatal("an outsize value was kept")
		}
	}
}
