// Package format lists the keys of deck format 1, with the shape and the meaning of each. The
// reader, the schema and the manual's reference all come from these tables.
package format

import "github.com/pnpress/pnpress/cards/bound"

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

	// The rest is for the keys of a box.

	// Kind is what a box with this key shows.
	Kind bound.Kind
	// Inherited is set if the boxes inside a box take the key from it.
	Inherited bool
	// ImageOnly is set if any box but an image ignores the key.
	ImageOnly bool
	// Example is a value that changes how some box is drawn.
	Example string
	// offered lists the values that editors complete.
	offered []string
	// parse reads a value. It is nil for a key that is no part of a style.
	parse parser[func(*bound.Style)]
}

func key(name string, shape Shape, help string) Key { return Key{Name: name, Shape: shape, Help: help} }

// A Table is all the keys of one kind of map.
type Table []Key

// Deck holds the top-level keys.
var Deck = Table{
	key("format", Quantity, "The version of the deck format. Absent means 1."),
	key("title", One, "The game's name."),
	key("version", Quantity, "The game's version, such as \"0.4\". It is printed in the margin and the rules, and read as $deck.version."),
	key("language", One, "The language that the deck is written in, such as en, vi or zh-Hant."),
	key("size", One, "The card size: a name such as poker, or 63x88mm, 2.5x3.5in, 25mm round, 50mm hex."),
	key("extends", Several, "The deck that this one changes, or a list of several: each a bundled name or a path."),
	key("rules", Any, "The Markdown file that holds the rules, or none. With the key add, a file of changes to the inherited rules."),
	key("theme", Mapping, "Named colours, styles, fonts and images."),
	key("labels", Mapping, "Shared pieces of text, read as $labels.name."),
	key("keywords", Mapping, "Terms of the game, each with a name and a reminder, used in text as [[ward 2]]."),
	key("words", Mapping, "Replacements for the words that pnpress itself prints."),
	key("sets", Mapping, "The groups of cards, printed in the order written."),
	key("templates", Mapping, "The designs of fronts and backs, each a tree of boxes."),
	key("setup", Mapping, "How the game is dealt, for the rules' table and for checking."),
	key("authors", Several, "Who made the game."),
	key("credits", Several, "Thanks and notices, printed at the end of the rules after any inherited ones."),
	key("players", Quantity, "How many can play, such as 2-6."),
	key("age", Quantity, "The youngest age, such as 10+."),
	key("minutes", Quantity, "How long a game takes, such as 30 or 20-40."),
}

// Rules holds the keys of rules, when that is a map.
var Rules = Table{
	key("add", One, "A Markdown file whose sections are laid over the inherited rules."),
}

// Keyword holds the keys of a keyword.
var Keyword = Table{
	key("name", One, "What is printed, such as Ward $value. The default is the keyword's id."),
	key("reminder", One, "What the keyword means, printed in brackets after it on cards."),
	key("glossary", One, "What it means in the rules' {{glossary}}, if not the reminder."),
	key("style", Several, "A style of the theme for the name, or a list of them."),
}

// Set holds the keys of a set.
var Set = Table{
	key("name", One, "The set's name, as printed."),
	key("size", One, "The size of this set's cards, if not the deck's."),
	{Name: "cut", Shape: One, offered: cuts, Help: "The outline of the pieces: a shape such as hexagon or shield, or SVG path data."},
	key("radius", Quantity, "Rounds the corners of the pieces."),
	key("safe", Quantity, "How far text must stay from the outline. The default is 3mm."),
	key("gap", Quantity, "The space between this set's pieces on a sheet, in place of --gap."),
	{Name: "sides", Shape: One, offered: printedSides.offered, Help: "How this set's backs get behind its fronts, in place of --sides."},
	{Name: "fold", Shape: One, offered: fold.offered, Help: "With top, each piece is a standee: front and back in one strip, folded at the top."},
	key("poster", YesOrNo, "Lets a piece that is larger than the paper span several sheets."),
	key("copies", Quantity, "How many of each card to print, unless the card says."),
	key("front", One, "The template of the fronts. The default, table, shows every field."),
	key("back", One, "The template of the backs, or none."),
	key("design", One, "A built-in design, such as battle. It gives the front and the back, and finds a table's columns by their usual names."),
	key("secret", YesOrNo, "Players must not tell these cards apart from behind."),
	key("fields", Mapping, "The type of each field: text, number, keyword, color, icon, image, symbols, a set's id, one of a, b, or list of any of these."),
	key("cards", Any, "The cards: a map by id, a list, or the name of a CSV, TSV, XLSX, ODS, YAML or JSON file."),
	key("generate", Any, "A list of cards, each made once for every combination of the values in its for."),
	key("where", Any, "Takes just the rows of cards that match, as if matches, so that one table can feed several sets."),
	key("print", YesOrNo, "With false, the set is only for other cards to look things up in, and is never printed."),
	key("encoding", One, "The encoding of a CSV or TSV file that is not Unicode, such as windows-1252 or big5."),
	key("sheet", Quantity, "The sheet of an XLSX or ODS file that holds the cards."),
	key("header-row", Quantity, "The row of a table that names its columns, or none: they are then called A, B and so on."),
	key("copies-column", One, "The column of a table that holds the number of copies."),
}

// Card holds the keys that a card reserves; every other key is a field.
var Card = Table{
	key("id", Quantity, "The card's id. The default comes from its name."),
	key("copies", Quantity, "How many to print; 0 drops the card."),
	key("front", One, "The template of this card's front."),
	key("back", One, "The template of this card's back, or none."),
}

// Edition holds the parts of a theme that a language may change.
var Edition = Table{
	key("colors", Mapping, "Colours by name."),
	key("styles", Mapping, "Groups of box keys by name, used with style."),
	key("fonts", Mapping, "Fonts by name: a bundled family or the deck's own files. body is the default."),
	key("images", Mapping, "Image files by name."),
	key("icons", Mapping, "The deck's own icons by name, used as <name> in text and with icon. Each is a file, one element as in sheet.svg#wood, or a bundled icon."),
	{Name: "figures", Shape: One, offered: figures.offered, Help: "The design of digits on cards and in the rules: lining, old-style or tabular."},
}

// Icon holds the keys of one of the theme's icons, when that is a map.
var Icon = Table{
	key("icon", One, "A bundled icon or a file."),
	key("text", Quantity, "A letter or a number, to stand on a disc in place of a picture."),
	key("color", One, "The colour of the icon, whatever that of the text around it."),
	key("background", One, "The colour of a disc under the icon."),
}

// Theme holds the keys of the theme.
var Theme = append(Edition[:len(Edition):len(Edition)],
	key("replace", Mapping, "Shorthand, such as {R} or ~, and the text that each stands for on cards and in the rules."),
	key("languages", Mapping, "Changes to the theme for one language, by its tag."))
