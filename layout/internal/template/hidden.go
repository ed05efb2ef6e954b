package template

import (
	"math"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// A coat is something painted on the face, which may lie under or over text.
type coat struct {
	// path is filled by the even-odd rule.
	path frame.Path
	// color is the zero colour unless the coat is all of one.
	color  frame.Color
	opaque bool
	// image, if set, is stretched over placed, and the coat is opaque only where that is.
	image  *theme.Image
	placed frame.Rect

	box    *box
	toFace frame.Matrix
	bounds frame.Rect
	// contours is the path on the face, found when it is first needed.
	contours [][]frame.Vec
}

func (c *Composer) noteCoat(b *box, k coat, toFace frame.Matrix) {
	if b.inTile {
		return
	}
	k.box, k.toFace, k.opaque = b, toFace, k.opaque && b.opacity == 1
	k.bounds = toFace.ApplyRect(k.path.Bounds())
	c.coats = append(c.coats, k)
}

// covers reports whether the coat lies on a point of the face.
func (k *coat) covers(p frame.Vec) bool {
	if p.X < k.bounds.X || p.X > k.bounds.Right() || p.Y < k.bounds.Y || p.Y > k.bounds.Bottom() {
		return false
	}
	if k.contours == nil {
		k.contours = k.path.Transformed(k.toFace).Flatten(0.1)
	}
	return frame.Encloses(k.contours, p)
}

// solidAt reports whether a point of the face is under no clear part of the coat's image.
func (k *coat) solidAt(p frame.Vec) bool {
	if k.image == nil {
		return true
	}
	fromFace, ok := k.toFace.Invert()
	p = fromFace.Apply(p)
	return ok && k.image.Hides(frame.Vec{X: (p.X - k.placed.X) / k.placed.W, Y: (p.Y - k.placed.Y) / k.placed.H})
}

// hides reports whether the coat lies on most of any one letter of a line. A rule that strikes
// the line through does not.
func (k *coat) hides(line ink) bool {
	if !k.opaque || k.bounds.Intersect(line.bounds).Empty() {
		return false
	}
	side := min(line.area.H*0.45, line.area.W)
	steps := math.Ceil((line.area.W - side) / (line.area.H / 4))
	for step := 0.0; step <= steps; step++ {
		letter := frame.Rect{X: line.area.X + (line.area.W-side)*step/max(1, steps), Y: line.area.Center().Y - line.area.H*0.225, W: side, H: line.area.H * 0.45}
		hidden := true
		for _, corner := range letter.Corners() {
			hidden = hidden && k.covers(line.toFace.Apply(corner)) && k.solidAt(line.toFace.Apply(corner))
		}
		if hidden && k.solidAt(line.toFace.Apply(letter.Center())) {
			return true
		}
	}
	return false
}

// verifyShown reports a box's lines, which cover an area, if something is painted over them or
// they are the colour of their ground. It returns whether they can be seen.
func (c *Composer) verifyShown(lines []ink, covered frame.Rect) bool {
	b := lines[0].box
	if b.isFaint() {
		return true
	}
	for _, line := range lines {
		for i := line.coats; i < len(c.coats); i++ {
			if over := &c.coats[i]; over.hides(line) {
				c.faults = append(c.faults, covered)
				return c.report(b, hinted(b.aboutText(cards.Error, "text-hidden", "is covered by the box at "+over.box.value().Position().String()),
					"move the boxes apart or shorten the text; in layers, the last box lies uppermost"))
			}
		}
	}
	for _, line := range lines {
		if !alike(c.groundOf(line), b.ink) {
			return true
		}
	}
	return c.report(b, hinted(b.aboutText(cards.Warning, "text-invisible", "has the colour of what lies behind it"),
		"give its box ("+b.value().Position().String()+") another color or background"))
}

// groundOf returns the colour behind the middle of a line, or the zero colour if that is not plain.
func (c *Composer) groundOf(line ink) frame.Color {
	for i := line.coats - 1; i >= 0; i-- {
		if under := &c.coats[i]; under.covers(line.bounds.Center()) {
			if !under.opaque {
				return frame.Color{}
			}
			return under.color
		}
	}
	return frame.White
}

// alike reports whether ink of one colour would be lost on a ground of another.
func alike(ground, ink frame.Color) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 8 }
	return ground.A == 255 && near(ground.R, ink.R) && near(ground.G, ink.G) && near(ground.B, ink.B)
}
