package export

import (
	"fmt"
	"io"
	"math"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// The limits of an export, which lie within those of layout.
const (
	DefaultDPI = 300
	MinDPI     = 10
	MaxDPI     = 1200
	MaxBleed   = 10 // mm
	maxPixels  = 64_000_000
	maxLength  = 65_535 // pixels
)

const mmPerInch = 25.4

// PNG exports each face as a picture of its own size. A round token is transparent outside its circle.
type PNG struct {
	DPI   float64 // from MinDPI to MaxDPI
	Bleed float64 // mm beyond the trim on every side, up to MaxBleed
}

func (f PNG) plan(p *Plan, all, chosen []set) {
	for _, s := range chosen {
		width, height := (s.Size().Width+2*f.Bleed)/mmPerInch, (s.Size().Height+2*f.Bleed)/mmPerInch
		if most := math.Floor(min(math.Sqrt(maxPixels/(width*height)), maxLength/max(width, height))); f.DPI > most {
			p.refuse(s, "too-many-pixels",
				fmt.Sprintf("at %g dpi a card of the set %q would pass the limit of %d million pixels, or %d along a side", f.DPI, s.ID(), maxPixels/1_000_000, maxLength),
				fmt.Sprintf("use --dpi %g or less", most))
		}
	}
	planFaces(p, all, chosen, false, func(s set, face *layout.View, _ bool) File {
		size := s.Size()
		return File{pixels: f.pixels(size), Write: func(w io.Writer) error {
			return face.WritePNG(w, layout.ImageOptions{DPI: f.DPI, Bleed: f.Bleed, Cutout: true})
		}}
	})
}

func (f PNG) pixels(size cards.Size) int {
	return dots(size.Width+2*f.Bleed, f.DPI) * dots(size.Height+2*f.Bleed, f.DPI)
}

// dots converts millimetres to whole pixels.
func dots(mm, dpi float64) int { return max(1, int(math.Round(mm*dpi/mmPerInch))) }
