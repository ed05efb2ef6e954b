package impose

import "github.com/pnpress/pnpress/layout/internal/frame"

// saddleOrder returns the left and right page, from 0, of each side of the sheets that fold into a
// booklet: the outside of the outermost sheet first, then its inside. pages is a multiple of four.
func saddleOrder(pages int, bindRight bool) [][2]int {
	sides := make([][2]int, pages/2)
	for i := range sides {
		sides[i] = [2]int{pages - 1 - i, i}
		if inside := i%2 == 1; inside != bindRight {
			sides[i] = [2]int{i, pages - 1 - i}
		}
	}
	return sides
}

// Saddle puts pages of one size, a multiple of four, in pairs on the sides of landscape sheets.
// Printed with a flip on the short edge, stacked and folded, they read in order.
func Saddle(pages []frame.Page, bindRight bool) []frame.Page {
	var sides []frame.Page
	for _, pair := range saddleOrder(len(pages), bindRight) {
		size := pages[0].Size
		side := frame.Page{Size: frame.Vec{X: 2 * size.X, Y: size.Y}, Content: &frame.Group{}}
		for half, page := range pair {
			side.Content.Items = append(side.Content.Items, &frame.Group{
				Transform: frame.Translate(float64(half)*size.X, 0),
				Clip:      frame.Rect{W: size.X, H: size.Y}.Path(),
				Items:     []frame.Item{pages[page].Content},
			})
		}
		sides = append(sides, side)
	}
	return sides
}
