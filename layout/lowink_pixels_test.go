package layout_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// inkPixels is how many pixels make a millimetre.
const inkPixels = 8

// inkScene is a card of 70 by 30 mm with some layers. It may show flat.png and flat.svg, which are
// squares of the colour art.
type inkScene struct {
	ground, art color.RGBA
	layers      []string
}

func cssOf(c color.RGBA) string { return fmt.Sprintf(`"#%02x%02x%02x"`, c.R, c.G, c.B) }

func (s inkScene) with(layers ...string) inkScene {
	s.layers = append(s.layers[:len(s.layers):len(s.layers)], layers...)
	return s
}

func (s inkScene) String() string {
	return fmt.Sprintf("{background: %s, padding: 0, layers: [%s]} # art %s", cssOf(s.ground), strings.Join(s.layers, ",\n  "), cssOf(s.art))
}

// render draws the scene as a front or as a back.
func (s inkScene) render(t *testing.T, lowInk, back bool) *image.RGBA {
	t.Helper()
	square, file := image.NewRGBA(image.Rect(0, 0, 8, 8)), new(bytes.Buffer)
	draw.Draw(square, square.Rect, image.NewUniform(s.art), image.Point{}, draw.Src)
	if err := png.Encode(file, square); err != nil {
		t.Fatal(err)
	}
	deck, problems := cards.LoadFS(fstest.MapFS{
		"game.yaml": {Data: fmt.Appendf(nil, "size: 70x30mm\nsets: {s: {front: f, back: f, cards: {a: {}}}}\ntemplates:\n f: %s", s)},
		"flat.png":  {Data: file.Bytes()},
		"flat.svg":  {Data: fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill=%s/></svg>`, cssOf(s.art))},
	}, "game.yaml", cards.Options{})
	if deck == nil {
		t.Fatal(problems)
	}
	edition, err := deck.Edition("")
	if err != nil {
		t.Fatal(err)
	}
	view, other := layout.Compose(edition, layout.Options{LowInk: lowInk}).Faces(edition.Sets()[0].Cards()[0])
	if back {
		view = other
	}
	pixels, err := view.Image(layout.ImageOptions{DPI: inkPixels * 25.4})
	if err != nil {
		t.Fatal(err, s)
	}
	return pixels
}

func inkContrast(a, b color.RGBA) float64 {
	light := func(c color.RGBA) float64 {
		linear := func(v uint8) float64 {
			if v <= 10 {
				return float64(v) / 255 / 12.92
			}
			return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(light(a)/light(b), light(b)/light(a))
}

// inkColor returns a colour that has a contrast with another.
func inkColor(random *rand.Rand, against color.RGBA, least float64) color.RGBA {
	for {
		level := func() uint8 { return uint8(51 * random.IntN(6)) }
		c := color.RGBA{level(), level(), level(), 255}
		if random.IntN(3) == 0 {
			c.G, c.B = c.R, c.R
		}
		if inkContrast(c, against) >= least {
			return c
		}
	}
}

// darknessIn is the mean darkness of a square, from 0 to 1, as a black and white printer shows it.
func darknessIn(pixels *image.RGBA, left, top, side int) float64 {
	sum := 0.0
	for y := top * inkPixels; y < (top+side)*inkPixels; y++ {
		for x := left * inkPixels; x < (left+side)*inkPixels; x++ {
			sum += 1 - float64(color.GrayModel.Convert(pixels.At(x, y)).(color.Gray).Y)/255
		}
	}
	return sum / float64(side*side*inkPixels*inkPixels)
}

func TestLowInkKeepsLetteringLegible(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	carriers := []string{"icon: hearts, color: %s", "icon: round-star, color: %s", "shape: ellipse, background: %s", "background: %s",
		"image: flat.png, color: %s", "image: flat.svg, color: %s"}
	letterings := []string{"text: '7', size: 16pt, bold: true, align: center, valign: middle", "icon: plain-circle, padding: 2mm",
		"text: '7<plain-circle>', size: 9pt, bold: true, align: center, valign: middle"}
	for i := range 150 {
		scene := inkScene{ground: inkColor(random, color.RGBA{}, 1), art: inkColor(random, color.RGBA{}, 1)}
		side := []int{8, 12, 13, 20}[random.IntN(4)]
		// Some lettering lies half off what carries it.
		left := 35 - side/2 + random.IntN(2)*side/2
		scene = scene.with(fmt.Sprintf("{at: [%d, %d], width: %d, height: %[3]d, "+carriers[i%len(carriers)]+"}", left, 15-side/2, side, cssOf(scene.art)))
		lettering := letterings[random.IntN(len(letterings))]
		layer := func(offset float64, c color.RGBA) string {
			return fmt.Sprintf("{at: [%g, %g], width: 8, height: 8, %s, color: %s}", 31+offset, 11+offset, lettering, cssOf(c))
		}
		own, back := inkColor(random, scene.art, 3.5), i%5 == 0
		whole := scene.with(layer(0, own))
		if i%4 == 0 {
			whole = scene.with(layer(0.3, inkColor(random, own, 3.5)), layer(0, own))
		}
		// The lettering alone says which pixels are its own, and the rest lie round it.
		mask := inkScene{ground: color.RGBA{255, 255, 255, 255}}.with(layer(0, color.RGBA{})).render(t, false, false)
		before, after := whole.render(t, false, back), whole.render(t, true, back)
		edges, had, kept := 0, 0, 0
		for y := 11 * inkPixels; y < 19*inkPixels; y++ {
			for x := 31 * inkPixels; x < 39*inkPixels; x++ {
				for _, d := range []image.Point{{3, 0}, {-3, 0}, {0, 3}, {0, -3}} {
					if mask.RGBAAt(x, y).G != 0 || mask.RGBAAt(x+d.X, y+d.Y).G != 255 {
						continue
					}
					edges++
					if inkContrast(before.RGBAAt(x, y), before.RGBAAt(x+d.X, y+d.Y)) >= 3 {
						had++
						if inkContrast(after.RGBAAt(x, y), after.RGBAAt(x+d.X, y+d.Y)) >= 3 {
							kept++
						}
					}
				}
			}
		}
		// An outline may cross the lettering, and what had contrast only at a tip was never legible.
		if had >= edges/4 && kept < had*85/100 {
			t.Errorf("%d of %d edges stay legible in %s", kept, had, whole)
		}
	}
}

func TestLowInkKeepsFullAndEmptyPipsApart(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	figures := []string{"icon: hearts, color: %s", "icon: round-star, color: %s", "shape: ellipse, background: %s", "shape: diamond, background: %s",
		"background: %s", "shape: ellipse, border: 0.3, border-color: gray, background: %s"}
	for i := range 200 {
		scene := inkScene{ground: inkColor(random, color.RGBA{}, 1)}
		behind := scene.ground
		if i%7 < 2 {
			scene.art = inkColor(random, color.RGBA{}, 1)
			behind = scene.art
			scene = scene.with("{at: [3, 3], width: 64, height: 24, fit: stretch, image: flat." + []string{"png", "svg"}[i%7] + "}")
		}
		bright, figure, side := inkColor(random, behind, 3.5), figures[i%len(figures)], []int{3, 7, 13, 18}[random.IntN(4)]
		pip := func(n int, c color.RGBA, opacity float64) string {
			return fmt.Sprintf("{at: [%d, 6], width: %d, height: %[2]d, opacity: %g, "+figure+"}", 5+20*n, side, opacity, cssOf(c))
		}
		share := 0.2 + 0.3*random.Float64()
		mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-share) + float64(b)*share) }
		dim, opacity := color.RGBA{mix(behind.R, bright.R), mix(behind.G, bright.G), mix(behind.B, bright.B), 255}, 1.0
		if random.IntN(2) == 0 {
			dim, opacity = bright, share
		}
		if random.IntN(2) == 0 {
			scene = scene.with(pip(0, dim, opacity), pip(1, dim, opacity))
		}
		bare := scene
		bare.layers = scene.layers[:len(scene.layers)%2]
		scene = scene.with(pip(2, dim, opacity), pip(0, bright, 1), pip(1, bright, 1))
		pixels := scene.render(t, true, i%3 == 0)
		first, second, last := darknessIn(pixels, 5, 6, side), darknessIn(pixels, 25, 6, side), darknessIn(pixels, 45, 6, side)
		if math.Abs(first-second) > 0.01 || first < last+0.05 {
			t.Errorf("the pips have %.2f, %.2f and %.2f of ink in %s", first, second, last, scene)
		}
		ground, marked := bare.render(t, true, i%3 == 0), 0
		for y := 5 * inkPixels; y < 25*inkPixels; y++ {
			for x := 44 * inkPixels; x < 64*inkPixels; x++ {
				if inkContrast(pixels.RGBAAt(x, y), ground.RGBAAt(x, y)) > 1.2 {
					marked++
				}
			}
		}
		if marked < side*inkPixels {
			t.Errorf("the empty pip is lost in %s", scene)
		}
	}
}

func TestLowInkTellsAllFullFromAllEmpty(t *testing.T) {
	for _, row := range []string{
		"{row: [{icon: hearts, repeat: 3, width: 7, color: %s}]}",
		"{row: [{icon: hearts, repeat: 3, width: 16, color: %s}]}",
		"{row: [{shape: ellipse, repeat: 3, width: 16, height: 16, background: %s}]}",
		"{icon: hearts, width: 7, color: %s}",
		"{text: '<hearts><hearts>', size: 20pt, color: %s}",
		"{text: ●●●, size: 20pt, color: %s}",
	} {
		ink := func(shade string) float64 {
			scene := inkScene{ground: color.RGBA{0x22, 0x22, 0x33, 255}}.with("{at: [5, 5], column: [" + fmt.Sprintf(row, shade) + "]}")
			return darknessIn(scene.render(t, true, false), 5, 5, 16)
		}
		if full, empty := ink("white"), ink(`"#445"`); empty == 0 || full < 2*empty {
			t.Errorf("%s has %.3f of ink when full, and %.3f when empty", row, full, empty)
		}
	}
}
