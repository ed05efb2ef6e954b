package raster

import (
	"image"
	"math"
	"sort"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// layerPixels is the most that a translucent group takes at once; a larger one is drawn in bands.
const layerPixels = 1 << 20

func (p *painter) group(g *frame.Group, m frame.Matrix) {
	if g == nil || g.Transparency >= 1 || len(g.Items) == 0 {
		return
	}
	m = g.Transform.Then(m)
	if m.A*m.D == m.B*m.C {
		return // it is squashed flat
	}
	outer := p.clip
	defer func() { p.clip = outer }()
	if g.Clip != nil {
		if !p.sees(m.ApplyRect(g.Clip.Hull())) {
			return
		}
		if p.clip = p.narrowed(g.Clip, m, g.ClipEvenOdd); p.clip.bounds.Empty() {
			return
		}
	}
	if g.Transparency > 0 {
		p.fade(g.Items, m, uint8(math.Round(255*(1-g.Transparency))))
	} else {
		p.items(g.Items, m)
	}
}

func (p *painter) items(items []frame.Item, m frame.Matrix) {
	for _, item := range items {
		if p.err == nil {
			p.item(item, m)
		}
	}
}

// fade draws items on a clear layer, and lays that over the target.
func (p *painter) fade(items []frame.Item, m frame.Matrix, opacity uint8) {
	target, outer := p.target, p.clip
	area := extent(items, m).Intersect(outer.bounds)
	if area.Empty() {
		return
	}
	rows := min(area.Dy(), max(1, layerPixels/area.Dx()))
	layer := image.NewRGBA(image.Rect(0, 0, area.Dx(), rows))
	lay := outer.through(func(y, from, to int, cover uint8) {
		blend(p.pixels(y, from, to), layer.Pix[layer.PixOffset(from, y):], cover)
	})
	for top := area.Min.Y; top < area.Max.Y; top += rows {
		layer.Rect = image.Rect(area.Min.X, top, area.Max.X, min(top+rows, area.Max.Y))
		p.target, p.clip = layer, &clip{bounds: layer.Rect}
		p.items(items, m)
		p.target, p.clip = target, outer
		for y := top; y < layer.Rect.Max.Y; y++ {
			lay(y, area.Min.X, area.Max.X, opacity)
		}
		clear(layer.Pix)
	}
}

// A span is a stretch of one row with one coverage.
type span struct {
	y, from, to int32
	cover       uint8
}

// A clip is the pixels that may be painted. As spans, its size follows its edge and not its area.
type clip struct {
	bounds image.Rectangle
	// rows holds the spans of each row of bounds, or is nil if all of bounds is open.
	rows [][]span
}

// narrowed returns what a path leaves open of the current clip.
func (p *painter) narrowed(path frame.Path, m frame.Matrix, evenOdd bool) *clip {
	var spans []span
	var bounds image.Rectangle
	open := 0
	p.fill(path, m, evenOdd, func(y, from, to int, cover uint8) {
		spans = append(spans, span{int32(y), int32(from), int32(to), cover})
		bounds = bounds.Union(image.Rect(from, y, to, y+1))
		if cover == 255 {
			open += to - from
		}
	})
	c := &clip{bounds: bounds}
	if open == bounds.Dx()*bounds.Dy() {
		return c
	}
	c.rows = make([][]span, bounds.Dy())
	start := 0
	for i, s := range spans {
		if s.y != spans[start].y {
			start = i
		}
		c.rows[int(s.y)-bounds.Min.Y] = spans[start : i+1]
	}
	return c
}

// through returns a function that passes on what the clip leaves of spans within its bounds.
func (c *clip) through(emit spanFunc) spanFunc {
	if c.rows == nil {
		return emit
	}
	return func(y, from, to int, cover uint8) {
		row := c.rows[y-c.bounds.Min.Y]
		for _, s := range row[sort.Search(len(row), func(i int) bool { return int(row[i].to) > from }):] {
			if int(s.from) >= to {
				break
			}
			emit(y, max(from, int(s.from)), min(to, int(s.to)), times(cover, s.cover))
		}
	}
}
