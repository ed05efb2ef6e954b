package publish

import (
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/tuckbox"
)

// pixel is a dot at 300 dpi, in millimetres.
const pixel = 25.4 / 300

// Cover draws the title over a hand of cards. At 300 dpi it is 1890 by 1500 pixels, the proportions
// of a cover on itch.io.
func Cover(source Source) (frame.Page, []finding.Finding) {
	const width, height, margin = 1890 * pixel, 1500 * pixel, 12.0
	a := newArtist(source, width)
	strip := func(from, to float64) frame.Rect {
		return frame.Rect{X: margin, Y: from, W: width - 2*margin, H: to - from}
	}
	a.backdrop(frame.Rect{W: width, H: height}, 1.4)
	a.write(a.Edition.Title(), a.display(14, a.Title).centred(), strip(9, 31))
	a.add(tuckbox.Flourish(frame.Vec{X: width / 2, Y: 32.5}, 1.2, a.Metal)...)
	hand := strip(39, height-12)
	if a.write(a.byline(), a.body(3.6, a.Text).centred(), strip(35, 41)) > 0 {
		hand = strip(43, hand.Bottom())
	}
	if len(a.Edition.Facts()) > 0 {
		a.facts(strip(height-17, height-9.5))
		hand = strip(hand.Y, height-19)
	}
	a.fan(5, hand)
	a.credit(a.body(1.6, a.Metal), strip(height-3.6, height-0.6))
	return a.page(height)
}
