package pdf

import (
	"fmt"
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// pageBoxes returns the entries that tell a print shop where to cut a page, if it has a trim.
func pageBoxes(page *frame.Page) string {
	if page.Trim.Empty() {
		return ""
	}
	// The BleedBox is the MediaBox, which gofpdf rounds to a hundredth of a point.
	width, height := fmt.Sprintf("%.2f", page.Size.X/frame.Point), fmt.Sprintf("%.2f", page.Size.Y/frame.Point)
	top, trim := math.Round(page.Size.Y/frame.Point*100)/100, page.Trim
	return fmt.Sprintf("/BleedBox[0 0 %s %s]/TrimBox[%.2f %.2f %.2f %.2f]", width, height,
		trim.X/frame.Point, max(0, top-trim.Bottom()/frame.Point), trim.Right()/frame.Point, top-trim.Y/frame.Point)
}
