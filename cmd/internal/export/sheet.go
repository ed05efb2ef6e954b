package export

import (
	"fmt"
	"image"
	"image/draw"
	"io"
	"math"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// What Tabletop Simulator accepts as a sheet.
const (
	maxColumns, maxRows = 10, 7
	minSlots            = 2    // along each side
	maxSide             = 4096 // pixels
)

// A grid is the layout of a sheet. Slots run left to right, then down.
type grid struct {
	columns, rows int
	width, height int // of a slot, in pixels
	dpi           float64
}

// largestGrid holds as many cards as a sheet can. It lowers dpi only for cards so large that two
// would not fit along a side.
func largestGrid(size cards.Size, dpi float64) grid {
	dpi = min(dpi, maxSide/minSlots*mmPerInch/max(size.Width, size.Height))
	width, height := dots(size.Width, dpi), dots(size.Height, dpi)
	return grid{min(maxColumns, maxSide/width), min(maxRows, maxSide/height), width, height, dpi}
}

// shrunk returns the grid within g that holds n cards with the fewest empty slots.
func (g grid) shrunk(n int) grid {
	best, least := g, math.MaxInt
	for rows := minSlots; rows <= g.rows; rows++ {
		if columns := max(minSlots, (n+rows-1)/rows); columns <= g.columns && columns*rows < least {
			best.columns, best.rows, least = columns, rows, columns*rows
		}
	}
	return best
}

// sheet plans a picture of faces on the grid; a nil face leaves its slot white. The name ends in a
// digest of the look, since Tabletop Simulator keeps what it once loaded from an address.
func (g grid) sheet(s set, role string, faces []*layout.View) File {
	looks := []string{fmt.Sprint(g)}
	for _, face := range faces {
		looks = append(looks, s.look(face))
	}
	return File{
		Name:   fmt.Sprintf("%s-%s-%s.png", part(s.ID()), role, digest(append(looks, s.ID())...)),
		pixels: (g.columns*g.rows + 1) * g.width * g.height,
		Write: func(w io.Writer) error {
			sheet := white(g.columns*g.width, g.rows*g.height)
			for i, face := range faces {
				if face == nil {
					continue
				}
				picture, err := face.Image(layout.ImageOptions{DPI: g.dpi, Width: g.width, Height: g.height})
				if err != nil {
					return err
				}
				slot := image.Rect(0, 0, g.width, g.height).Add(image.Pt(i%g.columns*g.width, i/g.columns*g.height))
				draw.Draw(sheet, slot, picture, picture.Rect.Min, draw.Src)
			}
			return writePNG(w, sheet, g.dpi)
		},
	}
}
