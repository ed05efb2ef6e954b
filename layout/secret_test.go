package layout_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func secretDeck(back string, cards ...string) string {
	return fmt.Sprintf(`title: Secrets
sets:
  open: {front: face, cards: [{name: Board}]}
  roles:
    secret: true
    front: face
    back: hidden
    cards: [%s]
templates:
  face: {padding: 5mm, text: $name}
  hidden: %s
`, strings.Join(cards, ", "), back)
}

const (
	flatBack    = "{background: '#102050', padding: 6mm, text: Role, color: '#ffffff'}"
	stripedBack = "{background: '#102050', layers: [{at: [0mm, 20mm], width: 30mm, height: 5mm, background: '#ffcc00'}]}"
)

func TestSecretBacksMustLookAlike(t *testing.T) {
	const tinted = "{background: $tint}"
	red, blue := "tint: '#aa0000'}", "tint: '#0000aa'}"
	for name, c := range map[string]struct {
		cards []string
		odd   string
	}{
		"alike, though drawn apart": {[]string{"{name: a, " + red, "{name: b, tint: '#AA0000'}"}, ""},
		"the first differs":         {[]string{"{name: a, " + blue, "{name: b, " + red, "{name: c, " + red}, "roles/a"},
		"copies count":              {[]string{"{name: a, " + blue, "{name: b, copies: 3, " + red}, "roles/a"},
		"one has no back":           {[]string{"{name: a, " + red, "{name: b, back: none, " + red, "{name: c, " + red}, "roles/b"},
	} {
		t.Run(name, func(t *testing.T) {
			problems := layout.Compose(editionOf(t, secretDeck(tinted, c.cards...)), layout.Options{Draft: true}).Problems()
			if c.odd == "" {
				wantProblems(t, problems)
				return
			}
			wantProblems(t, problems, "error secret-back-differs "+c.odd)
			if p := problems[0]; p.File != "game.yaml" || p.Line != 8 || p.Language != "en" || !strings.Contains(p.Message, c.odd) {
				t.Errorf("got %+v", p)
			}
		})
	}
}

func TestWarningWhereDriftWouldMarkSecretCards(t *testing.T) {
	for name, c := range map[string]struct {
		back       string
		options    layout.SheetOptions
		code, hint string
	}{
		"flat edge":              {flatBack, layout.SheetOptions{}, "", ""},
		"striped edge":           {stripedBack, layout.SheetOptions{}, "secret-back-edge", "--gap 4"},
		"gap too small":          {stripedBack, layout.SheetOptions{Gap: new(3.0)}, "secret-back-edge", "--gap 4"},
		"gap as suggested":       {stripedBack, layout.SheetOptions{Gap: new(4.0)}, "", ""},
		"thin bleed":             {flatBack, layout.SheetOptions{Bleed: new(1.0)}, "secret-thin-bleed", "--bleed 2"},
		"paper ends too soon":    {flatBack, layout.SheetOptions{Paper: paperOf(t, "191x297mm"), Margin: new(0.0)}, "secret-thin-bleed", "--margin"},
		"folded stripes":         {stripedBack, layout.SheetOptions{Sides: layout.Fold}, "secret-back-edge", "--gap 4"},
		"stripes for sleeves":    {stripedBack, layout.SheetOptions{Sides: layout.Sleeves}, "secret-back-edge", "--gap 4"},
		"stripes by hand":        {stripedBack, layout.SheetOptions{Sides: layout.Manual}, "secret-back-edge", "--gap 4"},
		"stripes left out":       {stripedBack, layout.SheetOptions{Sides: layout.Fronts}, "", ""},
		"offset takes the bleed": {flatBack, layout.SheetOptions{BackOffset: layout.Offset{X: -9}}, "secret-thin-bleed", "offset"},
		"white needs none":       {"{padding: 6mm, text: Role}", layout.SheetOptions{Bleed: new(0.0)}, "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			problems := sheetsOf(t, compose(t, secretDeck(c.back, "{name: a, copies: 5}")), c.options).Problems()
			if c.code == "" {
				wantProblems(t, problems)
				return
			}
			wantProblems(t, problems, "warning "+c.code)
			if !strings.Contains(problems[0].Hint, c.hint) {
				t.Errorf("the hint %q lacks %q", problems[0].Hint, c.hint)
			}
		})
	}
}

// barsOn finds the magenta bars on a page, as rectangles of pixels.
func barsOn(page image.Image) []image.Rectangle {
	var bars []image.Rectangle
	pixels := page.(*image.RGBA)
	for y := range page.Bounds().Dy() {
	row:
		for x := range page.Bounds().Dx() {
			if pixels.RGBAAt(x, y) != (color.RGBA{255, 0, 255, 255}) {
				continue
			}
			pixel := image.Rect(x, y, x+1, y+1)
			for i, bar := range bars {
				if bar.Inset(-1).Overlaps(pixel) {
					bars[i] = bar.Union(pixel)
					continue row
				}
			}
			bars = append(bars, pixel)
		}
	}
	return bars
}

