package pdf

import (
	"errors"
	"math"
	"sync"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

var errNotANumber = errors.New("something to be drawn has a size or position that is not a number")

// A painter writes one content stream.
type painter struct {
	res *resources
	out []byte
	// decimals is the precision of lengths in the current coordinates.
	decimals int
	state    graphicsState
	saved    []graphicsState
	text     textObject
	// uses holds the kinds of resource that the stream names.
	uses resourceKinds
	err  error
}

// graphicsState is what the reader has been told, so that nothing is said twice. A form may be
// placed in any state, so all starts unknown, which the zero value stands for. The exceptions are
// alpha, text rise and text mode: whoever places a form leaves those at their defaults.
type graphicsState struct {
	fill, stroke      frame.Color
	transparency      uint8
	width, miterLimit float64
	// cap and join are one more than PDF's numbers.
	cap, join uint8
	solid     bool
	subset    *subset
	fontSize  float64
}

var painters = sync.Pool{New: func() any { return new(painter) }}

// newPainter returns an empty painter for coordinates whose unit is scale millimetres.
func newPainter(res *resources, scale float64) *painter {
	p := painters.Get().(*painter)
	*p = painter{res: res, out: p.out[:0], saved: p.saved[:0], decimals: decimalsFor(scale)}
	return p
}

// release gives up the painter and its output.
func (p *painter) release() {
	p.res = nil
	painters.Put(p)
}

// paintPage returns a page's content stream, compressed.
func paintPage(res *resources, page *frame.Page) ([]byte, error) {
	p := newPainter(res, 1)
	defer p.release()
	// gofpdf rounds the page's height to a hundredth of a point.
	top := math.Round(page.Size.Y/frame.Point*100) / 100
	p.transform(frame.Matrix{A: 1 / frame.Point, D: -1 / frame.Point, F: top})
	p.item(page.Content)
	return p.stream()
}

// stream ends the drawing and returns it compressed.
func (p *painter) stream() ([]byte, error) {
	p.endText()
	return deflate(p.out), p.err
}

func (p *painter) item(item frame.Item) {
	if invisible(item) {
		return
	}
	switch item := item.(type) {
	case *frame.Group:
		use := p.res.groups[item]
		if use.form != nil {
			p.place(use.form, groupAlpha(item))
		} else {
			p.group(item, use)
		}
	case *frame.Shape:
		p.shape(item)
	case *frame.Stamp:
		p.endText()
		p.setFill(item.Color)
		p.save()
		p.transform(item.Matrix())
		p.place(p.res.outlines[item.Outline.Name], item.Color.A)
		p.restore()
	case *frame.Text:
		if f := p.res.fadedTexts[item]; f != nil {
			p.place(f, item.Color.A)
		} else {
			p.run(item)
		}
	case *frame.Image:
		picture := p.res.pictureOf[item.Picture.ID()]
		box := picture.keptPart(item.Box)
		p.save()
		p.setAlpha(opaque)
		p.transform(frame.Matrix{A: box.W, D: -box.H, E: box.X, F: box.Bottom()})
		p.named('I', picture.number, "Do")
		p.restore()
	}
}

// group draws a group in line, apart from its transparency.
func (p *painter) group(g *frame.Group, use *groupUse) {
	if g.Clip != nil || g.Transform.OrIdentity() != identity {
		outer := p.decimals
		p.save()
		defer func() {
			p.restore()
			p.decimals = outer
		}()
		p.transform(g.Transform)
		p.decimals = decimalsFor(use.scale)
	}
	if g.Clip != nil {
		p.clip(g.Clip, g.ClipEvenOdd)
	}
	for _, item := range g.Items {
		p.item(item)
	}
}

func (p *painter) place(f *form, alpha uint8) {
	p.endText()
	p.setAlpha(alpha)
	p.named('X', f.number, "Do")
}

func (p *painter) save() {
	p.endText()
	p.saved = append(p.saved, p.state)
	p.op("q")
}

func (p *painter) restore() {
	p.endText()
	last := len(p.saved) - 1
	p.state, p.saved = p.saved[last], p.saved[:last]
	p.op("Q")
}

var identity = frame.Matrix{A: 1, D: 1}

func (p *painter) transform(m frame.Matrix) {
	if m = m.OrIdentity(); m == identity {
		return
	}
	for _, factor := range [...]float64{m.A, m.B, m.C, m.D} {
		p.number(factor, maxDecimals)
	}
	p.point(frame.Vec{X: m.E, Y: m.F})
	p.op("cm")
}

// setAlpha sets the opacity of fills and strokes alike.
func (p *painter) setAlpha(alpha uint8) {
	if p.state.transparency != opaque-alpha {
		p.state.transparency = opaque - alpha
		p.named('A', int(alpha), "gs")
	}
}

func (p *painter) setFill(c frame.Color)   { p.setColor(&p.state.fill, c, "g", "rg") }
func (p *painter) setStroke(c frame.Color) { p.setColor(&p.state.stroke, c, "G", "RG") }

// setColor leaves alpha to setAlpha. Greys are given as such, so printers use black ink alone.
func (p *painter) setColor(current *frame.Color, c frame.Color, greyOp, rgbOp string) {
	if c.A = opaque; *current == c {
		return
	}
	*current = c
	p.number(share(c.R), 4)
	if c.R == c.G && c.G == c.B {
		p.op(greyOp)
		return
	}
	p.number(share(c.G), 4)
	p.number(share(c.B), 4)
	p.op(rgbOp)
}

// share maps a channel to four decimals from 0 to 1. It rounds up because some readers round down.
func share(channel uint8) float64 { return float64((int(channel)*10000+254)/255) / 10000 }

func (p *painter) op(operator string) { p.out = append(append(p.out, operator...), '\n') }

func (p *painter) named(kind byte, number int, operator string) {
	p.uses.add(kind)
	p.out = appendName(p.out, kind, number)
	p.op(operator)
}

// fixed is toFixed that fails the stream on a value that is not a number.
func (p *painter) fixed(v float64, decimals int) int64 {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		p.err = errNotANumber
		return 0
	}
	return toFixed(v, decimals)
}

func (p *painter) number(v float64, decimals int) {
	p.out = appendFixed(p.out, p.fixed(v, decimals), decimals)
}

func (p *painter) point(v frame.Vec) {
	p.number(v.X, p.decimals)
	p.number(v.Y, p.decimals)
}
