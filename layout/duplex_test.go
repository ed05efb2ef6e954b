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

const (
	testDPI    = 127
	mmPerPixel = 25.4 / testDPI
)

var white = color.RGBA{255, 255, 255, 255}

// Each card has a head spot and a foot spot in colours of its own, off both of its axes. The back
// has them at the other side, so they coincide only if it is upright behind its own front.
func spotColors(card int) [2]color.RGBA {
	return [2]color.RGBA{{255, 0, uint8(16 * card), 255}, {0, 255, uint8(16 * card), 255}}
}

func hasBack(card int) bool { return card%4 != 1 }

func spottedDeck(size string, width, height float64, count int) string {
	var deck strings.Builder
	fmt.Fprintf(&deck, "title: Spots\nsize: %s\nsets:\n  all:\n    front: front\n    back: back\n    cards:\n", size)
	for card := range count {
		back, spots := "back", spotColors(card)
		if !hasBack(card) {
			back = "none"
		}
		fmt.Fprintf(&deck, "      c%d: {back: %s, head: '#ff00%02x', foot: '#00ff%02x'}\n", card, back, spots[0].B, spots[1].B)
	}
	const side = `  %s:
    background: '#404040'
    layers:
      - {at: [%.2fmm, %.2fmm], width: 4mm, height: 4mm, background: $head}
      - {at: [%.2fmm, %.2fmm], width: 4mm, height: 4mm, background: $foot}
`
	deck.WriteString("templates:\n")
	fmt.Fprintf(&deck, side, "front", 0.3*width-2, 0.25*height-2, 0.6*width-2, 0.7*height-2)
	fmt.Fprintf(&deck, side, "back", 0.7*width-2, 0.25*height-2, 0.4*width-2, 0.7*height-2)
	return deck.String()
}

type point struct{ x, y float64 }

// spotsOn returns the centre of each spot on a page, in millimetres.
func spotsOn(page image.Image) map[color.RGBA]point {
	pixels := map[color.RGBA][]point{}
	area, samples := page.Bounds(), page.(*image.RGBA)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := samples.RGBAAt(x, y); c.R == 255 && c.G == 0 || c.R == 0 && c.G == 255 {
				pixels[c] = append(pixels[c], point{float64(x) + 0.5, float64(y) + 0.5})
			}
		}
	}
	centers := map[color.RGBA]point{}
	for c, all := range pixels {
		var sum point
		for _, p := range all {
			sum = point{sum.x + p.x, sum.y + p.y}
		}
		scale := mmPerPixel / float64(len(all))
		centers[c] = point{sum.x * scale, sum.y * scale}
	}
	return centers
}

func TestEachBackIsPrintedBehindItsFront(t *testing.T) {
	for _, deck := range []struct {
		size          string
		width, height float64
		cards, sheets int
		turned        bool
	}{
		{"standard", 63, 88, 13, 2, false},
		{"mini", 44.45, 63.5, 8, 1, true},
		{"30mm round", 30, 30, 9, 1, false},
	} {
		document := compose(t, spottedDeck(deck.size, deck.width, deck.height, deck.cards))
		for paper, extent := range map[string]point{"a4": {210, 297}, "letter": {215.9, 279.4}} {
			for sides, turnOver := range map[layout.Sides]func(point) point{
				layout.LongEdge:  func(p point) point { return point{extent.x - p.x, p.y} },
				layout.ShortEdge: func(p point) point { return point{p.x, extent.y - p.y} },
			} {
				t.Run(fmt.Sprint(deck.size, " ", paper, " ", sides), func(t *testing.T) {
					t.Parallel()
					file := pdfOf(t, sheetsOf(t, document, layout.SheetOptions{Paper: paperOf(t, paper), Sides: sides}))
					if pages := pdftest.Pages(t, file); pages != 2*deck.sheets {
						t.Fatalf("got %d pages for %d sheets", pages, deck.sheets)
					}
					found := 0
					for sheet := range deck.sheets {
						front, back := pdftest.Render(t, file, 2*sheet, testDPI), pdftest.Render(t, file, 2*sheet+1, testDPI)
						found += checkSheet(t, front, back, turnOver, deck.cards, deck.turned)
					}
					if found != deck.cards {
						t.Errorf("found %d of %d cards", found, deck.cards)
					}
				})
			}
		}
	}
}

// checkSheet holds a sheet to the light, and returns how many cards are on it.
func checkSheet(t *testing.T, front, back image.Image, turnOver func(point) point, cards int, turned bool) int {
	t.Helper()
	inFront, behind, found := spotsOn(front), spotsOn(back), 0
	for card := range cards {
		spots := spotColors(card)
		head, ok := inFront[spots[0]]
		if !ok {
			continue
		}
		found++
		if foot := inFront[spots[1]]; turned != (math.Abs(foot.x-head.x) > math.Abs(foot.y-head.y)) {
			t.Errorf("card %d runs from %v to %v; want turned to be %v", card, head, foot, turned)
		}
		for _, spot := range spots {
			want := turnOver(inFront[spot])
			got, printed := behind[spot]
			if !hasBack(card) {
				if printed || pdftest.ColorAt(back, testDPI, want.x, want.y) != white {
					t.Errorf("card %d has no back, but there is ink behind it", card)
				}
			} else if off := math.Hypot(got.x-want.x, got.y-want.y); off > 0.3 {
				t.Errorf("the back of card %d is %.2f mm off", card, off)
			}
		}
	}
	return found
}
