package template

import (
	"math"
	"slices"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/frame"
)

const (
	// An outline of broadOutline ems closes the gaps in and between letters, and so becomes their ground.
	broadOutline = 0.06
	// An outline or a shadow that reaches less than finestEffect millimetres may not print.
	finestEffect = 0.08
	// A shadow more than farthestStandIn ems away no longer draws the edge of its letter.
	farthestStandIn = 0.2
)

// addEffects puts a box's shadow and outline under the items from first on, which are its text or its
// icon, of a size in millimetres. All lines share them, so that no outline covers the line above.
func (c *Composer) addEffects(items []frame.Item, first int, b *box, size float64) []frame.Item {
	if b.outlineInk.A == 0 && b.shadowInk.A == 0 {
		return items
	}
	marks, width := slices.Clone(items[first:]), 0.0
	if b.outlineInk.A > 0 {
		width = lengthOf(b.Outline.Width, size)
	}
	isBroad := width >= broadOutline*size
	var effects []frame.Item
	offset := frame.Vec{X: lengthOf(b.Shadow.Offset[0], size), Y: lengthOf(b.Shadow.Offset[1], size)}
	if reach := math.Hypot(offset.X, offset.Y); b.shadowInk.A > 0 && reach > 0 {
		shadow := c.silhouettes(marks, width, b.shadowInk)
		shadow.Transform = frame.Translate(offset.X, offset.Y)
		shadow.Backing.StandsIn = !isBroad && reach >= finestEffect && reach <= farthestStandIn*size
		effects = append(effects, shadow)
	}
	if width > 0 {
		outline := c.silhouettes(marks, width, b.outlineInk)
		outline.Backing.IsGround, outline.Backing.StandsIn = isBroad, !isBroad && width >= finestEffect
		effects = append(effects, outline)
	}
	return slices.Insert(items, first, effects...)
}

// silhouettes returns lettering in one colour, grown all round by some millimetres.
func (e *Engine) silhouettes(marks []frame.Item, grown float64, color frame.Color) *frame.Group {
	// The group is faded as a whole, since neighbours overlap.
	group := &frame.Group{Transparency: 1 - float64(color.A)/255, Backing: &frame.Backing{Marks: marks, Color: color}}
	color.A = 255
	place := func(key silhouette, at frame.Vec) {
		if shared := e.silhouette(key); shared != nil {
			group.Items = append(group.Items, &frame.Group{Transform: frame.Translate(at.X, at.Y), Items: []frame.Item{shared}})
		}
	}
	for _, mark := range marks {
		switch mark := mark.(type) {
		case *frame.Text:
			key := silhouette{font: mark.Font, scale: mark.GlyphMatrix(frame.Glyph{}), grown: grown + mark.Embolden*mark.Size/2, color: color}
			key.scale.E, key.scale.F = 0, 0
			for _, glyph := range mark.Glyphs {
				key.glyph = glyph.ID
				place(key, mark.GlyphOrigin(glyph))
			}
		case *frame.Stamp:
			key := silhouette{icon: mark.Outline, scale: mark.Matrix(), grown: grown, color: color}
			key.scale.E, key.scale.F = 0, 0
			place(key, frame.Vec{X: mark.Box.X, Y: mark.Box.Y})
		case *frame.Group:
			group.Items = append(group.Items, grownEmblem(mark, grown, color)...)
		case *frame.Shape:
			group.Items = append(group.Items, grownShape(mark.Path, grown, color))
		}
	}
	return group
}

// A silhouette is a glyph or an icon at one size, grown by some millimetres.
type silhouette struct {
	font  frame.Font
	glyph uint16
	icon  *frame.Outline
	scale frame.Matrix
	grown float64
	color frame.Color
}

// silhouette returns the group that all faces share, so that a file holds it once. It is nil for a space.
func (e *Engine) silhouette(key silhouette) *frame.Group {
	shared, ok := e.grownMarks.Load(key)
	if !ok {
		var path frame.Path
		if key.icon != nil {
			path = key.icon.Path
		} else {
			path = key.font.Outline(key.glyph)
		}
		var group *frame.Group
		if len(path) > 0 {
			group = &frame.Group{Items: []frame.Item{grownShape(path.Transformed(key.scale), key.grown, key.color)}}
		}
		shared, _ = e.grownMarks.LoadOrStore(key, group)
	}
	return shared.(*frame.Group)
}

// grownEmblem returns the silhouette of one of the deck's own icons. A bitmap has none.
func grownEmblem(icon *frame.Group, grown float64, color frame.Color) []frame.Item {
	if icon.Emblem == nil || icon.Emblem.IsBitmap {
		return nil
	}
	figure := icon.Emblem.Silhouette(color)
	if disc, ok := figure.(*frame.Shape); ok {
		return []frame.Item{grownShape(disc.Path, grown, color)}
	}
	// A drawing has strokes and clips of its own, so it is grown by copies in a ring.
	const ring = 16
	items := []frame.Item{figure}
	for i := 0; i < ring && grown > 0; i++ {
		y, x := math.Sincos(2 * math.Pi * float64(i) / ring)
		items = append(items, &frame.Group{Transform: frame.Translate(x*grown, y*grown), Items: []frame.Item{figure}})
	}
	return items
}

func grownShape(path frame.Path, grown float64, color frame.Color) frame.Item {
	if grown == 0 {
		return frame.Filled(path, color)
	}
	shape := frame.Traced(path, color, 2*grown)
	shape.Fill.Color = color
	return shape
}

// lookUpEffect finds the colour of an outline or a shadow, which is clear if there is none.
func (c *Composer) lookUpEffect(b *box, ink *frame.Color, effect, inherited bound.Effect) {
	if effect.Color.IsZero() {
		*ink = frame.Color{}
		return
	}
	lookUp(c, b, ink, effect.Color, inherited.Color, c.Theme.Color)
}