// Five cards leave a notch in the grid, so their edges meet neighbours, margins and an empty slot.
// A bar down the middle of each back shows where it lies, and which way.
func TestSecretBacksLookAlikeAfterABadCut(t *testing.T) {
	const deck = `title: Secrets
size: %s
sets:
  open: {front: face, back: face, cards: [{name: Board}]}
  roles: {secret: true, front: face, back: hidden, cards: [{name: Spy, copies: 5}]}
templates:
  face: {background: '#cc0000'}
  hidden:
    background: '#%02x%02x%02x'
    layers: [{at: [%gmm, %gmm], width: 4mm, height: 8mm, background: '#ff00ff'}]
`
	navy := color.RGBA{0x10, 0x20, 0x50, 255}
	for name, c := range map[string]struct {
		size          string
		width, height float64
		ground        color.RGBA
		options       layout.SheetOptions
	}{
		"long edge":  {"standard", 63, 88, navy, layout.SheetOptions{}},
		"short edge": {"standard", 63, 88, navy, layout.SheetOptions{Sides: layout.ShortEdge, BackOffset: layout.Offset{X: 2, Y: -2}}},
		"manual":     {"standard", 63, 88, navy, layout.SheetOptions{Sides: layout.Manual, TurnBacks: true}},
		"fold":       {"standard", 63, 88, navy, layout.SheetOptions{Sides: layout.Fold}},
		"sleeves":    {"standard", 63, 88, navy, layout.SheetOptions{Sides: layout.Sleeves}},
		// Here the marks and the margin line would come closest.
		"fold, no bleed":       {"64x99mm", 64, 99, white, layout.SheetOptions{Sides: layout.Fold, Bleed: new(0.0)}},
		"sleeves, no bleed":    {"standard", 63, 88, white, layout.SheetOptions{Sides: layout.Sleeves, Bleed: new(0.0)}},
		"sleeves, thin margin": {"poker", 63.5, 88.9, navy, layout.SheetOptions{Sides: layout.Sleeves, Paper: paperOf(t, "letter")}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			yaml := fmt.Sprintf(deck, c.size, c.ground.R, c.ground.G, c.ground.B, c.width/2-2, c.height/2-4)
			sheets := sheetsOf(t, compose(t, yaml), c.options)
			wantProblems(t, sheets.Problems())
			file, found := pdfOf(t, sheets), 0
			for number := 1; number < sheets.Pages(); number++ {
				page := pdftest.Render(t, file, number, testDPI)
				for _, bar := range barsOn(page) {
					found++
					center := point{float64(bar.Min.X+bar.Max.X) * mmPerPixel / 2, float64(bar.Min.Y+bar.Max.Y) * mmPerPixel / 2}
					// The last pixel of the bleed is partly paper.
					reach := point{c.width/2 + 2 - 1.5*mmPerPixel, c.height/2 + 2 - 1.5*mmPerPixel}
					if bar.Dx() > bar.Dy() {
						reach = point{reach.y, reach.x}
					}
					for x := -reach.x; x < reach.x; x += mmPerPixel {
						for y := -reach.y; y < reach.y; y += mmPerPixel {
							if math.Abs(x) < 5 && math.Abs(y) < 5 {
								continue
							}
							if got := pdftest.ColorAt(page, testDPI, center.x+x, center.y+y); got != c.ground {
								t.Fatalf("page %d: the back at %v is %v at %.1f, %.1f from its centre", number, center, got, x, y)
							}
						}
					}
				}
			}
			if found != 5 {
				t.Errorf("found %d of 5 backs", found)
			}
		})
	}
}

// With the gap that its warning asks for, a back may be patterned right up to the cut. Each back is
// compared with the first, as far as a cut 2 mm off can reach.
func TestPatternedSecretBacksLookAlikeAfterABadCut(t *testing.T) {
	const deck = `title: Secrets
size: %s
sets:
  roles: {secret: true, front: face, back: hidden, cards: [{name: Spy, copies: 5}]}
templates:
  face: {background: '#cc0000'}
  hidden:
    background: 'radial-gradient(#4080c0, #102050)'
    tile: {width: 10mm, height: 10mm, shape: diamond, background: '#00000040'}
    layers: [{at: [28mm, 26mm], width: 4mm, height: 8mm, background: '#ff00ff'}]
`
	const (
		reach     = 30 + 2 - 1.5*mmPerPixel // the last pixel of the bleed is partly paper
		tolerance = 24                      // of 255, for edges that fall otherwise among the pixels
	)
	for _, size := range []string{"60x60mm", "60mm round"} {
		for _, sides := range []layout.Sides{layout.LongEdge, layout.ShortEdge, layout.Manual, layout.Fold, layout.Sleeves} {
			t.Run(size+" "+string(sides), func(t *testing.T) {
				t.Parallel()
				sheets := sheetsOf(t, compose(t, fmt.Sprintf(deck, size)), layout.SheetOptions{Sides: sides, Gap: new(4.0)})
				wantProblems(t, sheets.Problems())
				var backs [][]color.RGBA
				for file, number := pdfOf(t, sheets), 0; number < sheets.Pages(); number++ {
					page := pdftest.Render(t, file, number, testDPI).(*image.RGBA)
					for _, bar := range barsOn(page) {
						backs = append(backs, pixelsAround(page, bar.Min.Add(bar.Max).Div(2), reach, strings.HasSuffix(size, "round")))
					}
				}
				if len(backs) != 5 {
					t.Fatalf("found %d of 5 backs", len(backs))
				}
				for n, back := range backs {
					for i, got := range back {
						want := backs[0][i]
						if max(apart(got.R, want.R), apart(got.G, want.G), apart(got.B, want.B)) > tolerance {
							t.Fatalf("pixel %d of back %d is %v, and that of the first %v", i, n, got, want)
						}
					}
				}
			})
		}
	}
}

// pixelsAround returns the square or circle that reaches so many millimetres from a pixel.
func pixelsAround(page *image.RGBA, center image.Point, reach float64, round bool) (pixels []color.RGBA) {
	radius := int(reach / mmPerPixel)
	for y := -radius; y < radius; y++ {
		for x := -radius; x < radius; x++ {
			if !round || x*x+y*y < radius*radius {
				pixels = append(pixels, page.RGBAAt(center.X+x, center.Y+y))
			}
		}
	}
	return pixels
}

func apart(a, b uint8) uint8 { return max(a, b) - min(a, b) }
