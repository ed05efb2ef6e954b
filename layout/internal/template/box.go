package template

import (
	"cmp"
	"slices"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/text"
	"github.com/pnpress/pnpress/layout/internal/theme"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// The sides of a box, in the order of padding.
const (
	top = iota
	right
	bottom
	left
)

// inherited holds what layout itself passes from a box to those inside it.
type inherited struct {
	// family and ink are the font and the colour, as found in the theme.
	family *text.Family
	ink    frame.Color
	// outlineInk and shadowInk are clear where there is no outline or shadow.
	outlineInk, shadowInk frame.Color
	// align is how a column or layers places what is in it.
	align bound.Alignment
	// inTile is set within a tile, which is decoration and may be cut anywhere.
	inTile bool
	// repeated is set within a box that came of a repeat or an each.
	repeated bool
	// opacity is the box's own times that of every box around it.
	opacity float64
	// depth counts the boxes around this one.
	depth int
	// flows is set in and within a box that continues.
	flows bool
}

// deepest bounds the nesting of boxes, since each is measured again for every box around it.
const deepest = 40

var fullyRound = [4]bound.Extent(slices.Repeat([]bound.Extent{{Mode: bound.Percent, Amount: 50}}, 4))

// A box is one node of a face. Its geometry is worked out as if it ran left to right, and is
// mirrored only when it is drawn.
type box struct {
	bound.Style
	inherited
	source *bound.Box
	// kind is Plain where the text, icon or image is blank.
	kind     bound.Kind
	mirrored bool

	// These are the style's lengths in millimetres. padding includes the border.
	padding             [4]float64
	gap, border, bleed  float64
	background, borders theme.Fill
	shape               outliner
	tile                *box
	// edge is set if the box has the outline of its piece.
	edge *pieceEdge
	// rounded is the composer's.
	rounded roundedPaths

	text     *typeset.Block
	icon     *theme.Icon
	image    *theme.Image
	children []*box
	// hasText is set if the box or any within it holds text, and canShrink if that may shrink.
	hasText, canShrink bool
	// faint is set if the text or icon was found hard to see.
	faulty, faint bool

	// These are for a part of a face that continues. original is the box that this is a copy of. A held
	// box has its text at heldLevel on every part, and an excerpt has some of its lines.
	original, number *box
	held, isExcerpt  bool
	heldLevel        int

	// hasAvoided is set if a child has avoid. obstacles are what the box's text must flow round, and
	// leastHeight is what that takes where the box has come to lie.
	hasAvoided  bool
	obstacles   []obstacle
	leastHeight float64

	// origin is from the parent's top-left corner; level is the shrinking that text settled on.
	origin, size frame.Vec
	level        int
	measured     measurement
}

// value is the box as it was written, and content what it shows.
func (b *box) value() cards.Value   { return cards.ValueOf(b.source.At) }
func (b *box) content() cards.Value { return cards.ValueOf(b.source.Content) }

// placed reports whether the box has an at.
func (b *box) placed() bool { return !b.Placed.IsZero() }

// newBox returns a blank box, which lasts until the next face begins.
func (c *Composer) newBox(from inherited) *box {
	if c.boxesUsed == len(c.boxes) {
		c.boxes = append(c.boxes, new(box))
	}
	b := c.boxes[c.boxesUsed]
	c.boxesUsed++
	*b = box{}
	b.inherited, b.rounded = from, c.rounded
	return b
}

// card returns the box around the outermost, which gives the defaults.
func (c *Composer) card() *box {
	b := c.newBox(inherited{family: c.Theme.Family("body"), opacity: 1})
	b.ink, _ = c.Theme.Named("ink")
	b.Size, b.LineHeight, b.Mirror = 9*frame.Point, bound.Extent{Mode: bound.Times, Amount: c.Setter.LineHeight}, true
	return b
}

// read makes a box, and those within it. from is what its parent passes on.
func (c *Composer) read(source *bound.Box, parent *box, from inherited) *box {
	b := c.newBox(from)
	b.source, b.Inherited = source, parent.Inherited
	b.depth++
	if b.depth > deepest {
		c.report(b, hinted(theme.Fault(b.value(), "limit", "boxes are nested more than %d deep", deepest),
			"put more boxes in each row, column or layers, and fewer inside one another"))
		return b
	}
	b.applySettings()
	c.lookUpNames(b, parent)
	b.kind, b.mirrored = source.Kind, b.Mirror && c.Setter.RightToLeft
	b.repeated = b.repeated || source.Repeated
	b.align, b.opacity = cmp.Or(b.Align, b.align), b.opacity*(1-b.Transparency)
	// Percentages of these are of the card's width.
	b.gap, b.border = lengthOf(b.Gap, c.face.Size.X), lengthOf(b.Border, c.face.Size.X)
	for side, padding := range b.Padding {
		b.padding[side] = lengthOf(padding, c.face.Size.X) + b.border
		if padding.Mode == bound.Safe {
			b.padding[side] = c.safePadding(b, side)
		}
	}
	if b.Continue {
		c.noteContinuing(b)
	}
	if b.Orientation != 0 && b.depth > 1 {
		c.report(b, hinted(theme.Fault(b.value(), "bad-value", "orientation works only on the outermost box of a face"),
			"move it to the top of the template, or turn this box with rotate"))
	}
	if b.Avoid && (parent.kind != bound.Layers || b.source == parent.source.Tile) {
		c.report(b, hinted(theme.Fault(b.value(), "bad-value", "avoid works only on a box that is directly inside layers"),
			"put this box and the text in one layers, and place this box with at"))
		b.Avoid = false
	}
	if source.Tile != nil {
		c.readTile(b)
	}
	switch {
	case b.kind >= bound.Row:
		c.readChildren(b)
	case b.kind == bound.Text:
		c.readText(b)
	case b.content().Text() == "":
		b.kind = bound.Plain
	case b.kind == bound.Icon:
		icon, problem := c.Theme.Icon(b.content())
		b.icon, c.face.UsesIcons = icon, c.face.UsesIcons || icon == nil || icon.IsBundled()
		c.report(b, problem)
	default:
		image, problem := c.Theme.Image(b.content())
		b.image, b.bleed = image, lengthOf(b.Bleed, c.face.Size.X)
		c.report(b, problem)
	}
	return b
}

func (c *Composer) noteContinuing(b *box) {
	if b.kind != bound.Text && b.kind != bound.Column && !b.source.Repeated || b.inTile {
		c.report(b, hinted(theme.Fault(b.value(), "bad-value", "continue works only on a text, a column or a box with each, and not in a tile"),
			"move \"continue: true\" to the text or the column that grows too long"))
		b.Continue = false
		return
	}
	b.flows, c.continues = true, true
}

func (b *box) applySettings() {
	for _, setting := range b.source.Settings {
		if setting.Apply != nil {
			setting.Apply(&b.Style)
		}
	}
}

// lookUpNames finds the font, the colours and the shape that a box names itself.
func (c *Composer) lookUpNames(b, parent *box) {
	lookUp(c, b, &b.family, b.Font, parent.Font, c.Theme.Font)
	lookUp(c, b, &b.ink, b.Color, parent.Color, c.Theme.Color)
	c.lookUpEffect(b, &b.outlineInk, b.Outline, parent.Outline)
	c.lookUpEffect(b, &b.shadowInk, b.Shadow, parent.Shadow)
	lookUp(c, b, &b.background, b.Background, bound.Written{}, c.Theme.Fill)
	lookUp(c, b, &b.borders, b.BorderColor, bound.Written{}, c.Theme.Fill)
	lookUp(c, b, &b.shape, b.Shape, bound.Written{}, readShape)
}

// lookUp sets found to what a name stands for, unless found already stands for that name.
func lookUp[T any](c *Composer, b *box, found *T, name, already bound.Written, find func(cards.Value) (T, *cards.Problem)) {
	if name != already {
		var problem *cards.Problem
		*found, problem = find(cards.ValueOf(name))
		c.report(b, problem)
	}
}

// CheckNames reports the fonts, colours, shapes, icons and images that some boxes name and that do
// not exist. It draws nothing.
func (e *Engine) CheckNames(boxes []*bound.Box) []finding.Finding {
	c := &Composer{Engine: e}
	for _, source := range boxes {
		b := &box{source: source}
		b.applySettings()
		c.lookUpNames(b, &box{})
		switch source.Kind {
		case bound.Icon:
			_, problem := c.Theme.Icon(b.content())
			c.report(b, problem)
		case bound.Image:
			c.report(b, c.Theme.CheckImage(b.content()))
		}
	}
	return c.problems
}

func (c *Composer) readChildren(b *box) {
	passed := b.inherited
	if b.kind == bound.Row {
		passed.align = bound.Unaligned
	}
	b.children = make([]*box, 0, len(b.source.Children))
	for _, source := range b.source.Children {
		child := c.read(source, b, passed)
		if child.placed() && b.kind != bound.Layers {
			c.report(child, hinted(theme.Fault(cards.ValueOf(child.Placed), "bad-value", "at works only inside layers"),
				"put this box in layers, or move it with padding and gap"))
		}
		if !child.isBlank() {
			b.children, b.hasAvoided = append(b.children, child), b.hasAvoided || child.Avoid
			b.hasText, b.canShrink = b.hasText || child.hasText, b.canShrink || child.canShrink
		}
	}
}

// isBlank reports whether a box shows nothing and asks for no room, so that it needs no gap.
func (b *box) isBlank() bool {
	return b.source.Kind != bound.Plain && (b.kind == bound.Plain || b.kind >= bound.Row && len(b.children) == 0) &&
		b.Width.Mode <= bound.Fit && b.Height.Mode <= bound.Fit && !b.background.Visible() && b.border == 0 && b.tile == nil
}
