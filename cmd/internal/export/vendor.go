package export

import (
	"fmt"
	"image"
	"io"
	"math"
	"slices"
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
	Name string
	// Batch names the files for the service's batch upload.
	Batch    bool
	batcher  batcher
	products []product
}

// A product is a size, as a deck spells it, and its canvas, in pixels with bleed.
type product struct {
	size          string
	width, height int
}

// The figures come from third parties' templates.
var (
	MakePlayingCards = Vendor{Name: "MakePlayingCards", batcher: numbered, products: []product{
		{"poker", 822, 1122}, {"bridge", 747, 1122}, {"tarot", 897, 1497}, {"standard", 816, 1110},
		{"mini", 597, 822}, {"2x3.5in", 672, 1122}, {"3.5x5.75in", 1122, 1797},
	}}
	TheGameCrafter = Vendor{Name: "The Game Crafter", batcher: counted, products: []product{
		{"poker", 825, 1125}, {"bridge", 750, 1125}, {"tarot", 900, 1500}, {"standard", 825, 1125},
		{"mini", 600, 825}, {"56x87mm", 750, 1125}, {"2x3.5in", 675, 1125}, {"1.75x3.5in", 600, 1125},
		{"3.5x5.5in", 1125, 1725}, {"1.25x1.75in", 450, 600},
		{"square", 1125, 1125}, {"2.5x2.5in", 825, 825}, {"70x70mm", 900, 900}, {"3.5in round", 1125, 1125},
		{"0.5x0.5in", 225, 225}, {"0.75x0.75in", 300, 300}, {"1x1in", 375, 375},
		{"0.5in round", 225, 225}, {"0.75in round", 300, 300}, {"1in round", 375, 375},
		{"3.25in hex landscape", 1200, 1050}, {"1.75in hex landscape", 675, 600},
	}}
)

// Sizes lists the sizes on offer, with the lengths of those that have a name.
func (v Vendor) Sizes() string {
	var sizes []string
	for _, product := range v.products {
		size := product.size
		if slices.Contains(cards.SizeNames(), size) {
			size += fmt.Sprintf(" (%s)", product.trim())
		}
		sizes = append(sizes, size)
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

func (p product) shape() shape {
	switch {
	case strings.Contains(p.size, "hex"):
		return hexagon
	case p.trim().Round:
		return circle
	}
	return rectangle
}

// product finds a set's product, whichever way up either lies.
func (v Vendor) product(s set) (product, bool) {
	size := s.Size()
	for _, product := range v.products {
		trim := product.trim()
		short, long := min(size.Width, size.Height)-min(trim.Width, trim.Height), max(size.Width, size.Height)-max(trim.Width, trim.Height)
		if s.shape() == product.shape() && math.Abs(short) <= sizeTolerance && math.Abs(long) <= sizeTolerance {
			return product, true
		}
	}
	return product{}, false
}

func (v Vendor) plan(p *Plan, all, chosen []set) {
	p.refuseSizes(chosen, func(s set) bool { _, offered := v.product(s); return offered }, v.Name, "change size: to one of "+v.Sizes())
	if v.Batch {
		planBatch(p, all, chosen, v.batcher, v.paint)
	} else {
		planFaces(p, all, chosen, true, v.paint)
	}
}

func (v Vendor) paint(s set, face *layout.View, isBack bool) File {
	product, _ := v.product(s)
	width, height := product.width, product.height
	return File{pixels: 2 * width * height, Write: func(w io.Writer) error {
		switch {
		case face == nil:
			return writePNG(w, white(width, height), vendorDPI)
		case (s.Size().Width-s.Size().Height > sizeTolerance) == (width > height):
			return face.WritePNG(w, layout.ImageOptions{DPI: vendorDPI, Width: width, Height: height})
		}
		sideways, err := face.Image(layout.ImageOptions{DPI: vendorDPI, Width: height, Height: width})
		if err != nil {
			return err
		}
		// Opposite turns put both tops on one edge of the card, so that turned over like a page it
		// shows its back upright.
		return writePNG(w, turned(sideways, !isBack), vendorDPI)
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
