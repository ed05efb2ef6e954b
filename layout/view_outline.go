package layout

import (
	"fmt"
	"strings"
)

// Outline returns the line along which the view is cut out, moved inwards by inset or outwards if
// that is negative. It is SVG path data in millimetres from the top left of the trim.
func (v *View) Outline(inset float64) string {
	if !(inset < min(v.face.Size.X, v.face.Size.Y)/2 && inset > -longestLength) {
		return ""
	}
	var data strings.Builder
	for _, segment := range v.face.Cut.Path(v.face.Trim(), inset, 0) {
		data.WriteByte("MLQCZ"[segment.Verb])
		for _, p := range segment.Points() {
			fmt.Fprintf(&data, "%.2f %.2f ", p.X, p.Y)
		}
	}
	return data.String()
}
