package export

import (
	"fmt"
	"image"
	"io"
	"math"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

const (
	vendorDPI = 300
	// sizeTolerance, in mm, lets 57x89mm pass for bridge and still tells standard from poker.
	sizeTolerance = 0.2
)

// A Vendor exports each face on the exact canvas that a print service asks for.
type Vendor struct {
	Name     string
	products []product
}

// A product is a named card size and its portrait canvas, in pixels with bleed.
type product struct {
	size          string
	width, height int
}

// The figures come from third parties' templates.
var (
	MakePlayingCards = Vendor{"MakePlayingCards", []product{{"poker", 822, 1122}, {"bridge", 747, 1122}, {"tarot", 897, 1497}, {"standard", 816, 1110}}}
	TheGameCrafter   = Vendor{"The Game Crafter", []product{{"poker", 825, 1125}, {"bridge", 750, 1125}, {"tarot", 900, 1500}}}
)

// Sizes lists the card sizes on offer.
func (v Vendor) Sizes() string {
	var sizes []string
	for _, product := range v.products {
		sizes = append(sizes, fmt.Sprintf("%s (%s)", product.size, product.trim()))
	}
	return strings.Join(sizes, ", ")
}

func (p product) trim() cards.Size {
	size, err := cards.ParseSize(p.size)
	if err != nil {
		panic(err) // the name is misspelt in this file
	}
	return size
}

func (v Vendor) product(size cards.Size) (product, bool) {
	short, long := min(size.Width, size.Height), max(size.Width, size.Height)
	for _, product := range v.products {
		if trim := product.trim(); !size.Round && math.Abs(trim.Width-short) <= sizeTolerance && math.Abs(trim.Height-long) <= sizeTolerance {
			return product, true
		}
	}
	return product{}, false
}

func (v Vendor) plan(p *Plan, all, chosen []set) {
	var suited []string
	for _, s := range chosen {
		if _, offered := v.product(s.Size()); offered {
			suited = append(suited, s.ID())
		}
	}
	hint := fmt.Sprintf("change size: to one of %s", v.Sizes())
	if len(suited) > 0 {
		hint += ", or export the other sets with --only " + strings.Join(suited, ",")
	}
	for _, s := range chosen {
		if _, offered := v.product(s.Size()); !offered {
			p.refuse(s, "size-not-offered", fmt.Sprintf("the set %q is %s, a size that pnpress cannot export for %s", s.ID(), s.Size(), v.Name), hint)
		}
	}
	planFaces(p, all, chosen, true, v.paint)
}

func (v Vendor) paint(size cards.Size, face *layout.View, isBack bool) File {
	product, _ := v.product(size)
	width, height := product.width, product.height
	return File{pixels: 2 * width * height, Write: func(w io.Writer) error {
		switch {
		case face == nil:
			return writePNG(w, white(width, height), vendorDPI)
		case size.Width < size.Height:
			return face.WritePNG(w, layout.ImageOptions{DPI: vendorDPI, Width: width, Height: height})
		}
		landscape, err := face.Image(layout.ImageOptions{DPI: vendorDPI, Width: height, Height: width})
		if err != nil {
			return err
		}
		// Opposite turns put both tops on one edge of the card, so that turned over like a page it
		// shows its back upright.
		return writePNG(w, turned(landscape, !isBack), vendorDPI)
	}}
}

// turned returns a picture turned by a quarter.
func turned(from *image.RGBA, clockwise bool) *image.RGBA {
	width, height := from.Rect.Dx(), from.Rect.Dy()
	to := image.NewRGBA(image.Rect(0, 0, height, width))
	for y := range height {
		for x := range width {
			pixel := from.RGBAAt(from.Rect.Min.X+x, from.Rect.Min.Y+y)
			if clockwise {
				to.SetRGBA(height-1-y, x, pixel)
			} else {
				to.SetRGBA(y, width-1-x, pixel)
			}
		}
	}
	return to
}
