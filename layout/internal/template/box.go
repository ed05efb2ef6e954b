package template

import (
	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/theme"
	"github.com/pnpress/pnpress/layout/internal/typeset"
)

// A kind is what a box shows.
type kind uint8

const (
	plainBox kind = iota
	textBox
	iconBox
	imageBox
	rowBox
	columnBox
	layersBox
)

// The sides of a box, in the order of padding.
const (
	top = iota
	right
	bottom
	left
)

// inherited holds the keys that pass from a box to those inside it.
type inherited struct {
	typeset.Style
	// fontSize and minSize are millimetres; minSize is 0 for text that may not shrink.
	fontSize, minSize float64
	// lineHeight is a multiple of the size, unless lineLength gives it in millimetres.
	lineHeight, lineLength float64
	// align is how a column or layers places what is in it.
	align alignment
	// mirrored is set in a right-to-left edition, except within a box that says mirror: false.
	mirrored bool
	// inTile is set within a tile, which is decoration and may be cut anywhere.
	inTile bool
	// maxLines is 0 for no limit.
	maxLines int
	// opacity is the box's own times that of every box around it.
	opacity float64
	// depth counts the boxes around this one.
	depth int
}

// deepest bounds the nesting of boxes, since each is measured again for every box around it.
const deepest = 40

// safe stands for "padding: safe" until the border, which counts towards it, is known.
const safe = -1

var fullyRound = [4]extent{{percent, 50}, {percent, 50}, {percent, 50}, {percent, 50}}

// A box is one node of a face. Its geometry is worked out as if it ran left to right, and is
// mirrored only when it is drawn.
type box struct {
	value cards.Value
	kind  kind
	inherited

	width, height extent
	// at is the box's corner within layers, if placed is set.
	at       [2]extent
	placed   bool
	padding  [4]float64
	gap      float64
	wrap     bool
	ownAlign bool
	valign   alignment

	degrees      float64
	flipX, flipY bool
	transparency float64
	background   theme.Fill
	border       float64
	borderFill   theme.Fill
	radius       [4]extent
	shape        outliner
	tile         *box

	content  cards.Value
	text     *typeset.Block
	icon     *frame.Outline
	picture  picture
	children []*box
	// hasText is set if the box or any within it holds text, and canShrink if that may shrink.
	hasText, canShrink bool

	faulty bool
	// origin is from the parent's top-left corner; level is the shrinking that text settled on.
	origin, size frame.Vec
	level        int
	measured     measurement
}

func (c *Composer) defaults() inherited {
	ink, _ := c.Theme.Named("ink")
	return inherited{
		Style:    typeset.Style{Family: c.Theme.Family("body"), Color: ink},
		fontSize: 9 * frame.Point, lineHeight: c.Setter.LineHeight, opacity: 1, mirrored: c.Setter.RightToLeft,
	}
}

var kinds = map[string]kind{
	"text": textBox, "icon": iconBox, "image": imageBox, "row": rowBox, "column": columnBox, "layers": layersBox,
}

// read makes a box, and those within it, from its bound value.
func (c *Composer) read(value cards.Value, from inherited) *box {
	b := &box{value: value, inherited: from}
	if b.depth++; b.depth > deepest {
		c.report(b, hinted(theme.Fault(value, "limit", "boxes are nested more than %d deep", deepest),
			"put more boxes in each row, column or layers, and fewer inside one another"))
		return b
	}
	if mirror := value.Get("mirror"); !mirror.IsZero() {
		b.mirrored = c.truth(b, "mirror", mirror) && c.Setter.RightToLeft
	}
	for key, v := range value.Entries() {
		if !c.readPlacing(b, key, v) && !c.readLook(b, key, v) && !c.readType(b, key, v) {
			if kind, ok := kinds[key]; ok {
				b.kind, b.content = kind, v
			}
		}
	}
	b.opacity *= 1 - b.transparency
	for side := range b.padding {
		if b.padding[side] == safe {
			b.padding[side] = max(c.safePadding(), b.border)
		} else {
			b.padding[side] += b.border
		}
	}
	if tile := value.Get("tile"); !tile.IsZero() {
		c.readTile(b, tile)
	}
	switch b.kind {
	case textBox:
		c.readText(b)
	case iconBox:
		c.readIcon(b)
	case imageBox:
		c.readPicture(b)
	case rowBox, columnBox, layersBox:
		c.readChildren(b)
	case plainBox:
	}
	return b
}

