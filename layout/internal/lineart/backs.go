package lineart

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// markWidth is the width of the border that tells two backs apart, in millimetres.
const markWidth = 0.7

// Backs redraws all the backs of a deck, and maps each to its new face. A back is white near its
// trim, so that a cut that is off marks no card. Backs that were alike stay alike, whichever sets
// they belong to. Those that only colour would tell apart each get a border of their own pattern.
func (a *Artist) Backs(backs []*frame.Face) map[*frame.Face]*frame.Face {
	type design struct {
		drawn  *frame.Face
		sketch *sketch
		// shapes holds the look without colours, before and after.
		shapes [2]frame.Fingerprint
	}
	a.prepare()
	var (
		fingerprinter frame.Fingerprinter
		designs       []design
		byLook        = map[frame.Fingerprint]*frame.Face{}
		redrawn       = map[*frame.Face]*frame.Face{}
		sharing       = [2]map[frame.Fingerprint]int{{}, {}}
		colorless     = bleacher{}
	)
	for _, back := range backs {
		if back == nil || redrawn[back] != nil {
			continue
		}
		look := fingerprinter.Face(back)
		if byLook[look] == nil {
			var d design
			d.drawn, d.sketch = a.face(back, true)
			for i, face := range []*frame.Face{back, d.drawn} {
				d.shapes[i] = fingerprinter.Face(&frame.Face{Size: face.Size, Cut: face.Cut, Content: colorless.group(face.Content)})
				sharing[i][d.shapes[i]]++
			}
			byLook[look], designs = d.drawn, append(designs, d)
		}
		redrawn[back] = byLook[look]
	}
	marked := 0
	for _, d := range designs {
		border := d.sketch.border()
		if sharing[0][d.shapes[0]] > 1 || sharing[1][d.shapes[1]] > 1 {
			border = d.sketch.mark(marked)
			marked++
		}
		d.drawn.Content.Items = append(d.drawn.Content.Items, border...)
	}
	return redrawn
}

// mark returns the nth patterned border: solid, dashed, dotted, then dashes with ever more dots
// between them. It is the same either way up, if the piece is.
func (s *sketch) mark(n int) []frame.Item {
	const dash, dot, gap = 4.0, 0.01, 1.6
	var dashes []float64
	switch {
	case n == 1:
		dashes = []float64{dash, 1.5 * gap}
	case n == 2:
		dashes = []float64{dot, gap}
	case n > 2:
		dashes = []float64{dash, gap}
		for range n - 2 {
			dashes = append(dashes, dot, gap)
		}
	}
	// A white band keeps any frame of the design from filling the gaps.
	items := []frame.Item{frame.Traced(s.inside(frameInset), frame.White, markWidth)}
	for _, path := range s.halves(s.inside(frameInset)) {
		border := frame.Traced(path, darkened(s.paper.color, textContrast), markWidth)
		border.Stroke.Dashes, border.Stroke.Cap = dashes, frame.RoundCap
		items = append(items, border)
	}
	return items
}

// halves parts a border into two paths that a half turn swaps. It leaves whole the border of a
// piece that such a turn would change.
func (s *sketch) halves(border frame.Path) []frame.Path {
	turn := frame.Rotate(180).About(s.trim.Center())
	contours := border.Flatten(0.01)
	if len(contours) != 1 {
		return []frame.Path{border}
	}
	points := contours[0]
	for _, p := range points {
		if math.Abs(s.cut.Depth(s.trim, p)-s.cut.Depth(s.trim, turn.Apply(p))) > 1e-3 {
			return []frame.Path{border}
		}
	}
	var half frame.Path
	half.MoveTo(points[0])
	end := turn.Apply(points[0])
	for _, p := range points[1:] {
		half.LineTo(p)
		if math.Hypot(p.X-end.X, p.Y-end.Y) < 1e-3 {
			break
		}
	}
	return []frame.Path{half, half.Transformed(turn)}
}

// A bleacher takes the colours out of groups, each once.
type bleacher map[*frame.Group]*frame.Group

func (b bleacher) group(g *frame.Group) *frame.Group {
	if b[g] != nil {
		return b[g]
	}
	bare := &frame.Group{Transform: g.Transform, Clip: g.Clip}
	for _, item := range g.Items {
		switch item := item.(type) {
		case *frame.Group:
			if inner := b.group(item); len(inner.Items) > 0 {
				bare.Items = append(bare.Items, inner)
			}
		case *frame.Shape:
			if item.Stroke != nil || item.Fill.Color != frame.White {
				bare.Items = append(bare.Items, &frame.Shape{Path: item.Path})
			}
		case *frame.Stamp:
			stamp := *item
			stamp.Color = frame.Color{}
			bare.Items = append(bare.Items, &stamp)
		case *frame.Text:
			text := *item
			text.Color = frame.Color{}
			bare.Items = append(bare.Items, &text)
		case *frame.Image:
			bare.Items = append(bare.Items, item)
		}
	}
	b[g] = bare
	return bare
}
