package svg

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/pdf"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

// Every feature file is 240 by 160 pixels, and is compared at twice that. Two renderings agree if
// no more than maxStrays of their 153,600 pixels lie over maxLevels (of 255) outside the colours
// that the other has within one pixel, which forgives only the smoothing of edges.
const (
	width, height = 480, 320
	maxLevels     = 12
	maxStrays     = 40
)

func featureFiles(t testing.TB) map[string][]byte {
	t.Helper()
	names, err := filepath.Glob("testdata/*.svg")
	if err != nil || len(names) == 0 {
		t.Fatal("no feature files", err)
	}
	files := map[string][]byte{}
	for _, name := range names {
		if files[name], err = os.ReadFile(name); err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func TestFeatureFilesMatchRsvgAndNoShapeCouldGoUnnoticed(t *testing.T) {
	for name, data := range featureFiles(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			reference, err := png.Decode(bytes.NewReader(pdftest.Run(t, "rsvg-convert", "-z", "2", "-b", "white", name)))
			if err != nil {
				t.Fatal(err)
			}
			drawing := mustRead(t, string(data))
			if size := drawing.Size; math.Abs(size.X-width*pixel/2) > 1e-3 || math.Abs(size.Y-height*pixel/2) > 1e-3 {
				t.Fatalf("the size is %v mm", size)
			}
			// One tall page holds the drawing, and under it a copy without each of its shapes.
			variants := []*frame.Group{drawing.Content}
			for _, shape := range shapesOf(drawing.Content) {
				variants = append(variants, without(drawing.Content, shape))
			}
			page := frame.Page{Size: frame.Vec{X: drawing.Size.X, Y: height * pixel * float64(len(variants)) / 2}, Content: &frame.Group{}}
			for i, variant := range variants {
				page.Content.Items = append(page.Content.Items,
					&frame.Group{Transform: frame.Translate(0, float64(i)*height*pixel/2), Items: []frame.Item{variant}})
			}
			rendered, want := pdftest.Render(t, written(t, page), 0, 192), tile(reference, 0)
			got := tile(rendered, 0)
			n := strays(got, want) + strays(want, got)
			if t.Logf("%d stray pixels, %d shapes", n, len(variants)-1); n > maxStrays {
				t.Errorf("%d pixels differ from rsvg-convert's", n)
			}
			for i := 1; i < len(variants); i++ {
				if got := tile(rendered, i); strays(got, want)+strays(want, got) <= maxStrays {
					t.Errorf("the comparison passes without shape %d", i)
				}
			}
		})
	}
}

func written(t testing.TB, page frame.Page) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := pdf.Write(context.Background(), &file, pdf.Document{Pages: []frame.Page{page}}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func without(g *frame.Group, shape *frame.Shape) *frame.Group {
	rest := *g
	rest.Items = nil
	for _, item := range g.Items {
		if inner, ok := item.(*frame.Group); ok {
			rest.Items = append(rest.Items, without(inner, shape))
		} else if item != frame.Item(shape) {
			rest.Items = append(rest.Items, item)
		}
	}
	return &rest
}

func tile(page image.Image, row int) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(out, out.Rect, page, image.Pt(0, row*height), draw.Src)
	return out
}

// strays counts the pixels of a that b does not explain. It leaves out the page's outermost ones.
func strays(a, b *image.RGBA) int {
	count := 0
	for y := 1; y < height-1; y++ {
		for x := 1; x < width-1; x++ {
			for i := a.PixOffset(x, y); i%4 < 3; i++ {
				level, low, high := int(a.Pix[i]), int(b.Pix[i]), int(b.Pix[i])
				for n := 0; n < 9 && (level < low-maxLevels || level > high+maxLevels); n++ {
					near := int(b.Pix[i+(n/3-1)*b.Stride+(n%3-1)*4])
					low, high = min(low, near), max(high, near)
				}
				if level < low-maxLevels || level > high+maxLevels {
					count++
					break
				}
			}
		}
	}
	return count
}

// In the first three rsvg-convert 2.54 departs from the standard. In the last, poppler smooths an
// edge that it leaves hard. Each is judged by points, given across the middle of the drawing.
func TestWhereRsvgIsNoGuide(t *testing.T) {
	const sheet = `<rect width="100" height="100" `
	for name, c := range map[string]struct {
		content      string
		inked, blank []float64
	}{
		"clip shapes that wind opposite ways unite": {
			`<clipPath id="a"><path d="M10 0h40v99H10z"/><path d="M30 0v99h40V0z"/></clipPath>` + sheet + `clip-path="url(#a)"/>`,
			[]float64{20, 40, 60}, []float64{5, 75},
		},
		"a clip path and its shapes have clips of their own": {
			`<clipPath id="a"><rect width="60" height="99"/></clipPath><clipPath id="b"><rect x="30" width="70" height="99"/></clipPath>` +
				`<clipPath id="c" clip-path="url(#a)">` + sheet + `clip-path="url(#b)"/></clipPath>` + sheet + `clip-path="url(#c)"/>`,
			[]float64{32, 58}, []float64{28, 62},
		},
		"a symbol is clipped to its box": {
			`<symbol id="a" viewBox="0 0 2 2"><circle cx="1" cy="1" r="9"/></symbol><use href="#a" x="30" y="30" width="40" height="40"/>`,
			[]float64{32, 68}, []float64{28, 72},
		},
		"two stops at one offset make an edge": {
			`<linearGradient id="a"><stop offset=".5"/><stop offset=".5" stop-color="#fff"/></linearGradient>` + sheet + `fill="url(#a)"/>`,
			[]float64{1, 49}, []float64{51, 99},
		},
	} {
		drawing := mustRead(t, file(c.content))
		page := pdftest.Render(t, written(t, frame.Page{Size: drawing.Size, Content: drawing.Content}), 0, 192)
		for want, places := range map[uint8][]float64{0: c.inked, 255: c.blank} {
			for _, x := range places {
				if got := pdftest.ColorAt(page, 192, x*pixel, 50*pixel); got.G != want {
					t.Errorf("%s: at %v is %v", name, x, got)
				}
			}
		}
	}
}