func (c *Composer) readIcon(b *box) {
	if b.content.Text() == "" {
		b.kind = plainBox
		return
	}
	icon, problem := theme.Icon(b.content)
	b.icon, c.face.UsesIcons = icon, true
	c.report(b, problem)
}

func (c *Composer) readChildren(b *box) {
	passed := b.inherited
	if b.kind == rowBox {
		passed.align = unaligned
	}
	items := b.content.Items()
	b.children = make([]*box, 0, len(items))
	for _, item := range items {
		child := c.read(item, passed)
		if child.placed && b.kind != layersBox {
			c.report(child, hinted(theme.Fault(item.Get("at"), "bad-value", "at works only inside layers"),
				"put this box in layers, or move it with padding and gap"))
		}
		if !child.isBlank() {
			b.children = append(b.children, child)
			b.hasText, b.canShrink = b.hasText || child.hasText, b.canShrink || child.canShrink
		}
	}
}

// isBlank reports whether a box shows nothing and asks for no room, so that it needs no gap.
func (b *box) isBlank() bool {
	return !b.content.IsZero() && (b.kind == plainBox || b.kind >= rowBox && len(b.children) == 0) &&
		b.width.mode <= fit && b.height.mode <= fit && !b.background.Visible() && b.border == 0 && b.tile == nil
}

// readPlacing reads a key that sizes or places a box, and reports whether key is one.
func (c *Composer) readPlacing(b *box, key string, v cards.Value) bool {
	switch key {
	case "width":
		b.width = c.extent(b, key, v)
	case "height":
		b.height = c.extent(b, key, v)
	case "at":
		for i, item := range c.pair(b, key, v) {
			b.at[i], b.placed = c.offset(b, key, item), true
		}
	case "padding":
		for side, item := range c.fourSides(b, key, v) {
			if item.Text() == "safe" {
				b.padding[side] = safe
			} else {
				b.padding[side] = c.length(b, key, item)
			}
		}
	case "gap":
		b.gap = c.length(b, key, v)
	case "wrap":
		b.wrap = c.truth(b, key, v)
	case "align":
		b.align, b.ownAlign = choose(c, b, key, v, horizontal), true
	case "valign":
		b.valign = choose(c, b, key, v, vertical)
	case "rotate":
		b.degrees = c.number(b, key, v, "deg", -360, 360)
	case "flip":
		flip := choose(c, b, key, v, flips)
		b.flipX, b.flipY = flip[0], flip[1]
	default:
		return false
	}
	return true
}

// readLook reads a key that paints a box, and reports whether key is one.
func (c *Composer) readLook(b *box, key string, v cards.Value) bool {
	var problem *cards.Problem
	switch key {
	case "opacity":
		b.transparency = 1 - c.share(b, key, v)
	case "background":
		b.background, problem = c.Theme.Fill(v)
	case "border":
		b.border = c.length(b, key, v)
	case "border-color":
		b.borderFill, problem = c.Theme.Fill(v)
	case "radius":
		for corner, item := range c.fourSides(b, key, v) {
			b.radius[corner] = c.positive(b, key, item)
		}
	case "shape":
		b.shape, problem = readShape(v)
	default:
		return false
	}
	c.report(b, problem)
	return true
}

// readType reads a key that styles text, and reports whether key is one.
func (c *Composer) readType(b *box, key string, v cards.Value) bool {
	var problem *cards.Problem
	switch key {
	case "font":
		b.Family, problem = c.Theme.Font(v)
	case "color":
		b.Color, problem = c.Theme.Color(v)
	case "size":
		b.fontSize = c.typeSize(b, key, v)
	case "min-size":
		b.minSize = c.typeSize(b, key, v)
	case "max-lines":
		lines := c.number(b, key, v, "", 1, 1000)
		if b.maxLines = int(lines); float64(b.maxLines) != lines {
			c.badValue(b, key, v, "use a whole number")
		}
	case "bold":
		b.Bold = c.truth(b, key, v)
	case "italic":
		b.Italic = c.truth(b, key, v)
	case "uppercase":
		b.Uppercase = c.truth(b, key, v)
	case "line-height":
		c.readLineHeight(b, v)
	case "letter-spacing":
		b.Tracking = c.number(b, key, v, "%", -20, 200) / 100
	default:
		return false
	}
	c.report(b, problem)
	return true
}
