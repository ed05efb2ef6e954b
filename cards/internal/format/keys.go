// Package format lists the keys of deck format 1, with the shape and the meaning of each. The
// reader checks decks against these tables.
package format

// Version is the newest deck format that this release reads.
const Version = 1

// Shape is the form that a key's value must have.
type Shape uint8

// The shapes of values.
const (
	Any      Shape = iota // checked by the key's own reader
	One                   // a single value
	Several               // a single value or a list of them
	Mapping               // names, each with a value
	BoxList               // a list of boxes
	OneBox                // a box
	YesOrNo               // true or false
	Quantity              // a single value that is usually a number
)

// A Key is one key that a map may hold.
type Key struct {
	Name  string
	Shape Shape
	Help  string
}

// A Table is all the keys of one kind of map.
type Table []Key

// Deck holds the top-level keys.
var Deck = Table{
	{"format", Quantity, "The version of the deck format. Absent means 1."},
	{"title", One, "The game's name."},
	{"language", One, "The language that the deck is written in, such as en, vi or zh-Hant."},
	{"size", One, "The card size: a name such as poker, or 63x88mm, 2.5x3.5in, 25mm round."},
	{"extends", One, "The deck that this one changes: a bundled name or a path."},
	{"rules", One, "The Markdown file that holds the rules."},
	{"theme", Mapping, "Named colours, styles, fonts and images."},
	{"labels", Mapping, "Shared pieces of text, read as $labels.name."},
	{"words", Mapping, "Replacements for the words that pnpress itself prints."},
	{"sets", Mapping, "The groups of cards, printed in the order written."},
	{"templates", Mapping, "The designs of fronts and backs, each a tree of boxes."},
	{"setup", Mapping, "How the game is dealt, for the rules' table and for checking."},
	{"authors", Several, "Who made the game."},
	{"credits", Several, "Thanks and notices, printed at the end of the rules."},
	{"players", Quantity, "How many can play, such as 2-6."},
	{"age", Quantity, "The youngest age, such as 10+."},
	{"minutes", Quantity, "How long a game takes, such as 30 or 20-40."},
}

// Set holds the keys of a set.
var Set = Table{
	{"name", One, "The set's name, as printed."},
	{"size", One, "The size of this set's cards, if not the deck's."},
	{"copies", Quantity, "How many of each card to print, unless the card says."},
	{"front", One, "The template of the fronts. The default, table, shows every field."},
	{"back", One, "The template of the backs, or none."},
	{"secret", YesOrNo, "Players must not tell these cards apart from behind."},
	{"fields", Mapping, "The type of each field: text, number, keyword, color, icon, image, a set's id, one of a, b, or list of any of these."},
	{"cards", Any, "The cards: a map by id, a list, or the name of a CSV, TSV, XLSX, YAML or JSON file."},
	{"encoding", One, "The encoding of a CSV or TSV file that is not Unicode, such as windows-1252 or big5."},
	{"sheet", Quantity, "The sheet of an XLSX file that holds the cards."},
	{"copies-column", One, "The column of a table that holds the number of copies."},
}

// Card holds the keys that a card reserves; every other key is a field.
var Card = Table{
	{"id", Quantity, "The card's id. The default comes from its name."},
	{"copies", Quantity, "How many to print; 0 drops the card."},
	{"front", One, "The template of this card's front."},
	{"back", One, "The template of this card's back, or none."},
}

// Edition holds the parts of a theme that a language may change.
var Edition = Table{
	{"colors", Mapping, "Colours by name."},
	{"styles", Mapping, "Groups of box keys by name, used with style."},
	{"fonts", Mapping, "Fonts by name: a bundled family or the deck's own files. body is the default."},
	{"images", Mapping, "Image files by name."},
}

// Theme holds the keys of the theme.
var Theme = append(Edition[:len(Edition):len(Edition)],
	Key{"languages", Mapping, "Changes to the theme for one language, by its tag."})

// Content holds the keys that say what a box shows; a box has at most one.
var Content = Table{
	{"text", Quantity, "Text, with **bold**, *italic*, lists, <icons> and $fields."},
	{"icon", One, "The name of a bundled icon."},
	{"image", One, "A picture file, or an image named in the theme."},
	{"row", BoxList, "Boxes side by side."},
	{"column", BoxList, "Boxes one under another."},
	{"layers", BoxList, "Boxes on top of one another, the last uppermost."},
	{"use", One, "Another template, shown here."},
}

// Control holds the keys that say whether and how often a box appears.
var Control = Table{
	{"if", Any, "Shows the box only if a field is set, or if fields have given values."},
	{"unless", Any, "Hides the box if a field is set, or if fields have given values."},
	{"each", Any, "Shows the box once for each item of a list or card of a set."},
	{"as", One, "The name by which each's item is read. The default is item."},
	{"repeat", Quantity, "Shows the box this many times."},
	{"with", Mapping, "Values for the template of use, read there as $name."},
	{"style", Several, "A style of the theme, or a list of them."},
}

// Style holds the keys that say how a box looks, which a style may hold too.
var Style = Table{
	{"width", Quantity, "A length, a percentage, fill, or fit."},
	{"height", Quantity, "A length, a percentage, fill, or fit."},
	{"at", Several, "Inside layers: [x, y] of the box's top-left corner from the parent's."},
	{"padding", Several, "Space inside the box: one to four lengths, clockwise from the top; safe keeps clear of the cut."},
	{"gap", Quantity, "Space between the boxes of a row or column."},
	{"wrap", YesOrNo, "Lets a row go on in further lines."},
	{"align", One, "start, center, end, left or right."},
	{"valign", One, "top, middle or bottom."},
	{"rotate", Quantity, "Degrees clockwise about the box's centre."},
	{"flip", One, "Reflects the box: horizontal, vertical or both."},
	{"mirror", YesOrNo, "false keeps the box and all in it in place in right-to-left editions."},
	{"opacity", Quantity, "From 0 (invisible) to 1, or a percentage."},
	{"background", One, "A colour, linear-gradient(180deg, a, b) or radial-gradient(a, b)."},
	{"tile", OneBox, "A box with a width and height, repeated over the background."},
	{"border", Quantity, "The width of a line inside the box's edge."},
	{"border-color", One, "The colour of the border. The default is color."},
	{"radius", Several, "Rounds the corners: one to four lengths, clockwise from the top left."},
	{"shape", One, "The box's outline: a name such as ellipse or shield, or SVG path data from 0 to 100."},
	{"fit", One, "How an image fills its box: contain, cover or stretch."},
	{"focus", Several, "With cover: [x, y] percentages of the image's point to keep in view."},
	{"bleed", Quantity, "How much of the image, on each side, is bleed of its own."},
	{"font", One, "A font of the theme, or a bundled family."},
	{"size", Quantity, "The size of text, such as 9pt."},
	{"min-size", Quantity, "The size to which text may shrink to fit."},
	{"max-lines", Quantity, "The most lines that the text may take; it shrinks to keep to them."},
	{"bold", YesOrNo, "Sets the text in bold."},
	{"italic", YesOrNo, "Sets the text in italic."},
	{"uppercase", YesOrNo, "Sets the text in capitals."},
	{"color", One, "The colour of text and icons."},
	{"line-height", Quantity, "The distance between lines as a multiple of size, or a length."},
	{"letter-spacing", Quantity, "Extra space between letters, as a percentage of size."},
}

// Box holds every key of a box.
var Box = append(append(append(Table{}, Content...), Control...), Style...)
