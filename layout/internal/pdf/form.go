package pdf

import (
	"math"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A form is a drawing that is stored once and placed by name.
type form struct {
	number int
	// scale is the most millimetres of paper that one of the form's units ever covers.
	scale float64
	// group is the dictionary entry that makes the form a transparency group, if it is one.
	group string
	paint func(*painter)
	// bounds needs the glyphs to be encoded, and is not safe for concurrent use.
	bounds func() frame.Rect
	// content is the compressed stream.
	content []byte
	uses    resourceKinds
}

const (
	fadingGroup = "/Group<</S/Transparency/I true>>"
	maskGroup   = "/Group<</S/Transparency/CS/DeviceGray>>"
)

func (r *resources) addForm(f *form) *form {
	r.forms = append(r.forms, f)
	f.number = len(r.forms)
	return f
}

// addOutlineForm adds a form that sets no colour, and so takes that of each stamp.
func (r *resources) addOutlineForm(o *frame.Outline) *form {
	return r.addForm(&form{
		bounds: o.Path.Hull,
		paint: func(p *painter) {
			p.path(o.Path)
			p.op("f")
		},
	})
}

// addGroupForm adds a form in the coordinates of the group's parent.
func (r *resources) addGroupForm(g *frame.Group, use *groupUse) *form {
	f := &form{
		bounds: func() frame.Rect { return r.groupBounds(g) },
		paint: func(p *painter) {
			p.decimals = decimalsFor(use.scale / g.Transform.Stretch())
			p.group(g, use)
		},
	}
	if groupAlpha(g) != opaque {
		f.group = fadingGroup
	}
	return r.addForm(f)
}

func (f *form) encode(res *resources) (err error) {
	p := newPainter(res, f.scale)
	defer p.release()
	f.paint(p)
	f.content, err = p.stream()
	f.uses = p.uses
	return err
}

// box returns the form's BBox. Readers clip to it, so it leaves room for rounding and soft edges.
func (f *form) box() string {
	b := f.bounds()
	b = b.Inset(-max(b.W, b.H) / 50)
	return array(math.Floor(b.X), math.Floor(b.Y), math.Ceil(b.Right()), math.Ceil(b.Bottom()))
}

// itemBounds returns a rectangle that holds all of an item's ink, or the zero Rect if it has none.
func (r *resources) itemBounds(item frame.Item) frame.Rect {
	if invisible(item) {
		return frame.Rect{}
	}
	switch item := item.(type) {
	case *frame.Group:
		return r.groupBounds(item)
	case *frame.Shape:
		return item.Hull()
	case *frame.Stamp:
		return item.Box
	case *frame.Text:
		return r.textBounds(item)
	case *frame.Image:
		return item.Box
	}
	return frame.Rect{}
}

func (r *resources) groupBounds(g *frame.Group) frame.Rect {
	use := r.groups[g]
	if use.bounds != nil {
		return *use.bounds
	}
	var bounds frame.Rect
	for _, item := range g.Items {
		bounds = bounds.Union(r.itemBounds(item))
	}
	if g.Clip != nil {
		bounds = bounds.Intersect(g.Clip.Hull())
	}
	use.bounds = &frame.Rect{}
	if !bounds.Empty() {
		*use.bounds = g.Transform.ApplyRect(bounds)
	}
	return *use.bounds
}

// textBounds allows each glyph the room of the font's largest.
func (r *resources) textBounds(t *frame.Text) frame.Rect {
	ink := r.fontOf[t.Font].inkBounds().Inset(-t.Embolden / 2)
	var ems frame.Rect
	for _, g := range t.Glyphs {
		ems = ems.Union(frame.Rect{X: ink.X + float64(g.X), Y: ink.Y + float64(g.Y), W: ink.W, H: ink.H})
	}
	return frame.Matrix{A: t.Size, C: -t.Slant * t.Size, D: t.Size, E: t.Origin.X, F: t.Origin.Y}.ApplyRect(ems)
}
