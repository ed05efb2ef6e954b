package booklet

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/art"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

// rule draws a line across a column, centred on a height.
func (b *book) rule(c column, y, weight float64, color frame.Color) frame.Item {
	return frame.Filled(b.box(c, y-weight/2, weight).Path(), color)
}

// point returns the place that lies some way from the edge where reading starts.
func (b *book) point(along, y float64) frame.Vec { return b.box(column{start: along}, y, 0).Center() }

// fade draws a line that pales from one place across the page to another.
func (b *book) fade(from, to, y float64, color, ground frame.Color) frame.Item {
	const weight = 0.3
	return &frame.Shape{
		Path: b.box(column{min(from, to), math.Abs(to - from)}, y-weight/2, weight).Path(),
		Fill: frame.Paint{Gradient: &frame.Gradient{
			From: b.point(from, y), To: b.point(to, y),
			Stops: []frame.Stop{{Color: color}, {Offset: 1, Color: color.Mix(ground, 0.85)}},
		}},
	}
}

// flourish draws three diamonds between two fading lines, across a column.
func (b *book) flourish(c column, y float64, color, ground frame.Color) []frame.Item {
	middle := c.start + c.width/2
	return []frame.Item{
		b.fade(middle-5, c.start, y, color, ground), b.fade(middle+5, c.end(), y, color, ground),
		frame.Diamond(b.point(middle-2.9, y), 0.7, color), frame.Diamond(b.point(middle, y), 1.4, color), frame.Diamond(b.point(middle+2.9, y), 0.7, color),
	}
}

// underscore draws the ornament below a section's heading.
func (b *book) underscore(c column, y float64) []frame.Item {
	return []frame.Item{
		frame.Diamond(b.point(c.start+1.1, y), 1.1, b.accent), frame.Diamond(b.point(c.start+3.5, y), 0.65, b.accent),
		b.fade(c.start+5.2, c.end(), y, b.accent, frame.White),
	}
}

// icon draws a bundled icon, or nothing if there is none of that name.
func icon(name string, box frame.Rect, color frame.Color) []frame.Item {
	if outline, ok := art.Icon(name); ok {
		return []frame.Item{&frame.Stamp{Outline: outline, Box: box, Color: color}}
	}
	return nil
}
