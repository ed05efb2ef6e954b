package cutfile

import (
	"fmt"
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// DXF gives a drawing in the format's release 12, measured upwards from the paper's bottom left
// corner. Each piece is one CIRCLE or one closed POLYLINE, since cutters join loose lines badly.
func (d Drawing) DXF() string {
	var out dxf
	out.text(0, "SECTION").text(2, "HEADER")
	out.text(9, "$ACADVER").text(1, "AC1009")
	out.text(9, "$INSUNITS").text(70, "4") // millimetres
	out.text(9, "$LIMMIN").point(frame.Vec{})
	out.text(9, "$LIMMAX").point(d.Paper)
	out.text(0, "ENDSEC").text(0, "SECTION").text(2, "ENTITIES")
	for _, outline := range d.Outlines {
		upwards := outline.Transformed(frame.Matrix{A: 1, D: -1, F: d.Paper.Y})
		if center, radius, ok := asCircle(upwards); ok {
			out.entity("CIRCLE").point(center).text(40, number(radius))
			continue
		}
		out.entity("POLYLINE").text(66, "1").point(frame.Vec{}).text(70, "1") // vertices follow; closed
		for _, v := range vertices(upwards) {
			out.entity("VERTEX").point(v.at).text(42, number(v.bulge))
		}
		out.entity("SEQEND")
	}
	return out.text(0, "ENDSEC").text(0, "EOF").String()
}

// A dxf is a list of values, each after the group code that says what it is.
type dxf struct{ strings.Builder }

func (d *dxf) text(code int, value string) *dxf {
	fmt.Fprintf(&d.Builder, "%3d\r\n%s\r\n", code, value)
	return d
}

func (d *dxf) point(p frame.Vec) *dxf { return d.text(10, number(p.X)).text(20, number(p.Y)) }

// entity starts one on the layer that every drawing has.
func (d *dxf) entity(kind string) *dxf { return d.text(0, kind).text(8, "0") }
