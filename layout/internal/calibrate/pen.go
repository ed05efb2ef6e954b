package calibrate

import (
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// Only greys are used, since a printer's colours need not line up with its black.
var (
	grey = frame.Color{R: 95, G: 95, B: 95, A: 255}
	pale = frame.Color{R: 190, G: 190, B: 190, A: 255}
	tint = frame.Color{R: 238, G: 238, B: 238, A: 255}
)

// A style is a look of text. Its size is in points and its tracking in ems.
type style struct {
	size, tracking float64
	color          frame.Color
	// align is the share of a line's width that lies left of where it is put.
	align float64
}

var (
	title   = style{size: 20, color: frame.Black}
	heading = style{size: 12, color: frame.Black}
	body    = style{size: 9.5, color: frame.Black}
	caption = style{size: 8, color: grey}
	numeral = style{size: 7.5, color: frame.Black}
	// typed is spaced so that two hyphens do not read as a dash.
	typed = style{size: 8.5, tracking: 0.06, color: frame.Black}
)

func (s style) centred() style { s.align = 0.5; return s }
func (s style) ending() style  { s.align = 1; return s }

const (
	leading    = 1.4 // ems
	stepIndent = 9.0
	hairline   = 0.2
)

// A pen collects the items of one page.
type pen struct {
	shaper *text.Shaper
	items  []frame.Item
}

// write sets words, bold between asterisks, from a first baseline. It returns the next baseline.
func (p *pen) write(words string, s style, x, y, width float64) float64 {
	var spans []text.Span
	for i, part := range strings.Split(words, "*") {
		spans = append(spans, text.Span{Text: part, Bold: i%2 == 1, Color: s.color, Tracking: s.tracking})
	}
	paragraph, size := p.shaper.Shape(spans), s.size*frame.Point
	for _, line := range paragraph.Wrap(width/size, nil) {
		p.items = paragraph.Draw(p.items, line, frame.Vec{X: x - s.align*line.Width*size, Y: y}, size)
		y += leading * size
	}
	return y
}

// label sets words that need no wrapping.
func (p *pen) label(words string, s style, x, y float64) { p.write(words, s, x, y, Width) }

func (p *pen) masthead(name, side string) {
	p.label("*"+name+"*", title, left, top+6)
	p.label("pnpress · "+side, caption.ending(), right, top+6)
	p.line(left, top+9.5, right, top+9.5, 0.4, frame.Black)
}

// step sets a numbered heading and its paragraphs in a column. It returns the next baseline.
func (p *pen) step(number, name string, x, y, width float64, paragraphs ...string) float64 {
	p.fill(circle(x+3, y-1.5, 3), frame.Black)
	p.label("*"+number+"*", style{size: 10, color: frame.White}.centred(), x+3, y-0.25)
	p.label("*"+name+"*", heading, x+stepIndent, y)
	y += 6
	for _, paragraph := range paragraphs {
		y = p.write(paragraph, body, x+stepIndent, y, width-stepIndent) + 1.2
	}
	return y
}

func (p *pen) fill(path frame.Path, color frame.Color) {
	p.items = append(p.items, frame.Filled(path, color))
}

func (p *pen) stroke(path frame.Path, width float64, color frame.Color) {
	p.items = append(p.items, frame.Stroked(path, color, width))
}

func (p *pen) line(x0, y0, x1, y1, width float64, color frame.Color) {
	p.stroke(frame.Straight(frame.Vec{X: x0, Y: y0}, frame.Vec{X: x1, Y: y1}), width, color)
}

func circle(x, y, radius float64) frame.Path {
	return frame.Rect{X: x - radius, Y: y - radius, W: 2 * radius, H: 2 * radius}.Ellipse()
}
