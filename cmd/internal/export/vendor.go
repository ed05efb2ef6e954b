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

func (v Vendor) product(size cards.Size) (product, bool) {
	short, long := min(size.Width, size.Height), max(size.Width, size.Height)
	for _, product := range v.products {
		if trim := product.trim(); size.Round == trim.Round && math.Abs(trim.Width-short) <= sizeTolerance && math.Abs(trim.Height-long) <= sizeTolerance {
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
	if v.Batch {
		planBatch(p, all, chosen, v.batcher, v.paint)
	} else {
		planFaces(p, all, chosen, true, v.paint)
	}
}

func (v Vendor) paint(size cards.Size, face *layout.View, isBack bool) File {
	product, _ := v.product(size)
	width, height := product.width, product.height
	return File{pixels: 2 * width * height, Write: func(w io.Writer) error {
		switch {
		case face == nil:
			return writePNG(w, white(width, height), vendorDPI)
		case (size.Width > size.Height) == (width > height):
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
