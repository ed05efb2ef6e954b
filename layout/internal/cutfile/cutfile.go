// Package cutfile writes the outlines of a sheet's pieces for a cutting machine, as DXF and SVG.
package cutfile

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A Drawing is all that is cut out of one sheet, in millimetres from the paper's top left corner.
type Drawing struct {
	Paper frame.Vec
	// Outlines has one closed contour for each piece, and is not empty.
	Outlines []frame.Path
}

// Bounds is the rectangle around all the outlines.
func (d Drawing) Bounds() frame.Rect {
	box := d.Outlines[0].Bounds()
	for _, outline := range d.Outlines[1:] {
		box = box.Union(outline.Bounds())
	}
	return box
}

// SVG gives a picture of the paper's size with a path for each piece, and nothing else that a
// machine might cut.
func (d Drawing) SVG() string {
	var out strings.Builder
	fmt.Fprintf(&out, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%[1]smm" height="%[2]smm" viewBox="0 0 %[1]s %[2]s">
<g fill="none" stroke="#ff0000" stroke-width="0.1">
`, number(d.Paper.X), number(d.Paper.Y))
	for _, outline := range d.Outlines {
		var steps []string
		for _, segment := range outline {
			steps = append(steps, svgVerbs[segment.Verb])
			for _, p := range segment.Points() {
				steps = append(steps, number(p.X), number(p.Y))
			}
		}
		fmt.Fprintf(&out, "<path d=\"%s\"/>\n", strings.Join(steps, " "))
	}
	return out.String() + "</g>\n</svg>\n"
}

var svgVerbs = map[frame.Verb]string{frame.Move: "M", frame.Line: "L", frame.Quad: "Q", frame.Cubic: "C", frame.Close: "Z"}

// number keeps five decimals, as a bulge needs, and never writes "-0".
func number(n float64) string { return strconv.FormatFloat(math.Round(n*1e5)/1e5+0, 'f', -1, 64) }
