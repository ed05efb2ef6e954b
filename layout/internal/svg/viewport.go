package svg

import (
	"strings"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// minPage and maxPage bound the sides of a drawing, in pixels.
const minPage, maxPage = 1e-3, 1e7

// page draws the outermost element.
func (r *reader) page() *Drawing {
	s := &scope{element: r.root, toPage: identity}
	s.viewport = r.pageSize(s)
	if r.fault != nil {
		return nil
	}
	area := frame.Rect{W: s.viewport.X, H: s.viewport.Y}
	content := &frame.Group{Transform: frame.Scale(pixel, pixel), Clip: area.Path()}
	for _, name := range [...]string{"background", "background-color"} {
		if v := r.property(s, name); !v.is("", "none") {
			content.Items = append(content.Items, &frame.Shape{Path: area.Path(), Fill: frame.Paint{Color: r.color(s, v, 1)}})
		}
	}
	content.Items = append(content.Items, r.draw(s).items...)
	return &Drawing{Size: frame.Vec{X: area.W * pixel, Y: area.H * pixel}, Content: content}
}

// pageSize takes from the viewBox what width and height leave open.
func (r *reader) pageSize(s *scope) frame.Vec {
	size := frame.Vec{X: r.across(s, "width"), Y: r.down(s, "height")} // a percentage gives 0
	if box, ok := r.viewBox(s); ok {
		switch {
		case box.Empty():
			size = frame.Vec{}
		case size == frame.Vec{}:
			size = frame.Vec{X: box.W, Y: box.H}
		case size.X == 0:
			size.X = size.Y * box.W / box.H
		case size.Y == 0:
			size.Y = size.X * box.H / box.W
		}
	}
	if !(min(size.X, size.Y) >= minPage && max(size.X, size.Y) <= maxPage) {
		fault := damaged(s.line, "<svg> has no usable size")
		fault.Hint = "give it a viewBox, or a width and a height"
		r.fail(fault)
	}
	return size
}

func (r *reader) viewBox(s *scope) (frame.Rect, bool) {
	v := r.attribute(s.element, "viewBox")
	if v.text == "" {
		return frame.Rect{}, false
	}
	n := r.numbers(v)
	if len(n) != 4 || n[2] < 0 || n[3] < 0 {
		r.invalid(v)
		return frame.Rect{}, false
	}
	return frame.Rect{X: n[0], Y: n[1], W: n[2], H: n[3]}, true
}

// window draws an svg or symbol element, whose content has coordinates of its own.
func (r *reader) window(s *scope) art {
	area := frame.Rect{W: s.viewport.X, H: s.viewport.Y}
	if s.outer != nil {
		side := func(name string, whole float64) float64 {
			v := r.attribute(s.element, name).or("100%")
			if s.outer.name == "use" {
				v = r.attribute(s.outer.element, name).or(v.text)
			}
			return r.length(s, v, whole)
		}
		area = frame.Rect{X: r.across(s, "x"), Y: r.down(s, "y"), W: side("width", area.W), H: side("height", area.H)}
	}
	box, ok := r.viewBox(s)
	if !ok {
		box = frame.Rect{W: area.W, H: area.H}
	}
	if area.Empty() || box.Empty() {
		return art{}
	}
	m := r.fit(box, area, r.attribute(s.element, "preserveAspectRatio"))
	inside := *s
	inside.viewport = frame.Vec{X: box.W, Y: box.H}
	if !r.move(&inside, m) {
		return art{}
	}
	content := r.children(&inside).transformed(m)
	if s.outer != nil && len(content.items) > 0 && !r.property(s, "overflow").is("visible", "auto") {
		content.items = []frame.Item{&frame.Group{Clip: area.Path(), Items: content.items}}
	}
	return content
}

var alignments = []string{
	"xMinYMin", "xMidYMin", "xMaxYMin", "xMinYMid", "xMidYMid", "xMaxYMid", "xMinYMax", "xMidYMax", "xMaxYMax", "none",
}

// fit maps a viewBox to an area, as a value of preserveAspectRatio says.
func (r *reader) fit(box, area frame.Rect, v value) frame.Matrix {
	v = v.or("xMidYMid")
	text, slice := strings.CutSuffix(strings.TrimSuffix(strings.TrimPrefix(v.text, "defer"), "meet"), "slice")
	v.text = strings.TrimSpace(text)
	align := r.keyword(v, alignments...)
	x, y := area.W/box.W, area.H/box.H
	if !v.is("none") {
		if slice {
			x = max(x, y)
		} else {
			x = min(x, y)
		}
		y = x
		area.X += (area.W - box.W*x) * float64(align%3) / 2
		area.Y += (area.H - box.H*y) * float64(align/3) / 2
	}
	return frame.Matrix{A: x, D: y, E: area.X - box.X*x, F: area.Y - box.Y*y}
}
