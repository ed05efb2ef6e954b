package format

import (
	"slices"

	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// Box holds every key of a box.
var Box = slices.Concat(Content, Control, Style)

// Content holds the keys that say what a box shows; a box has at most one.
var Content = Table{
	{Name: "text", Shape: Quantity, Kind: bound.Text, Help: "Text, with **bold**, *italic*, lists, <icons> and $fields."},
	{Name: "icon", Shape: One, Kind: bound.Icon, Help: "The name of a bundled icon, or of one of the theme's."},
	{Name: "image", Shape: One, Kind: bound.Image, Help: "A picture file, or an image named in the theme."},
	{Name: "row", Shape: BoxList, Kind: bound.Row, Help: "Boxes side by side."},
	{Name: "column", Shape: BoxList, Kind: bound.Column, Help: "Boxes one under another."},
	{Name: "layers", Shape: BoxList, Kind: bound.Layers, Help: "Boxes on top of one another, the last uppermost."},
	key("use", One, "Another template, shown here."),
}

// Control holds the keys that say whether and how often a box appears.
var Control = Table{
	key("if", Any, "Shows the box only if a field is set, or if fields have given values, such as red, 3..9 or \">3\"."),
	key("unless", Any, "Hides the box if a field is set, or if fields have given values."),
	key("each", Any, "Shows the box once for each item of a list, number of a range such as 1..20, or card of a set."),
	key("as", One, "The name by which each's item is read. The default is item."),
	key("repeat", Quantity, "Shows the box this many times."),
	key("with", Mapping, "Values for the template of use, read there as $name."),
	key("compare", YesOrNo, "false hides the box from --changed-since, as is automatic for a box that shows just the version."),
	key("style", Several, "A style of the theme, or a list of them."),
}

type (
	style     = bound.Style
	inherited = bound.Inherited
)

// Style holds the keys that say how a box looks, which a style may hold too. Each has a name, a kind
// of value, an example, a meaning, and the field of [bound.Style] that package layout draws it from.
var Style = Table{
	own("width", size, "20mm", "A length, a percentage, fill, or fit.", func(s *style, v bound.Extent) { s.Width = v }),
	own("height", size, "25%", "A length, a percentage, fill, or fit.", func(s *style, v bound.Extent) { s.Height = v }),
	own("at", corner, "[5mm, 10%]", "Inside layers: [x, y] of the box's top-left corner from the parent's.",
		func(s *style, v place) { s.At, s.Placed = v.corner, v.written }),
	own("avoid", truth, "true", "Inside layers: makes the text of the other layers flow round this box.", func(s *style, v bool) { s.Avoid = v }),
	own("padding", sides(padding), "[2mm, 4mm]", "Space inside the box: one to four lengths, clockwise from the top; safe keeps clear of the cut.",
		func(s *style, v [4]bound.Extent) { s.Padding = v }),
	own("gap", length, "2mm", "Space between the boxes of a row or column.", func(s *style, v bound.Extent) { s.Gap = v }),
	own("wrap", truth, "true", "Lets a row go on in further lines.", func(s *style, v bool) { s.Wrap = v }),
	own("continue", truth, "true", "Lets a text or a column that does not fit go on to further, numbered cards.",
		func(s *style, v bool) { s.Continue = v }),
	own("align", horizontal, "end", "start, center, end, left, right or justify.", func(s *style, v bound.Alignment) { s.Align = v }),
	own("valign", vertical, "bottom", "top, middle or bottom.", func(s *style, v bound.Alignment) { s.Valign = v }),
	own("rotate", degrees, "90", "Degrees clockwise about the box's centre.", func(s *style, v float64) { s.Rotate = v }),
	own("orientation", orientation, "landscape", "On the outermost box: portrait or landscape. A face of the other kind than its set is laid sideways.",
		func(s *style, v bound.Orientation) { s.Orientation = v }),
	own("flip", flip, "both", "Reflects the box: horizontal, vertical or both.", func(s *style, v [2]bool) { s.Flip = v }),
	passed("mirror", truth, "false", "false keeps the box and all in it in place in right-to-left editions.",
		func(s *inherited, v bool) { s.Mirror = v }),
	own("opacity", share, "0.8", "From 0 (invisible) to 1, or a percentage.", func(s *style, v float64) { s.Transparency = 1 - v }),
	own("background", name, "ivory", "A colour, linear-gradient(180deg, a, b) or radial-gradient(a, b).",
		func(s *style, v bound.Written) { s.Background = v }),
	{Name: "tile", Shape: OneBox, Example: "{icon: key, width: 8mm, height: 8mm}", Help: "A box with a width and height, repeated over the background."},
	own("border", length, "0.5mm", "The width of a line inside the box's edge.", func(s *style, v bound.Extent) { s.Border = v }),
	own("border-color", name, "accent", "The colour of the border. The default is color.", func(s *style, v bound.Written) { s.BorderColor = v }),
	own("border-style", lineStyle, "dashed", "How the border is drawn: solid or dashed.", func(s *style, v bound.LineStyle) { s.BorderStyle = v }),
	own("radius", sides(length.parse), "3mm", "Rounds the corners: one to four lengths, clockwise from the top left.",
		func(s *style, v [4]bound.Extent) { s.Radius = v }),
	own("shape", name, "shield", "The box's outline: a name such as ellipse or shield, or SVG path data from 0 to 100.",
		func(s *style, v bound.Written) { s.Shape = v }),
	ofImage("fit", fitting, "stretch", "How an image fills its box: contain, cover or stretch.", func(s *style, v bound.Fitting) { s.Fit = v }),
	ofImage("focus", focus, "[20%, 20%]", "With cover: [x, y] percentages of the image's point to keep in view, or words such as top or bottom left.",
		func(s *style, v [2]float64) { s.Focus = &v }),
	ofImage("bleed", length, "3mm", "How much of the image, on each side, is bleed of its own.", func(s *style, v bound.Extent) { s.Bleed = v }),
	passed("font", name, "alegreya", "A font of the theme, or a bundled family.", func(s *inherited, v bound.Written) { s.Font = v }),
	passed("size", typeSize, "12pt", "The size of text, such as 9pt.", func(s *inherited, v float64) { s.Size = v }),
	passed("min-size", typeSize, "7pt", "The size to which text may shrink to fit.", func(s *inherited, v float64) { s.MinSize = v }),
	passed("max-lines", lines, "1", "The most lines that the text may take; it shrinks to keep to them.", func(s *inherited, v int) { s.MaxLines = v }),
	passed("bold", truth, "true", "Sets the text in bold.", func(s *inherited, v bool) { s.Bold = v }),
	passed("italic", truth, "true", "Sets the text in italic.", func(s *inherited, v bool) { s.Italic = v }),
	passed("uppercase", truth, "true", "Sets the text in capitals.", func(s *inherited, v bool) { s.Uppercase = v }),
	passed("color", name, "maroon", "The colour of text and icons.", func(s *inherited, v bound.Written) { s.Color = v }),
	passed("outline", outline, "0.3mm black", "A line round text and icons: a width and a colour, or none.",
		func(s *inherited, v bound.Effect) { s.Outline = v }),
	passed("shadow", shadow, "0.3mm 0.3mm gray", "A shadow under text and icons: how far right, how far down and a colour, or none.",
		func(s *inherited, v bound.Effect) { s.Shadow = v }),
	passed("line-height", lineHeight, "1.4", "The distance between lines as a multiple of size, or a length.",
		func(s *inherited, v bound.Extent) { s.LineHeight = v }),
	passed("letter-spacing", tracking, "5%", "Extra space between letters, as a percentage of size.",
		func(s *inherited, v float64) { s.LetterSpacing = v }),
	passed("figures", figures, "old-style", "The design of digits: lining, old-style or tabular.",
		func(s *inherited, v bound.Figures) { s.Figures = v }),
	passed("hyphenate", truth, "true", "Lets words break at the end of a line, with a hyphen.",
		func(s *inherited, v bool) { s.Hyphenate = v }),
	passed("reminders", truth, "false", "false prints keywords without their reminders.",
		func(s *inherited, v bool) { s.NoReminders = !v }),
	passed("decorative", truth, "true", "Says that the text or icon is ornament, and need not be legible.",
		func(s *inherited, v bool) { s.Decorative = v }),
}

// own returns a key that holds for its box alone.
func own[T any](name string, of kind[T], example, help string, set func(*style, T)) Key {
	return Key{Name: name, Shape: of.shape, Help: help, Example: example, offered: of.offered,
		parse: func(r *reading, node *source.Node) func(*style) {
			value := of.parse(r, node)
			return func(s *style) { set(s, value) }
		}}
}

// passed returns a key that the boxes inside a box inherit.
func passed[T any](name string, of kind[T], example, help string, set func(*inherited, T)) Key {
	key := own(name, of, example, help, func(s *style, value T) { set(&s.Inherited, value) })
	key.Inherited = true
	return key
}

// ofImage returns a key that only an image reads.
func ofImage[T any](name string, of kind[T], example, help string, set func(*style, T)) Key {
	key := own(name, of, example, help, set)
	key.ImageOnly = true
	return key
}

// Read returns the key with a value in which no $field is left, and what is wrong with that value.
func (k *Key) Read(node *source.Node) (bound.Setting, []*source.Problem) {
	setting := bound.Setting{Key: k.Name, Value: Written(node)}
	if k.parse == nil {
		return setting, nil
	}
	r := reading{key: k.Name}
	apply := k.parse(&r, node)
	if r.Problems == nil {
		setting.Apply = apply
	}
	return setting, r.Problems
}

// Written hides a node from the users of package bound.
func Written(node *source.Node) bound.Written { return bound.Written(source.RefTo(node)) }

// NodeOf undoes Written.
func NodeOf(written bound.Written) *source.Node { return source.Ref(written).Node() }
